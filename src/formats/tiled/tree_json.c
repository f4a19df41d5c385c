/* Tiled's JSON: levels, tilesets and templates. */
#include "config.h"

#include "formats/tiled/tree.h"

#ifdef HAVE_JANSSON

#include "base/number.h"

#include <jansson.h>

/* jansson takes some 40 bytes for each number. */
enum { MOST_BYTES = 16 << 20 };

/* A JSON object whose members are being gone through. */
typedef struct json_place {
    json_t *object;
    void *member;
    size_t index; /* of the next item, if the member is an array */
} json_place;

static tp_number_text number_text(const json_t *number)
{
    return json_is_number(number) ? tp_format_number(json_number_value(number))
                                  : (tp_number_text){"?"};
}

static void take_tiles(tiled_reader *reader, tiled_file *file, const json_t *data)
{
    if (json_is_string(data))
        tiled_append(reader, file, tp_span_of(json_string_value(data)));
    for (size_t i = 0; i < json_array_size(data); i++) {
        const tp_number_text id = number_text(json_array_get(data, i));
        tiled_append(reader, file, tp_span_of(id.text));
        tiled_append(reader, file, tp_span_of(","));
    }
}

static void take_points(tiled_reader *reader, tiled_file *file, const json_t *points)
{
    text_builder list = {0};
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        const tp_number_text x = number_text(json_object_get(point, "x"));
        const tp_number_text y = number_text(json_object_get(point, "y"));
        text_append(&list, "%s,%s ", x.text, y.text);
    }
    char *text = text_finish(&list);
    if (tiled_check_memory(reader, text != NULL))
        tiled_set(reader, file, "points", text);
    tp_free(text);
}

/* Any member but those that hold nodes. */
static void take_member(tiled_reader *reader, tiled_file *file, const char *key,
                        const json_t *value)
{
    const bool in_object = file->open->kind == TILED_OBJECT;
    if (tp_same_word(key, "tileproperties") || (in_object && tp_same_word(key, "propertytypes"))) {
        tiled_fail(reader, file->open, TACPATH_ERROR_FORMAT,
                   "its properties are as Tiled wrote them before version 1.2: save it again");
    } else if (tp_same_word(key, "data")) {
        take_tiles(reader, file, value);
    } else if (in_object && (tp_same_word(key, "polygon") || tp_same_word(key, "polyline"))) {
        tiled_set(reader, file, "shape", key);
        take_points(reader, file, value);
    } else if (in_object && (tp_same_word(key, "ellipse") || tp_same_word(key, "point") ||
                             tp_same_word(key, "text"))) {
        if (!json_is_false(value))
            tiled_set(reader, file, "shape", key);
    } else if (json_is_string(value)) {
        tiled_set(reader, file, key, json_string_value(value));
    } else if (json_is_boolean(value)) {
        tiled_set(reader, file, key, json_is_true(value) ? "true" : "false");
    } else if (json_is_number(value)) {
        const tp_number_text number = number_text(value);
        tiled_set(reader, file, key, number.text);
    }
}

static tiled_kind kind_by_type(const json_t *object, tiled_kind absent)
{
    const char *type = json_string_value(json_object_get(object, "type"));
    return type ? tiled_kind_named(type) : absent;
}

/* Takes members up to the next object that is a node, and returns that. NULL after the last. */
static json_t *next_child(tiled_reader *reader, tiled_file *file, json_place *place,
                          tiled_kind *kind)
{
    while (place->member && reader->status == TACPATH_OK) {
        const char *key = json_object_iter_key(place->member);
        json_t *value = json_object_iter_value(place->member);
        const bool is_list = json_is_array(value);
        if (place->index == 0)
            take_member(reader, file, key, value);
        const bool has_nodes = tp_same_word(key, "layers") || tiled_kind_named(key) != TILED_OTHER;
        if (!has_nodes || place->index == (is_list ? json_array_size(value) : 1)) {
            place->member = json_object_iter_next(place->object, place->member);
            place->index = 0;
            continue;
        }
        json_t *child = is_list ? json_array_get(value, place->index) : value;
        place->index++;
        *kind =
            tp_same_word(key, "layers") ? kind_by_type(child, TILED_OTHER) : tiled_kind_named(key);
        if (json_is_object(child) && *kind != TILED_OTHER)
            return child;
    }
    return NULL;
}

static void take_tree(tiled_reader *reader, tiled_file *file, json_t *root)
{
    json_place places[TILED_MOST_DEPTH];
    size_t depth = 0;
    tiled_kind kind =
        kind_by_type(root, json_object_get(root, "layers") ? TILED_MAP : TILED_TILESET);
    for (json_t *child = root; reader->status == TACPATH_OK;) {
        if (!child) {
            tiled_end(reader, file);
            if (--depth == 0)
                return;
        } else if (depth == TILED_MOST_DEPTH) {
            tiled_fail(reader, NULL, TACPATH_ERROR_LIMIT, "nested deeper than the limit of 64");
        } else {
            tiled_begin(reader, file, kind, 0);
            places[depth++] = (json_place){child, json_object_iter(child), 0};
        }
        child = next_child(reader, file, &places[depth - 1], &kind);
    }
}

void tiled_parse_json(tiled_reader *reader, tiled_file *file, tp_span text)
{
    if (text.length > MOST_BYTES) {
        tiled_fail(reader, NULL, TACPATH_ERROR_LIMIT,
                   "the file is larger than the limit of 16 MiB for Tiled's JSON: compress its "
                   "layers, or save it as TMX");
        return;
    }
    json_error_t fault;
    json_t *root = json_loadb(text.text, text.length, JSON_DECODE_INT_AS_REAL, &fault);
    if (root)
        take_tree(reader, file, root);
    else if (tiled_check_memory(reader, fault.text[0] != '\0')) /* jansson has no text for that */
        tiled_check(reader, NULL,
                    tp_fail_at(reader->job->error, fault.line > 0 ? fault.line : 0,
                               TACPATH_ERROR_FORMAT, "not sound JSON: %s", fault.text));
    json_decref(root);
}

#else

void tiled_parse_json(tiled_reader *reader, tiled_file *file, tp_span text)
{
    (void)file;
    (void)text;
    tiled_fail_without(reader, "jansson", "libjansson-dev", "Tiled's JSON");
}

#endif
