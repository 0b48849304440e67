// SMCDEL's files: their grouping and mistakes, and random forms against tables of truth values.

#include "base/text.h"
#include "frontends/smcdel/smcdel.h"
#include "tests/support/request.h"
#include "tests/support/test.h"

#include <string.h>

#define HEAD "VARS 1,2,3 LAW Top OBS a: 1 b: 2 "

static const char *result(task *t, const char *text) {
  const json_t *reply =
      test_request(t, "{`do`:`solve`,`text`:%s}", json_text(t, json_keep(t, json_string(text))));
  const json_t *first = json_array_get(json_object_get(reply, "queries"), 0);
  return first ? test_field(t, first, "result") : json_text(t, reply);
}

static void parse(task *t, void *text) {
  smcdel_parse(t, test_source(t, text));
}

TEST(operators_group_as_in_smcdel) {
  static const char *const pairs[][2] = {
      {"1 | 2 & 3", "(1 | 2) & 3"},         {"1 -> 2 -> 3", "(1 -> 2) -> 3"},
      {"1 iff 2 -> 3", "(1 iff 2) -> 3"},   {"1 -> 2 ∧ ¬3", "1 -> (2 & ~3)"},
      {"a knows that 1 & 2", "1 & 2"},      {"~K a 1 & 2", "Top"},
      {"3 & K a 1 -> 2", "3 & ~1"},         {"[! 1] 2 & 3", "(1 -> 2) & 3"},
      {"Exists 1 1 & ~1 | 2", "2"},         {"AND(1, a,b distknow that 2)", "1 & 2"},
      {"a knows whether (1, 2)", "Bot"},    {"a knows whether (a,b) comknow that 1", "Top"},
      {"ONEOF(1, 1, 2) --> 3\n", "~1 & 2"},
  };
  for (size_t i = 0; i < COUNT_OF(pairs); i++) {
    const char *text = text_format(t, HEAD "VALID? (%s) iff (%s)", pairs[i][0], pairs[i][1]);
    EXPECT_THAT(strcmp(result(t, text), "true") == 0, "%s", text);
  }
}

TEST(where_lists_the_true_variables_of_each_state) {
  EXPECT_TEXT(result(t, "VARS 12,0,07 LAW 12 -> 7 OBS Kate: 0 WHERE? ~0"), "[[],[7],[7,12]]");
  EXPECT_TEXT(result(t, HEAD "WHERE? Bot"), "[]");
}

TEST(outside_the_law_an_agent_may_know_anything) {
  EXPECT_TEXT(result(t, "VARS 1 LAW ~1 OBS a: 1 TRUE? {1} K a Bot"), "true");
  EXPECT_TEXT(result(t, "VARS 1 LAW ~1 OBS a: 1 TRUE? {} K a Bot"), "false");
}

TEST(mistakes_have_a_position) {
  EXPECT_CONTAINS(test_failure(t, parse, HEAD "\nVALID? 4"), "2:8: the variable 4 is not in VARS");
  EXPECT_CONTAINS(test_failure(t, parse, HEAD "\nVALID? K c 1"), "2:10: the agent 'c' is not in");
  EXPECT_CONTAINS(test_failure(t, parse, HEAD "\nVALID? 1 <-> 2"), "as 'iff'");
  EXPECT_CONTAINS(test_failure(t, parse, HEAD "\nVALID? (1 &"), "2:11: expected a formula");
  EXPECT_CONTAINS(test_failure(t, parse, "VARS 1 LAW K a 1 OBS a: 1"), "the law cannot speak");
}

static const char *numbers(task *t, int first, int last) {
  buffer out = {.task = t};
  for (int i = first; i <= last; i++)
    buffer_printf(&out, "%s%d", i > first ? "," : "", i);
  return buffer_text(&out);
}

TEST(too_many_states_to_list_are_refused_with_their_number) {
  EXPECT_CONTAINS(result(t, text_format(t, "VARS %s LAW 1 OBS a: 1 WHERE? Top", numbers(t, 1, 71))),
                  "this holds in 1180591620717411303424 states");
}

// Random forms. A state has a bit for each variable, and then one for each value revealed.

enum { VARIABLES = 3, AGENTS = 3, DEPTH = 4, STATES = 1 << (VARIABLES + DEPTH) };

typedef struct table {
  bool at[STATES];
} table;

typedef struct kripke {
  table lawful;
  unsigned seen[AGENTS], bits;
} kripke;

static table known_in(const kripke *m, unsigned seen, table fact) {
  table known = {0};
  for (unsigned s = 0; s < 1U << m->bits; s++) {
    known.at[s] = true;
    for (unsigned other = 0; other < 1U << m->bits; other++)
      known.at[s] &= !m->lawful.at[other] || (s ^ other) & seen || fact.at[other];
  }
  return known;
}

