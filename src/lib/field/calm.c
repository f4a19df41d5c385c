/*
 * Landmarks that outlive moves of threats. They are built on a second, calm field, which has the
 * same settings but gives threats no weight. Threats only add cost, so its distances stay lower
 * bounds.
 */
#include <string.h>

#include "lib/field/landmarks.h"

static tacpath_status build(struct tp_work *work, struct tp_table_state *state)
{
    tacpath_field *field = work->field;
    if (!field->calm) {
        field->calm = tp_field_new(field->map, work->error);
        if (!field->calm)
            return TACPATH_ERROR_MEMORY;
        field->calm->is_calm = true;
        field->calm->landmarks.edition = field->landmarks.edition;
    }
    tacpath_field *calm = field->calm;
    memcpy(calm->unit, field->unit, sizeof calm->unit);
    calm->has_own_diagonals = true;
    calm->own_diagonals = tp_field_diagonals(field);
    for (size_t layer = 0; layer < field->map->layer_count; layer++)
        tp_field_set_weight(calm, layer,
                            layer == TP_LAYER_THREAT ? 0 : tp_field_weight(field, layer));

    work->field = calm;
    const tacpath_status status =
        tp_field_work(work, (struct tp_needs){.amounts[TP_TABLE_LANDMARKS] = state->amount});
    work->field = field;
    state->job.progress = calm->progress.latest;
    return status;
}

/* The calm field takes in the edits by itself, when a search next needs it. */
static tacpath_status repair(struct tp_work *work, struct tp_table_state *state)
{
    (void)work;
    state->is_built = false;
    return TACPATH_OK;
}

static void drop(tacpath_field *field)
{
    /* Editions go on rising, so that no query takes the next landmarks for these. */
    field->landmarks.edition = tp_field_landmarks(field)->edition + 1;
    tacpath_field_free(field->calm);
    field->calm = NULL;
}

const struct tp_table tp_calm_landmarks_table = {build, repair, drop, TP_LANDMARK_SIZE};
