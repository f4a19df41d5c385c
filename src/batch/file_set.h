/* A set of files, by what they are rather than by how their paths are spelt. */
#ifndef BATCH_FILE_SET_H
#define BATCH_FILE_SET_H

#include <stdbool.h>
#include <sys/stat.h>

/* Starts zeroed. */
typedef struct file_set {
    void *tree;
} file_set;

bool file_set_has(const file_set *set, const struct stat *file);
/* False if memory runs out. */
bool file_set_add(file_set *set, const struct stat *file);
void file_set_free(file_set *set);

#endif
