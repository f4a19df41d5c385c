/* When the spare copy of unsaved edits is written. */
#include <math.h>

#include "tui/app/app.h"

/* It waits for a pause in the typing, and longer on a map so large that writing it is felt. */
enum { PAUSE_US = 2000000, PAUSE_PER_WRITING = 100 };

static bool is_up_to_date(const app *self)
{
    return self->spare.path[0] && self->spare_revision == self->document.history.revision;
}

tacpath_status write_spare_copy(app *self, tacpath_error *error)
{
    if (is_up_to_date(self) || history_is_saved(&self->document.history))
        return TACPATH_OK;
    const double began = row_clock_us();
    const tacpath_status status = recovery_write(&self->spare, &self->document, error);
    self->spare_took_us = row_clock_us() - began;
    if (status == TACPATH_OK)
        self->spare_revision = self->document.history.revision;
    return status;
}

double keep_spare_copy(app *self)
{
    if (history_is_saved(&self->document.history)) {
        recovery_delete(&self->spare);
        return INFINITY;
    }
    if (is_up_to_date(self) || self->spare_has_failed)
        return INFINITY;
    const double due = self->input_us + fmax(PAUSE_US, PAUSE_PER_WRITING * self->spare_took_us);
    if (row_clock_us() < due)
        return due;
    tacpath_error error;
    self->spare_has_failed = write_spare_copy(self, &error) < 0;
    if (self->spare_has_failed) {
        app_say(self, "No spare copy of your edits can be kept, so save them with w: %s",
                error.message);
        self->message_is_warning = true;
    }
    return INFINITY;
}
