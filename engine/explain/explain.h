// Explains a puzzle step by step, as a teacher would. docs/explanations.md describes the output.
//
// The JSON has the usual fields (kind, verdict, count, complete, solutions), and:
//
//   variables    [{"name":"c1","values":[0,1],"text":"the carry out of column 1"}], as declared
//   constraints  [CONSTRAINT], all of them
//   steps        [{"text":"...","constraints":[CONSTRAINT],"facts":[FACT],"derives":[FACT],
//                  "cases":[CASE],"then":"...","columns":[1,2],"contradiction":true}]
//                Read `text`, then `cases`, then `then`. The last four are there where they apply.
//   conflict     [CONSTRAINT], with no solution
//   forced       [FACT], with several answers; and `hints` [FACT] with `fewest_hints` true or false
//   worked       with several answers, more steps, which lead to `worked_solution`. One with
//                "choice":true derives what it chooses. `all_solutions` is there if they are few.
//   hint_lines   the hints as lines to add to the puzzle, where the kind has such lines
//   why          {"candidate":[FACT],"possible":false,"passes":[CONSTRAINT],
//                 "fails":CONSTRAINT or null,"text":"..."}, with `why`
//   candidates   [{"values":{"gems":"blue",...},"contradicts":CONSTRAINT or null,"text":"..."}],
//                with `cases`. A box puzzle adds "gems":"blue" and "truth":{"blue":[true],...}.
//
//   CONSTRAINT   {"name":"column 1","text":"E + L = S + 10*c1","line":2,"variables":["E",...]}
//   FACT         {"variable":"L","values":[0,5]}: it has one of these numbers, booleans or strings
//   CASE         {"assumes":FACT,"text":"B = 6 gives M = 5, which is L.","cases":[CASE]}
//
// Columns count from 1 at the right. A kind that explains itself has `steps` with `text`, and
// fields of its own.

#ifndef ENGINE_EXPLAIN_EXPLAIN_H
#define ENGINE_EXPLAIN_EXPLAIN_H

#include "engine/search.h"

// Writes the whole explanation, and gives the search behind its verdict. If that was cut short,
// or time ran out later, `cut_short` is set and what was written says so. DIMACS is bad input.
outcome explain(const puzzle *p, const explain_options *options, const report *out);

// The puzzle or its explanation as Graphviz DOT.
const char *explain_graph(task *t, const puzzle *p, const explain_options *options) NEVER_NULL;

typedef struct difficulty {
  size_t steps, cases; // in the explanation
  uint64_t score;      // grows with the length of the argument and the depth of its cases
  const char *grade;   // "easy", "medium", "hard" or "fiendish"
} difficulty;

// For a kind with a wording. The same puzzle always gets the same rating. Keeps nothing in `t`.
difficulty explain_difficulty(task *t, const puzzle *p);

#endif
