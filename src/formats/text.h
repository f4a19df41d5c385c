/* Text and lists that grow. Whatever is returned is for tp_free, and NULL if memory ran out. */
#ifndef FORMATS_TEXT_H
#define FORMATS_TEXT_H

#include "base/error.h"

/* Start from all zeros. */
typedef struct text_builder {
    char *text;
    size_t length, capacity;
    bool failed;
} text_builder;

void text_append(text_builder *builder, const char *format, ...) TP_PRINTF(2, 3);
char *text_finish(text_builder *builder);
char *text_concat(const char *one, const char *other);

typedef struct text_list {
    char **items;
    size_t count, capacity;
} text_list;

/* Takes over `text`, which may be NULL. False if memory ran out, now or when `text` was made. */
bool text_list_add(text_list *list, char *text);
void text_list_sort(text_list *list);
void text_list_free(text_list *list);

#endif
