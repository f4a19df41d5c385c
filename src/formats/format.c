/* The table of formats. Detection, --input-format, reading and messages all go by it. */
#include "formats/format_table.h"

#include "base/array.h"
#include "formats/esri_header.h"
#include "formats/matrix.h"
#include "formats/path.h"
#include "formats/signatures.h"

static const char in_level[] = "open a level that uses it";
static const char as_picture[] = "save it as PGM or PNG";
static const char as_grid[] = "a map must be a grid of cells";

/* A file gets the first row that it fits, so the more general signatures come last. */
/* clang-format off */
static const format_entry formats[] = {
    {.id = FORMAT_UNKNOWN, .description = "a file of unknown kind"},
    {.id = FORMAT_SCENE, .name = "tac", "a scene", ".tac", {.test = is_scene},
        .read_map = read_with_library},
    {.id = FORMAT_MOVINGAI, .name = "map", "a Moving AI map", ".map", {.test = is_moving_ai_map},
        .read_map = read_with_library},
    {.id = FORMAT_SCENARIO, .name = "scen", "a scenario", ".scen", {.test = is_scenario},
        .read_map = NULL /* load.c reads it, and then the map that it names */},
    {.id = FORMAT_GRID, .name = "grid", "a plain grid",
        .read_map = read_grid, .takes_walls = true, .takes_skip = true},
    {.id = FORMAT_MATRIX, .name = "csv", "a matrix", ".csv .tsv",
        .read_map = read_costs, .read_matrix = matrix_read_csv, .takes_walls = true,
        .takes_skip = true},
    {.id = FORMAT_ESRI, .name = "asc", "an ESRI raster", ".asc", {.test = is_esri_raster},
        .read_map = read_costs, .read_matrix = matrix_read_esri, .takes_walls = true,
        .takes_skip = true, .shares_extension = true},
    {.id = FORMAT_JSON, .name = "json", "a JSON array", ".json", {.test = is_json_rows},
        .read_map = read_costs, .read_matrix = matrix_read_json, .takes_walls = true,
        .shares_extension = true},
    {.id = FORMAT_NPY, .name = "npy", "a NumPy array", ".npy", {.start = NPY_MAGIC},
        .read_map = read_costs, .read_matrix = matrix_read_npy, .takes_walls = true,
        .shares_extension = true},
    {.id = FORMAT_PNG, .name = "png", "a PNG picture", ".png", {.start = "\x89PNG"},
        .read_map = read_picture},
    {.id = FORMAT_PGM, .name = "pgm", "a PGM picture", ".pgm", {.test = is_pgm},
        .read_map = read_picture},
    {.id = FORMAT_ROS, .name = "ros", "a ROS map", ".yaml .yml", {.test = is_ros_map},
        .read_map = read_ros_map},
    {.id = FORMAT_TMX, .name = "tmx", "a Tiled level", ".tmx", {.test = is_xml, .mark = "<map "},
        .read_map = read_tiled_level, .shares_extension = true},
    {.id = FORMAT_TMJ, .name = "tmj", "a Tiled level", ".tmj .json", {.test = is_tiled_json},
        .read_map = read_tiled_level, .shares_extension = true},

    /* Formats that are known only so as to be refused by name */
    {.description = "a Tiled tileset", ".tsx", {.test = is_xml, .mark = "<tileset "}, in_level},
    {.description = "a Tiled tileset", ".tsj", {.test = is_json, .mark = "\"tilecount\""}, in_level},
    {.description = "an LDtk project", ".ldtk .ldtkl", {.test = is_json, .mark = "\"LDtk"},
        "its simple export writes each IntGrid layer as CSV"},
    {.description = "GeoJSON", ".geojson", {.test = is_json, .mark = "\"coordinates\""}, as_grid},
    {.description = "a GraphML graph", ".graphml", {.test = is_xml, .mark = "<graphml"}, as_grid},
    {.description = "a DIMACS graph", ".gr", {.test = is_dimacs_graph}, as_grid},
    {.description = "a Graphviz graph", ".dot .gv", {.start = "digraph ", .mark = "->"}, as_grid},
    {.description = "a navigation mesh", ".mesh", {.test = is_mesh}, as_grid},
    {.description = "a Wavefront OBJ model", ".obj", {.test = is_obj_model}, as_grid},
    {.description = "an STL model", ".stl", {.start = "solid", .mark = "facet normal"}, as_grid},
    {.description = "a GRASS raster with null cells", NULL, {.start = "north:", .mark = "null:"},
        "run gdal_translate -of AAIGrid"},
    {.description = "a sparse Matrix Market file", NULL,
        {.start = "%%MatrixMarket matrix coordinate"}, as_grid},
    {.description = "an SVG drawing", ".svg", {.test = is_xml, .mark = "<svg"}, as_picture},
    {.description = "a PBM picture", ".pbm", {.test = is_pbm}, as_picture},
    {.description = "a PPM picture", ".ppm", {.test = is_ppm}, as_picture},
    {.description = "a BMP picture", ".bmp", {.start = "BM", .test = is_binary}, as_picture},
    {.description = "a GIF picture", ".gif", {.start = "GIF8", .test = is_binary}, as_picture},
    {.description = "a JPEG picture", ".jpg .jpeg", {.start = "\xff\xd8\xff"}, as_picture},
    {.description = "a TIFF picture", ".tif .tiff", {.test = is_tiff},
        "save it as PGM or PNG, or for a raster, run gdal_translate -of AAIGrid"},
    {.description = "a workbook", ".xlsx .ods", .advice = "save the sheet as CSV"},
    {.description = "a NumPy archive", ".npz", .advice = "save one array with numpy.save"},
    {.description = "a ZIP archive", ".zip", {.start = "PK\3\4"}, "unpack it"},
    {.description = "a gzip file", ".gz", {.start = "\x1f\x8b"}, "unpack it"},
    {.description = "XML", ".xml", {.test = is_xml}, as_grid},
    {.description = "JSON other than an array of rows", ".json", {.test = is_json},
        "a map is written as [[1,2],[3,4]], with nothing before it"},
};
/* clang-format on */

