#include "batch/file_set.h"

#include <search.h>

#include "base/alloc.h"

typedef struct file_id {
    dev_t device;
    ino_t inode;
} file_id;

static int compare_ids(const void *left, const void *right)
{
    const file_id *one = left, *other = right;
    if (one->device != other->device)
        return one->device < other->device ? -1 : 1;
    return (one->inode > other->inode) - (one->inode < other->inode);
}

bool file_set_has(const file_set *set, const struct stat *file)
{
    return tfind(&(file_id){file->st_dev, file->st_ino}, &set->tree, compare_ids) != NULL;
}

bool file_set_add(file_set *set, const struct stat *file)
{
    if (file_set_has(set, file))
        return true;
    file_id *id = tp_allocate(1, sizeof *id);
    if (!id)
        return false;
    *id = (file_id){file->st_dev, file->st_ino};
    if (tsearch(id, &set->tree, compare_ids))
        return true;
    tp_free(id);
    return false;
}

void file_set_free(file_set *set)
{
    while (set->tree) {
        file_id *id = *(file_id **)set->tree;
        tdelete(id, &set->tree, compare_ids);
        tp_free(id);
    }
}
