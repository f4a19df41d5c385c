#include "cli/walk_option.h"

#include "base/alloc.h"
#include "formats/text.h"

char *walk_settings(const map_options *options, bool walks)
{
    char *settings = map_options_settings(options);
    if (!settings || !walks)
        return settings;
    text_builder text = {0};
    text_append(&text, "%s%s--walk", settings, *settings ? " " : "");
    tp_free(settings);
    return text_finish(&text);
}
