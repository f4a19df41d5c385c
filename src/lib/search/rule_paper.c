#include "lib/search/rule_paper.h"

#include "base/array.h"
#include "lib/field/rays.h"

static const struct tp_shape paper = {.rule = TP_RULE_PAPER};

static void remember_pruner(tacpath_search *search, uint32_t cell)
{
    uint32_t *pruners = tp_reserve(search->pruners, &search->pruner_capacity,
                                   search->pruner_count + 1, sizeof *pruners);
    if (!pruners) {
        search->open.out_of_memory = true; /* the cell is lost to the open list */
        return;
    }
    search->pruners = pruners;
    pruners[search->pruner_count++] = cell;
}

unsigned tp_paper_steps(tacpath_search *search, const struct tp_origin *origin)
{
    const tacpath_field *field = search->field;
    const unsigned legal = tp_field_legal_steps(field, origin->index);
    if (search->query.fell_back)
        return legal;

    const int32_t dx = search->query.guide.goal.x - origin->cell.x;
    const int32_t dy = search->query.guide.goal.y - origin->cell.y;
    const bool wide = abs(dx) >= abs(dy);
    const unsigned forward = wide ? tp_direction_of(dx, 0) : tp_direction_of(0, dy);
    const struct tp_ray ahead = tp_ray_from(field, origin->cell, forward);
    if (!ahead.ends_at_wall || ahead.length >= abs(wide ? dx : dy))
        return legal;

    const unsigned obstacle = legal & 1U << forward;
    unsigned swamp = 0;
    if (tp_ray_from(field, origin->cell, tp_turn(forward, -2)).ends_at_wall &&
        tp_ray_from(field, origin->cell, tp_turn(forward, 2)).ends_at_wall)
        swamp = legal & (1U << tp_turn(forward, -2) | 1U << tp_turn(forward, -1) |
                         1U << tp_turn(forward, 1) | 1U << tp_turn(forward, 2));
    if (obstacle | swamp)
        remember_pruner(search, origin->packed);
    tp_notify_skips(search, paper, TACPATH_EVENT_SKIP_OBSTACLE, origin, obstacle);
    tp_notify_skips(search, paper, TACPATH_EVENT_SKIP_SWAMP, origin, swamp);
    return legal & ~(obstacle | swamp);
}

bool tp_paper_fall_back(tacpath_search *search)
{
    struct tp_query *query = &search->query;
    if (query->fell_back || search->pruner_count == 0)
        return false;
    query->fell_back = true;
    tp_notify(search, paper, TACPATH_EVENT_FELL_BACK, query->start, query->start);
    for (size_t i = 0; i < search->pruner_count; i++)
        tp_put_back(search, tp_unpack(search->pruners[i]), tp_unpack(search->pruners[i]));
    return true;
}
