#include "report/shards.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "base/text.h"

enum { MOST_NAMED = 10, MESSAGE_SIZE = 512 };

typedef struct run_record {
    uint32_t label, shards;
    uint32_t seen;
    uint64_t most_cases; /* in any of its shards */
} run_record;

typedef struct shard_record {
    uint32_t run, index;
    uint64_t cases, latest_case;
} shard_record;

shard_list shards_new(void)
{
    return (shard_list){.runs.record_size = sizeof(run_record),
                        .shards.record_size = sizeof(shard_record)};
}

void shards_free(shard_list *list)
{
    names_free(&list->runs);
    names_free(&list->shards);
}

bool shards_enrol(shard_list *list, const char *shard, uint32_t label, uint32_t *number)
{
    tp_span rest = tp_span_of(shard);
    int64_t index, count;
    *number = NO_SHARD;
    const tp_span first = tp_next_word(&rest), middle = tp_next_word(&rest), last = tp_trim(rest);
    if (!tp_parse_integer(first.text, first.length, &index) || !tp_span_is(middle, "of") ||
        !tp_parse_integer(last.text, last.length, &count) || index < 1 || index > count ||
        count > INT32_MAX)
        return true;
    const uint32_t known = list->shards.count;
    uint32_t run;
    if (!names_add_pair(&list->runs, label, (uint32_t)count, &run) ||
        !names_add_pair(&list->shards, run, (uint32_t)index, number))
        return false;
    run_record *whole = names_record(&list->runs, run);
    *whole = (run_record){label, (uint32_t)count, whole->seen + (*number == known), 0};
    *(shard_record *)names_record(&list->shards, *number) =
        (shard_record){.run = run, .index = (uint32_t)index};
    return true;
}

void shards_count(shard_list *list, uint32_t number, uint64_t case_number)
{
    if (number == NO_SHARD)
        return;
    shard_record *shard = names_record(&list->shards, number);
    run_record *run = names_record(&list->runs, shard->run);
    shard->cases += shard->latest_case != case_number;
    shard->latest_case = case_number;
    run->most_cases = shard->cases > run->most_cases ? shard->cases : run->most_cases;
}

typedef struct label_words {
    char text[240];
} label_words;

static label_words words_for_label(const name_table *labels, const run_record *run)
{
    label_words words = {""};
    const char *label = names_text(labels, run->label);
    if (*label)
        snprintf(words.text, sizeof words.text, " with the label '%.200s'", label);
    return words;
}

static void describe_missing(const shard_list *list, uint32_t number, const name_table *labels,
                             char *message)
{
    const run_record *run = names_record(&list->runs, number);
    const uint32_t missing = run->shards - run->seen;
    char named[MOST_NAMED * 12 + 1] = "";
    for (uint32_t index = 1, count = 0, used = 0; count < missing && count < MOST_NAMED; index++)
        if (!names_has_pair(&list->shards, number, index))
            used += (uint32_t)snprintf(named + used, sizeof named - used, "%s%" PRIu32,
                                       count++ ? ", " : "", index);
    snprintf(message, MESSAGE_SIZE, "there are no rows from shard%s %s%s of %" PRIu32 "%s%s",
             missing == 1 ? "" : "s", named, missing > MOST_NAMED ? " and more" : "", run->shards,
             words_for_label(labels, run).text,
             run->most_cases == 1 ? ", as is right if the run has fewer cases than shards" : "");
}

void shards_warn(const shard_list *list, const name_table *labels,
                 void (*warn)(const char *message))
{
    char message[MESSAGE_SIZE];
    for (uint32_t i = 0, warnings = 0; i < list->runs.count && warnings < MOST_NAMED; i++) {
        const run_record *run = names_record(&list->runs, i);
        if (run->seen < run->shards) {
            describe_missing(list, i, labels, message);
            warn(message);
            warnings++;
        }
    }
    /* The shards of a run differ by one case at most. */
    for (uint32_t i = 0, warnings = 0; i < list->shards.count && warnings < MOST_NAMED; i++) {
        const shard_record *shard = names_record(&list->shards, i);
        const run_record *run = names_record(&list->runs, shard->run);
        if (shard->cases + 1 < run->most_cases) {
            snprintf(message, sizeof message,
                     "shard %" PRIu32 " of %" PRIu32 "%s has %" PRIu64
                     " cases, and another %" PRIu64 ": was it cut short?",
                     shard->index, run->shards, words_for_label(labels, run).text, shard->cases,
                     run->most_cases);
            warn(message);
            warnings++;
        }
    }
}
