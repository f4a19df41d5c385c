#include "formats/grid_legend.h"

#include <string.h>

static const char full_block[] = "\xe2\x96\x88";

static bool lists(const option_values *values, const char *character, size_t size)
{
    for (size_t i = 0; i < values->count; i++) {
        if (strlen(values->words[i]) == size && memcmp(values->words[i], character, size) == 0)
            return true;
    }
    return false;
}

static bool is_usual_wall(const char *character, size_t size)
{
    return size == 1 ? strchr("#%*@X+-|", *character) != NULL
                     : size == strlen(full_block) && memcmp(character, full_block, size) == 0;
}

static char work_out(const grid_legend *legend, const char *character, size_t size)
{
    const map_options *options = legend->options;
    const char ascii = (char)(size == 1 ? *character : '?');
    if (size == 1 && (ascii < ' ' || ascii > '~'))
        return GRID_UNKNOWN;
    if (size == 1 && options->tiles[(unsigned char)ascii].kind != TACPATH_TILE_UNKNOWN)
        return ascii;
    if (lists(&options->walls, character, size))
        return legend->wall;
    if (strchr("SAP", ascii))
        return GRID_START;
    if (strchr("GEFB", ascii))
        return GRID_GOAL;
    if (options->floors.count > 0)
        return (char)(lists(&options->floors, character, size) ? legend->floor : legend->wall);
    if (ascii == '.' || ascii == ' ' || (ascii == '0' && options->walls.count > 0))
        return legend->floor;
    if (tp_is_digit(ascii))
        return ascii;
    if (legend->only_listed)
        return legend->floor;
    return (char)(is_usual_wall(character, size) ? legend->wall : GRID_UNKNOWN);
}

/* The first of `choices` that --tile has not given a meaning of its own. */
static char spare_tile(const map_options *options, const char *choices)
{
    while (choices[1] && options->tiles[(unsigned char)*choices].kind != TACPATH_TILE_UNKNOWN)
        choices++;
    return *choices;
}

grid_legend grid_legend_of(const map_options *options)
{
    /* A space is floor just as '.' is, so "--tile .=5" holds for both. */
    grid_legend legend = {.options = options, .wall = spare_tile(options, "#@OTW"), .floor = '.'};
    /* "--wall 0" speaks of the digits alone, and leaves '#' a wall. */
    for (size_t i = 0; i < options->walls.count; i++)
        legend.only_listed |= !tp_is_digit(options->walls.words[i][0]);
    for (int code = 1; code < OPTION_TILES; code++) {
        const char character = (char)code;
        legend.ascii[code] = work_out(&legend, &character, 1);
    }
    return legend;
}

char grid_meaning(const grid_legend *legend, const char *character, size_t size)
{
    return (char)(size == 1 ? legend->ascii[(unsigned char)*character]
                            : work_out(legend, character, size));
}

bool grid_options_name(const map_options *options, char character)
{
    const unsigned char code = (unsigned char)character;
    return (code < OPTION_TILES && options->tiles[code].kind != TACPATH_TILE_UNKNOWN) ||
           lists(&options->walls, &character, 1) || lists(&options->floors, &character, 1);
}

bool is_grid_row(tp_span line)
{
    static const map_options no_options;
    static const grid_legend usual = {.options = &no_options, .wall = '#', .floor = '.'};
    line = tp_trim(line);
    for (size_t at = 0, size; at < line.length; at += size) {
        uint32_t character;
        size = tp_utf8_decode(line.text + at, line.length - at, &character);
        if (size == 0 || work_out(&usual, line.text + at, size) == GRID_UNKNOWN)
            return false;
    }
    return true;
}
