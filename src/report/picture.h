/* A search or a walk as a picture or an animation. The caller checks the stream. */
#ifndef REPORT_PICTURE_H
#define REPORT_PICTURE_H

#include <stdio.h>

#include "play/walk.h"

typedef struct picture_subject {
    const char *name; /* the map's path; its last part stands in for a title */
    const tacpath_map *map;
    tacpath_point start, goal;
    uint64_t step; /* the expansions or ticks to show, or TACPATH_UNLIMITED */

    const walk *unit;           /* one that has started; else NULL, and the rest is of a search */
    const tacpath_field *field; /* prepared */
    tacpath_search
        *search;       /* new, or on this query. It is run as need be, and loses its observer. */
    tacpath_point end; /* its goal, which for a partial route is short of the one asked for */
} picture_subject;

/* Costs, threats, expanded cells and the route, with a caption and a legend. */
tacpath_status picture_write_svg(const picture_subject *subject, FILE *stream,
                                 tacpath_error *error);
/* Every step up to the subject's. Without cgif, it fails and says what to install. */
tacpath_status picture_write_gif(const picture_subject *subject, FILE *stream,
                                 tacpath_error *error);

#endif
