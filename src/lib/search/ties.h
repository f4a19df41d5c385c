/* Which of two open nodes of equal f is expanded first. */
#ifndef TP_TIES_H
#define TP_TIES_H

#include "lib/field/units.h"

enum tp_ties { TP_TIES_NEWEST, TP_TIES_OLDEST, TP_TIES_HIGH_G, TP_TIES_LOW_G, TP_TIES };

/* As ties= spells it. */
static inline const char *tp_ties_name(enum tp_ties ties)
{
    static const char *const names[TP_TIES] = {"newest", "oldest", "high-g", "low-g"};
    return names[ties];
}

/* For a node that joins the open list as its `generated`th. The least goes first. */
static inline int64_t tp_tie(enum tp_ties ties, tp_cost g, uint64_t generated)
{
    const int64_t measure =
        (int64_t)(ties == TP_TIES_HIGH_G || ties == TP_TIES_LOW_G ? g : generated);
    return ties == TP_TIES_NEWEST || ties == TP_TIES_HIGH_G ? -measure : measure;
}

/* The same as a heap's order, where the highest goes first. */
static inline uint64_t tp_tie_order(int64_t tie)
{
    return (uint64_t)INT64_MAX - (uint64_t)tie;
}

#endif
