#include "tui/actions/export.h"

#include <string.h>
#include <sys/stat.h>

static void take_name(app *self, const char *answer);
static void confirm(app *self, const char *answer);

static void ask_name(app *self, const char *name)
{
    app_ask_text(self, self->exporting->question, name, take_name);
}

static tacpath_status write_stamped(app *self, tacpath_error *error)
{
    save_file file;
    if (save_begin(&file, self->path, error) < 0)
        return error->status;
    if (self->exporting->write(self, file.stream, error) < 0) {
        save_abandon(&file);
        return error->status;
    }
    file.stamp = &self->stamp;
    return save_commit(&file, error);
}

static void write_export(app *self)
{
    tacpath_error error;
    const tacpath_status status = write_stamped(self, &error);
    if (status == TACPATH_OK)
        return;
    self->message[0] = '\0';
    if (status == TACPATH_ERROR_STALE) {
        ask_about_change(self, confirm);
    } else {
        ask_name(self, self->path);
        app_complain(self, error.message);
    }
}

static void announce_export(app *self)
{
    app_say(self, "Writing %s...", self->path);
    self->after_frame = write_export;
}

static void confirm(app *self, const char *answer)
{
    if (*answer == 'y')
        announce_export(self);
    else
        ask_name(self, self->path);
}

static void take_name(app *self, const char *answer)
{
    struct stat file;
    if (!take_path(self, answer, self->exporting->extension))
        return;
    const bool exists = stat(self->path, &file) == 0;
    const char *objection = exists && !S_ISREG(file.st_mode)
                                ? "that is not a plain file: choose another name"
                                : self->exporting->object_to(self->path);
    self->stamp = file_stamp_of(self->path);
    if (objection)
        app_complain(self, objection);
    else if (exists)
        ask_to_replace(self, "exists", confirm);
    else
        announce_export(self);
}

void export_file(app *self, const export_kind *kind)
{
    char name[sizeof self->document.name + 32];
    snprintf(name, sizeof name, "%.*s%s%s", (int)strcspn(self->document.name, "."),
             self->document.name, kind->suffix, kind->extension);
    self->exporting = kind;
    ask_name(self, name);
}
