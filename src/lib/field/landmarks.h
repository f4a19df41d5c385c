/*
 * Exact distances from and to a few landmarks, chosen farthest-first. Regions do not touch, so each
 * column of the table serves a landmark in every region at once.
 */
#ifndef TP_LANDMARKS_H
#define TP_LANDMARKS_H

#include "lib/field/field.h"

enum { TP_DEFAULT_LANDMARKS = 16, TP_MAX_LANDMARKS = 256 };

/* Builds at least `count`. The first few of many are the same as a few built alone. */
tacpath_status tp_landmarks_build(struct tp_work *work, size_t count);
void tp_landmarks_drop(tacpath_field *field);
/* `count`, or fewer where the table would pass 1 GiB. */
size_t tp_landmarks_that_fit(const tacpath_field *field, size_t count);

/* The landmarks that the field's searches use. */
static inline const struct tp_landmarks *tp_field_landmarks(const tacpath_field *field)
{
    return field->calm ? &field->calm->landmarks : &field->landmarks;
}

#endif
