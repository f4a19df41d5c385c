/* The tables that a field builds on its costs, for the searches that need them. */
#ifndef TP_TABLES_H
#define TP_TABLES_H

#include "lib/field/job.h"
#include "lib/map/log.h"

/* They are built in this order. */
enum tp_table_id {
    TP_TABLE_RAYS,
    TP_TABLE_JUMPS,
    TP_TABLE_POCKETS,
    TP_TABLE_REGIONS,
    TP_TABLE_LANDMARKS,
    TP_TABLE_CALM_LANDMARKS,
    TP_TABLE_HIERARCHY,
    TP_TABLE_TIMETABLE,
    TP_TABLE_GRAPHS,
    TP_TABLES
};

enum { TP_MOST_GRAPHS = 64 };

/*
 * How much of each table a search reads: 0 or 1, or for landmarks their number. The graphs are a
 * set, of which it names one. Building one keeps the others.
 */
struct tp_needs {
    uint16_t amounts[TP_TABLES];
};

struct tp_table_state {
    uint16_t amount; /* built or being built; 0 if the field has none */
    bool is_building, is_built;
    unsigned attempts;       /* builds begun since it last served a prepared field */
    struct tp_job job;       /* for building, then for each repair */
    struct tp_cursor cursor; /* in the field's log: it knows of the changes up to here */
};

struct tp_table {
    /* Goes on with the job. The costs hold still until it is done. A failure drops it. */
    tacpath_status (*build)(struct tp_work *work, struct tp_table_state *state);
    /*
     * Runs after each round of edits, on a table that is built or half built. TACPATH_ERROR_STALE
     * has it dropped. Without this function, any change of a cost or a step does.
     */
    tacpath_status (*repair)(struct tp_work *work, struct tp_table_state *state);
    /* Frees it, whole or in part. */
    void (*drop)(tacpath_field *field);
    /* For each of its amount, the work of building it over that of pricing the cells. */
    double size;
};

extern const struct tp_table tp_rays_table, tp_jumps_table, tp_pockets_table, tp_regions_table,
    tp_landmarks_table, tp_calm_landmarks_table, tp_hierarchy_table, tp_timetable_table,
    tp_graphs_table;

bool tp_has_graph(const tacpath_field *field, uint16_t number);

void tp_table_drop(tacpath_field *field, enum tp_table_id id);

/* Has each table repaired once more by the next calls of tp_tables_repair. */
void tp_tables_expect_changes(tacpath_field *field);
tacpath_status tp_tables_repair(struct tp_work *work);
tacpath_status tp_tables_build(struct tp_work *work, struct tp_needs needs);

bool tp_tables_are_building(const tacpath_field *field, struct tp_needs needs);
bool tp_tables_are_built(const tacpath_field *field, struct tp_needs needs);
/* The size of the needed tables, and how much of that is built. */
double tp_tables_size(const tacpath_field *field, struct tp_needs needs, double *built);

#endif
