/* The columns of figures that the text, Markdown and LaTeX tables share, and their notes. */
#ifndef REPORT_TABLE_H
#define REPORT_TABLE_H

#include "report/comparison.h"
#include "report/escape.h"

typedef enum table_figure {
    TABLE_CASES,
    TABLE_FOUND,
    TABLE_EXPANDED,
    TABLE_GAIN,
    TABLE_CLOSED,
    TABLE_CLOSED_GAIN,
    TABLE_MEAN_COST,
    TABLE_WORST_COST,
    TABLE_TIME,
    TABLE_FIGURES
} table_figure;

typedef struct table_column {
    table_figure figure;
    const char *heading; /* UTF-8 */
    double unit;
    int decimals;
    int width; /* of the heading and of every cell */
} table_column;

enum { TABLE_MAX_NOTES = 6, TABLE_NOTE_SIZE = 320 };

typedef struct table_layout {
    table_column columns[TABLE_FIGURES];
    size_t column_count;
    char notes[TABLE_MAX_NOTES][TABLE_NOTE_SIZE]; /* sentences that explain the columns */
    size_t note_count;
} table_layout;

typedef struct table_cell {
    char text[32];
} table_cell;

/* Picks the columns, with the units and the decimals that the figures need. */
void table_lay_out(table_layout *layout, const comparison *figures);
/* NaN if it is not known. */
double table_value(const comparison_line *line, table_figure figure);
/* "-" if it is not known. */
table_cell table_format(const table_column *column, const comparison_line *line);
/* Of the column of searches, with its heading. */
int table_search_width(const comparison *figures, escape_style style);

#endif
