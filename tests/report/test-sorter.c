#include "base/array.h"
#include "report/names.h"
#include "report/sorter.h"
#include "support/unit.h"

static int by_value(const void *one, const void *other)
{
    const uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

static tacpath_status expect_next(void *context, const void *record, tacpath_error *error)
{
    uint32_t *next = context;
    (void)error;
    assert_int_equal(*(const uint32_t *)record, (*next)++);
    return TACPATH_OK;
}

/* With room for 3 records, the counts lie on either side of a first run and of each merge. */
static void any_number_of_records_comes_out_in_order(void **state)
{
    (void)state;
    static const uint32_t counts[] = {0, 1, 3, 4, 45, 47, 48, 49, 765, 768, 769, 1000};
    for (size_t c = 0; c < TP_COUNT(counts); c++) {
        sorter *records = sorter_new(sizeof(uint32_t), 3, by_value, NULL);
        assert_non_null(records);
        for (uint32_t i = 0; i < counts[c]; i++) {
            const uint32_t shuffled = (i + 1) * 7919 % counts[c];
            assert_int_equal(sorter_add(records, &shuffled, NULL), TACPATH_OK);
        }
        uint32_t next = 0;
        assert_int_equal(sorter_finish(records, expect_next, &next, NULL), TACPATH_OK);
        assert_int_equal(next, counts[c]);
        sorter_free(records);
    }
}

static void names_keep_their_numbers_and_records(void **state)
{
    (void)state;
    name_table names = {.record_size = sizeof(uint32_t)};
    for (uint32_t round = 0; round < 2; round++) {
        for (uint32_t i = 0; i < 1000; i++) {
            uint32_t number;
            assert_true(names_add_pair(&names, i / 10, i % 10, &number));
            assert_int_equal(number, i);
            uint32_t *record = names_record(&names, number);
            assert_int_equal(*record, round * i);
            *record = i;
        }
    }
    names_free(&names);
}

static void numbers_in_names_sort_by_value(void **state)
{
    (void)state;
    static const char *const sorted[] = {"",        "02",     "2",     "10",     "a2.map",
                                         "a10.map", "b=1.05", "b=1.1", "b=1.10", "b=2"};
    for (size_t i = 0; i < TP_COUNT(sorted); i++) {
        for (size_t j = 0; j < TP_COUNT(sorted); j++) {
            const int order = names_compare(sorted[i], sorted[j]);
            assert_int_equal((order > 0) - (order < 0), (i > j) - (i < j));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_records_comes_out_in_order),
        cmocka_unit_test(names_keep_their_numbers_and_records),
        cmocka_unit_test(numbers_in_names_sort_by_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
