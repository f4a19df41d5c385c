/* The keys of a search's name. */
#include <stdio.h>

#include "base/array.h"
#include "base/error.h"
#include "lib/field/landmarks.h"
#include "lib/graph/graph.h"
#include "lib/search/search.h"

static tp_number_text number_unless(double value, double usual)
{
    return value > 0 && value != usual ? tp_format_number(value) : (tp_number_text){""};
}

static tp_number_text word_if(bool is_shown, const char *word)
{
    tp_number_text shown;
    snprintf(shown.text, sizeof shown.text, "%s", is_shown ? word : "");
    return shown;
}

static bool parse_bound(struct tp_name *name, tp_span value)
{
    return tp_parse_number(value.text, value.length, &name->bound) && name->bound >= 1;
}

static tacpath_status check_bound(const struct tp_name *name, tacpath_error *error)
{
    const char *algorithm = name->algorithm->texts[TACPATH_CATALOG_NAME];
    if (name->horizon > 0 && tp_is_timed(name->algorithm))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "bound= cannot be kept: a horizon has no bound");
    if (!tp_takes_heuristic(name->algorithm) && !tp_is_timed(name->algorithm))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "bound= scales a heuristic, and %s has none",
                       algorithm);
    if (name->algorithm->unbounded || (name->heuristic && name->heuristic->unbounded))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT, "bound= cannot be kept: %s has no bound",
                       name->algorithm->unbounded ? algorithm
                                                  : name->heuristic->texts[TACPATH_CATALOG_NAME]);
    return TACPATH_OK;
}

static tp_number_text show_bound(const tacpath_search *search)
{
    return number_unless(search->name.bound, 0);
}

static bool parse_count(struct tp_name *name, tp_span value)
{
    int64_t count = 0;
    if (!tp_parse_integer(value.text, value.length, &count) || count < 1 ||
        count > TP_MAX_LANDMARKS)
        return false;
    name->landmarks = (size_t)count;
    return true;
}

static tacpath_status check_count(const struct tp_name *name, tacpath_error *error)
{
    if (tp_reads_landmarks(name->heuristic))
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "count= is for the landmarks heuristic");
}

static tp_number_text show_count(const tacpath_search *search)
{
    return number_unless((double)tp_search_landmarks(search), TP_DEFAULT_LANDMARKS);
}

static bool parse_costs(struct tp_name *name, tp_span value)
{
    name->costs_off = true;
    return tp_span_is(value, "off");
}

static bool parse_regions(struct tp_name *name, tp_span value)
{
    name->regions = true;
    return tp_span_is(value, "on");
}

static tp_number_text show_regions(const tacpath_search *search)
{
    return word_if(search->name.regions, "on");
}

static bool parse_ties(struct tp_name *name, tp_span value)
{
    for (name->ties = 0; name->ties < TP_TIES; name->ties++)
        if (tp_span_is(value, tp_ties_name(name->ties)))
            return true;
    return false;
}

static tacpath_status check_ties(const struct tp_name *name, tacpath_error *error)
{
    if (name->algorithm->engine->takes_ties)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                   "%s breaks ties in its own way, so it takes no ties=",
                   name->algorithm->texts[TACPATH_CATALOG_NAME]);
}

static tp_number_text show_ties(const tacpath_search *search)
{
    return word_if(search->name.ties != search->name.algorithm->ties,
                   tp_ties_name(search->name.ties));
}

static bool parse_ticks(tp_span value, int64_t *ticks)
{
    return tp_parse_integer(value.text, value.length, ticks) && *ticks >= 1 && *ticks <= 1000000;
}

static bool parse_horizon(struct tp_name *name, tp_span value)
{
    return parse_ticks(value, &name->horizon);
}

static tacpath_status check_horizon(const struct tp_name *name, tacpath_error *error)
{
    if (tp_is_timed(name->algorithm))
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "horizon= is for timed");
}

