#include "tui/search/kept_route.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"

kept_route kept_route_of(const sliced_search *query, const tacpath_map *map)
{
    const tacpath_search *search = query->search;
    kept_route self = {.cost = tacpath_search_cost(search),
                       .length = tacpath_search_length(search),
                       .danger = NAN,
                       .exposure = tacpath_search_count(search, TACPATH_COUNT_EXPOSURE)};
    const tacpath_point *cells = tacpath_search_route(search, &self.count);
    const tacpath_point *corners = tacpath_search_line(search, &self.corner_count, &self.line_cost);
    if (query->outcome != TACPATH_OK || !cells ||
        !(self.cells = tp_allocate(self.count + self.corner_count, sizeof *cells)))
        return (kept_route){0};
    memcpy(self.cells, cells, self.count * sizeof *cells);
    if (corners)
        self.corners = memcpy(self.cells + self.count, corners, self.corner_count * sizeof *cells);
    const bool is_timed = tacpath_search_traits(search) & TACPATH_TRAIT_TIMED;
    tacpath_field_sum_route(query->field, "threat", cells, self.count,
                            is_timed ? tacpath_map_get_time(map) : TACPATH_FROZEN, &self.danger,
                            NULL);
    return self;
}

void kept_route_free(kept_route *self)
{
    tp_free(self->cells);
    *self = (kept_route){0};
}

bool kept_route_joins(const kept_route *self, endpoints ends)
{
    return self->count > 0 && same_point(self->cells[0], ends.start) &&
           same_point(self->cells[self->count - 1], ends.goal);
}

bool kept_route_equals(const kept_route *self, const kept_route *other)
{
    return self->count == other->count && self->cost == other->cost &&
           (self->count == 0 ||
            memcmp(self->cells, other->cells, self->count * sizeof *self->cells) == 0);
}
