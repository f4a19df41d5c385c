/* The states that a timed search has reached: a cell, and a number of ticks since the start. */
#ifndef TP_STATES_H
#define TP_STATES_H

#include "lib/field/field.h"

#define TP_NO_STATE UINT32_MAX

struct tp_state {
    tp_cost g;
    uint32_t cell; /* its index in the field */
    uint32_t ticks, parent;
    bool is_open;
};

struct tp_states {
    struct tp_state *list;
    size_t count, capacity;
    uint32_t period; /* states this many ticks apart are one; 0 if none are */
    uint32_t *slots; /* a hash table of places in the list, each plus 1 */
    size_t slot_capacity;
    unsigned slot_bits;
};

void tp_states_reset(struct tp_states *states, uint32_t period);
void tp_states_release(struct tp_states *states);
/* Its place in the list, or TP_NO_STATE without memory. A new one has a g of UINT64_MAX. */
uint32_t tp_states_reach(struct tp_states *states, uint32_t cell, uint32_t ticks);

#endif
