#include "report/table.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

enum { COST_DECIMALS = 3, MOST_DECIMALS = 6 };

table_cell table_format(const table_column *column, double value)
{
    table_cell cell = {"-"};
    value /= column->unit;
    if (isinf(value))
        snprintf(cell.text, sizeof cell.text, "never");
    else if (fabs(value) >= 1e15)
        snprintf(cell.text, sizeof cell.text, "%.3g", value);
    else if (!isnan(value))
        snprintf(cell.text, sizeof cell.text, "%.*f", column->decimals, value);
    return cell;
}

bool table_is_row(const comparison *figures, const comparison_line *line)
{
    return !figures->pivot || line->starts_group;
}

const char *table_row_name(const comparison *figures, const comparison_line *row)
{
    if (figures->pivot)
        return comparison_shown(figures, row ? row->group_name : figures->by);
    return comparison_shown(figures, row ? row->search : "search");
}

const comparison_line *table_pivot_line(const comparison *figures, const comparison_line *row,
                                        uint32_t series)
{
    for (const comparison_line *line = row;
         line < figures->lines + figures->count && (line == row || !line->starts_group); line++)
        if (line->series == series)
            return line;
    return NULL;
}

table_cell table_cell_at(const table_layout *layout, const comparison_line *row,
                         const table_column *column)
{
    const comparison_line *line =
        layout->figures->pivot ? table_pivot_line(layout->figures, row, column->series) : row;
    if (!line || (column->interval && strcmp(line->search, line->baseline) == 0))
        return table_format(column, NAN);
    const double *value = &line->values[column->figure];
    if (!column->interval || isnan(*value))
        return table_format(column, *value);
    table_cell both;
    snprintf(both.text, sizeof both.text, "%.24s%s%.24s", table_format(column, value[0]).text,
             layout->style == ESCAPE_LATEX ? "--" : "-", table_format(column, value[1]).text);
    return both;
}

static int wider(int width, const char *text, escape_style style)
{
    int needed = escape_width(text, style);
    return needed > width ? needed : width;
}

int table_name_width(const table_layout *layout)
{
    const comparison *figures = layout->figures;
    int width = wider(0, table_row_name(figures, NULL), layout->style);
    for (size_t i = 0; i < figures->count; i++)
        width = wider(width, table_row_name(figures, &figures->lines[i]), layout->style);
    return width;
}

/* INFINITY if there is none above `floor`. */
static double least_above(const comparison *figures, figure_id which, double floor)
{
    double least = INFINITY;
    for (size_t i = 0; i < figures->count; i++)
        if (figures->lines[i].values[which] > floor)
            least = fmin(least, figures->lines[i].values[which]);
    return least;
}

/* A geometric mean is seldom whole, and is not worth a decimal in every line. */
static int mean_decimals(const comparison *figures, figure_id which, double large)
{
    bool whole = true;
    for (size_t i = 0; i < figures->count && !figures->lines[i].overall; i++)
        whole &= !(figures->lines[i].values[which] > floor(figures->lines[i].values[which]));
    const double least = least_above(figures, which, 0);
    return whole || least >= large ? 0 : least < 0.1 ? 2 : 1;
}

/* Enough that a search which missed a best route never reads as 1. */
static int worst_cost_decimals(const comparison *figures)
{
    double excess = least_above(figures, FIGURE_WORST_RATIO, COMPARISON_STILL_BEST) - 1;
    int decimals = COST_DECIMALS;
    while (decimals < MOST_DECIMALS && excess * pow(10, decimals) <= 0.5)
        decimals++;
    return decimals;
}

table_column table_column_of(const comparison *figures, figure_id which)
{
    table_column column = {.figure = which, .unit = 1};
    const double least = least_above(figures, which, 0);
    switch (report_figures[which].kind) {
    case KIND_CASES:
    case KIND_QUERIES:
        break;
    case KIND_NODES:
        column.decimals = mean_decimals(figures, which, 100);
        break;
    case KIND_ROUTE:
        column.decimals = mean_decimals(figures, which, 1000);
        break;
    case KIND_TIME:
        column.unit = least >= 1000 && isfinite(least) ? 1000 : 1;
        column.decimals = least < 10 * column.unit ? 2 : least < 100 * column.unit ? 1 : 0;
        break;
    case KIND_GAIN:
        column.decimals = least < 0.05 ? 3 : 2;
        break;
    case KIND_RATIO:
        column.decimals =
            which == FIGURE_WORST_RATIO ? worst_cost_decimals(figures) : COST_DECIMALS;
        break;
    }
    return column;
}

const char *table_unit_name(const table_layout *layout, const table_column *column)
{
    if (report_figures[column->figure].kind != KIND_TIME)
        return "";
    return column->unit > 1 ? " ms" : layout->ascii ? " us" : " \u00b5s";
}

static void append(table_layout *layout, table_column column)
{
    const comparison *figures = layout->figures;
    column.width = wider(0, column.heading, layout->style);
    for (size_t i = 0; i < figures->count; i++)
        if (table_is_row(figures, &figures->lines[i]))
            column.width =
                wider(column.width, table_cell_at(layout, &figures->lines[i], &column).text,
                      ESCAPE_TERMINAL);
    layout->columns[layout->column_count++] = column;
}

static bool ends_interval(const table_column *column, figure_id next)
{
    return !column->interval &&
           ((column->figure == gain_in_expansions.low && next == gain_in_expansions.high) ||
            (column->figure == gain_in_time.low && next == gain_in_time.high));
}

