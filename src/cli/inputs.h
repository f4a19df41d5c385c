/*
 * The rule that no output replaces an input. An input is any regular file that this run has
 * opened to read, by whatever name or link. Its readers tell of each as they open it.
 */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include <stdbool.h>

/* Call it once, before anything is read. */
void inputs_watch(void);
/* Adds a file that will be read only after the output has begun. "-" is standard input. */
void inputs_add(const char *path);

/* For these, an `output` of "-" is standard output, and a `path` of "-" is standard input. */

bool inputs_include(const char *output);
bool output_is_file(const char *output, const char *path);
/* Reports an output that is an input, and returns false. */
bool inputs_check_output(const char *output);
/*
 * Whether an output would replace what its name says is a level, a tileset, a picture or the like.
 * Such a file is the user's work even if this run does not read it, as when -o lacks its own name.
 */
bool output_is_other_work(const char *output);

#endif
