#include "report/names.h"

#include <stdalign.h>
#include <string.h>

#include "base/alloc.h"
#include "base/array.h"
#include "base/number.h"
#include "base/random.h"
#include "base/text.h"

struct name_entry {
    uint64_t hash;
    size_t size;
    alignas(max_align_t) char bytes[]; /* the record, the name, a NUL */
};

static uint64_t mix(uint64_t bits)
{
    return tp_random_next(&(tp_random){bits});
}

uint64_t names_hash(uint64_t seed, const void *bytes, size_t size)
{
    const unsigned char *next = bytes;
    uint64_t hash = mix(seed) ^ size;
    for (; size >= sizeof hash; size -= sizeof hash, next += sizeof hash) {
        uint64_t word;
        memcpy(&word, next, sizeof word);
        hash = mix(hash) ^ word;
    }
    uint64_t tail = 0;
    memcpy(&tail, next, size);
    return mix(mix(hash) ^ tail);
}

const char *names_text(const name_table *names, uint32_t number)
{
    return names->entries[number]->bytes + names->record_size;
}

void *names_record(const name_table *names, uint32_t number)
{
    return names->entries[number]->bytes;
}

/* The slot that holds the name, or the empty one where it belongs. */
static uint32_t *find_slot(const name_table *names, uint64_t hash, const void *name, size_t size)
{
    for (uint64_t probe = hash;; probe++) {
        uint32_t *slot = &names->slots[probe & (names->slot_count - 1)];
        if (*slot == 0)
            return slot;
        const struct name_entry *entry = names->entries[*slot - 1];
        if (entry->hash == hash && entry->size == size &&
            memcmp(names_text(names, *slot - 1), name, size) == 0)
            return slot;
    }
}

static bool make_room(name_table *names)
{
    if (names->count < names->slot_count / 2)
        return true;
    size_t slot_count = names->slot_count ? names->slot_count * 2 : 16;
    struct name_entry **entries =
        tp_reserve(names->entries, &names->capacity, slot_count / 2, sizeof(struct name_entry *));
    if (!entries)
        return false;
    names->entries = entries;
    uint32_t *slots = tp_allocate(slot_count, sizeof *slots);
    if (!slots)
        return false;
    tp_free(names->slots);
    names->slots = slots;
    names->slot_count = slot_count;
    for (uint32_t i = 0; i < names->count; i++)
        *find_slot(names, entries[i]->hash, names_text(names, i), entries[i]->size) = i + 1;
    return true;
}

static bool add_bytes(name_table *names, const void *name, size_t size, uint32_t *number)
{
    if (!make_room(names))
        return false;
    uint64_t hash = names_hash(0, name, size);
    uint32_t *slot = find_slot(names, hash, name, size);
    if (*slot == 0) {
        struct name_entry *entry = tp_allocate(1, sizeof *entry + names->record_size + size + 1);
        if (!entry)
            return false;
        entry->hash = hash;
        entry->size = size;
        memcpy(entry->bytes + names->record_size, name, size);
        names->entries[names->count] = entry;
        *slot = ++names->count;
    }
    *number = *slot - 1;
    return true;
}

bool names_add(name_table *names, const char *name, uint32_t *number)
{
    return add_bytes(names, name, strlen(name), number);
}

bool names_add_pair(name_table *names, uint32_t first, uint32_t second, uint32_t *number)
{
    const uint32_t pair[] = {first, second};
    return add_bytes(names, pair, sizeof pair, number);
}

bool names_has_pair(const name_table *names, uint32_t first, uint32_t second)
{
    const uint32_t pair[] = {first, second};
    return names->count > 0 &&
           *find_slot(names, names_hash(0, pair, sizeof pair), pair, sizeof pair) != 0;
}

void names_free(name_table *names)
{
    for (uint32_t i = 0; i < names->count; i++)
        tp_free(names->entries[i]);
    tp_free(names->entries);
    tp_free(names->slots);
}

/* Reads digits, with any fraction, and moves past them. */
static double take_number(const char **text)
{
    static const char digits[] = "0123456789";
    size_t length = strspn(*text, digits);
    if ((*text)[length] == '.' && tp_is_digit((*text)[length + 1]))
        length += 1 + strspn(*text + length + 1, digits);
    double value = 0;
    tp_parse_number(*text, length, &value);
    *text += length;
    return value;
}

int names_compare(const char *one, const char *other)
{
    const char *a = one, *b = other;
    while (*a || *b) {
        if (tp_is_digit(*a) && tp_is_digit(*b)) {
            double first = take_number(&a), second = take_number(&b);
            if (first != second)
                return first < second ? -1 : 1;
        } else if (*a++ != *b++) {
            return (unsigned char)a[-1] - (unsigned char)b[-1];
        }
    }
    return strcmp(one, other);
}
