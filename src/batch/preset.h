/* Named lists of searches: the exact ones, and those of each experiment. */
#ifndef BATCH_PRESET_H
#define BATCH_PRESET_H

#include <stdbool.h>
#include <stddef.h>

/* In the order of preset_at; the first is the default. */
#define PRESET_NAMES "exact|obstacle|tactical|walk|representations"

typedef struct preset {
    const char *name;
    const char *summary;
    const char *const *searches; /* ends with NULL; the first is the baseline */
    const char *const *scenes;   /* to run if no file is given; may be NULL */
    bool walks;                  /* it implies --walk */
} preset;

/* NULL past the last. */
const preset *preset_at(size_t index);

#endif
