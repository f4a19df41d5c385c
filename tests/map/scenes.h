/* Maps to and from text in memory, and assertions about failures. */
#ifndef TEST_SCENES_H
#define TEST_SCENES_H

#include "support/unit.h"
#include "tacpath.h"

#include <stdio.h>

/* NULL, with the error filled in, if the text is refused. */
tacpath_map *try_scene(const char *text, const char *overrides, tacpath_error *error);
tacpath_map *read_scene(const char *text);
/* For free. */
char *write_scene(const tacpath_map *map);

void assert_scene(const tacpath_map *map, const char *expected);
/* `words` are part of the message. */
void assert_error(const tacpath_error *error, tacpath_status status, int32_t line,
                  const char *words);

/* Gives `head` once and then `body` for ever. */
struct endless_input {
    const char *head, *body;
    size_t given;
};

ptrdiff_t read_endless(void *input, void *buffer, size_t size);

#define assert_ok(call) assert_int_equal(call, TACPATH_OK)

#endif
