/*
 * Tests of what the head of a file is like, for the table of formats. Each takes the text from its
 * first character that is no byte-order mark, blank or line end.
 */
#ifndef FORMATS_SIGNATURES_H
#define FORMATS_SIGNATURES_H

#include "base/text.h"

#define NPY_MAGIC "\x93NUMPY"

typedef bool signature_test(tp_span text);

signature_test is_scene, is_moving_ai_map, is_scenario, is_ros_map, is_json_rows, is_pgm;
signature_test is_tiled_json;
signature_test is_pbm, is_ppm, is_tiff, is_xml, is_json, is_dimacs_graph, is_mesh, is_obj_model;
/* By the byte-order mark; and whether it holds a NUL without having that mark. */
signature_test is_utf16, is_binary;

#endif
