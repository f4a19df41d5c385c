/* Sweeps do not sort cells within a band of distance. The table must be exact all the same. */
#include <math.h>

#include "lib/field/landmarks.h"
#include "search/oracle.h"
#include "search/random_map.h"
#include "search/rig.h"

static void assert_distance(int64_t units, double expected)
{
    if (fabs((double)units / (double)TP_UNIT - expected) > 1e-6 + expected * 1e-9)
        fail_msg("the table has %.9f for %.9f", (double)units / (double)TP_UNIT, expected);
}

/* Compares the distances from a landmark to its whole region, and back from a few cells. */
static void check_landmark(const tacpath_field *field, struct oracle *oracle, size_t column,
                           size_t landmark)
{
    const struct tp_landmarks *landmarks = &field->landmarks;
    const size_t width = (size_t)field->width;
    const tacpath_point at = {(int32_t)(landmark % width), (int32_t)(landmark / width)};
    oracle_solve(oracle, at);
    for (size_t i = 0; i < field->cell_count; i++)
        if (isfinite(oracle->best[i]))
            assert_distance(landmarks->table[i * landmarks->stride + column], oracle->best[i]);

    for (size_t i = 0; !landmarks->symmetric && i < field->cell_count; i += 37) {
        if (!isfinite(oracle->costs[i]))
            continue;
        oracle_solve(oracle, (tacpath_point){(int32_t)(i % width), (int32_t)(i / width)});
        if (isfinite(oracle_best(oracle, at)))
            assert_distance(-landmarks->table[i * landmarks->stride + column + 1],
                            oracle_best(oracle, at));
    }
}

static void distances_equal_dijkstras(void **state)
{
    (void)state;
    size_t checked = 0;
    for (uint64_t seed = 0; seed < random_rounds(400); seed++) {
        tp_random random = {seed};
        const struct rig rig = rig_on(random_map(&random, 24), "astar:landmarks:count=2");
        struct oracle oracle = oracle_new(rig.map, rig.field);
        const struct tp_landmarks *landmarks = &rig.field->landmarks;
        for (size_t column = 0; column < landmarks->stride; column += landmarks->symmetric ? 1 : 2)
            for (size_t i = 0; i < rig.field->cell_count; i++)
                if (isfinite(oracle.costs[i]) &&
                    landmarks->table[i * landmarks->stride + column] == 0) {
                    check_landmark(rig.field, &oracle, column, i);
                    checked++;
                }
        oracle_free(&oracle);
        rig_free(rig);
    }
    assert_true(checked >= 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(distances_equal_dijkstras)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
