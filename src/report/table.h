/* The columns of figures that the text, Markdown and LaTeX tables share, and their notes. */
#ifndef REPORT_TABLE_H
#define REPORT_TABLE_H

#include "report/comparison.h"
#include "report/escape.h"

typedef struct table_column {
    figure_id figure;
    bool interval;     /* it also holds the next figure, which is the interval's upper end */
    bool starts_topic; /* a table that is too wide may be split before it */
    uint32_t series;   /* in a pivot */
    char heading[256]; /* UTF-8 */
    double unit;
    int decimals;
    int width; /* of the heading and of every cell */
} table_column;

enum { TABLE_MAX_NOTES = 20, TABLE_NOTE_SIZE = 320 };

typedef struct table_layout {
    const comparison *figures;
    escape_style style;
    bool ascii;
    table_column columns[MOST_COLUMNS];
    size_t column_count;
    char notes[TABLE_MAX_NOTES][TABLE_NOTE_SIZE]; /* sentences that explain the columns */
    size_t note_count;
} table_layout;

typedef struct table_cell {
    char text[64];
} table_cell;

/* Picks the columns, unless the user has, and explains them. */
void table_lay_out(table_layout *layout, const comparison *figures, escape_style style, bool ascii);
void table_add_notes(table_layout *layout);
bool table_shows(const table_layout *layout, figure_id which);
/* With the unit and the decimals that the figure needs, but no heading. */
table_column table_column_of(const comparison *figures, figure_id which);
/* With a space in front; "" unless the column holds times. */
const char *table_unit_name(const table_layout *layout, const table_column *column);
/* "-" if it is not known. */
table_cell table_format(const table_column *column, double value);

/* Each line is a row; but in a pivot only a group's first is, and stands for them all. */
bool table_is_row(const comparison *figures, const comparison_line *line);
/* The row's search, or in a pivot its group. With NULL, the heading of those. */
const char *table_row_name(const comparison *figures, const comparison_line *row);
int table_name_width(const table_layout *layout);
/* The line of a pivot's row for one series; NULL if there is none. */
const comparison_line *table_pivot_line(const comparison *figures, const comparison_line *row,
                                        uint32_t series);
table_cell table_cell_at(const table_layout *layout, const comparison_line *row,
                         const table_column *column);

#endif
