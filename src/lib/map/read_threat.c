/* threat X,Y [STRENGTH [RANGE]] [cone W] [facing D] [turn D] [pause N] [patrol X,Y ...] */
#include "base/alloc.h"
#include "base/array.h"
#include "base/error.h"
#include "lib/map/read.h"
#include "lib/map/words.h"

enum { DEFAULT_STRENGTH = 40, DEFAULT_RANGE = 8 };

enum setting { CONE, FACING, TURN, PAUSE, PATROL, SETTINGS };

static const char *const setting_words[SETTINGS] = {"cone", "facing", "turn", "pause", "patrol"};

static enum setting setting_of(tp_span word)
{
    enum setting setting = 0;
    while (setting < SETTINGS && !tp_span_is(word, setting_words[setting]))
        setting++;
    return setting;
}

static bool has_value_next(tp_span rest)
{
    const tp_span word = tp_next_word(&rest);
    return word.length > 0 && word.text[0] != '#' && setting_of(word) == SETTINGS;
}

static tacpath_status take_stops(tp_span *rest, struct tp_guard *guard, tacpath_error *error)
{
    tacpath_point stops[TACPATH_MAX_PATROL_STOPS];
    size_t count = 0;
    do {
        tacpath_status status = tp_check_stop_count(count + 1, error);
        if (status == TACPATH_OK)
            status = tp_take_point(rest, "a patrol's stop", &stops[count++], error);
        if (status != TACPATH_OK)
            return status;
    } while (has_value_next(*rest));
    guard->stops = tp_duplicate(stops, count, sizeof *stops);
    guard->stop_count = count;
    return guard->stops ? TACPATH_OK : tp_fail_memory(error);
}

static tacpath_status take_setting(tp_span *rest, enum setting setting, struct tp_guard *guard,
                                   tacpath_error *error)
{
    if (setting == CONE)
        return tp_take_integer(rest, "a threat's cone", TP_FULL_TURN, &guard->cone, error);
    if (setting == FACING)
        return tp_take_integer(rest, "a threat's facing", TP_FULL_TURN, &guard->facing, error);
    if (setting == TURN)
        return tp_take_integer(rest, "a threat's turn", TP_FULL_TURN, &guard->turn, error);
    if (setting == PAUSE)
        return tp_take_integer(rest, "a pause", TACPATH_MAX_PAUSE, &guard->pause, error);
    return take_stops(rest, guard, error);
}

/* What is left that starts with no letter is the caller's to refuse. */
static tacpath_status take_settings(tp_span *rest, struct tp_guard *guard, tacpath_error *error)
{
    bool given[SETTINGS] = {false};
    while (tp_has_words(*rest) && tp_is_letter(tp_trim(*rest).text[0])) {
        const tp_span word = tp_next_word(rest);
        const enum setting setting = setting_of(word);
        if (setting == SETTINGS)
            return tp_fail_word(word, "a threat's setting", "cone, facing, turn, pause or patrol",
                                error);
        if (given[setting])
            return tp_fail(error, TACPATH_ERROR_ARGUMENT, "the threat gives %s twice",
                           setting_words[setting]);
        given[setting] = true;
        const tacpath_status status = take_setting(rest, setting, guard, error);
        if (status != TACPATH_OK)
            return status;
    }
    if (guard->pause != 0 && !given[PATROL])
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "pause is the wait at a patrol's stops, and this threat has no patrol");
    return TACPATH_OK;
}

tacpath_status tp_read_threat(struct tp_reading *reading, tp_span *rest, tacpath_error *error)
{
    tacpath_status status = tp_check_threat_count(reading->threat_count + 1, error);
    if (status != TACPATH_OK)
        return status;
    struct tp_waiting_threat *threats = tp_reserve(reading->threats, &reading->threat_capacity,
                                                   reading->threat_count + 1, sizeof *threats);
    if (!threats)
        return tp_fail_memory(error);
    reading->threats = threats;
    threats[reading->threat_count].line = reading->line;
    struct tp_guard *guard = &threats[reading->threat_count++].guard;
    *guard = (struct tp_guard){
        .strength = DEFAULT_STRENGTH, .range = DEFAULT_RANGE, .cone = TP_FULL_TURN};

    status = tp_take_point(rest, "the threat's cell", &guard->home, error);
    if (status == TACPATH_OK && has_value_next(*rest))
        status = tp_take_number(rest, "a threat's strength", &guard->strength, error);
    if (status == TACPATH_OK && has_value_next(*rest))
        status = tp_take_integer(rest, "a threat's range", TACPATH_MAX_THREAT_RANGE, &guard->range,
                                 error);
    return status == TACPATH_OK ? take_settings(rest, guard, error) : status;
}
