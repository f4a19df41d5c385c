/* The list of algorithms, heuristics and keys that a search's name is made from. */
#include <stdio.h>
#include <string.h>

#include "tui/actions/handlers.h"
#include "tui/draw/draw.h"

/* Any other item's kind is its catalog's. */
enum { ITEM_TYPED = -1, ITEM_NEW_FORMULA = -2, ITEM_FORMULA = -3 };

static const char *about(const menu_item *item, tacpath_catalog_column column)
{
    return tacpath_catalog((tacpath_catalog_kind)item->kind, item->index, column);
}

static void take_name(app *self, const char *answer)
{
    search_choice choice;
    tacpath_error error;
    if (choice_parse(&choice, self->document.map, answer, &error) < 0) {
        app_complain(self, error.message);
    } else if (watch_search(self, &choice)) {
        app_close_page(self);
    } else {
        app_complain(self, self->message);
        self->message[0] = '\0';
    }
}

static const char name_question[] = "The search, as ALGORITHM[:HEURISTIC][:KEY=VALUE]...";

static void begin_name(app *self, char letter)
{
    app_ask_text(self, name_question, (char[]){letter, '\0'}, take_name);
    self->dialog.text_is_selected = false;
}

/* A key is added to the present name, for the user to give its value. */
static void ask_name(app *self, const char *key)
{
    char name[2 * CHOICE_NAME_SIZE];
    snprintf(name, sizeof name, "%s%s", choice_name(&race_pane(&self->race)->choice).text, key);
    app_ask_text(self, name_question, name, take_name);
    self->dialog.text_is_selected = !*key;
}

static void choose(app *self)
{
    const menu_item item = self->menu.items[self->menu.selected];
    search_choice choice = race_pane(&self->race)->choice;
    if (item.kind == ITEM_TYPED || item.kind == TACPATH_KEYS) {
        ask_name(self, item.kind == ITEM_TYPED ? "" : item.label);
        return;
    }
    if (item.kind == ITEM_NEW_FORMULA) {
        ask_formula(self, (press){0, 1});
        return;
    }
    const tacpath_catalog_kind kind =
        item.kind == TACPATH_ALGORITHMS ? TACPATH_ALGORITHMS : TACPATH_HEURISTICS;
    if (item.kind == ITEM_FORMULA)
        choice_use_formula(&choice, item.label + 1);
    else
        *(kind == TACPATH_ALGORITHMS ? &choice.algorithm : &choice.heuristic) = (int)item.index;
    if (kind == TACPATH_HEURISTICS && !choice_suits_heuristic(&choice)) {
        app_say(self, "%s does not take that heuristic: choose another algorithm first",
                choice_describe(&choice, TACPATH_ALGORITHMS, TACPATH_CATALOG_NAME));
        return;
    }
    app_close_page(self);
    watch_and_describe(self, &choice, kind);
}

static bool is_in_use(const menu_item *item, const search_choice *choice)
{
    return (item->kind == TACPATH_ALGORITHMS && (int)item->index == choice->algorithm) ||
           (item->kind == TACPATH_HEURISTICS && (int)item->index == choice->heuristic) ||
           (item->kind == ITEM_FORMULA && strcmp(item->label + 1, choice->formula) == 0);
}

static void draw_status(pen *out, const menu_item *item)
{
    static const char *const kinds[] = {"An algorithm", "A heuristic", "A key"};
    if (item->kind < 0)
        return;
    const char *bound = about(item, TACPATH_CATALOG_BOUND);
    const char *paper = about(item, TACPATH_CATALOG_PAPER_NAME);
    pen_print(out, TONE_FAINT, "  %s%s%s%s%s.", kinds[item->kind], *paper ? ", the papers' " : "",
              paper, *bound ? ". Its bound: " : "", bound);
}

static void draw(frame *sheet, const app *state)
{
    const pane *shown = race_pane(&state->race);
    const menu *list = &state->menu;
    pen out = draw_title(sheet, "Choose a search");
    pen_print(&out, TONE_ASIDE, "now %s", shown->name.text);

    int32_t label_width = 0;
    for (int32_t index = 0; index < list->count; index++)
        label_width = most(label_width, text_width(list->items[index].label, state->look));
    const int32_t end = least(list->count, list->top + state->layout.list.height);
    for (int32_t index = list->top; index < end; index++) {
        const menu_item *item = &list->items[index];
        out = draw_row(sheet, state, index, state->layout.list.width);
        pen_print(&out, is_in_use(item, &shown->shown) ? TONE_KEY : TONE_STRONG, "%s", item->label);
        out.at.x = label_width + 3;
        pen_print(&out, TONE_PLAIN, "%s", item->detail);
    }
    out = pen_on(sheet, state->layout.status, TONE_PLAIN);
    if (end < list->count)
        pen_print(&out, TONE_FAINT, "  ▾ %d more", list->count - end);
    if (list->count > 0)
        draw_status(&out, &list->items[list->selected]);
    draw_footer(sheet, state);
}

static const page picker_page = {
    .keys = KEYS_LIST,
    .draw = draw,
    .take_mouse = take_list_mouse,
    .choose = choose,
    .type = begin_name,
};

/* Each part is labelled as it stands in a name. */
static void add_catalog(app *self, tacpath_catalog_kind kind)
{
    const char *name;
    for (size_t index = 0; (name = tacpath_catalog(kind, index, TACPATH_CATALOG_NAME)); index++) {
        char label[64];
        snprintf(label, sizeof label, "%s%s%s", kind == TACPATH_ALGORITHMS ? "" : ":", name,
                 kind == TACPATH_KEYS ? "=" : "");
        app_add_item(self, (int)kind, index, label,
                     tacpath_catalog(kind, index, TACPATH_CATALOG_SUMMARY));
    }
}

static void add_formulas(app *self)
{
    const formula_set formulas = app_formulas(self);
    for (size_t index = 0; index < formulas.count; index++) {
        char label[64];
        snprintf(label, sizeof label, ":%s", formula_name(formulas.items[index]));
        app_add_item(self, ITEM_FORMULA, 0, label, formula_text(formulas.items[index]));
    }
    app_add_item(self, ITEM_NEW_FORMULA, 0, "a formula...",
                 "Type a heuristic of your own, such as max(dx,dy)*c");
}

void open_picker(app *self, press key)
{
    (void)key;
    put_tools_down(self);
    if (!app_open_page(self, &picker_page))
        return;
    app_add_item(self, ITEM_TYPED, 0, "a name...", "Just type one, such as astar:euclid:bound=1.5");
    add_catalog(self, TACPATH_ALGORITHMS);
    add_catalog(self, TACPATH_HEURISTICS);
    add_formulas(self);
    add_catalog(self, TACPATH_KEYS);
}