/* The upper end of an interval joins the lower, if that comes just before it. */
static void add_column(table_layout *layout, figure_id which, bool starts_topic)
{
    table_column column = table_column_of(layout->figures, which);
    column.starts_topic = starts_topic;
    if (layout->column_count > 0 &&
        ends_interval(&layout->columns[layout->column_count - 1], which)) {
        column = layout->columns[--layout->column_count];
        column.interval = true;
    }
    const figure *named = &report_figures[column.figure];
    const char *heading = comparison_shown(layout->figures, named->name);
    if (heading == named->name)
        heading = column.interval ? "95% CI" : named->heading;
    snprintf(column.heading, sizeof column.heading, "%.200s%s", heading,
             table_unit_name(layout, &column));
    append(layout, column);
}

static void add_interval(table_layout *layout, gain_figures gain)
{
    if (comparison_has_interval(layout->figures, gain)) {
        add_column(layout, gain.low, false);
        add_column(layout, gain.high, false);
    }
}

/* Whether the two would read differently in some line, to two decimals. */
static bool are_distinct(const comparison *figures, figure_id one, figure_id other)
{
    for (size_t i = 0; i < figures->count; i++) {
        const double *values = figures->lines[i].values;
        if (fabs(round(values[one] * 100) - round(values[other] * 100)) > 0)
            return true;
    }
    return false;
}

static bool is_ever_above_0(const comparison *figures, figure_id which)
{
    return isfinite(least_above(figures, which, 0));
}

static void add_work(table_layout *layout)
{
    const comparison *figures = layout->figures;
    add_column(layout, FIGURE_CASES, true);
    add_column(layout, FIGURE_FOUND, false);
    if (is_ever_above_0(figures, FIGURE_STUCK))
        add_column(layout, FIGURE_STUCK, false);
    add_column(layout, FIGURE_EXPANDED, false);
    add_column(layout, FIGURE_GAIN, false);
    add_interval(layout, gain_in_expansions);
    const bool has_paper = comparison_has(figures, FIGURE_PAPER);
    if (has_paper || are_distinct(figures, FIGURE_GAIN, FIGURE_CLOSED_GAIN)) {
        if (has_paper)
            add_column(layout, FIGURE_PAPER, false);
        add_column(layout, FIGURE_CLOSED, false);
        add_column(layout, FIGURE_CLOSED_GAIN, false);
    }
    add_column(layout, FIGURE_COST_RATIO, false);
    add_column(layout, FIGURE_WORST_RATIO, false);
    add_column(layout, FIGURE_TIME, false);
}

static bool tells_of_routes(const comparison *figures, figure_id which)
{
    switch (which) {
    case FIGURE_PAID:
        return figures->has_walks;
    case FIGURE_DANGER:
        return figures->has_walks || comparison_differs(figures, which);
    case FIGURE_MAP_COST: /* on many maps it only repeats another */
        return comparison_differs(figures, which) &&
               are_distinct(figures, which, figures->has_walks ? FIGURE_PAID : FIGURE_LENGTH);
    case FIGURE_WAITS:
    case FIGURE_REPLANS:
        return is_ever_above_0(figures, which);
    default:
        return comparison_differs(figures, which);
    }
}

static void add_routes(table_layout *layout)
{
    const size_t first = layout->column_count;
    for (figure_id i = 0; i < FIGURE_COUNT; i++)
        if (report_figures[i].kind == KIND_ROUTE && tells_of_routes(layout->figures, i))
            add_column(layout, i, layout->column_count == first);
}

static void add_times(table_layout *layout)
{
    const comparison *figures = layout->figures;
    const bool prepares = is_ever_above_0(figures, FIGURE_PREPARE);
    const bool compares = comparison_has_interval(figures, gain_in_time);
    if (compares)
        add_column(layout, FIGURE_TIME_GAIN, true);
    add_interval(layout, gain_in_time);
    if (prepares)
        add_column(layout, FIGURE_PREPARE, !compares);
    if (prepares && comparison_has(figures, FIGURE_BREAK_EVEN))
        add_column(layout, FIGURE_BREAK_EVEN, false);
}

static void add_series(table_layout *layout)
{
    const comparison *figures = layout->figures;
    table_column column = table_column_of(figures, figures->chosen[0]);
    column.starts_topic = true;
    for (; column.series < figures->series_names.count; column.series++) {
        tp_safe_text(column.heading, sizeof column.heading,
                     comparison_shown(figures, names_text(&figures->series_names, column.series)));
        append(layout, column);
    }
}

void table_lay_out(table_layout *layout, const comparison *figures, escape_style style, bool ascii)
{
    *layout = (table_layout){.figures = figures, .style = style, .ascii = ascii};
    if (figures->pivot) {
        add_series(layout);
    } else if (figures->chosen_count > 0) {
        for (size_t i = 0; i < figures->chosen_count; i++)
            add_column(layout, figures->chosen[i], true);
    } else {
        add_work(layout);
        add_routes(layout);
        add_times(layout);
    }
    if (figures->count > 0)
        table_add_notes(layout);
}

bool table_shows(const table_layout *layout, figure_id which)
{
    for (size_t i = 0; i < layout->column_count; i++)
        if (layout->columns[i].figure == which)
            return true;
    return false;
}
