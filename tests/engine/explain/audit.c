// Looks for a counterexample by trying values, one variable after another. A constraint is cut into
// conjuncts, and all-different into pairs, so that each part is tested as soon as it can be.

#include "tests/engine/explain/audit.h"

#include "base/text.h"
#include "base/vec.h"
#include "engine/report.h"
#include "frontends/wording.h"
#include "ir/evaluate.h"
#include "tests/support/test.h"

#include <string.h>

const puzzle *audit_load(task *t, const char *text) {
  return puzzle_load(t, test_source(t, text), NULL);
}

json_t *audit_json(task *t, const puzzle *p, explain_options options) {
  report out = report_new(t, true, PAGE_PLAIN);
  outcome result = explain(p, &options, &out);
  if (result.cut_short)
    fail_with(t, result.cut_short);
  return out.json;
}

const char *audit_text(task *t, const char *text, explain_options options) {
  report out = report_new(t, false, PAGE_PLAIN);
  explain(audit_load(t, text), &options, &out);
  buffer line = {.task = t};
  for (const char *at = page_take(out.page); *at; at += strspn(at, " \n")) {
    size_t length = strcspn(at, " \n");
    buffer_printf(&line, "%.*s ", (int)length, at);
    at += length;
  }
  return buffer_text(&line);
}

typedef struct auditor {
  task *task;
  ir *graph;
  const json_t *variables, *constraints;
} auditor;

typedef VEC(ir_bool) condition_list;

static const json_t *field(const json_t *object, const char *key) {
  return json_object_get(object, key);
}

static size_t index_of(const json_t *list, const char *key, const json_t *wanted) {
  for (size_t i = 0; i < json_array_size(list); i++) {
    const json_t *item = json_array_get(list, i);
    if (json_equal(key ? field(item, key) : item, wanted))
      return i;
  }
  return SIZE_MAX;
}

static const json_t *domain_of(const auditor *a, size_t variable) {
  return field(json_array_get(a->variables, variable), "values");
}

static int64_t value_at(const auditor *a, size_t variable, size_t place) {
  const ir_variable *about = &ir_variable_at(a->graph, variable)->about;
  return about->values ? about->values[place] : about->least + (int64_t)place;
}

static ir_bool fact_holds(const auditor *a, const json_t *fact) {
  size_t variable = index_of(a->variables, "name", field(fact, "variable"));
  ir_bool any = IR_FALSE;
  for (size_t i = 0; i < json_array_size(field(fact, "values")); i++) {
    size_t place = index_of(domain_of(a, variable), NULL, json_array_get(field(fact, "values"), i));
    any = ir_or(a->graph, any, ir_variable_is(a->graph, variable, value_at(a, variable, place)));
  }
  return any;
}

static ir_bool facts_hold(const auditor *a, const json_t *facts) {
  ir_bool all = IR_TRUE;
  for (size_t i = 0; i < json_array_size(facts); i++)
    all = ir_and(a->graph, all, fact_holds(a, json_array_get(facts, i)));
  return all;
}

static ir_bool constraint_holds(const auditor *a, const json_t *cited) {
  return ir_constraint_at(a->graph, index_of(a->constraints, "name", field(cited, "name")))->holds;
}

static ir_bool constraints_hold(const auditor *a, const json_t *cited, size_t but) {
  ir_bool all = IR_TRUE;
  for (size_t i = 0; i < json_array_size(cited); i++)
    if (i != but)
      all = ir_and(a->graph, all, constraint_holds(a, json_array_get(cited, i)));
  return all;
}

static void cut_up(task *t, ir *g, ir_bool whole, condition_list *parts, condition_list *pairs) {
  ir_node node = *ir_node_at(g, whole);
  if (ir_is_negated(whole) || (node.kind != IR_AND && node.kind != IR_DISTINCT)) {
    vec_push(t, parts, whole);
    return;
  }
  const ir_ref *operands = task_copy(t, node.operands, node.count, sizeof(ir_ref));
  for (uint32_t i = 0; i < node.count; i++) {
    if (node.kind == IR_AND)
      cut_up(t, g, operands[i], parts, pairs);
    for (uint32_t k = 0; k < i && node.kind == IR_DISTINCT; k++)
      vec_push(
          t, pairs,
          ir_not(ir_equal(g, (ir_int){ir_index(operands[i])}, (ir_int){ir_index(operands[k])})));
  }
}

