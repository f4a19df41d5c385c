#include "formats/export.h"

#include "base/alloc.h"
#include "base/number.h"
#include "formats/text.h"

#include <math.h>
#include <string.h>

enum { LENGTH_PER_BUCKET = 4 };

static char movingai_tile(const tacpath_map *map, tacpath_point cell)
{
    char tile = '.';
    tacpath_map_get_tiles(map, (tacpath_area){cell.x, cell.y, 1, 1}, &tile, NULL);
    const char *allowed = tacpath_map_is_wall(map, cell) ? "@OTW" : ".GS";
    return (char)(strchr(allowed, tile) ? tile : allowed[0]);
}

void export_movingai(const tacpath_map *map, FILE *stream)
{
    const tacpath_area area = tacpath_map_area(map);
    fprintf(stream, "type octile\nheight %d\nwidth %d\nmap\n", area.height, area.width);
    for (tacpath_point cell = {0, 0}; cell.y < area.height; cell.y++) {
        for (cell.x = 0; cell.x < area.width; cell.x++)
            putc(movingai_tile(map, cell), stream);
        putc('\n', stream);
    }
}

static tacpath_status write_cases(const loaded_map *loaded, tacpath_search *search,
                                  const char *map_name, FILE *stream, tacpath_error *error)
{
    const tacpath_area area = tacpath_map_area(loaded->map);
    fputs("version 1\n", stream);
    for (size_t i = 0; i < loaded->chosen_count; i++) {
        const map_case *row = &loaded->cases[loaded->first_chosen + i];
        double length = row->published;
        if (isnan(length)) {
            const tacpath_status status = tacpath_search_find(search, row->start, row->goal, error);
            if (status < TACPATH_OK)
                return tp_fail(error, status, "case %zu: %s", loaded->first_chosen + i + 1,
                               error->message);
            length = status == TACPATH_OK ? tacpath_search_length(search) : 0;
        }
        fprintf(stream, "%d\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%.8f\n",
                row->bucket >= 0 ? row->bucket : (int)(length / LENGTH_PER_BUCKET), map_name,
                area.width, area.height, row->start.x, row->start.y, row->goal.x, row->goal.y,
                length);
    }
    return TACPATH_OK;
}

tacpath_status export_scenario(const loaded_map *loaded, const char *map_name, tp_preparer prepare,
                               FILE *stream, tacpath_error *error)
{
    static const char shortest[] = "jps:costs=off";
    if (loaded->chosen_count == 0)
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "the map has no cases: give --from and --to, or --scen");
    if (strpbrk(map_name, "\t\r\n"))
        return tp_fail(error, TACPATH_ERROR_ARGUMENT,
                       "a scenario cannot hold a map's name with a tab or a line break");
    /* The format's lengths are for a unit of one cell that walks where the map says. */
    tacpath_map *map = tacpath_map_copy(loaded->map, error);
    if (!map)
        return error->status;
    tacpath_map_remove_unit(map, DEFAULT_UNIT, NULL);
    tacpath_field *field = tacpath_field_new(map, shortest, error);
    tacpath_search *search = NULL;
    if (field && tacpath_field_set_diagonals(field, TACPATH_DIAGONALS_CLEAR, error) == TACPATH_OK)
        search = tacpath_search_new(field, shortest, error);
    tacpath_status status = search ? prepare(field, search, error) : error->status;
    if (status == TACPATH_OK)
        status = write_cases(loaded, search, map_name, stream, error);
    tacpath_search_free(search);
    tacpath_field_free(field);
    tacpath_map_free(map);
    return status;
}

static tacpath_status write_rows(const tacpath_field *field, tacpath_area area, const char *layer,
                                 FILE *stream, tacpath_error *error)
{
    double *values = tp_allocate((size_t)area.width, sizeof *values);
    if (!values)
        return tp_fail_memory(error);
    tacpath_status status = TACPATH_OK;
    for (tacpath_area row = {0, 0, area.width, 1}; status == TACPATH_OK && row.y < area.height;
         row.y++) {
        status = layer ? tacpath_field_get_layer(field, layer, row, values, error)
                       : tacpath_field_get_costs(field, row, values, error);
        for (int32_t x = 0; status == TACPATH_OK && x < area.width; x++) {
            fputs(tp_format_number(values[x]).text, stream);
            putc(x + 1 < area.width ? ',' : '\n', stream);
        }
    }
    tp_free(values);
    return status;
}

