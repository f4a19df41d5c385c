/* Sorts any number of records in bounded memory, through unnamed files in $TMPDIR. */
#ifndef REPORT_SORTER_H
#define REPORT_SORTER_H

#include "tacpath.h"

typedef struct sorter sorter;
typedef int (*sorter_order)(const void *one, const void *other);
typedef tacpath_status (*sorter_visitor)(void *context, const void *record, tacpath_error *error);

/* Holds `capacity` records in memory, and makes no file until there are more. */
sorter *sorter_new(size_t record_size, size_t capacity, sorter_order order, tacpath_error *error);
void sorter_free(sorter *self);
tacpath_status sorter_add(sorter *self, const void *record, tacpath_error *error);
/* Visits every record in order. Nothing but sorter_free may follow. */
tacpath_status sorter_finish(sorter *self, sorter_visitor visitor, void *context,
                             tacpath_error *error);

#endif
