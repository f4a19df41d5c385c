/* The rules of a batch that no correct search can be made to break from the command line. */
#include "support/unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "batch/check.h"
#include "batch/preset.h"
#include "batch/shard.h"

static bool keeps_bound(row_status status, double cost, double best, double bound)
{
    result_row row = {.status = status, .cost = cost, .best_cost = best, .bound = bound};
    check_fault fault;
    return check_bound(&row, &fault);
}

static void a_broken_bound_fails_the_check(void **state)
{
    (void)state;
    assert_true(keeps_bound(ROW_FOUND, 1000.0009, 1000, 1));
    assert_false(keeps_bound(ROW_FOUND, 1000.0011, 1000, 1));
    assert_true(keeps_bound(ROW_FOUND, 150, 100, 1.5));
    assert_false(keeps_bound(ROW_FOUND, 150.01, 100, 1.5));
    assert_true(keeps_bound(ROW_FOUND, 1e6, 1, INFINITY));
    assert_true(keeps_bound(ROW_FOUND, 0, 0, INFINITY));
}

static void a_lost_route_fails_the_check(void **state)
{
    (void)state;
    assert_false(keeps_bound(ROW_NO_PATH, NAN, 7, INFINITY));
    assert_true(keeps_bound(ROW_NO_PATH, NAN, NAN, 1));
}

static void a_bound_is_never_rounded_down(void **state)
{
    (void)state;
    assert_string_equal(row_format_bound(1).text, "1");
    assert_string_equal(row_format_bound(1.1).text, "1.1");
    assert_string_equal(row_format_bound(4.0 / 3).text, "1.333334");
    assert_string_equal(row_format_bound(nextafter(1, 2)).text, "1.000001");
    assert_string_equal(row_format_bound(INFINITY).text, "");
    for (int step = 0; step < 5000; step++) {
        double bound = pow(1.0071, step);
        double shown = strtod(row_format_bound(bound).text, NULL);
        assert_true(shown >= bound && shown <= bound * (1 + 2e-6));
    }
}

/* For a file of `count` cases that was taken to have `size`, between two others. */
static void assert_each_case_is_dealt_once(uint64_t shards, uint64_t size, uint64_t count)
{
    int dealt[64] = {0};
    for (uint64_t shard = 0; shard < shards; shard++) {
        case_dealer dealer = dealer_new(shard_share(shard, shards, 5, size, size + 12), count);
        uint64_t given = 0;
        for (uint64_t i = 0; i < count; i++) {
            dealt[i] += dealer_gives(&dealer, i);
            given += dealer_gives(&dealer, i);
        }
        assert_int_equal(given, dealer.end - dealer.first);
    }
    for (uint64_t i = 0; i < count; i++)
        assert_int_equal(dealt[i], 1);
}

static void shards_miss_nothing_and_repeat_nothing(void **state)
{
    (void)state;
    for (uint64_t shards = 1; shards <= 40; shards++) {
        for (uint64_t count = 1; count <= 64; count++) {
            assert_each_case_is_dealt_once(shards, count, count);
            assert_each_case_is_dealt_once(shards, 1, count);
            assert_each_case_is_dealt_once(shards, 2 * count + 1, count);
        }
    }
}

static void each_shard_gets_short_and_long_cases(void **state)
{
    (void)state;
    enum { CASES = 2000, SHARDS = 8 };
    for (uint64_t shard = 0; shard < SHARDS; shard++) {
        case_dealer dealer = dealer_new(shard_share(shard, SHARDS, 0, CASES, CASES), CASES);
        uint64_t sum = 0;
        for (uint64_t i = 0; i < CASES; i++)
            sum += dealer_gives(&dealer, i) ? i : 0;
        assert_in_range(sum / (CASES / SHARDS), 950, 1050);
    }
}

static void the_list_of_preset_names_is_the_table(void **state)
{
    (void)state;
    char names[128] = "";
    for (size_t i = 0; preset_at(i); i++) {
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", i ? "|" : "", preset_at(i)->name);
    }
    assert_string_equal(names, PRESET_NAMES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_bound_fails_the_check),
        cmocka_unit_test(a_lost_route_fails_the_check),
        cmocka_unit_test(a_bound_is_never_rounded_down),
        cmocka_unit_test(shards_miss_nothing_and_repeat_nothing),
        cmocka_unit_test(each_shard_gets_short_and_long_cases),
        cmocka_unit_test(the_list_of_preset_names_is_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