static tp_number_text show_horizon(const tacpath_search *search)
{
    return number_unless((double)search->name.horizon, 0);
}

static bool parse_replan(struct tp_name *name, tp_span value)
{
    return parse_ticks(value, &name->replan);
}

static tp_number_text show_replan(const tacpath_search *search)
{
    return number_unless((double)search->name.replan, 0);
}

static bool parse_unit(struct tp_name *name, tp_span value)
{
    if (tp_check_word(value, "unit", NULL) != TACPATH_OK)
        return false;
    for (size_t i = 0; i < value.length; i++)
        name->unit[i] = tp_lower(value.text[i]);
    return true;
}

static bool parse_smooth(struct tp_name *name, tp_span value)
{
    name->smooth = tp_span_is(value, "on");
    return name->smooth || tp_span_is(value, "off");
}

static tp_number_text show_smooth(const tacpath_search *search)
{
    return word_if(search->name.smooth, "on");
}

static bool parse_side(struct tp_name *name, tp_span value)
{
    int64_t side = 0;
    if (!tp_parse_integer(value.text, value.length, &side) || side < 1 || side > TP_MAX_SIDE)
        return false;
    name->side = (int32_t)side;
    return true;
}

static tacpath_status check_side(const struct tp_name *name, tacpath_error *error)
{
    if (name->algorithm->graph != TP_GRAPH_NONE)
        return TACPATH_OK;
    return tp_fail(error, TACPATH_ERROR_ARGUMENT, "side= is for navmesh and waypoints");
}

static tp_number_text show_side(const tacpath_search *search)
{
    return number_unless(search->name.side, TP_DEFAULT_SIDE);
}

static const struct tp_key keys[] = {
    {.texts = {"bound", "", "Weighted A*: accept a route up to this many times the best cost", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "a number from 1 up",
     .is_reserved = true,
     .parse = parse_bound,
     .check = check_bound,
     .show = show_bound},
    {.texts = {"count", "", "How many landmarks to use, from 1 to 256", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "a whole number from 1 to 256",
     .is_reserved = true,
     .parse = parse_count,
     .check = check_count,
     .show = show_count},
    {.texts = {"costs", "", "With 'off', every layer that is not named weighs 0", ""},
     .kind = TACPATH_PART_PRICING,
     .takes = "only 'off'",
     .is_reserved = true,
     .parse = parse_costs},
    {.texts = {"horizon", "", "How many ticks timed looks ahead", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "a whole number of ticks from 1 to 1,000,000",
     .parse = parse_horizon,
     .check = check_horizon,
     .show = show_horizon},
    {.texts = {"replan", "", "In a walk, search again after this many ticks", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "a whole number of ticks from 1 to 1,000,000",
     .parse = parse_replan,
     .show = show_replan},
    {.texts = {"ties", "", "Which of equal f goes first: newest, oldest, high-g or low-g", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "newest, oldest, high-g or low-g",
     .parse = parse_ties,
     .check = check_ties,
     .show = show_ties},
    {.texts = {"regions", "", "With 'on', a goal that is walled off is no path at once", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "only 'on'",
     .parse = parse_regions,
     .show = show_regions},
    {.texts = {"side", "", "The most cells across a polygon, from 1 to 32", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "a whole number from 1 to 32",
     .parse = parse_side,
     .check = check_side,
     .show = show_side},
    {.texts = {"smooth", "", "With 'on', also gives the route as a line of straight legs", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "'on' or 'off'",
     .parse = parse_smooth,
     .show = show_smooth},
    {.texts = {"unit", "", "Which of the map's kinds of unit walks the route", ""},
     .kind = TACPATH_PART_PRICING,
     .takes = "the name of one of the map's units",
     .parse = parse_unit},
};

const struct tp_key *tp_key_at(size_t index)
{
    return index < TP_COUNT(keys) ? &keys[index] : NULL;
}
