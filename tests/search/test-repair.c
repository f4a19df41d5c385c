/* After any edits, with preparing sliced or abandoned between them, tables equal fresh ones. */
#include <string.h>

#include "base/array.h"
#include "lib/field/landmarks.h"
#include "lib/field/pockets.h"
#include "lib/field/threats.h"
#include "lib/search/heuristic.h"
#include "search/random_map.h"
#include "search/rig.h"

static const char *const search_names[] = {"soaa-paper", "jps", "astar:landmarks:count=2"};

struct bench {
    tacpath_field *field;
    tacpath_search *searches[TP_COUNT(search_names)];
};

static struct bench bench_new(const tacpath_map *map, bool moving_threats)
{
    struct bench bench = {.field = tacpath_field_new(map, NULL, NULL)};
    tacpath_field_set_moving_threats(bench.field, moving_threats);
    for (size_t i = 0; i < TP_COUNT(search_names); i++)
        bench.searches[i] = tacpath_search_new(bench.field, search_names[i], NULL);
    return bench;
}

static void bench_free(struct bench bench)
{
    for (size_t i = 0; i < TP_COUNT(search_names); i++)
        tacpath_search_free(bench.searches[i]);
    tacpath_field_free(bench.field);
}

static void prepare_all(struct bench bench, uint64_t budget)
{
    for (size_t i = 0; i < TP_COUNT(search_names); i++) {
        tacpath_status status = TACPATH_IN_PROGRESS;
        for (double before = 0; status == TACPATH_IN_PROGRESS;) {
            status = tacpath_field_prepare(bench.field, bench.searches[i], budget, NULL);
            const double progress = tacpath_field_progress(bench.field);
            assert_true(progress >= before && progress <= 1);
            before = progress;
        }
        assert_ok(status);
    }
}

static void abandon_preparing(tp_random *random, const tacpath_map *map, struct bench bench)
{
    tacpath_search *search = bench.searches[tp_random_below(random, TP_COUNT(search_names))];
    const uint64_t budget = tp_random_below(random, 1U << tp_random_below(random, 17));
    const tacpath_status status = tacpath_field_prepare(bench.field, search, budget, NULL);
    tacpath_point cell;
    assert_true(status >= 0);
    if (random_walkable(random, map, &cell))
        assert_int_equal(tacpath_search_find(search, cell, cell, NULL),
                         status == TACPATH_OK ? TACPATH_OK : TACPATH_ERROR_STALE);
}

#define assert_same_cells(a, b, table) \
    assert_memory_equal((a)->table, (b)->table, (a)->cell_count * sizeof *(a)->table)

static void assert_same_pockets(const tacpath_field *kept, const tacpath_field *fresh)
{
    for (size_t index = 0; index < kept->cell_count; index++)
        for (enum tp_axis axis = 0; axis < TP_AXES; axis++) {
            const uint32_t run = kept->pockets.cell_runs[index][axis];
            assert_memory_equal(&kept->pockets.runs[axis][run], &fresh->pockets.runs[axis][run],
                                sizeof(struct tp_run));
        }
}

static void assert_same_rays(const tacpath_field *kept, const tacpath_field *fresh)
{
    for (size_t index = 0; index < kept->cell_count; index++)
        if (!tp_field_is_wall(kept, index))
            assert_memory_equal(kept->rays.lengths[index], fresh->rays.lengths[index],
                                TP_DIRECTIONS);
}

/* Their numbers may differ, but must pair off. */
static void assert_same_regions(const tacpath_field *kept, const tacpath_field *fresh)
{
    uint32_t *ours_of = test_calloc(fresh->regions.count + 1, sizeof *ours_of);
    uint32_t *theirs_of = test_calloc(kept->regions.count + 1, sizeof *theirs_of);
    for (size_t index = 0; index < kept->cell_count; index++) {
        const uint32_t ours = kept->regions.numbers[index];
        const uint32_t theirs = fresh->regions.numbers[index];
        if (theirs != 0 && ours_of[theirs] == 0 && theirs_of[ours] == 0) {
            ours_of[theirs] = ours;
            theirs_of[ours] = theirs;
        }
        assert_true(ours_of[theirs] == ours && theirs_of[ours] == theirs && !ours == !theirs);
    }
    test_free(ours_of);
    test_free(theirs_of);
}

