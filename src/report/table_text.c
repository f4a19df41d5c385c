/*
 * The table for a terminal, in as many blocks as its width needs. Its bars go beside the figures
 * where there is room, else below.
 */
#include <math.h>

#include "report/escape.h"
#include "report/table.h"

enum { DEFAULT_WIDTH = 80, GAP = 2, SHORTEST_BAR = 12, LONGEST_BAR = 40 };

typedef struct text_table {
    const comparison *figures;
    table_layout layout;
    FILE *stream;
    bool utf8;
    int indent, name_width;
    int room; /* after the names */
} text_table;

/* Columns that are written side by side. */
typedef struct text_block {
    const table_column *first, *end;
    int gap;   /* before each */
    int spare; /* of the room, with a whole gap */
} text_block;

static void pad(const text_table *table, int columns)
{
    fprintf(table->stream, "%*s", columns > 0 ? columns : 0, "");
}

/* Returns the columns used. */
static int write_name(const text_table *table, const char *name)
{
    pad(table, table->indent);
    escape_write(table->stream, name, ESCAPE_TERMINAL);
    return escape_width(name, ESCAPE_TERMINAL);
}

static void write_group(const text_table *table, const comparison_line *line)
{
    const comparison *figures = table->figures;
    if (table->indent == 0 || !line->starts_group)
        return;
    if (!line->overall) {
        escape_write(table->stream, comparison_shown(figures, figures->by), ESCAPE_TERMINAL);
        fputc(' ', table->stream);
    }
    escape_write(table->stream, comparison_shown(figures, line->group_name), ESCAPE_TERMINAL);
    fputc('\n', table->stream);
}

/* Maps and buckets each have a scale, as one may need a thousand times the work of another. */
static bool starts_scale(const comparison *figures, size_t line)
{
    return line == 0 || (figures->lines[line].starts_group && comparison_groups_apart(figures));
}

static double largest_on_scale(const comparison *figures, size_t first, figure_id which)
{
    double largest = 0;
    for (size_t i = first; i < figures->count && (i == first || !starts_scale(figures, i)); i++)
        largest = fmax(largest, figures->lines[i].values[which]);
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

/* With no line, the headings. */
static void write_row(const text_table *table, const text_block *block, const comparison_line *line)
{
    pad(table, table->name_width - write_name(table, table_row_name(table->figures, line)));
    for (const table_column *column = block->first; column < block->end; column++) {
        const table_cell cell =
            line ? table_cell_at(&table->layout, line, column) : (table_cell){""};
        const char *text = line ? cell.text : column->heading;
        pad(table, block->gap + column->width - escape_width(text, ESCAPE_TERMINAL));
        escape_write(table->stream, text, ESCAPE_TERMINAL);
    }
}

static void write_block(const text_table *table, const text_block *block, int bar_room)
{
    write_row(table, block, NULL);
    fputs(bar_room ? "  expanded\n" : "\n", table->stream);
    double most = 0;
    for (size_t i = 0; i < table->figures->count; i++) {
        const comparison_line *line = &table->figures->lines[i];
        if (!table_is_row(table->figures, line))
            continue;
        if (starts_scale(table->figures, i))
            most = largest_on_scale(table->figures, i, FIGURE_EXPANDED);
        write_group(table, line);
        write_row(table, block, line);
        if (bar_room)
            write_bar(table, GAP, line->values[FIGURE_EXPANDED] / most, bar_room);
        fputc('\n', table->stream);
    }
    fputc('\n', table->stream);
}

/* Takes one topic, squeezed or even cut if it must be, and as many more as fit. */
static text_block block_from(const text_table *table, const table_column *first)
{
    const table_column *const last = table->layout.columns + table->layout.column_count;
    text_block block = {.first = first, .end = first};
    int spare = table->room, topics = 0;
    for (const table_column *column = first; column < last; column++) {
        spare -= GAP + column->width;
        topics += column == first || column->starts_topic;
        const bool ends_topic = column + 1 == last || column[1].starts_topic;
        const bool fits_squeezed = spare + (column + 1 - first) * (GAP - 1) >= 0;
        if (column == first || (topics == 1 ? fits_squeezed : ends_topic && spare >= 0))
            block = (text_block){first, column + 1, spare < 0 ? 1 : GAP, spare};
    }
    return block;
}

static void write_bars(const text_table *table, int room)
{
    fprintf(table->stream, "%*s%-*s%s\n", table->indent + table->name_width + GAP, "", room + GAP,
            "expanded", "time");
    double most = 0, slowest = 0;
    for (size_t i = 0; i < table->figures->count; i++) {
        const comparison_line *line = &table->figures->lines[i];
        if (starts_scale(table->figures, i)) {
            most = largest_on_scale(table->figures, i, FIGURE_EXPANDED);
            slowest = largest_on_scale(table->figures, i, FIGURE_TIME);
        }
        write_group(table, line);
        int blank = table->name_width - write_name(table, table_row_name(table->figures, line));
        blank = write_bar(table, blank + GAP, line->values[FIGURE_EXPANDED] / most, room);
        write_bar(table, blank + GAP, line->values[FIGURE_TIME] / slowest, room);
        fputc('\n', table->stream);
    }
    fputc('\n', table->stream);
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
                        .indent = figures->by && !figures->pivot ? GAP : 0};
    table_lay_out(&table.layout, figures, ESCAPE_TERMINAL, !utf8);
    table.name_width = table_name_width(&table.layout);
    /* The last column stays empty: some terminals wrap as soon as it is written. */
    table.room = (width > 0 ? width : DEFAULT_WIDTH) - 1 - table.indent - table.name_width;

    const table_column *const columns = table.layout.columns;
    const bool has_bars = figures->chosen_count == 0;
    text_block block = block_from(&table, columns);
    const bool beside = has_bars && block.spare - GAP >= SHORTEST_BAR;
    write_block(&table, &block, beside ? bar_length(block.spare - GAP) : 0);
    while (block.end < columns + table.layout.column_count) {
        block = block_from(&table, block.end);
        write_block(&table, &block, 0);
    }
    if (has_bars && !beside)
        write_bars(&table, bar_length(table.room / 2 - GAP));
    for (size_t i = 0; i < table.layout.note_count; i++) {
        escape_write(stream, table.layout.notes[i], ESCAPE_TERMINAL);
        fputc('\n', stream);
    }
}
