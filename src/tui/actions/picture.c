/* Saving the search or the walk on show as a picture or an animation. */
#include <string.h>

#include "base/text.h"
#include "report/picture.h"
#include "tui/actions/export.h"

static bool ends_in(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && tp_same_word(dot, extension);
}

static const char *object_to(const char *path)
{
    return ends_in(path, ".svg") || ends_in(path, ".gif")
               ? NULL
               : "end the name in .svg for a picture, or .gif for an animation";
}

static tacpath_status write_subject(app *self, const picture_subject *subject, FILE *stream,
                                    tacpath_error *error)
{
    const bool animates = ends_in(self->path, ".gif");
    app_say(self, "Saved %s", self->path);
    return (animates ? picture_write_gif : picture_write_svg)(subject, stream, error);
}

static tacpath_status write_view(app *self, FILE *stream, tacpath_error *error)
{
    const endpoints ends = self->document.ends;
    picture_subject subject = {.name = self->document.name,
                               .map = self->document.map,
                               .start = ends.start,
                               .goal = ends.goal};
    if (self->play.stage) {
        const player *walker = app_player(self);
        subject.map = self->play.stage;
        subject.unit = &walker->unit;
        subject.step = play_place_of(&self->play, walker);
        return write_subject(self, &subject, stream, error);
    }
    /* The picture runs a search of its own, so that the pane's stays where it is. */
    const pane *shown = race_pane(&self->race);
    sliced_search own;
    if (sliced_search_open(&own, shown->field, choice_name(&shown->choice).text) < 0) {
        *error = own.error;
        return error->status;
    }
    subject.field = shown->field;
    subject.search = own.search;
    subject.end = ends.goal;
    /* An animation of no steps is of no use, so before the first it has them all. */
    const bool is_whole =
        pane_is_finished(shown) || (shown->mirror.position == 0 && ends_in(self->path, ".gif"));
    subject.step = is_whole ? TACPATH_UNLIMITED : shown->mirror.position;
    const tacpath_status status = write_subject(self, &subject, stream, error);
    sliced_search_close(&own);
    return status;
}

void save_picture(app *self, press key)
{
    static const export_kind picture = {
        .question = "Save the view as NAME.svg, or the steps up to it as NAME.gif",
        .suffix = "",
        .extension = ".svg",
        .object_to = object_to,
        .write = write_view,
    };
    (void)key;
    const sliced_search *query = &race_pane(&self->race)->query;
    put_tools_down(self);
    if (self->play.stage || query->started)
        export_file(self, &picture);
    else
        app_say(self, "The search has not started, so there is nothing to picture");
}
