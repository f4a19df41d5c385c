/* --walk, as find and batch share it. */
#ifndef CLI_WALK_OPTION_H
#define CLI_WALK_OPTION_H

#include "formats/options.h"

#define WALK_OPTION                                                                     \
    {                                                                                   \
        0, "walk", NULL, "follow each route as the threats move, and give what it cost" \
    }

/* The `settings` column, for tp_free. NULL if memory ran out. */
char *walk_settings(const map_options *options, bool walks);

#endif
