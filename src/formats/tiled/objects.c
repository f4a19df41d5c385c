#include "formats/tiled/objects.h"

#include "base/number.h"
#include "formats/scan.h"

#include <math.h>

enum { ELLIPSE_CORNERS = 64 };

static const double half_turn = 3.14159265358979323846;

static const tiled_node *holder_of(const tiled_object *object, const char *attribute)
{
    return *tiled_text(object->own, attribute) ? object->own : object->template;
}

static double number_of(tiled_reader *reader, const tiled_object *object, const char *attribute,
                        double absent)
{
    return tiled_number(reader, holder_of(object, attribute), attribute, absent);
}

static tiled_role role_of(const tiled_object *object)
{
    /* Tiled 1.9 alone writes "class", and every other version "type". */
    const tiled_node *const sources[] = {object->own, object->template, object->tile.node};
    const char *name = "";
    for (size_t i = 0; i < TP_COUNT(sources) && !*name; i++)
        name = tiled_text(sources[i], *tiled_text(sources[i], "class") ? "class" : "type");
    const tp_span word = tp_trim(tp_span_of(name));
    return tp_span_is(word, "start")    ? TILED_START
           : tp_span_is(word, "goal")   ? TILED_GOAL
           : tp_span_is(word, "threat") ? TILED_THREAT
                                        : TILED_SCENERY;
}

tiled_object tiled_object_of(tiled_reader *reader, const tiled_node *node)
{
    tiled_object object = {.own = node};
    if (*tiled_text(node, "template"))
        object.template =
            tiled_next(tiled_follow(reader, node, "template", TILED_TEMPLATE), NULL, TILED_OBJECT);
    const tiled_node *user = holder_of(&object, "gid");
    const uint32_t id = (uint32_t)tiled_integer(reader, user, "gid", 0) & TILED_ID_MASK;
    if (id > 0)
        object.tile = tiled_find_tile(reader, user, id);
    object.role = role_of(&object);
    return object;
}

const tiled_node *tiled_object_property(const tiled_object *object, const char *name)
{
    const tiled_node *property = tiled_property(object->own, name);
    if (!property)
        property = tiled_property(object->template, name);
    return property ? property : tiled_property(object->tile.node, name);
}

static void add_corner(tiled_reader *reader, tiled_outline *outline, double x, double y)
{
    tiled_spot *corners =
        tp_reserve(outline->corners, &outline->capacity, outline->count + 1, sizeof *corners);
    if (corners) {
        outline->corners = corners;
        corners[outline->count++] = (tiled_spot){x, y};
    }
    tiled_check_memory(reader, corners != NULL);
}

static bool read_coordinate(tp_span text, double *value)
{
    return tp_parse_number(text.text, text.length, value) && fabs(*value) <= INT32_MAX;
}

static void trace_points(tiled_reader *reader, const tiled_node *node, tiled_outline *outline)
{
    tp_span rest = tp_span_of(tiled_text(node, "points"));
    do {
        const tp_span pair = tp_next_word(&rest);
        tp_span second = pair;
        double x, y;
        if (read_coordinate(scan_take_until(&second, ","), &x) && read_coordinate(second, &y))
            add_corner(reader, outline, x, y);
        else
            tiled_fail(reader, node, TACPATH_ERROR_FORMAT, "'%.*s' is not a point", TP_QUOTE(pair));
    } while (tiled_spend(reader, 1) && tp_trim(rest).length > 0);
}

/* How far across and down its own box a tile's position is. Other shapes hang from the top left. */
static tiled_spot anchor_of(const tiled_object *object)
{
    if (!object->tile.tileset)
        return (tiled_spot){0, 0};
    const char *alignment = tiled_text(object->tile.tileset, "objectalignment");
    if (!*alignment || tp_same_word(alignment, "unspecified"))
        alignment = "bottomleft";
    return (tiled_spot){strstr(alignment, "left")    ? 0
                        : strstr(alignment, "right") ? 1
                                                     : 0.5,
                        strstr(alignment, "top")      ? 0
                        : strstr(alignment, "bottom") ? 1
                                                      : 0.5};
}

static void trace_box(tiled_reader *reader, const tiled_object *object, bool is_ellipse,
                      tiled_outline *outline)
{
    const tiled_node *tileset = object->tile.tileset;
    const double width =
        number_of(reader, object, "width", tiled_number(reader, tileset, "tilewidth", 0));
    const double height =
        number_of(reader, object, "height", tiled_number(reader, tileset, "tileheight", 0));
    const tiled_spot anchor = anchor_of(object);
    for (int i = 0; is_ellipse && i < ELLIPSE_CORNERS; i++) {
        const double angle = 2 * half_turn * i / ELLIPSE_CORNERS;
        add_corner(reader, outline, width * (1 + cos(angle)) / 2, height * (1 + sin(angle)) / 2);
    }
    for (int i = 0; !is_ellipse && i < 4; i++)
        add_corner(reader, outline, width * ((i == 1 || i == 2) - anchor.x),
                   height * ((i >= 2) - anchor.y));
}

bool tiled_trace(tiled_reader *reader, const tiled_object *object, tiled_frame frame,
                 tiled_outline *outline)
{
    const tiled_node *holder = holder_of(object, "shape");
    const char *shape = tiled_text(holder, "shape");
    *outline = (tiled_outline){.closed = !tp_same_word(shape, "polyline")};
    outline->is_path = !outline->closed || tp_same_word(shape, "polygon");
    if (tp_same_word(shape, "text") && object->role == TILED_SCENERY)
        return false;
    if (outline->is_path)
        trace_points(reader, holder, outline);
    else if (tp_same_word(shape, "point"))
        add_corner(reader, outline, 0, 0);
    else
        trace_box(reader, object, tp_same_word(shape, "ellipse"), outline);

    /* It turns clockwise about its position. */
    const double angle = number_of(reader, object, "rotation", 0) * half_turn / 180;
    const double x = frame.offset.x + tiled_number(reader, object->own, "x", 0);
    const double y = frame.offset.y + tiled_number(reader, object->own, "y", 0);
    for (size_t i = 0; i < outline->count; i++) {
        const tiled_spot from = outline->corners[i];
        outline->corners[i] =
            (tiled_spot){(x + from.x * cos(angle) - from.y * sin(angle)) / frame.cell_size.x,
                         (y + from.x * sin(angle) + from.y * cos(angle)) / frame.cell_size.y};
    }
    return reader->status == TACPATH_OK;
}
