/* The keys of a search's name. */
#include "base/array.h"
#include "base/number.h"
#include "lib/field/landmarks.h"
#include "lib/graph/graph.h"
#include "lib/search/name.h"

static bool parse_bound(struct tp_name *name, tp_span value)
{
    return tp_parse_number(value.text, value.length, &name->bound) && name->bound >= 1;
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

static bool parse_ties(struct tp_name *name, tp_span value)
{
    for (name->ties = 0; name->ties < TP_TIES; name->ties++)
        if (tp_span_is(value, tp_ties_name(name->ties)))
            return true;
    return false;
}

static bool parse_ticks(tp_span value, int64_t *ticks)
{
    return tp_parse_integer(value.text, value.length, ticks) && *ticks >= 1 && *ticks <= 1000000;
}

static bool parse_horizon(struct tp_name *name, tp_span value)
{
    return parse_ticks(value, &name->horizon);
}

static bool parse_replan(struct tp_name *name, tp_span value)
{
    return parse_ticks(value, &name->replan);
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

static bool parse_side(struct tp_name *name, tp_span value)
{
    int64_t side = 0;
    if (!tp_parse_integer(value.text, value.length, &side) || side < 1 || side > TP_MAX_SIDE)
        return false;
    name->side = (int32_t)side;
    return true;
}

static const struct tp_key keys[] = {
    {.texts = {"bound", "", "Weighted A*: accept a route up to this many times the best cost", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "a number from 1 up",
     .is_reserved = true,
     .parse = parse_bound},
    {.texts = {"count", "", "How many landmarks to use, from 1 to 256", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "a whole number from 1 to 256",
     .is_reserved = true,
     .parse = parse_count},
    {.texts = {"costs", "", "With 'off', every layer that is not named weighs 0", ""},
     .kind = TACPATH_PART_PRICING,
     .takes = "only 'off'",
     .is_reserved = true,
     .parse = parse_costs},
    {.texts = {"horizon", "", "How many ticks timed looks ahead", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "a whole number of ticks from 1 to 1,000,000",
     .algorithm = "timed",
     .parse = parse_horizon},
    {.texts = {"replan", "", "In a walk, search again after this many ticks", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "a whole number of ticks from 1 to 1,000,000",
     .parse = parse_replan},
    {.texts = {"regions", "", "With 'on', a goal that is walled off is no path at once", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "only 'on'",
     .parse = parse_regions},
    {.texts = {"unit", "", "Which of the map's kinds of unit walks the route", ""},
     .kind = TACPATH_PART_PRICING,
     .takes = "the name of one of the map's units",
     .parse = parse_unit},
    {.texts = {"smooth", "", "With 'on', also gives the route as a line of straight legs", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "'on' or 'off'",
     .parse = parse_smooth},
    {.texts = {"side", "", "The most cells across a polygon, from 1 to 32", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "a whole number from 1 to 32",
     .parse = parse_side},
    {.texts = {"ties", "", "Which of equal f goes first: newest, oldest, high-g or low-g", ""},
     .kind = TACPATH_PART_SETTING,
     .takes = "newest, oldest, high-g or low-g",
     .parse = parse_ties},
};

const struct tp_key *tp_key_at(size_t index)
{
    return index < TP_COUNT(keys) ? &keys[index] : NULL;
}
