/* The weights in a search's name belong to the field that it runs on. */
#ifndef TP_WEIGHTS_H
#define TP_WEIGHTS_H

#include "lib/search/name.h"

/* Fails if the name gives weights, and they are not the field's own. */
tacpath_status tp_check_weights(const tacpath_field *field, const struct tp_name *name,
                                tacpath_error *error);

#endif
