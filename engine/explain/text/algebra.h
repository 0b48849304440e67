// Equations as a reader sees them: with the known values written in, and with a word on why a move
// gets what it does from one.

#ifndef ENGINE_EXPLAIN_TEXT_ALGEBRA_H
#define ENGINE_EXPLAIN_TEXT_ALGEBRA_H

#include "engine/explain/text/phrase.h"

// The rule with the single values among the facts written in: "E + 5 = S". Any rule will do.
const char *algebra_read(const model *m, const rule *r, fact_list known) NEVER_NULL;

// Whether that is in the engine's form, with like terms gathered, rather than as the puzzle has it.
bool algebra_is_reworded(const model *m, const rule *r);

// "equations a and b (from columns 1, 2 and 4)", of combinations that have their letters.
const char *algebra_recall(const model *m, rule_list lettered) NEVER_NULL;

// How a combination is made: "adding columns 1 and 2 cancels E and S, leaving 2*L = 9*c1 + 10*c2".
// The known values are written in. If `brief`, it does not say what cancels.
const char *algebra_derivation(const model *m, const rule *r, fact_list known,
                               bool brief) NEVER_NULL;

// Whether the move's equation has just one unknown left, and a whole value for it; and which.
bool algebra_solves(const model *m, const move *made, int *variable, int64_t *value);

// Whether it can be solved at sight, as 8 = N + 10*c4 and 2*B = 14 can.
bool algebra_is_plain(const model *m, const move *made);

// "S + c3 + 1 is at most 11" or "2*L and 10*c2 are even", with no text if there is no remark.
clause algebra_remark(const model *m, const move *made);

// Whether a move compares the sizes of the sides of an equation that is not linear.
bool move_is_by_size(const model *m, const move *made);

// Whether all that is left of the move's rule is that two variables are equal.
bool algebra_equates_two(const model *m, const move *made, int variables[2]);

#endif
