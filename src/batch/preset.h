/* Named lists of searches: those of each paper's tables and figures, and the exact ones. */
#ifndef BATCH_PRESET_H
#define BATCH_PRESET_H

#include <stddef.h>

/* In the order of preset_at; the first is the default. */
#define PRESET_NAMES "exact|obstacle|tactical"

typedef struct preset {
    const char *name;
    const char *summary;
    const char *const *searches; /* ends with NULL; the first is the baseline */
    const char *const *scenes;   /* a paper's, to run if no file is given; else NULL */
} preset;

/* NULL past the last. */
const preset *preset_at(size_t index);

#endif
