#include "tui/search/sliced_search.h"

#include "base/clock.h"

tacpath_status sliced_search_open(sliced_search *self, tacpath_field *field, const char *name)
{
    *self = (sliced_search){.field = field, .outcome = TACPATH_IN_PROGRESS};
    self->search = tacpath_search_new(field, name, &self->error);
    if (!self->search)
        self->outcome = self->error.status;
    return self->search ? TACPATH_OK : self->outcome;
}

void sliced_search_close(sliced_search *self)
{
    tacpath_search_free(self->search);
    *self = (sliced_search){0};
}

void sliced_search_reset(sliced_search *self)
{
    self->started = false;
    self->outcome = TACPATH_IN_PROGRESS;
    self->prepare_us = self->search_us = 0;
}

bool sliced_search_is_pending(const sliced_search *self)
{
    return self->search && self->outcome == TACPATH_IN_PROGRESS;
}

static tacpath_status start(sliced_search *self, endpoints ends)
{
    const tacpath_status status =
        self->floods ? tacpath_search_start_flood(self->search, ends.goal, &self->error)
                     : tacpath_search_start(self->search, ends.start, ends.goal, &self->error);
    self->started = status == TACPATH_OK;
    return self->started ? TACPATH_IN_PROGRESS : status;
}

void sliced_search_work(sliced_search *self, endpoints ends, uint64_t expansions)
{
    double began = tp_clock_us();
    if (self->started) {
        self->outcome = tacpath_search_advance(
            self->search, expansions < SLICE_EXPANSIONS ? expansions : SLICE_EXPANSIONS,
            &self->error);
    } else {
        self->outcome =
            tacpath_field_prepare(self->field, self->search, PREPARE_SLICE, &self->error);
        const double prepared = tp_clock_us();
        self->prepare_us += prepared - began;
        began = prepared;
        if (self->outcome != TACPATH_OK)
            return;
        self->outcome = start(self, ends);
    }
    self->search_us += tp_clock_us() - began;
}
