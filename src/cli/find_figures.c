#include "cli/find_figures.h"

#include <inttypes.h>
#include <math.h>

static void print_cost(const result_row *row)
{
    printf("cost %.6f", row->cost);
    if (row->status != ROW_STUCK && row->cost > row->best_cost * (1 + 1e-6))
        printf(" (%.3g%% above the best, %.6f)", 100 * (row->cost / row->best_cost - 1),
               row->best_cost);
    else if (row->status != ROW_STUCK && !isnan(row->best_cost))
        fputs(" (the best)", stdout);
    if (fabs(row->map_cost - row->cost) > 1e-6)
        printf("  map cost %.6f", row->map_cost);
    if (!isnan(row->published))
        printf("  published %.6f", row->published);
    printf("\nsteps %" PRId64 "  length %.6f  exposure %" PRId64, row->steps, row->length,
           row->exposure);
    if (row->danger > 0)
        printf("  danger %.6f", row->danger);
    if (row->waits > 0)
        printf("  waits %" PRId64, row->waits);
    if (row->replans > 0)
        printf("  replans %" PRId64, row->replans);
    putchar('\n');
    if (row->corners > 0)
        printf("corners %" PRId64 "  line length %.6f  line cost %.6f\n", row->corners,
               row->line_length, row->line_cost);
}

static void print_time(const char *name, double time_us)
{
    if (time_us < 10000)
        printf("  %s %.0f us", name, time_us);
    else
        printf("  %s %.0f ms", name, time_us / 1000);
}

void find_print_figures(const result_row *row)
{
    printf("%s (", row->search);
    if (row->bound == 1)
        fputs("optimal", stdout);
    else if (!isfinite(row->bound))
        fputs("no bound", stdout);
    else
        printf("at most %s times the best", row_format_bound(row->bound).text);
    printf(") from %d,%d to %d,%d: %s%s%s\n", (int)row->start.x, (int)row->start.y,
           (int)row->goal.x, (int)row->goal.y,
           row->status == ROW_NO_PATH ? "no path" : row_status_name(row->status),
           *row->note ? "; " : "", row->note);
    if (!isnan(row->cost))
        print_cost(row);
    printf("expanded %" PRId64 "  reopened %" PRId64 "  generated %" PRId64, row->expanded,
           row->reopened, row->generated);
    print_time("time", row->time_us);
    print_time("tables", row->prepare_us);
    putchar('\n');
}
