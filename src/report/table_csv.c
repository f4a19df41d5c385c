/* The table for other programs: every figure, to six decimals. New columns go at the end. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/array.h"
#include "formats/csv.h"
#include "report/comparison.h"

static void write_line(const comparison_line *line, FILE *stream)
{
    const double figures[] = {line->expanded,    line->gain,      line->closed,
                              line->closed_gain, line->mean_cost, line->worst_cost,
                              line->time_us,     line->time_gain, line->prepare_us};
    sheet_write_text(stream, line->search);
    fprintf(stream, ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",", line->cases, line->found,
            line->invalid);
    for (size_t i = 0; i < TP_COUNT(figures); i++) {
        if (isfinite(figures[i]))
            fprintf(stream, "%.6f", figures[i]);
        fputc(',', stream);
    }
    sheet_write_text(stream, line->baseline);
    fprintf(stream, ",%" PRIu64 "\n", line->compared);
}

void comparison_write_csv(const comparison *figures, FILE *stream)
{
    if (figures->by)
        fprintf(stream, "%s,", figures->by);
    fputs("search,cases,found,invalid,mean_expanded,gain,mean_closed,closed_gain,mean_cost_ratio,"
          "worst_cost_ratio,mean_time_us,time_gain,mean_prepare_us,baseline,compared\n",
          stream);
    const bool shell_words = figures->by && strcmp(figures->by, "settings") == 0;
    for (size_t i = 0; i < figures->count; i++) {
        if (figures->by) {
            (shell_words ? sheet_write_words : sheet_write_text)(stream, figures->lines[i].group);
            fputc(',', stream);
        }
        write_line(&figures->lines[i], stream);
    }
}
