#include "cli/walk_option.h"

#include "base/alloc.h"
#include "batch/search_name.h"
#include "cli/message.h"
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

void note_idle_replan(const tacpath_map *map, const char *const *names, size_t count, bool walks)
{
    for (size_t i = 0; i < count && !walks; i++) {
        if (name_has_setting(map, names[i], "replan")) {
            cli_note("replan= changes nothing without --walk");
            return;
        }
    }
}
