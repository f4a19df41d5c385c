/* One query as a list of its expansions. */
#ifndef REPORT_TRACE_H
#define REPORT_TRACE_H

#include <stdio.h>

#include "tacpath.h"

/*
 * Runs the query again, so that writing is no part of its time, and lists each expansion as CSV.
 * Returns TACPATH_OK whether or not there is a route. The caller checks the stream.
 */
tacpath_status trace_write(tacpath_search *search, tacpath_point start, tacpath_point goal,
                           FILE *stream, tacpath_error *error);

/* The same for Posthoc, with each node that joins the open list too. */
tacpath_status trace_write_posthoc(tacpath_search *search, tacpath_point start, tacpath_point goal,
                                   FILE *stream, tacpath_error *error);

#endif
