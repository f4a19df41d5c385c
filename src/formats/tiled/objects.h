/* The objects of a level: what they inherit, where they lie, and which are cases and threats. */
#ifndef FORMATS_TILED_OBJECTS_H
#define FORMATS_TILED_OBJECTS_H

#include "formats/tiled/ground.h"
#include "formats/tiled/tiles.h"

typedef enum tiled_role { TILED_SCENERY, TILED_START, TILED_GOAL, TILED_THREAT } tiled_role;

/* What the object does not say itself comes from its template, and then from its tile. */
typedef struct tiled_object {
    const tiled_node *own, *template;
    tiled_tile tile;
    tiled_role role;
} tiled_object;

/* What turns a layer's pixels into cells. */
typedef struct tiled_frame {
    tiled_spot offset, cell_size;
} tiled_frame;

tiled_object tiled_object_of(tiled_reader *reader, const tiled_node *node);
const tiled_node *tiled_object_property(const tiled_object *object, const char *name);
/* False after a failure, and for a mere label. Free its corners either way. */
bool tiled_trace(tiled_reader *reader, const tiled_object *object, tiled_frame frame,
                 tiled_outline *outline);

/* markers.c: the starts and goals met so far. Start from zeros. */
typedef struct tiled_markers {
    row_store starts, goals; /* of tacpath_point */
} tiled_markers;

/* Makes the ground's area hold the cells that the object marks. */
void tiled_measure_marker(const tiled_object *object, const tiled_outline *outline,
                          tiled_ground *ground);
/* Adds a threat to the job's map, or a start or a goal to the markers. */
void tiled_add_marker(tiled_reader *reader, const tiled_object *object,
                      const tiled_outline *outline, const tiled_ground *ground,
                      tiled_markers *markers);
/* Gives the job's map a case from each start to each goal. */
void tiled_add_cases(tiled_reader *reader, const tiled_markers *markers);

#endif
