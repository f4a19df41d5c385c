/* Numbers each distinct name from 0, in the order seen, and keeps a record of any type for it. */
#ifndef REPORT_NAMES_H
#define REPORT_NAMES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts as zeros but for `record_size`, which may be 0 too. */
typedef struct name_table {
    size_t record_size;
    uint32_t count;
    struct name_entry **entries;
    size_t capacity;
    uint32_t *slots; /* open addressing: an entry's number + 1, or 0 */
    size_t slot_count;
} name_table;

/* Finds the name, or adds it with a record of zeros. False if memory runs out. */
bool names_add(name_table *names, const char *name, uint32_t *number);
/* The same, for a name that is a pair of numbers from other tables. */
bool names_add_pair(name_table *names, uint32_t first, uint32_t second, uint32_t *number);
bool names_has_pair(const name_table *names, uint32_t first, uint32_t second);
/* Both stay where they are until the table is freed. */
const char *names_text(const name_table *names, uint32_t number);
void *names_record(const name_table *names, uint32_t number);
void names_free(name_table *names);

/* Any seed gives a well-mixed hash, unrelated to that of another seed. */
uint64_t names_hash(uint64_t seed, const void *bytes, size_t size);
/* As strcmp, but numbers in the names compare by value: "2" < "10", and "b=1.05" < "b=1.1". */
int names_compare(const char *one, const char *other);

#endif
