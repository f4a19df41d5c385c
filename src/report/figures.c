#include "report/figures.h"

const figure report_figures[FIGURE_COUNT] = {
    [FIGURE_CASES] = {"cases", "cases", KIND_CASES},
    [FIGURE_FOUND] = {"found", "found", KIND_CASES},
    [FIGURE_INVALID] = {"invalid", "invalid", KIND_CASES},
    [FIGURE_EXPANDED] = {"mean_expanded", "expanded", KIND_NODES},
    [FIGURE_GAIN] = {"gain", "gain", KIND_GAIN},
    [FIGURE_CLOSED] = {"mean_closed", "closed", KIND_NODES},
    [FIGURE_CLOSED_GAIN] = {"closed_gain", "gain", KIND_GAIN},
    [FIGURE_COST_RATIO] = {"mean_cost_ratio", "cost", KIND_RATIO},
    [FIGURE_WORST_RATIO] = {"worst_cost_ratio", "worst", KIND_RATIO},
    [FIGURE_TIME] = {"mean_time_us", "time", KIND_TIME},
    [FIGURE_TIME_GAIN] = {"time_gain", "time gain", KIND_GAIN},
    [FIGURE_PREPARE] = {"mean_prepare_us", "prepare", KIND_TIME},
    [FIGURE_COMPARED] = {"compared", "compared", KIND_CASES},
    [FIGURE_GAIN_LOW] = {"gain_low", "low", KIND_GAIN},
    [FIGURE_GAIN_HIGH] = {"gain_high", "high", KIND_GAIN},
    [FIGURE_TIME_GAIN_LOW] = {"time_gain_low", "low", KIND_GAIN},
    [FIGURE_TIME_GAIN_HIGH] = {"time_gain_high", "high", KIND_GAIN},
    [FIGURE_GEOMEAN_GAIN] = {"geomean_gain", "geomean gain", KIND_GAIN},
    [FIGURE_GEOMEAN_TIME_GAIN] = {"geomean_time_gain", "geomean time gain", KIND_GAIN},
    [FIGURE_BREAK_EVEN] = {"break_even", "break even", KIND_QUERIES},
    [FIGURE_PAID] = {"mean_cost", "paid", KIND_ROUTE},
    [FIGURE_LENGTH] = {"mean_length", "length", KIND_ROUTE},
    [FIGURE_EXPOSURE] = {"mean_exposure", "exposure", KIND_ROUTE},
    [FIGURE_DANGER] = {"mean_danger", "danger", KIND_ROUTE},
    [FIGURE_MAP_COST] = {"mean_map_cost", "map cost", KIND_ROUTE},
    [FIGURE_WAITS] = {"mean_waits", "waits", KIND_ROUTE},
    [FIGURE_REPLANS] = {"mean_replans", "replans", KIND_ROUTE},
    [FIGURE_STUCK] = {"stuck", "stuck", KIND_CASES},
    [FIGURE_PAPER] = {"paper_closed", "paper", KIND_NODES},
};

const gain_figures gain_in_expansions = {FIGURE_GAIN, FIGURE_GAIN_LOW, FIGURE_GAIN_HIGH};
const gain_figures gain_in_time = {FIGURE_TIME_GAIN, FIGURE_TIME_GAIN_LOW, FIGURE_TIME_GAIN_HIGH};
