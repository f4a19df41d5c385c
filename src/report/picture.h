/* One query as a picture. The caller checks the stream. */
#ifndef REPORT_PICTURE_H
#define REPORT_PICTURE_H

#include <stdio.h>

#include "tacpath.h"

typedef struct picture_subject {
    const char *name; /* the map's path; its last part stands in for a title */
    const tacpath_map *map;
    const tacpath_field *field;
    const tacpath_search *search; /* at the end of its query */
    tacpath_point start, goal;    /* as asked for: a partial route stops short of the goal */
} picture_subject;

/* Draws costs, threats, expanded cells and the route, with a caption and a legend, as SVG. */
tacpath_status picture_write(const picture_subject *subject, FILE *stream, tacpath_error *error);

#endif
