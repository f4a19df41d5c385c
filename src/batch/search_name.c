#include "batch/search_name.h"

#include <string.h>

#include "base/alloc.h"
#include "base/text.h"

char *name_of(const tacpath_search *search)
{
    size_t size = tacpath_search_name(search, NULL, 0) + 1;
    char *name = tp_allocate(size, 1);
    if (name)
        tacpath_search_name(search, name, size);
    return name;
}

/* `text` is at the start of the name, or at the colon before a part. */
static name_part kind_of(const char *text)
{
    if (*text != ':')
        return NAME_ALGORITHM;
    tp_span word = {text + 1, strcspn(text + 1, ":=")};
    if (word.text[word.length] != '=')
        return tp_span_is(word, "landmarks") ? NAME_LANDMARKS : NAME_HEURISTIC;
    if (tp_span_is(word, "count"))
        return NAME_LANDMARKS;
    return tp_span_is(word, "bound") ? NAME_BOUND : NAME_WEIGHTS;
}

char *name_select(const char *prefix, const char *name, unsigned parts)
{
    size_t used = strlen(prefix);
    char *selected = tp_allocate(used + strlen(name) + 1, 1);
    if (!selected)
        return NULL;
    memcpy(selected, prefix, used + 1);
    for (size_t length; *name; name += length) {
        length = 1 + strcspn(name + 1, ":");
        if (parts & kind_of(name)) {
            memcpy(selected + used, name, length);
            used += length;
        }
    }
    return selected;
}
