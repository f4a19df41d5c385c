#include "formats/path.h"

#include "base/alloc.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path_base(path), '.');
    return dot ? dot : path + strlen(path);
}

char *path_with_extension(const char *path, const char *extension)
{
    text_builder changed = {0};
    text_append(&changed, "%.*s%s", (int)(path_extension(path) - path), path, extension);
    return text_finish(&changed);
}

char *path_beside(const char *path, const char *name)
{
    const int folder = name[0] == '/' ? 0 : (int)(path_base(path) - path);
    text_builder joined = {0};
    text_append(&joined, "%.*s%s", folder, path,
                folder == 0 && strcmp(name, "-") == 0 ? "./-" : name);
    return text_finish(&joined);
}

bool path_is_file(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISDIR(facts.st_mode);
}

bool path_is_regular(const char *path)
{
    struct stat facts;
    return strcmp(path, "-") != 0 && stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

tacpath_status path_list_beside(const char *path, map_format format, text_list *names,
                                tacpath_error *error)
{
    char *folder_path = path_beside(path, ".");
    if (!folder_path)
        return tp_fail_memory(error);
    DIR *folder = opendir(folder_path);
    const int cause = errno;
    tp_free(folder_path);
    if (!folder)
        return tp_fail_system(error, "list the folder", cause);

    bool complete = true;
    for (const struct dirent *entry; complete && (entry = readdir(folder));) {
        if (entry->d_name[0] != '.' && format_of_name(entry->d_name) == format)
            complete = text_list_add(names, tp_copy_text(entry->d_name));
    }
    closedir(folder);
    if (!complete) {
        text_list_free(names);
        return tp_fail_memory(error);
    }
    text_list_sort(names);
    return TACPATH_OK;
}

bool file_starts_with(const char *path, const char *text)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return false;
    while (*text && getc(stream) == (unsigned char)*text)
        text++;
    const bool agrees = !*text || feof(stream);
    fclose(stream);
    return agrees;
}
