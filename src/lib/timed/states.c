#include "lib/timed/states.h"

#include <string.h>

#include "base/alloc.h"
#include "base/array.h"

enum { FIRST_SLOT_BITS = 10 };

/* The table starts small again, so that one long query does not slow the short ones after it. */
void tp_states_reset(struct tp_states *states, uint32_t period)
{
    states->slot_bits = 0;
    states->count = 0;
    states->period = period;
}

void tp_states_release(struct tp_states *states)
{
    tp_free(states->slots);
    tp_free(states->list);
}

static uint32_t phase_of(const struct tp_states *states, uint32_t ticks)
{
    return states->period > 0 ? ticks % states->period : ticks;
}

/* The slot that holds the state, or the empty one where it belongs. */
static uint32_t *slot_of(const struct tp_states *states, uint32_t cell, uint32_t ticks)
{
    /* Four cells in a row hash alike and take neighbouring slots, which spares the cache. */
    const uint32_t phase = phase_of(states, ticks);
    const uint64_t mixed = ((uint64_t)phase << 32 | cell / 4) * UINT64_C(0x9e3779b97f4a7c15);
    const size_t mask = ((size_t)1 << states->slot_bits) - 1;
    for (size_t slot = (size_t)(mixed >> (64 - states->slot_bits)) + cell % 4;; slot++) {
        uint32_t *found = &states->slots[slot & mask];
        if (*found == 0)
            return found;
        const struct tp_state *state = &states->list[*found - 1];
        if (state->cell == cell && phase_of(states, state->ticks) == phase)
            return found;
    }
}

static bool grow_slots(struct tp_states *states)
{
    const unsigned bits = states->slot_bits > 0 ? states->slot_bits + 1 : FIRST_SLOT_BITS;
    uint32_t *slots =
        tp_reserve(states->slots, &states->slot_capacity, (size_t)1 << bits, sizeof *slots);
    if (!slots)
        return false;
    memset(slots, 0, sizeof *slots << bits);
    states->slots = slots;
    states->slot_bits = bits;
    for (size_t i = 0; i < states->count; i++)
        *slot_of(states, states->list[i].cell, states->list[i].ticks) = (uint32_t)i + 1;
    return true;
}

uint32_t tp_states_reach(struct tp_states *states, uint32_t cell, uint32_t ticks)
{
    if (states->count >= (size_t)1 << states->slot_bits >> 1 && !grow_slots(states))
        return TP_NO_STATE;
    uint32_t *slot = slot_of(states, cell, ticks);
    if (*slot > 0)
        return *slot - 1;
    struct tp_state *list =
        tp_reserve(states->list, &states->capacity, states->count + 1, sizeof *list);
    if (!list)
        return TP_NO_STATE;
    states->list = list;
    list[states->count++] = (struct tp_state){.g = UINT64_MAX, .cell = cell, .ticks = ticks};
    *slot = (uint32_t)states->count;
    return *slot - 1;
}