static void assert_same_tables(const tacpath_field *kept, const tacpath_field *fresh)
{
    assert_same_cells(kept, fresh, prices.cost);
    assert_same_cells(kept, fresh, prices.neighbours);
    assert_same_cells(kept, fresh, prices.wall_distance);
    if (fresh->prices.threat)
        assert_memory_equal(tp_threats_read(kept), fresh->prices.threat,
                            kept->cell_count * sizeof(double));
    assert_memory_equal(&kept->prices.range, &fresh->prices.range, sizeof kept->prices.range);
    for (size_t layer = 0; layer < fresh->prices.layer_count; layer++)
        assert_true(kept->prices.layers[layer].magnitude == fresh->prices.layers[layer].magnitude);
    assert_true(tp_rate_tactical1(kept) == tp_rate_tactical1(fresh));
    assert_true(tp_rate_tactical2(kept) == tp_rate_tactical2(fresh));
    assert_same_rays(kept, fresh);
    assert_same_cells(kept, fresh, jumps.mixed);
    assert_same_cells(kept, fresh, jumps.signposts);
    assert_same_pockets(kept, fresh);
    assert_same_regions(kept, fresh);
}

static void assert_same_landmarks(const tacpath_field *kept, const tacpath_field *fresh)
{
    const struct tp_landmarks *ours = tp_field_landmarks(kept);
    const struct tp_landmarks *theirs = tp_field_landmarks(fresh);
    assert_int_equal(ours->stride, theirs->stride);
    assert_memory_equal(ours->table, theirs->table,
                        kept->cell_count * ours->stride * sizeof *ours->table);
}

static void edit_and_compare(uint64_t seed)
{
    tp_random random = {seed};
    tacpath_map *map = random_map(&random, seed % 8 == 0 ? 100 : 20);
    const struct bench kept = bench_new(map, seed % 3 == 0);
    for (int round = 0; round < 6; round++) {
        for (int32_t edits = random_between(&random, 0, seed % 5 == 0 ? 30 : 4); edits > 0;
             edits--) {
            random_edit(&random, map);
            if (tp_random_below(&random, 2))
                abandon_preparing(&random, map, kept);
        }
        /* Landmarks may be kept. The property test checks the routes that they give. */
        const bool rebuilds = !kept.field->calm && !kept.field->landmarks.table;
        prepare_all(kept, 1 + tp_random_below(&random, 2000));

        const struct bench fresh = bench_new(map, seed % 3 == 0);
        prepare_all(fresh, TACPATH_UNLIMITED);
        assert_same_tables(kept.field, fresh.field);
        if (rebuilds)
            assert_same_landmarks(kept.field, fresh.field);
        bench_free(fresh);
    }
    bench_free(kept);
    tacpath_map_free(map);
}

static void repaired_tables_equal_fresh_ones(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < random_rounds(600); seed++)
        edit_and_compare(seed);
}

/* Past so many changes, a log remembers only the blocks that they were in. */
static void more_edits_than_the_log_holds(void **state)
{
    (void)state;
    tacpath_map *map = tacpath_map_new(300, 40, NULL);
    const struct bench kept = bench_new(map, false);
    prepare_all(kept, TACPATH_UNLIMITED);
    assert_ok(tacpath_map_set_wall(map, (tacpath_point){299, 39}, true, NULL));
    for (int i = 0; i < TP_CHANGE_LOG_SIZE; i++)
        assert_ok(tacpath_map_set_wall(map, (tacpath_point){0, 0}, i % 2 == 0, NULL));
    prepare_all(kept, TACPATH_UNLIMITED);

    const struct bench fresh = bench_new(map, false);
    prepare_all(fresh, TACPATH_UNLIMITED);
    assert_same_tables(kept.field, fresh.field);
    bench_free(fresh);
    bench_free(kept);
    tacpath_map_free(map);
}

static bool keeps_landmarks(struct rig rig)
{
    const uint64_t edition = tp_field_landmarks(rig.field)->edition;
    rig_prepare(rig);
    return tp_field_landmarks(rig.field)->edition == edition;
}

static void landmarks_last_while_no_cost_falls(void **state)
{
    (void)state;
    const struct rig rig =
        rig_of("threat 2,1 40 4\nmap\n......\n......\n......\n", "jps:landmarks");
    assert_ok(tacpath_map_set_threat(rig.map, 1, (tacpath_point){5, 0}, 40, 2, NULL));
    assert_true(keeps_landmarks(rig));
    assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){0, 0}, true, NULL));
    assert_true(keeps_landmarks(rig));
    /* This wall casts a shadow. */
    assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){3, 1}, true, NULL));
    assert_false(keeps_landmarks(rig));

    tacpath_field_set_moving_threats(rig.field, true);
    rig_prepare(rig);
    assert_ok(tacpath_map_set_threat(rig.map, 0, (tacpath_point){1, 2}, 10, 3, NULL));
    assert_ok(tacpath_map_remove_threat(rig.map, 1, NULL));
    assert_true(keeps_landmarks(rig));
    assert_ok(tacpath_map_set_wall(rig.map, (tacpath_point){0, 0}, false, NULL));
    assert_false(keeps_landmarks(rig));
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repaired_tables_equal_fresh_ones),
        cmocka_unit_test(more_edits_than_the_log_holds),
        cmocka_unit_test(landmarks_last_while_no_cost_falls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
