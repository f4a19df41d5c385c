/* The table for other programs, to six decimals. Its columns' names never change. */
#include <math.h>

#include "formats/csv.h"
#include "report/table.h"

static void write_value(FILE *stream, const comparison_line *line, figure_id which)
{
    const figure_kind kind = report_figures[which].kind;
    fputc(',', stream);
    if (line && isfinite(line->values[which]))
        fprintf(stream, "%.*f", kind == KIND_CASES || kind == KIND_QUERIES ? 0 : 6,
                line->values[which]);
}

static void write_group(const comparison *figures, const comparison_line *line, FILE *stream)
{
    const char *shown = comparison_shown(figures, line->group_name);
    if (shown != line->group_name)
        sheet_write_text(stream, shown);
    else if (comparison_is_by(figures, "settings"))
        sheet_write_words(stream, line->group);
    else
        sheet_write_text(stream, line->group);
}

/* With no line, the header. */
static void write_line(const comparison *figures, const comparison_line *line, FILE *stream)
{
    if (figures->by) {
        if (line)
            write_group(figures, line, stream);
        fprintf(stream, "%s,", line ? "" : figures->by);
    }
    sheet_write_text(stream, line ? comparison_shown(figures, line->search) : "search");
    const bool all = figures->chosen_count == 0;
    for (size_t i = 0; i < (all ? FIGURE_COUNT : figures->chosen_count); i++) {
        const figure_id which = all ? (figure_id)i : figures->chosen[i];
        if (all && which == FIGURE_COMPARED) {
            fputc(',', stream);
            sheet_write_text(stream, line ? comparison_shown(figures, line->baseline) : "baseline");
        }
        if (line)
            write_value(stream, line, which);
        else
            fprintf(stream, ",%s", report_figures[which].name);
    }
    fputc('\n', stream);
}

static void write_pivot(const comparison *figures, FILE *stream)
{
    const name_table *names = &figures->series_names;
    fputs(figures->by, stream);
    for (uint32_t series = 0; series < names->count; series++) {
        fputc(',', stream);
        sheet_write_text(stream, comparison_shown(figures, names_text(names, series)));
    }
    fputc('\n', stream);
    for (const comparison_line *row = figures->lines; row < figures->lines + figures->count;
         row++) {
        if (!table_is_row(figures, row))
            continue;
        write_group(figures, row, stream);
        for (uint32_t series = 0; series < names->count; series++)
            write_value(stream, table_pivot_line(figures, row, series), figures->chosen[0]);
        fputc('\n', stream);
    }
}

void comparison_write_csv(const comparison *figures, FILE *stream)
{
    if (figures->pivot) {
        write_pivot(figures, stream);
        return;
    }
    write_line(figures, NULL, stream);
    /* A program would take the geometric means for one more map, so they have columns instead. */
    for (size_t i = 0; i < figures->count && !figures->lines[i].overall; i++)
        write_line(figures, &figures->lines[i], stream);
}
