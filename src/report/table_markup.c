/* The table for documents. Both forms are padded, so that their source reads as a table too. */
#include "report/escape.h"
#include "report/latex.h"
#include "report/table.h"

typedef struct markup {
    escape_style style;
    const char *opening, *separator, *closing; /* of a row */
} markup;

typedef struct markup_table {
    const comparison *figures;
    const markup *marks;
    FILE *stream;
    table_layout layout;
    bool grouped; /* it starts with a column of groups */
    int group_width, name_width;
} markup_table;

/* With no line, the heading. */
static const char *group_text(const comparison *figures, const comparison_line *line)
{
    if (line && !line->starts_group)
        return "";
    return comparison_shown(figures, line ? line->group_name : figures->by);
}

static void start_table(markup_table *table, const comparison *figures, const markup *marks,
                        FILE *stream)
{
    *table = (markup_table){.figures = figures,
                            .marks = marks,
                            .stream = stream,
                            .grouped = figures->by && !figures->pivot};
    table_lay_out(&table->layout, figures, marks->style, false);
    table->name_width = table_name_width(&table->layout);
    for (size_t i = 0; table->grouped && i <= figures->count; i++) {
        const comparison_line *line = i < figures->count ? &figures->lines[i] : NULL;
        const int width = escape_width(group_text(figures, line), marks->style);
        table->group_width = width > table->group_width ? width : table->group_width;
    }
}

static void write_name(const markup_table *table, const char *name, int width)
{
    escape_write(table->stream, name, table->marks->style);
    for (int used = escape_width(name, table->marks->style); used < width; used++)
        fputc(' ', table->stream);
}

/* With no line, the headings. */
static void write_row(const markup_table *table, const comparison_line *line)
{
    if (line && !table_is_row(table->figures, line))
        return;
    fputs(table->marks->opening, table->stream);
    if (table->grouped) {
        write_name(table, group_text(table->figures, line), table->group_width);
        fputs(table->marks->separator, table->stream);
    }
    write_name(table, table_row_name(table->figures, line), table->name_width);
    for (size_t i = 0; i < table->layout.column_count; i++) {
        const table_column *column = &table->layout.columns[i];
        fputs(table->marks->separator, table->stream);
        if (line)
            fprintf(table->stream, "%*s", column->width,
                    table_cell_at(&table->layout, line, column).text);
        else
            write_name(table, column->heading, column->width);
    }
    fputs(table->marks->closing, table->stream);
}

static void write_rule(FILE *stream, const char *left, int dashes, const char *right)
{
    fputs(left, stream);
    while (dashes-- > 0)
        fputc('-', stream);
    fputs(right, stream);
}

void comparison_write_markdown(const comparison *figures, FILE *stream)
{
    static const markup marks = {ESCAPE_MARKDOWN, "| ", " | ", " |\n"};
    markup_table table;
    start_table(&table, figures, &marks, stream);
    write_row(&table, NULL);
    if (table.grouped)
        write_rule(stream, "|:", table.group_width + 1, "");
    write_rule(stream, "|:", table.name_width + 1, "");
    for (size_t i = 0; i < table.layout.column_count; i++)
        write_rule(stream, "|", table.layout.columns[i].width + 1, ":");
    fputs("|\n", stream);
    for (size_t i = 0; i < figures->count; i++)
        write_row(&table, &figures->lines[i]);
    fputc('\n', stream);
    for (size_t i = 0; i < table.layout.note_count; i++) {
        escape_write(stream, table.layout.notes[i], ESCAPE_MARKDOWN);
        fputc('\n', stream);
    }
}

static bool needs_unicode_engine(const markup_table *table)
{
    const comparison *figures = table->figures;
    bool needs = false;
    for (size_t i = 0; i <= figures->count; i++) {
        const comparison_line *line = i < figures->count ? &figures->lines[i] : NULL;
        needs |= latex_needs_unicode_engine(table_row_name(figures, line)) ||
                 (table->grouped && latex_needs_unicode_engine(group_text(figures, line)));
    }
    for (size_t i = 0; i < table->layout.column_count; i++)
        needs |= latex_needs_unicode_engine(table->layout.columns[i].heading);
    return needs;
}

/* A bare tabular, to \input into the author's own table environment. */
void comparison_write_latex(const comparison *figures, FILE *stream)
{
    static const markup marks = {ESCAPE_LATEX, "", " & ", " \\\\\n"};
    markup_table table;
    start_table(&table, figures, &marks, stream);
    fprintf(stream, "%% Needs \\usepackage{booktabs}%s.\n",
            needs_unicode_engine(&table)
                ? ", and lualatex or xelatex with a font that has all its letters"
                : "");
    for (size_t i = 0; i < table.layout.note_count; i++) {
        fputs("% ", stream);
        escape_write(stream, table.layout.notes[i], ESCAPE_TERMINAL); /* stays on its line */
        fputc('\n', stream);
    }
    fputs(table.grouped ? "\\begin{tabular}{ll" : "\\begin{tabular}{l", stream);
    for (size_t i = 0; i < table.layout.column_count; i++)
        fputc('r', stream);
    fputs("}\n\\toprule\n", stream);
    write_row(&table, NULL);
    for (size_t i = 0; i < figures->count; i++) {
        const comparison_line *line = &figures->lines[i];
        if (line->starts_group && (i == 0 || table.grouped || line->overall))
            fputs("\\midrule\n", stream);
        write_row(&table, line);
    }
    fputs("\\bottomrule\n\\end{tabular}\n", stream);
}
