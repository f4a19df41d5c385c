/* One parser for each map option's value. A message says what was wanted, not of which option. */
#ifndef FORMATS_OPTION_VALUES_H
#define FORMATS_OPTION_VALUES_H

#include "base/text.h"
#include "formats/options.h"

enum { THREAT_STRENGTH_DEFAULT = 40, THREAT_RANGE_DEFAULT = 8, FULL_CONE = 360 };

/* `value` ends in a NUL. */
typedef tacpath_status option_parser(map_options *options, tp_span value, tacpath_error *error);

/* Cases and files */
option_parser parse_from, parse_to, parse_case, parse_scenario, parse_map;
option_parser parse_walls, parse_floors, parse_wall_layer, parse_format, parse_skip;

/* Movement and costs */
option_parser parse_diagonals, parse_size, parse_tile, parse_hug, parse_layer, parse_weight;
option_parser parse_normalize, parse_sight, parse_tactical, parse_heuristic;

/* Threats */
option_parser parse_threat, parse_scatter, parse_seed, parse_strength, parse_range;
option_parser parse_cone, parse_patrols, parse_time;

#endif