static table known_by(const kripke *m, const form *f, table fact) {
  unsigned pooled = 0;
  for (size_t i = 0; i < f->about.count; i++)
    pooled |= m->seen[f->about.items[i]];
  if (f->kind == FORM_KNOWS)
    return known_in(m, pooled, fact);
  for (size_t turn = 0; turn < f->about.count << (VARIABLES + 1); turn++) {
    const table own = known_in(m, m->seen[f->about.items[turn % f->about.count]], fact);
    for (unsigned s = 0; s < STATES; s++)
      fact.at[s] &= own.at[s];
  }
  return fact;
}

static table truth(kripke m, const form *f);

static table updated(kripke m, const form *f, table said) {
  const unsigned size = 1U << m.bits;
  const bool all_hear = !f->about.count;
  table out = {0};
  for (int value = 0; value < 2; value++) {
    kripke next = m;
    next.bits += !all_hear;
    for (unsigned s = 0; s < size; s++) {
      next.lawful.at[s] = m.lawful.at[s] && said.at[s] == (all_hear && value);
      next.lawful.at[size + s] = m.lawful.at[s] && said.at[s];
    }
    for (size_t i = 0; i < f->about.count; i++)
      next.seen[f->about.items[i]] |= size;
    const table then = truth(next, f->operands.items[1]);
    for (unsigned s = 0; s < size; s++)
      if (said.at[s] == value && (value || f->kind == FORM_REVEAL))
        out.at[s] = then.at[all_hear || !value ? s : size + s];
  }
  return out;
}

// Of a form with at most two operands.
static table truth(kripke m, const form *f) {
  table a = {0}, b = {0}, out = {0};
  if (f->operands.count)
    a = truth(m, f->operands.items[0]);
  if (f->kind == FORM_ANNOUNCE || f->kind == FORM_REVEAL)
    return updated(m, f, a);
  if (f->operands.count > 1)
    b = truth(m, f->operands.items[1]);
  if (f->kind == FORM_KNOWS || f->kind == FORM_COMMON) {
    for (unsigned s = 0; s < STATES; s++)
      b.at[s] = !a.at[s];
    a = known_by(&m, f, a);
    b = f->whether ? known_by(&m, f, b) : a;
  }
  const unsigned bit = f->about.count ? 1U << f->about.items[0] : 0;
  for (unsigned s = 0; s < 1U << m.bits; s++)
    out.at[s] = f->kind == FORM_VARIABLE                        ? s & bit
                : f->kind == FORM_NOT                           ? !a.at[s]
                : f->kind == FORM_AND                           ? a.at[s] && b.at[s]
                : f->kind == FORM_XOR || f->kind == FORM_ONE_OF ? a.at[s] != b.at[s]
                : f->kind == FORM_FORALL                        ? a.at[s] && a.at[s ^ bit]
                                                                : a.at[s] || b.at[s];
  return out;
}

// In a shape, # is a form, @ an agent and $ a variable. The first six may stand in a law.
static const char *random_form(task *t, random_state *random, int depth, bool modal) {
  // clang-format off
  static const char *const shapes[] = {
    "~#", "# | #", "# iff #", "# -> #", "ONEOF(#,#)", "Exists $ #", "# & #", "K @ #", "Kw @ #",
    "@,@ comknow that #", "@,@ comknow whether #", "@,@ distknow whether #",
    "[! #] #", "<! #> #", "[?! #] #", "[@ ?! #] #", "<@,@ ! #> #", "[@ ! #] #",
  };
  // clang-format on
  buffer out = {.task = t};
  for (const char *at =
           depth ? shapes[random_between(random, 0, modal ? (int)COUNT_OF(shapes) - 1 : 5)] : "$";
       *at; at++)
    if (*at == '#')
      buffer_printf(&out, "(%s)", random_form(t, random, depth - 1, modal));
    else
      buffer_printf(&out, "%c",
                    *at == '@'   ? "abc"[random_between(random, 0, AGENTS - 1)]
                    : *at == '$' ? "012"[random_between(random, 0, VARIABLES - 1)]
                                 : *at);
  return buffer_text(&out);
}

TEST(diagrams_agree_with_tables_inside_the_law_and_outside) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int round = 0; round < 150; round++, task_reset(scratch)) {
    const char *law = random_form(scratch, &random, 2, false);
    const char *text = text_format(scratch, "VARS 0,1,2 LAW %s OBS a: 0 b: 1 c: 0,2 VALID? %s", law,
                                   random_form(scratch, &random, 1 + round % DEPTH, true));
    smcdel_file *file = smcdel_parse(scratch, test_source(scratch, text));
    kripke m = {.seen = {1, 2, 5}, .bits = VARIABLES};
    m.lawful = truth(m, file->law);
    const table wanted = truth(m, file->queries.items[0].form);
    const checker *c = smcdel_checker(file);
    const bdd found = checker_where(c, file->queries.items[0].form);
    for (unsigned s = 0; s < 1U << VARIABLES; s++) {
      bool values[VARIABLES];
      for (size_t i = 0; i < VARIABLES; i++)
        values[i] = s >> c->variable_at[i] & 1;
      EXPECT_THAT(bdd_holds(c->manager, found, values) == wanted.at[s], "state %u of %s", s, text);
    }
  }
}
