/* Keeping a field's costs and tables in step with its map. */
#include "base/error.h"
#include "lib/field/jumps.h"
#include "lib/field/landmarks.h"
#include "lib/field/pockets.h"
#include "lib/field/prices.h"
#include "lib/field/rays.h"

void tp_field_costs_changed(tacpath_field *field, bool some_fell)
{
    field->route_edition++;
    tp_job_restart(&field->jumps.job);
    tp_pockets_drop(field);
    /* Distances over cheaper cells are still lower bounds. */
    if (some_fell || !field->landmarks.job.done)
        tp_landmarks_drop(field);
}

static void catch_up(tacpath_field *field)
{
    const tacpath_map *map = field->map;
    if (map->revision != field->revision)
        field->edition++;
    if (map->revision - field->revision > TP_CHANGE_LOG_SIZE) {
        tp_prices_spoil(field, tacpath_map_area(map), true);
        field->revision = map->revision;
    }
    for (; field->revision < map->revision; field->revision++) {
        const struct tp_change *change = &map->changes[field->revision % TP_CHANGE_LOG_SIZE];
        if (change->kind != TP_CHANGE_DIAGONALS)
            tp_prices_spoil(field, change->area, change->kind == TP_CHANGE_WALLS);
    }
    if (field->moves.diagonals != tp_field_diagonals(field)) {
        tp_moves_init(&field->moves, tp_field_diagonals(field));
        tp_field_costs_changed(field, true);
        field->edition++;
    }
}

static bool costs_are_current(const tacpath_field *field)
{
    return field->revision == field->map->revision && field->prices.job.done &&
           field->moves.diagonals == tp_field_diagonals(field);
}

/* The calm field has the field's settings but for the threats' weight. */
static void copy_settings_to_calm(const tacpath_field *field)
{
    tacpath_field *calm = field->calm;
    calm->has_own_diagonals = true;
    calm->own_diagonals = tp_field_diagonals(field);
    for (size_t layer = 0; layer < field->map->layer_count; layer++) {
        const double weight = layer == TP_LAYER_THREAT ? 0 : tp_field_weight(field, layer);
        if (weight != calm->own_weights[layer])
            tp_prices_spoil(calm, tacpath_map_area(field->map), false);
        calm->own_weights[layer] = weight;
    }
}

static tacpath_status prepare_landmarks(struct tp_work *work, size_t count)
{
    tacpath_field *field = work->field;
    if (!field->moving_threats)
        return tp_landmarks_build(work, count);

    if (!field->calm)
        field->calm = tp_field_new(field->map, work->error);
    if (!field->calm)
        return TACPATH_ERROR_MEMORY;
    field->calm->is_calm = true;
    copy_settings_to_calm(field);
    catch_up(field->calm);

    work->field = field->calm;
    tacpath_status status = tp_prices_build(work);
    if (status == TACPATH_OK)
        status = tp_landmarks_build(work, count);
    work->field = field;
    if (status == TACPATH_OK)
        field->calm_edition = field->edition;
    return status;
}

static bool landmarks_are_current(const tacpath_field *field, size_t count)
{
    if (field->moving_threats && !(field->calm && field->calm_edition == field->edition))
        return false;
    const struct tp_landmarks *landmarks = tp_field_landmarks(field);
    return landmarks->job.done && landmarks->count >= tp_landmarks_that_fit(field, count);
}

/* Each table counts for about its share of the time. */
static double measure_progress(const tacpath_field *field, struct tp_needs needs)
{
    const double rays = needs.rays ? 1 : 0;
    const double signposts = needs.signposts ? 1 : 0;
    const double landmarks = 3 * (double)needs.landmarks;
    const double total = 1 + rays + 3 * signposts + landmarks;
    /* Until the costs are settled, any table built on them may yet be dropped. */
    if (!field->prices.job.done)
        return field->prices.job.progress / total;
    const bool calm_is_settled = !field->calm || costs_are_current(field->calm);
    const double done =
        1 + rays * field->rays.job.progress +
        signposts * (field->jumps.job.progress + field->pockets.jobs[TP_COLUMNS].progress +
                     field->pockets.jobs[TP_ROWS].progress) +
        (calm_is_settled ? landmarks * tp_field_landmarks(field)->job.progress : 0);
    return done / total;
}

tacpath_status tp_field_prepare(tacpath_field *field, struct tp_needs needs, uint64_t budget,
                                tacpath_error *error)
{
    struct tp_work work = {field, budget > 0 ? budget : 1, error};
    catch_up(field);
    tacpath_status status = tp_prices_build(&work);
    if (status == TACPATH_OK && needs.rays)
        status = tp_rays_build(&work);
    if (status == TACPATH_OK && needs.signposts)
        status = tp_jumps_build(&work);
    if (status == TACPATH_OK && needs.signposts)
        status = tp_pockets_build(&work);
    if (status == TACPATH_OK && needs.landmarks > 0)
        status = prepare_landmarks(&work, needs.landmarks);
    field->progress = status == TACPATH_OK ? 1 : measure_progress(field, needs);
    return status;
}

double tacpath_field_progress(const tacpath_field *field)
{
    return field->progress;
}

tacpath_status tp_field_check(const tacpath_field *field, struct tp_needs needs,
                              tacpath_error *error)
{
    if (!costs_are_current(field))
        return tp_fail(error, TACPATH_ERROR_STALE,
                       "the field is new or its map has changed: call tacpath_field_prepare");
    if ((needs.rays && !field->rays.job.done) ||
        (needs.signposts && !field->pockets.jobs[TP_ROWS].done) ||
        (needs.landmarks > 0 && !landmarks_are_current(field, needs.landmarks)))
        return tp_fail(error, TACPATH_ERROR_STALE,
                       "the field lacks this search's tables: pass it to tacpath_field_prepare");
    return TACPATH_OK;
}