tacpath_status export_matrix(const tacpath_map *map, const char *layer, tp_preparer prepare,
                             FILE *stream, tacpath_error *error)
{
    tacpath_field *field = tacpath_field_new(map, NULL, error);
    tacpath_status status = field ? prepare(field, NULL, error) : error->status;
    if (status == TACPATH_OK)
        status = write_rows(field, tacpath_map_area(map), layer, stream, error);
    tacpath_field_free(field);
    return status;
}

static bool has_terrain(const tacpath_map *map)
{
    for (int tile = '!'; tile <= '~'; tile++) {
        double terrain;
        if (tacpath_map_get_legend(map, (char)tile, &terrain, NULL) == TACPATH_TILE_TERRAIN &&
            terrain != 0)
            return true;
    }
    return !tacpath_map_has_tiles(map);
}

static bool parts_sight_from_walking(const tacpath_map *map)
{
    for (int code = '!'; code <= '~'; code++) {
        const tacpath_tile_kind kind = tacpath_map_get_legend(map, (char)code, NULL, NULL);
        if (kind != TACPATH_TILE_UNKNOWN &&
            tacpath_map_get_opaque(map, (char)code) != (kind == TACPATH_TILE_WALL))
            return true;
    }
    return false;
}

static bool has_closed_cells(const tacpath_map *map)
{
    const tacpath_area area = tacpath_map_area(map);
    for (tacpath_point cell = {0, 0}; cell.y < area.height; cell.y++) {
        for (cell.x = 0; cell.x < area.width; cell.x++) {
            if (tacpath_map_is_closed(map, cell))
                return true;
        }
    }
    return false;
}

char *export_losses(const loaded_map *loaded, map_format format)
{
    const tacpath_map *map = loaded->map;
    const bool scene = format == FORMAT_SCENE, matrix = format == FORMAT_MATRIX;
    const bool costless = !scene && !matrix;
    size_t hug_levels;
    tacpath_map_get_hug(map, &hug_levels);
    const bool threats = tacpath_map_threat_count(map) > 0;
    const bool layers = tacpath_map_layer_name(map, 3) != NULL;
    const bool published =
        loaded->chosen_count > 0 && loaded->cases[loaded->first_chosen].bucket >= 0;

    const struct {
        bool lost;
        const char *what;
    } parts[] = {
        {format == FORMAT_SCENARIO, "the grid"},
        {costless && has_terrain(map), "terrain"},
        {costless && hug_levels > 0, "hug levels"},
        {costless && threats, "threats"},
        {costless && layers, "layers"},
        {matrix && (hug_levels > 0 || threats || layers), "what each cost is made of"},
        {!scene && tacpath_map_threats_move(map), "patrols and cameras"},
        {!matrix && tacpath_map_get_time(map) > 0, "the time"},
        {!scene && parts_sight_from_walking(map), "which tiles are opaque"},
        {!scene && tacpath_map_edge_count(map) > 0, "edges"},
        {!scene && tacpath_map_unit_name(map, 0), "kinds of unit"},
        {!scene && has_closed_cells(map), "what lies under closed cells"},
        {!scene && tacpath_map_get_diagonals(map) != TACPATH_DIAGONALS_CLEAR, "the diagonals rule"},
        {!scene && format != FORMAT_SCENARIO && loaded->chosen_count > 0, "cases"},
        {scene && published, "buckets and published lengths"},
        {!scene && *tacpath_map_get_text(map, TACPATH_TEXT_TITLE), "the title"},
        {!scene && *tacpath_map_get_text(map, TACPATH_TEXT_FIRST_SEARCH), "the first search"},
        {!scene && *tacpath_map_get_text(map, TACPATH_TEXT_COMMENTS), "comments"},
    };
    text_builder list = {0};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        if (parts[i].lost)
            text_append(&list, "%s%s", list.length > 0 ? ", " : "", parts[i].what);
    }
    return text_finish(&list);
}
