/* The maps that come with the program. */
#include "formats/loader.h"

#include "base/alloc.h"
#include "formats/path.h"
#include "formats/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Enough to climb from tests/PART/.libs. */
enum { MOST_LEVELS = 4 };

extern const char installed_maps[]; /* written by local.mk; ends in a slash */

static const char *program_path = "/proc/self/exe";

void set_program_path(const char *path)
{
    if (path && strchr(path, '/'))
        program_path = path;
}

/*
 * The build leaves a link to the source's maps at the top of its tree. Looking for it from where
 * the program lies keeps both trees' paths out of the program.
 */
static bool find_built_maps(char *folder, size_t size)
{
    char path[PATH_MAX];
    struct stat program, link, maps;
    if (!realpath(program_path, path) || stat(path, &program) != 0)
        return false;
    char *slash;
    for (int level = 0; level < MOST_LEVELS && (slash = strrchr(path, '/')); level++) {
        *slash = '\0';
        const size_t length = (size_t)snprintf(folder, size, "%s/.bundled-maps", path);
        if (length + 1 < size && lstat(folder, &link) == 0 && link.st_uid == program.st_uid &&
            stat(folder, &maps) == 0) {
            memcpy(folder + length, "/", 2);
            return true;
        }
    }
    return false;
}

static void find_maps(char *folder, size_t size)
{
    if (!find_built_maps(folder, size))
        snprintf(folder, size, "%s", installed_maps);
}

tacpath_status list_bundled_maps(text_list *names, tacpath_error *error)
{
    char folder[PATH_MAX];
    find_maps(folder, sizeof folder);
    tacpath_error cause;
    if (path_list_beside(folder, FORMAT_SCENE, names, &cause) != TACPATH_OK)
        return tp_fail(error, cause.status, "%s: %s", folder, cause.message);
    for (size_t i = 0; i < names->count; i++)
        *strrchr(names->items[i], '.') = '\0';
    text_list_sort(names);
    return TACPATH_OK;
}

/* For a word that is no file, and was probably meant as a bundled map's name. */
static tacpath_status fail_unknown(tacpath_error *error)
{
    text_list names = {0};
    if (list_bundled_maps(&names, NULL) != TACPATH_OK)
        return TACPATH_OK; /* opening it will say that it is missing */
    text_builder list = {0};
    for (size_t i = 0; i < names.count; i++)
        text_append(&list, "%s%s", i > 0 ? ", " : "", names.items[i]);
    tp_fail(error, TACPATH_ERROR_IO, "no such file or bundled map; the bundled maps are %s",
            list.text ? list.text : "missing");
    tp_free(list.text);
    text_list_free(&names);
    return TACPATH_ERROR_IO;
}

tacpath_status find_bundled_map(const char *name, char **path, tacpath_error *error)
{
    *path = NULL;
    const bool bare = *path_extension(name) == '\0';
    if (is_standard_stream(name) || strchr(name, '/') || path_is_file(name) ||
        !(bare || format_of_name(name) == FORMAT_SCENE))
        return TACPATH_OK;

    char folder[PATH_MAX];
    find_maps(folder, sizeof folder);
    text_builder candidate = {0};
    text_append(&candidate, "%s%.*s.tac", folder, (int)(path_extension(name) - name), name);
    *path = text_finish(&candidate);
    if (!*path)
        return tp_fail_memory(error);
    if (path_is_file(*path))
        return TACPATH_OK;
    tp_free(*path);
    *path = NULL;
    struct stat facts;
    return bare && lstat(name, &facts) != 0 ? fail_unknown(error) : TACPATH_OK;
}
