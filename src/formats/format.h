/* The kinds of file that hold a map. */
#ifndef FORMATS_FORMAT_H
#define FORMATS_FORMAT_H

typedef enum map_format {
    FORMAT_UNKNOWN,
    FORMAT_SCENE,
    FORMAT_MOVINGAI,
    FORMAT_SCENARIO,
    FORMAT_GRID,
    FORMAT_MATRIX,
    FORMAT_PNG,
    FORMAT_PGM,
    FORMAT_ROS
} map_format;

/* As --input-format spells it, such as "csv". */
const char *format_name(map_format format);
/* For a sentence, such as "a matrix". */
const char *format_description(map_format format);
/* From such a name, or an extension without its dot. */
map_format format_of_word(const char *word);
/* By the extension alone, in either letter case. ".txt" may be anything, and is unknown. */
map_format format_of_name(const char *path);
/* As load_map would take it. Unknown if the file is empty or cannot be read. */
map_format format_of_file(const char *path);

#endif
