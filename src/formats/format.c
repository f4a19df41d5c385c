#include "formats/format.h"

#include "base/array.h"
#include "base/text.h"
#include "formats/path.h"

static const struct {
    const char *name, *description, *extensions[2];
} formats[] = {
    [FORMAT_UNKNOWN] = {"", "a file of unknown kind", {NULL}},
    [FORMAT_SCENE] = {"tac", "a scene", {".tac"}},
    [FORMAT_MOVINGAI] = {"map", "a Moving AI map", {".map"}},
    [FORMAT_SCENARIO] = {"scen", "a scenario", {".scen"}},
    [FORMAT_GRID] = {"grid", "a plain grid", {NULL}},
    [FORMAT_MATRIX] = {"csv", "a matrix", {".csv", ".tsv"}},
    [FORMAT_PNG] = {"png", "a PNG picture", {".png"}},
    [FORMAT_PGM] = {"pgm", "a PGM picture", {".pgm"}},
    [FORMAT_ROS] = {"ros", "a ROS map", {".yaml", ".yml"}},
};

const char *format_name(map_format format)
{
    return formats[format].name;
}

const char *format_description(map_format format)
{
    return formats[format].description;
}

static bool has_extension(map_format format, const char *word)
{
    for (size_t i = 0; i < TP_COUNT(formats[format].extensions); i++) {
        const char *extension = formats[format].extensions[i];
        if (extension && tp_same_word(word, extension + 1))
            return true;
    }
    return false;
}

map_format format_of_word(const char *word)
{
    for (map_format format = FORMAT_SCENE; format < TP_COUNT(formats); format++) {
        if (tp_same_word(word, formats[format].name) || has_extension(format, word))
            return format;
    }
    return FORMAT_UNKNOWN;
}

map_format format_of_name(const char *path)
{
    const char *extension = path_extension(path);
    for (map_format format = FORMAT_SCENE; *extension && format < TP_COUNT(formats); format++) {
        if (has_extension(format, extension + 1))
            return format;
    }
    return FORMAT_UNKNOWN;
}
