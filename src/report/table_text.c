/* The table for a terminal. Its bars go beside the figures where there is room, else below. */
#include <math.h>
#include <string.h>

#include "report/escape.h"
#include "report/table.h"

enum { DEFAULT_WIDTH = 80, GAP = 2, SHORTEST_BAR = 12, LONGEST_BAR = 40 };

typedef struct text_table {
    const comparison *figures;
    table_layout layout;
    FILE *stream;
    bool utf8;
    int indent, search_width;
    int gap; /* before each figure */
} text_table;

static void pad(const text_table *table, int columns)
{
    fprintf(table->stream, "%*s", columns > 0 ? columns : 0, "");
}

/* Returns the columns used. */
static int write_search(const text_table *table, const char *name)
{
    pad(table, table->indent);
    escape_write(table->stream, name, ESCAPE_TERMINAL);
    return escape_width(name, ESCAPE_TERMINAL);
}

static void write_group(const text_table *table, const comparison_line *line)
{
    if (!table->figures->by || !line->starts_group)
        return;
    fprintf(table->stream, "%s ", table->figures->by);
    escape_write(table->stream, line->group_name, ESCAPE_TERMINAL);
    fputc('\n', table->stream);
}

/* Maps and buckets each have a scale, as one may need a thousand times the work of another. */
static bool scales_apart(const comparison *figures)
{
    return figures->by && (strcmp(figures->by, "map") == 0 || strcmp(figures->by, "bucket") == 0);
}

static bool starts_scale(const comparison *figures, size_t line)
{
    return line == 0 || (figures->lines[line].starts_group && scales_apart(figures));
}

static double largest_on_scale(const comparison *figures, size_t first, table_figure figure)
{
    double largest = 0;
    for (size_t i = first; i < figures->count && (i == first || !starts_scale(figures, i)); i++)
        largest = fmax(largest, table_value(&figures->lines[i], figure));
    return largest;
}

/* Draws a share of `room` columns after `lead` blank ones. Returns the columns left unwritten. */
static int write_bar(const text_table *table, int lead, double share, int room)
{
    static const char *const eighths[] = {"",       "\u258f", "\u258e", "\u258d", "\u258c",
                                          "\u258b", "\u258a", "\u2589", "\u2588"};
    if (!(share > 0))
        return lead + room;
    pad(table, lead);
    const int steps = table->utf8 ? 8 : 1;
    for (int left = (int)fmax(1, round(share * room * steps)); left > 0; left -= steps, room--)
        fputs(table->utf8 ? eighths[left < steps ? left : steps] : "#", table->stream);
    return room;
}

static void write_headings(const text_table *table)
{
    pad(table, table->search_width - write_search(table, "search"));
    for (size_t i = 0; i < table->layout.column_count; i++) {
        const table_column *column = &table->layout.columns[i];
        bool micro = column->figure == TABLE_TIME && column->unit == 1;
        pad(table, table->gap + column->width - escape_width(column->heading, ESCAPE_TERMINAL));
        fputs(micro && !table->utf8 ? "time us" : column->heading, table->stream);
    }
}

static void write_figures(const text_table *table, int bar_room)
{
    write_headings(table);
    fputs(bar_room ? "  expanded\n" : "\n", table->stream);
    double most = 0;
    for (size_t i = 0; i < table->figures->count; i++) {
        const comparison_line *line = &table->figures->lines[i];
        if (starts_scale(table->figures, i))
            most = largest_on_scale(table->figures, i, TABLE_EXPANDED);
        write_group(table, line);
        pad(table, table->search_width - write_search(table, line->search));
        for (size_t c = 0; c < table->layout.column_count; c++) {
            const table_column *column = &table->layout.columns[c];
            fprintf(table->stream, "%*s", table->gap + column->width,
                    table_format(column, line).text);
        }
        if (bar_room)
            write_bar(table, GAP, line->expanded / most, bar_room);
        fputc('\n', table->stream);
    }
}

static void write_bars(const text_table *table, int room)
{
    fprintf(table->stream, "\n%*s%-*s%s\n", table->indent + table->search_width + GAP, "",
            room + GAP, "expanded", "time");
    double most = 0, slowest = 0;
    for (size_t i = 0; i < table->figures->count; i++) {
        const comparison_line *line = &table->figures->lines[i];
        if (starts_scale(table->figures, i)) {
            most = largest_on_scale(table->figures, i, TABLE_EXPANDED);
            slowest = largest_on_scale(table->figures, i, TABLE_TIME);
        }
        write_group(table, line);
        int blank = table->search_width - write_search(table, line->search);
        blank = write_bar(table, blank + GAP, line->expanded / most, room);
        write_bar(table, blank + GAP, line->time_us / slowest, room);
        fputc('\n', table->stream);
    }
}

static int bar_length(int room)
{
    return room < SHORTEST_BAR ? SHORTEST_BAR : room > LONGEST_BAR ? LONGEST_BAR : room;
}

void comparison_write_text(const comparison *figures, FILE *stream, int width, bool utf8)
{
    if (figures->count == 0)
        return;
    text_table table = {.figures = figures,
                        .stream = stream,
                        .utf8 = utf8,
                        .indent = figures->by ? GAP : 0,
                        .search_width = table_search_width(figures, ESCAPE_TERMINAL)};
    table_lay_out(&table.layout, figures);

    /* The last column stays empty: some terminals wrap as soon as it is written. */
    const int after_names =
        (width > 0 ? width : DEFAULT_WIDTH) - 1 - table.indent - table.search_width;
    int spare = after_names;
    for (size_t i = 0; i < table.layout.column_count; i++)
        spare -= GAP + table.layout.columns[i].width;
    table.gap = spare < 0 ? 1 : GAP;
    const int beside = spare - GAP;
    write_figures(&table, beside >= SHORTEST_BAR ? bar_length(beside) : 0);
    if (beside < SHORTEST_BAR)
        write_bars(&table, bar_length(after_names / 2 - GAP));

    fputc('\n', stream);
    for (size_t i = 0; i < table.layout.note_count; i++) {
        escape_write(stream, table.layout.notes[i], ESCAPE_TERMINAL);
        fputc('\n', stream);
    }
}
