/* A level's own file, and the tilesets and templates that it names. */
#include "formats/tiled/tree.h"

#include "formats/path.h"
#include "formats/scan.h"

enum { MOST_FILES = 1000, MOST_BYTES = 256 << 20 };

static tiled_file *add_file(tiled_reader *reader, const char *path)
{
    tiled_file *files =
        tp_reserve(reader->files, &reader->file_capacity, reader->file_count + 1, sizeof *files);
    if (!files)
        return NULL;
    reader->files = files;
    tiled_file *file = &files[reader->file_count++];
    *file = (tiled_file){.path = tp_copy_text(path)};
    return file->path ? file : NULL;
}

static void parse(tiled_reader *reader, tiled_file *file, input_file *in)
{
    row_store bytes = {0};
    tiled_check(
        reader, NULL,
        input_store(in, MOST_BYTES + 1 - (size_t)reader->bytes, &bytes, reader->job->error));
    reader->bytes += bytes.size;
    if (reader->bytes > MOST_BYTES)
        tiled_fail(reader, NULL, TACPATH_ERROR_LIMIT,
                   "a level's files are larger than the limit of 256 MiB in all");
    if (bytes.size == 0)
        tiled_fail(reader, NULL, TACPATH_ERROR_FORMAT, "the file is empty");
    if (reader->status == TACPATH_OK) {
        /* A level in either format may name files in the other. */
        const tp_span text = scan_past_byte_order_mark((tp_span){bytes.bytes, bytes.size});
        if (scan_starts_with(scan_past_space(text), "{"))
            tiled_parse_json(reader, file, text);
        else
            tiled_parse_xml(reader, file, text);
    }
    tp_free(bytes.bytes);
}

static const tiled_node *root_of(tiled_reader *reader, const tiled_file *file, tiled_kind root)
{
    if (reader->status != TACPATH_OK)
        return NULL;
    if (file->count > 0 && file->nodes->kind == root)
        return file->nodes;
    loader_blame(reader->job, file->path);
    tiled_fail(reader, NULL, TACPATH_ERROR_FORMAT, "this is not a Tiled %s",
               root == TILED_MAP       ? "level"
               : root == TILED_TILESET ? "tileset"
                                       : "template");
    return NULL;
}

const tiled_node *tiled_read(tiled_reader *reader, input_file *in, tiled_kind root)
{
    tiled_file *file = add_file(reader, in->path);
    if (!tiled_check_memory(reader, file != NULL))
        return NULL;
    loader_blame(reader->job, in->path);
    parse(reader, file, in);
    if (reader->status == TACPATH_OK)
        loader_blame(reader->job, reader->files[0].path);
    return root_of(reader, file, root);
}

static const tiled_node *read_named(tiled_reader *reader, const tiled_node *node, const char *path,
                                    tiled_kind root)
{
    input_file in;
    tacpath_error cause;
    if (is_standard_stream(node->path)) {
        tiled_fail(reader, node, TACPATH_ERROR_IO,
                   "%.300s is named from the level's folder, so give the level's own path", path);
    } else if (reader->file_count > MOST_FILES) {
        tiled_fail(reader, node, TACPATH_ERROR_LIMIT,
                   "more tilesets and templates than the limit of 1,000");
    } else if (path_is_file(path) && !path_is_regular(path)) {
        tiled_fail(reader, node, TACPATH_ERROR_IO, "%.300s is not a regular file", path);
    } else if (input_open(&in, path, &cause) != TACPATH_OK) {
        tiled_fail(reader, node, cause.status, "%.300s: %s", path, cause.message);
    } else {
        const tiled_node *found = tiled_read(reader, &in, root);
        input_close(&in);
        return found;
    }
    return NULL;
}

const tiled_node *tiled_follow(tiled_reader *reader, const tiled_node *node, const char *attribute,
                               tiled_kind root)
{
    char *path = path_beside(node->path, tiled_text(node, attribute));
    const tiled_node *found = NULL;
    if (tiled_check_memory(reader, path != NULL)) {
        size_t i = 0;
        while (i < reader->file_count && strcmp(reader->files[i].path, path) != 0)
            i++;
        found = i < reader->file_count ? root_of(reader, &reader->files[i], root)
                                       : read_named(reader, node, path, root);
    }
    tp_free(path);
    return found;
}

void tiled_reader_free(tiled_reader *reader)
{
    for (tiled_file *file = reader->files; reader->file_count > 0; reader->file_count--, file++) {
        for (size_t i = 0; i < file->count; i++) {
            text_list_free(&file->nodes[i].attributes);
            tp_free(file->nodes[i].data.bytes);
        }
        tp_free(file->nodes);
        tp_free(file->path);
    }
    tp_free(reader->files);
}
