/* Questions, answered by a key or by a line of text. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "tui/app/app.h"

static void ask(app *self, const char *question, const char *const *choices, dialog_handler accept)
{
    dialog *asked = &self->dialog;
    app_pause(self);
    tp_safe_text(asked->question, sizeof asked->question, question);
    asked->is_open = true;
    asked->choices = choices;
    asked->accept = accept;
    asked->complaint[0] = '\0';
}

void app_ask_text(app *self, const char *question, const char *text, dialog_handler accept)
{
    ask(self, question, NULL, accept);
    snprintf(self->dialog.text, sizeof self->dialog.text, "%s", text);
    self->dialog.text_is_selected = true;
}

void app_ask_choice(app *self, const char *question, const char *const *choices,
                    dialog_handler accept)
{
    ask(self, question, choices, accept);
}

void app_complain(app *self, const char *complaint)
{
    tp_safe_text(self->dialog.complaint, sizeof self->dialog.complaint, complaint);
    self->dialog.is_open = self->dialog.text_is_selected = true;
}

static void answer(app *self, const char *text)
{
    /* The handler may ask something else, in the same buffer. */
    char copy[sizeof self->dialog.text];
    snprintf(copy, sizeof copy, "%s", text);
    self->dialog.is_open = false;
    self->dialog.accept(self, copy);
}

static void type(dialog *asked, int key)
{
    size_t length = strlen(asked->text);
    if (key == KEYCODE_CLEAR_LINE) {
        length = 0;
    } else if (key == KEYCODE_BACKSPACE) {
        length = length ? tp_utf8_prefix(asked->text, length, length - 1) : 0;
    } else if (key >= ' ' && key < KEYCODE_UP) {
        length = asked->text_is_selected ? 0 : length;
        if (length + 1 < sizeof asked->text)
            asked->text[length++] = (char)key;
    }
    asked->text[length] = '\0';
    asked->text_is_selected = false;
}

void take_dialog_key(app *self, int key)
{
    dialog *asked = &self->dialog;
    if (key == KEYCODE_ESCAPE) {
        asked->is_open = false;
    } else if (key == KEYCODE_REDRAW) {
        self->wants_repaint = true;
    } else if (asked->choices) {
        const char *const *choice = asked->choices;
        while (*choice && (key >= KEYCODE_UP || **choice != tp_lower((char)key)))
            choice++;
        if (*choice)
            answer(self, *choice);
    } else if (key == KEYCODE_ENTER) {
        answer(self, asked->text);
    } else {
        type(asked, key);
    }
}

static bool is_control_byte(char byte)
{
    return (unsigned char)byte < ' ' || byte == KEYCODE_BACKSPACE;
}

/* The end of a pasted line must not answer the question. Within the text it becomes a space. */
void take_dialog_paste(app *self, const char *text)
{
    dialog *asked = &self->dialog;
    size_t length = strlen(text);
    const size_t kept = asked->text_is_selected ? 0 : strlen(asked->text);
    if (kept + length >= sizeof asked->text) {
        app_warn(self, "The pasted text is too long for a prompt");
        return;
    }
    while (length > 0 && is_control_byte(text[length - 1]))
        length--;
    for (size_t index = 0; index < length; index++)
        type(asked, is_control_byte(text[index]) ? ' ' : (unsigned char)text[index]);
}