// A variable, and the parts that can be tested once it has a value.
typedef struct level {
  size_t variable;
  VEC(ir_evaluator *) tests;
} level;

static bool extends(const auditor *a, const level *levels, size_t count, int64_t *values) {
  if (count == 0)
    return true;
  for (size_t place = 0; place < json_array_size(domain_of(a, levels->variable)); place++) {
    values[levels->variable] = value_at(a, levels->variable, place);
    size_t passed = 0;
    while (passed < levels->tests.count && ir_evaluate(levels->tests.items[passed], values)->small)
      passed++;
    if (passed == levels->tests.count && extends(a, levels + 1, count - 1, values))
      return true;
  }
  return false;
}

static bool is_satisfiable(const auditor *a, ir_bool whole) {
  task *t = task_open(a->task);
  size_t variable_count = ir_variable_count(a->graph), count = 0;
  condition_list parts = {0}, conjuncts = {0}, pairs = {0};
  cut_up(t, a->graph, whole, &conjuncts, &pairs);
  for (int unary = 1; unary >= 0; unary--)
    for (size_t i = 0; i < conjuncts.count; i++)
      if ((ir_mentions(t, a->graph, conjuncts.items[i]).count == 1) == unary)
        vec_push(t, &parts, conjuncts.items[i]);
  for (size_t i = 0; i < pairs.count; i++)
    vec_push(t, &parts, pairs.items[i]);

  level *levels = NEW_ARRAY(t, level, variable_count);
  size_t *depths = NEW_ARRAY(t, size_t, variable_count); // from 1
  bool possible = true;
  for (size_t i = 0; i < parts.count; i++) {
    ir_set mentioned = ir_mentions(t, a->graph, parts.items[i]);
    size_t deepest = 0;
    for (size_t k = 0; k < mentioned.count; k++) {
      const uint32_t *v = &mentioned.items[k];
      if (depths[*v] == 0) {
        levels[count].variable = *v;
        depths[*v] = ++count;
      }
      deepest = depths[*v] > deepest ? depths[*v] : deepest;
    }
    if (deepest > 0)
      vec_push(t, &levels[deepest - 1].tests, ir_evaluator_new(t, a->graph, &parts.items[i], 1));
    else
      possible &= parts.items[i] == IR_TRUE;
  }
  possible = possible && extends(a, levels, count, NEW_ARRAY(t, int64_t, variable_count));
  task_close(t);
  return possible;
}

// Whether each fact follows from what is known of its variable.
static bool are_known(const auditor *a, const ir_bool *known, const json_t *facts) {
  for (size_t i = 0; i < json_array_size(facts); i++) {
    const json_t *fact = json_array_get(facts, i);
    size_t variable = index_of(a->variables, "name", field(fact, "variable"));
    if (is_satisfiable(a, ir_and(a->graph, known[variable], ir_not(fact_holds(a, fact)))))
      return false;
  }
  return true;
}

static void learn(const auditor *a, ir_bool *known, const json_t *facts) {
  for (size_t i = 0; i < json_array_size(facts); i++) {
    const json_t *fact = json_array_get(facts, i);
    size_t variable = index_of(a->variables, "name", field(fact, "variable"));
    known[variable] = ir_and(a->graph, known[variable], fact_holds(a, fact));
  }
}

static const char *audit_step(const auditor *a, ir_bool *known, const json_t *step) {
  ir *g = a->graph;
  if (!are_known(a, known, field(step, "facts")))
    return "uses a fact that no earlier step derives";
  ir_bool cited = ir_and(g, facts_hold(a, field(step, "facts")),
                         constraints_hold(a, field(step, "constraints"), SIZE_MAX));
  bool absurd = json_is_true(field(step, "contradiction"));
  if (!absurd && json_array_size(field(step, "derives")) == 0)
    return "derives nothing";
  if (is_satisfiable(a, absurd ? cited
                               : ir_and(g, cited, ir_not(facts_hold(a, field(step, "derives"))))))
    return "does not follow from what it cites";
  learn(a, known, field(step, "derives"));
  return NULL;
}

static json_t *facts_of_answer(const auditor *a, const json_t *answer) {
  json_t *facts = json_keep(a->task, json_array());
  for (size_t v = 0; v < json_array_size(a->variables); v++) {
    const char *name = json_string_value(field(json_array_get(a->variables, v), "name"));
    if (field(answer, name))
      json_push(a->task, facts,
                json_pack("{sss[O]}", "variable", name, "values", field(answer, name)));
  }
  return facts;
}

