/* The kinds of file that hold a map. */
#ifndef FORMATS_FORMAT_H
#define FORMATS_FORMAT_H

#include <stdbool.h>

typedef enum map_format {
    FORMAT_UNKNOWN,
    FORMAT_SCENE,
    FORMAT_MOVINGAI,
    FORMAT_SCENARIO,
    FORMAT_GRID,
    FORMAT_MATRIX,
    FORMAT_PNG,
    FORMAT_PGM,
    FORMAT_ROS,
    FORMAT_ESRI,
    FORMAT_JSON,
    FORMAT_NPY,
    FORMAT_TMX,
    FORMAT_TMJ
} map_format;

/* As --input-format spells it, such as "csv". */
const char *format_name(map_format format);
/* For a sentence, such as "a matrix". */
const char *format_description(map_format format);
/* From such a name, or an extension without its dot. */
map_format format_of_word(const char *word);
/*
 * By the extension alone, in either letter case. It is unknown for one that many kinds of file
 * have, such as ".txt" and ".json".
 */
map_format format_of_name(const char *path);
/* As load_map would take it. Unknown if the file is empty, unreadable or of no such format. */
map_format format_of_file(const char *path);
/* For picking out a folder's maps: as format_of_name, but it looks inside the likes of ".json". */
map_format format_in_folder(const char *path);
/* Whether the table of formats has its extension, even as that of a format that is refused. */
bool format_knows_extension(const char *path);

/* The names for a sentence: "tac, map, ... or tmj". */
typedef struct format_list {
    char text[128];
} format_list;

format_list format_names(void);

#endif
