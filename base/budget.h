// The one table of effort budgets: how much work goes into anything that may be given up.
//
// A budget counts steps and never seconds, so the same input gives the same output on any machine.
// A step is about ten nanoseconds of work, unless the row names another unit. Sizes past which
// input is refused are in base/limit.h.

#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

enum { STEPS_PER_PROPAGATION = 16 }; // of PicoSAT

enum {
  // Presolve
  BUDGET_NARROWING = 16,                  // rounds over all conditions
  BUDGET_COMPILING = 20000,               // nodes of one condition
  BUDGET_SEARCH = 40000,                  // to list the cases
  BUDGET_SEARCH_TO_COUNT = 200000,        // to count them
  BUDGET_SEARCH_BEFORE_COUNTER = 6000000, // before the model counter's first turn
  BUDGET_SEARCH_PER_ANSWER = 4000,        // earned by each answer
  BUDGET_ARITHMETIC = 20000000,           // instead of those, on large numbers
  BUDGET_ARITHMETIC_PER_ANSWER = 1000000, //
  BUDGET_ARITHMETIC_PLANNED = 200000000,  // the longest search that planning reckons with
  BUDGET_ARITHMETIC_IN_SIGHT = 5000,      // times BUDGET_ARITHMETIC, while the end is in sight

  // Backends
  BUDGET_CONFIRM_UNSAT = 1000000, // propagations, to check an external solver's word
  BUDGET_BLOCKING = 256, // answers from PicoSAT, before a list goes on without blocking clauses
  BUDGET_BEFORE_COUNTER = 100, // answers listed and rechecked, before a count goes to the counter
  BUDGET_LITERALS_BEFORE_COUNTER = 6000000, // but past two, only so many literals in all
  BUDGET_HEAD_START = 500,   // for each literal, to list a few models before the counter is set up
  BUDGET_RACE_HEAT = 100000, // for each of the counter's searches, before any is preferred
  BUDGET_RACE_ROUND = 4000000,   // the most for the leading one, before they are compared again
  BUDGET_ELIMINATION = 20000000, // neighbours read, to find a tree decomposition
  BUDGET_REFINEMENT = 100,       // rounds of colouring, to give a component its canonical form

  // Proofs
  BUDGET_BEFORE_SPLIT = 4000000, // ticks of clause learning, before a case split is considered
  BUDGET_SPLIT_PROBES = 64,      // random paths, to forecast its cost

  // Setting
  BUDGET_COVER_FIRST = 50000, // to search for a cover, before the solver's first turn
  BUDGET_CUTS = 100, // models cut off in a row, and one for each edge, before the full encoding
  BUDGET_OPTIMUM_LEAP = 2000000, // to find a cost much lower than the best so far

  // Side questions
  BUDGET_RELAXED_RULE = 200000000, // to solve a cryptarithm under one relaxed rule
  BUDGET_EXAM = 2000000000,        // to list the answers behind a choice, a count or a cipher
  BUDGET_SLIPS = 200,              // rooms read and solved, to find how one was mistyped

  // Knowledge
  BUDGET_LISTING_PER_WORLD = 30,     // operands read for each world of the limit, before a review
  BUDGET_FORECAST_PER_WORLD = 1500,  // and the most that the listing may then be on course for
  BUDGET_SIZING_WORLDS = 100000000,  // operands read past the limit, to say by how much
  BUDGET_CONFLICT = 400000000,       // worlds judged, to find the lines that conflict
  BUDGET_WORLD_HINTS = 200000000,    // values read, to find the fewest hints
  BUDGET_DIAGRAMS_LEAST = 500000,    // worlds judged, for which diagrams are tried before arrays
  BUDGET_DIAGRAMS_GIVENS = 16000000, // and one more for each case, up to so many
  BUDGET_WORLDS_TURN = 250000000,    // then for the givens, by arrays and again by diagrams
  BUDGET_RECHECK = 100000,           // to recheck a puzzle's answers from the definitions
  BUDGET_RECHECK_CASES = 1024,       // cases behind one agent's doubt, past which that is not begun

  // Explanations
  BUDGET_LISTING_CASES = 200000000,   // to list the cases behind the answers
  BUDGET_COUNT_TO_EXPLAIN = 50000000, // to count the answers, if they are too many to list
  BUDGET_ARGUMENT = 140000000,        // values and rules looked at, to find an argument
  BUDGET_ARGUMENT_PER_WORD = 16000,   // of the best so far, to look for a shorter one
  BUDGET_RATING = 30000000,           // instead of BUDGET_ARGUMENT, to rate a puzzle
  BUDGET_ROUTES = 10000000,           // the same, to compare the choices that lead to an answer
  BUDGET_HINTS = 3000000,             // cases looked at, to find the fewest hints
  BUDGET_HINTS_BY_SOLVER = 3000000,   // propagations, as are all below: to take needless hints back
  BUDGET_ONE_HINT = 100000,           // past which a hint stays, needed or not
  BUDGET_POSSIBLE_VALUES = 3000000,   // to find which values occur in a solution
  BUDGET_ONE_VALUE = 300000,          // past which a value counts as possible
  BUDGET_CORES = 200000,              // to find the constraints behind each next fact
  BUDGET_ONE_CORE = 5000,             // past which a fact is not an easy one
  BUDGET_MINIMAL_CONFLICT = 400000,   // for each constraint that a conflict may do without
  BUDGET_CONFIRM_STEPS = 300000,      // to confirm the steps
  BUDGET_CONFIRM_ONE_STEP = 20000,    //
};

#endif