const format_entry *format_entry_at(size_t index)
{
    return index < TP_COUNT(formats) ? &formats[index] : NULL;
}

const format_entry *format_entry_of(map_format format)
{
    const format_entry *entry = formats;
    while (entry->id != format)
        entry++;
    return entry;
}

const format_entry *format_entry_of_binary(void)
{
    static const format_entry binary = {.description = "an unknown kind of binary file",
                                        .advice = "if it is meant to be text, it is not UTF-8"};
    return &binary;
}

const char *format_name(map_format format)
{
    return format == FORMAT_UNKNOWN ? "" : format_entry_of(format)->name;
}

const char *format_description(map_format format)
{
    return format_entry_of(format)->description;
}

/* `word` has no dot. */
static bool lists_extension(const format_entry *format, const char *word)
{
    tp_span rest = tp_span_of(format->extensions ? format->extensions : "");
    for (tp_span each; (each = tp_next_word(&rest)).length > 0;) {
        if (tp_span_is((tp_span){each.text + 1, each.length - 1}, word))
            return true;
    }
    return false;
}

bool format_has_extension(const format_entry *format, const char *path)
{
    const char *extension = path_extension(path);
    return *extension && lists_extension(format, extension + 1);
}

bool format_knows_extension(const char *path)
{
    for (size_t i = 0; i < TP_COUNT(formats); i++) {
        if (format_has_extension(&formats[i], path))
            return true;
    }
    return false;
}

map_format format_of_word(const char *word)
{
    for (size_t i = 0; i < TP_COUNT(formats); i++) {
        if (formats[i].name &&
            (tp_same_word(word, formats[i].name) || lists_extension(&formats[i], word)))
            return formats[i].id;
    }
    return FORMAT_UNKNOWN;
}

map_format format_of_name(const char *path)
{
    for (size_t i = 0; i < TP_COUNT(formats); i++) {
        if (!formats[i].shares_extension && format_has_extension(&formats[i], path))
            return formats[i].id;
    }
    return FORMAT_UNKNOWN;
}

static format_list list_names(bool only_layers)
{
    const char *names[TP_COUNT(formats)];
    size_t count = 0;
    for (size_t i = 0; i < TP_COUNT(formats); i++) {
        if (formats[i].name && (formats[i].read_matrix || !only_layers))
            names[count++] = formats[i].name;
    }
    format_list list = {""};
    for (size_t i = 0; i < count; i++) {
        const size_t length = strlen(list.text);
        const char *before = i + 1 < count ? ", " : " or ";
        snprintf(list.text + length, sizeof list.text - length, "%s%s", i > 0 ? before : "",
                 names[i]);
    }
    return list;
}

format_list format_names(void)
{
    return list_names(false);
}

format_list format_names_for_layers(void)
{
    return list_names(true);
}
