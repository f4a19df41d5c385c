#include "report/audit.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_WARNINGS = 10, MESSAGE_SIZE = 1536 };

/* The cases in which a search, a label or a pair of them was seen. */
typedef struct attendance {
    uint64_t cases;
    uint64_t latest; /* the case's number, from 1 */
} attendance;

typedef struct search_record {
    attendance seen;
    row_tally lacking; /* each case by its first row */
    bool strays;       /* it has a case that the first search lacks */
    case_sample sample;
} search_record;

typedef struct pair_record {
    attendance seen;
    uint32_t label, search;
    row_origin latest_row;
} pair_record;

audit audit_new(const char *const *paths)
{
    return (audit){.paths = paths,
                   .searches.record_size = sizeof(search_record),
                   .labels.record_size = sizeof(attendance),
                   .pairs.record_size = sizeof(pair_record),
                   .shards = shards_new()};
}

void audit_free(audit *checks)
{
    names_free(&checks->searches);
    names_free(&checks->labels);
    names_free(&checks->pairs);
    shards_free(&checks->shards);
}

bool audit_enrol(audit *checks, const result *item, uint32_t file, audit_entry *entry)
{
    uint32_t number;
    entry->origin = (row_origin){file, item->line};
    if (!names_add(&checks->labels, item->row.label, &entry->label) ||
        !names_add(&checks->searches, item->row.search, &number) ||
        !names_add_pair(&checks->pairs, entry->label, number, &entry->pair) ||
        !shards_enrol(&checks->shards, item->row.shard, entry->label, &entry->shard))
        return false;
    pair_record *record = names_record(&checks->pairs, entry->pair);
    record->label = entry->label;
    record->search = number;
    search_record *search = names_record(&checks->searches, number);
    case_sample_add(&search->sample, item, entry->origin);
    return true;
}

const char *audit_label(const audit *checks, uint32_t pair)
{
    const pair_record *record = names_record(&checks->pairs, pair);
    return names_text(&checks->labels, record->label);
}

const char *audit_search(const audit *checks, uint32_t pair)
{
    const pair_record *record = names_record(&checks->pairs, pair);
    return names_text(&checks->searches, record->search);
}

int row_origin_compare(row_origin one, row_origin other)
{
    if (one.file != other.file)
        return one.file < other.file ? -1 : 1;
    return (one.line > other.line) - (one.line < other.line);
}

/* True if it is the earliest so far. */
static bool tally(row_tally *rows, row_origin origin)
{
    const bool earliest = rows->count++ == 0 || row_origin_compare(origin, rows->first) < 0;
    if (earliest)
        rows->first = origin;
    return earliest;
}

/* False if it was seen in this case already. */
static bool attend(const audit *checks, attendance *seen)
{
    if (seen->latest == checks->cases + 1)
        return false;
    seen->latest = checks->cases + 1;
    seen->cases++;
    return true;
}

bool audit_row(audit *checks, const audit_entry *entry)
{
    const row_origin origin = entry->origin;
    pair_record *record = names_record(&checks->pairs, entry->pair);
    shards_count(&checks->shards, entry->shard, checks->cases + 1);
    if (!attend(checks, &record->seen)) {
        if (tally(&checks->duplicates, origin))
            checks->duplicated = record->latest_row;
        return false;
    }
    record->latest_row = origin;
    search_record *search = names_record(&checks->searches, record->search);
    attend(checks, &search->seen);
    attend(checks, names_record(&checks->labels, record->label));
    tally(&checks->case_rows, origin);
    return true;
}

void audit_end_case(audit *checks)
{
    checks->cases++;
    const search_record *first = names_record(&checks->searches, 0);
    for (uint32_t i = 0; i < checks->searches.count; i++) {
        search_record *search = names_record(&checks->searches, i);
        if (search->seen.latest != checks->cases)
            tally(&search->lacking, checks->case_rows.first);
        else
            search->strays |= first->seen.latest != checks->cases;
    }
    checks->case_rows.count = 0;
}

/* Writes a warning of the cases that the search lacks. False if it lacks none. */
static bool describe_search(const audit *checks, uint32_t number, char *message)
{
    const search_record *search = names_record(&checks->searches, number);
    const row_tally lacking = search->lacking;
    snprintf(message, MESSAGE_SIZE,
             "%.200s lacks %" PRIu64 " of the %" PRIu64 " cases, such as that of %.500s:%" PRId32,
             names_text(&checks->searches, number), lacking.count, checks->cases,
             checks->paths[lacking.first.file], lacking.first.line);
    return lacking.count > 0;
}

/* The same for a search that has every case, but not under every label that it ran with. */
static bool describe_pair(const audit *checks, uint32_t number, char *message)
{
    const pair_record *pair = names_record(&checks->pairs, number);
    const search_record *search = names_record(&checks->searches, pair->search);
    const attendance *label = names_record(&checks->labels, pair->label);
    snprintf(message, MESSAGE_SIZE,
             "%.200s lacks %" PRIu64 " of the %" PRIu64 " cases with the label '%.200s'",
             audit_search(checks, number), label->cases - pair->seen.cases, label->cases,
             audit_label(checks, number));
    return pair->seen.cases < label->cases && search->lacking.count == 0;
}

/* Two searches that each have cases which the other lacks may only name them differently. */
static bool describe_mismatch(const audit *checks, char *message)
{
    const search_record *first = names_record(&checks->searches, 0);
    for (uint32_t i = 1; i < checks->searches.count; i++) {
        const search_record *search = names_record(&checks->searches, i);
        char contrast[1024];
        if (search->strays && search->lacking.count > 0 &&
            case_sample_contrast(&search->sample, &first->sample, checks->paths, contrast,
                                 sizeof contrast)) {
            snprintf(message, MESSAGE_SIZE, "the cases of %.200s and %.200s differ in %s",
                     names_text(&checks->searches, i), names_text(&checks->searches, 0), contrast);
            return true;
        }
    }
    return false;
}

void audit_warn(const audit *checks, audit_warner warn)
{
    char message[MESSAGE_SIZE];
    const row_tally duplicates = checks->duplicates;
    if (duplicates.count > 0) {
        snprintf(message, sizeof message,
                 "left out %" PRIu64 " duplicate row%s: %.400s:%" PRId32
                 " has the case, search and label of %.400s:%" PRId32,
                 duplicates.count, duplicates.count == 1 ? "" : "s",
                 checks->paths[duplicates.first.file], duplicates.first.line,
                 checks->paths[checks->duplicated.file], checks->duplicated.line);
        warn(message);
    }
    size_t gaps = 0;
    for (uint32_t i = 0; i < checks->searches.count; i++)
        if (describe_search(checks, i, message) && ++gaps <= MOST_WARNINGS)
            warn(message);
    for (uint32_t i = 0; i < checks->pairs.count; i++)
        if (describe_pair(checks, i, message) && ++gaps <= MOST_WARNINGS)
            warn(message);
    if (gaps > MOST_WARNINGS) {
        snprintf(message, sizeof message, "and %zu more searches lack cases", gaps - MOST_WARNINGS);
        warn(message);
    }
    if (describe_mismatch(checks, message))
        warn(message);
    shards_warn(&checks->shards, &checks->labels, warn);
}
