#include "formats/text.h"

#include "base/alloc.h"
#include "base/array.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_append(text_builder *builder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *text = length < 0 ? NULL
                            : tp_reserve(builder->text, &builder->capacity,
                                         builder->length + (size_t)length + 1, 1);
    if (!text) {
        builder->failed = true;
        return;
    }
    va_start(arguments, format);
    vsnprintf(text + builder->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    builder->text = text;
    builder->length += (size_t)length;
}

char *text_finish(text_builder *builder)
{
    if (!builder->failed)
        return builder->text ? builder->text : tp_copy_text("");
    tp_free(builder->text);
    return NULL;
}

char *text_concat(const char *one, const char *other)
{
    text_builder both = {0};
    text_append(&both, "%s%s", one, other);
    return text_finish(&both);
}

bool text_list_add(text_list *list, char *text)
{
    char **items =
        text ? tp_reserve(list->items, &list->capacity, list->count + 1, sizeof *items) : NULL;
    if (!items) {
        tp_free(text);
        return false;
    }
    list->items = items;
    items[list->count++] = text;
    return true;
}

static int compare_texts(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

void text_list_sort(text_list *list)
{
    if (list->count > 1)
        qsort(list->items, list->count, sizeof *list->items, compare_texts);
}

void text_list_free(text_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        tp_free(list->items[i]);
    tp_free(list->items);
    *list = (text_list){0};
}
