#include "base/limit.h"

// Nesting can be raised only as far as an 8 MiB stack is sure to hold, and the others as far as
// their 32-bit indexes reach.
const limit_rule limit_rules[LIMIT_COUNT] = {
    [LIMIT_INPUT] = {"input", "bytes of input", 32 << 20, INT32_MAX},
    [LIMIT_NESTING] = {"nesting", "levels of nesting", 500, 2000},
    [LIMIT_DOMAIN] = {"domain", "values of one unknown", 10000000, INT32_MAX},
    [LIMIT_EXPANSION] = {"expansion", "items from loops, lists and calls", 5000000, INT32_MAX},
    [LIMIT_BITS] = {"bits", "bits in one number", 100000, 100000000},
    [LIMIT_WORLDS] = {"worlds", "worlds", 50000000, INT32_MAX},
    [LIMIT_CLAUSES] = {"clauses", "clauses", 20000000, 500000000},
    [LIMIT_NODES] = {"nodes", "nodes of decision diagrams", 4000000, 100000000},
    [LIMIT_ROUNDS] = {"rounds", "rounds", 10000, INT32_MAX},
};
