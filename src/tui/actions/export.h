/* Saving something other than the scene, with the questions that keep a file from being lost. */
#ifndef TUI_EXPORT_H
#define TUI_EXPORT_H

#include <stdio.h>

#include "tui/actions/handlers.h"

typedef struct export_kind {
    const char *question;
    const char *suffix, *extension; /* for the name to suggest; the second for any without one */
    /* What is wrong with the path, before anything is written; NULL if nothing is. */
    const char *(*object_to)(const char *path);
    /* It says what it has saved, which a failure replaces. The stream is checked for it. */
    tacpath_status (*write)(app *self, FILE *stream, tacpath_error *error);
} export_kind;

/* Asks for a name, and writes to `self->path`. */
void export_file(app *self, const export_kind *kind);

#endif