// The single values that are said to be forced, or else those that the answer gives to variables.
static json_t *conclusion_of(const auditor *a, const json_t *explanation) {
  const json_t *forced = field(explanation, "forced");
  json_t *facts =
      facts_of_answer(a, forced ? NULL : json_array_get(field(explanation, "solutions"), 0));
  for (size_t i = 0; i < json_array_size(forced); i++)
    if (json_array_size(field(json_array_get(forced, i), "values")) == 1)
      json_push(a->task, facts, json_incref(json_array_get(forced, i)));
  return facts;
}

static const char *audit_conflict(const auditor *a, const json_t *conflict) {
  if (is_satisfiable(a, constraints_hold(a, conflict, SIZE_MAX)))
    return "the conflict is none";
  for (size_t i = 0; i < json_array_size(conflict); i++)
    if (!is_satisfiable(a, constraints_hold(a, conflict, i)))
      return "the conflict is not minimal";
  return "";
}

static const char *audit_why(const auditor *a, const json_t *why) {
  ir_bool passed = ir_and(a->graph, facts_hold(a, field(why, "candidate")),
                          constraints_hold(a, field(why, "passes"), SIZE_MAX));
  if (!is_satisfiable(a, passed))
    return "the candidate does not pass what it is said to";
  if (!json_is_true(field(why, "possible")) &&
      is_satisfiable(a, ir_and(a->graph, passed, constraint_holds(a, field(why, "fails")))))
    return "the candidate does not fail where it is said to";
  return "";
}

// A choice must go with some solution, given what is known, and its opposite with another.
static const char *audit_choice(const auditor *a, ir_bool *known, const json_t *step) {
  ir *g = a->graph;
  ir_bool state = ir_and(g, ir_all(g, known, ir_variable_count(g)),
                         constraints_hold(a, a->constraints, SIZE_MAX));
  ir_bool chosen = facts_hold(a, field(step, "derives"));
  learn(a, known, field(step, "derives"));
  return !is_satisfiable(a, ir_and(g, state, chosen))           ? "chooses what no solution has"
         : !is_satisfiable(a, ir_and(g, state, ir_not(chosen))) ? "chooses what is forced"
                                                                : NULL;
}

static const char *audit_worked(const auditor *a, ir_bool *known, const json_t *explanation) {
  const json_t *steps = field(explanation, "worked");
  for (size_t i = 0; i < json_array_size(steps); i++) {
    const json_t *step = json_array_get(steps, i);
    const char *flaw = (field(step, "choice") ? audit_choice : audit_step)(a, known, step);
    if (flaw)
      return text_format(a->task, "worked step %zu %s", i + 1, flaw);
  }
  return are_known(a, known, facts_of_answer(a, field(explanation, "worked_solution")))
             ? ""
             : "the worked steps stop short of their answer";
}

const char *audit(task *t, const puzzle *p, const json_t *explanation) {
  auditor a = {t, ir_new(t), field(explanation, "variables"), field(explanation, "constraints")};
  const wording *words = p->kind->wording;
  p->kind->lower(words->recast ? words->recast(t, p->parsed) : p->parsed, a.graph, false);
  ir_bool *known = NEW_ARRAY(t, ir_bool, ir_variable_count(a.graph));
  for (size_t v = 0; v < ir_variable_count(a.graph); v++)
    known[v] = IR_TRUE;
  const json_t *steps = field(explanation, "steps"), *why = field(explanation, "why");
  learn(&a, known, field(why, "candidate"));

  bool absurd = false;
  for (size_t i = 0; i < json_array_size(steps); i++) {
    const char *flaw = audit_step(&a, known, json_array_get(steps, i));
    if (flaw)
      return text_format(t, "step %zu %s", i + 1, flaw);
    absurd = json_is_true(field(json_array_get(steps, i), "contradiction"));
  }
  if (absurd != (why ? json_is_false(field(why, "possible")) : !!field(explanation, "conflict")))
    return "the steps should end in a contradiction exactly if there is no solution";
  if (why || absurd)
    return why ? audit_why(&a, why) : audit_conflict(&a, field(explanation, "conflict"));
  return are_known(&a, known, conclusion_of(&a, explanation))
             ? audit_worked(&a, known, explanation)
             : "the steps stop short of the conclusion";
}
