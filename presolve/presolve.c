// First the domains are narrowed. Then a search tries to list the cases, and if it does, one table
// of them takes the place of all the conditions; the encoder makes that a decision diagram. If it
// does not, the puzzle is encoded as it was stated, over the narrower domains.

#include "presolve/presolve.h"

#include "base/budget.h"
#include "base/text.h"
#include "presolve/narrow.h"
#include "presolve/order.h"
#include "presolve/tabulate.h"

#include <inttypes.h>
#include <math.h>

// Empties the domains of the derived variables that restatements have made needless.
static void leave_out_unused(task *t, ir *g, csp *puzzle) {
  if (ir_restatement_count(g) == 0)
    return;
  ir_bool_list roots = {0};
  for (size_t i = 0; i < puzzle->conditions.count; i++)
    vec_push(t, &roots, puzzle->conditions.items[i]);
  for (size_t i = 0; i < ir_ask_count(g); i++)
    vec_push(t, &roots, ir_ref_of(ir_ask_at(g, i)->value));
  ir_set used = ir_cone(t, g, roots.items, roots.count);
  for (size_t i = 0; i < ir_variable_count(g); i++) {
    const ir_declaration *declared = ir_variable_at(g, i);
    if (declared->about.derived && ir_set_find(used, ir_index(declared->ref)) == SIZE_MAX)
      puzzle->domains[i] = (ir_domain){0};
  }
}

// Returns how many domains that changed.
static size_t adopt_domains(task *t, const ir *g, csp *puzzle, const ir_domain *narrowed) {
  size_t changed = 0;
  for (size_t i = 0; i < ir_variable_count(g); i++) {
    ir_domain d = narrowed[i];
    if (d.count == 0 || d.count == puzzle->domains[i].count)
      continue;
    if (d.values)
      d.values = task_copy(t, d.values, (size_t)d.count, sizeof *d.values);
    puzzle->domains[i] = d;
    changed++;
  }
  return changed;
}

static void state_no_case(task *t, const ir *g, csp *puzzle) {
  for (size_t i = 0; i < ir_variable_count(g); i++)
    puzzle->domains[i] = domain_between(puzzle->domains[i].least, puzzle->domains[i].least);
  puzzle->conditions.count = 0;
  vec_push(t, &puzzle->conditions, IR_FALSE);
}

static ir_domain column_domain(task *t, const tabulation *found, size_t width, size_t column) {
  task *scratch = task_open(t);
  int64_list values = {0};
  for (size_t row = 0; row < found->row_count; row++)
    vec_push(scratch, &values, found->rows.items[row * width + column]);
  values_sort(&values);
  const int64_t *kept = task_copy(t, values.items, values.count, sizeof *kept);
  task_close(scratch);
  return domain_of_values(kept, values.count);
}

// A variable that is the same in every row needs no column.
static void state_rows(ir *g, csp *puzzle, const ir_domain *searched, const tabulation *found) {
  task *t = ir_task(g);
  size_t variables = ir_variable_count(g), width = 0;
  ir_int *columns = NEW_ARRAY(t, ir_int, variables);
  for (size_t i = 0; i < variables; i++) {
    puzzle->domains[i] = searched[i].count ? column_domain(t, found, variables, i) : (ir_domain){0};
    if (puzzle->domains[i].count > 1)
      columns[width++] = ir_variable_value(g, i);
  }
  int64_t *cells = NEW_ARRAY(t, int64_t, width * found->row_count), *next = cells;
  for (size_t row = 0; row < found->row_count; row++)
    for (size_t i = 0; i < variables; i++)
      if (puzzle->domains[i].count > 1)
        *next++ = found->rows.items[row * variables + i];
  puzzle->conditions.count = 0;
  vec_push(t, &puzzle->conditions, ir_in_table(g, columns, width, cells, found->row_count));
}

static const char *search_summary(task *t, const tabulation *found) {
  buffer text = {.task = t};
  buffer_printf(&text, "a search of %" PRIu64 " step%s ", found->steps,
                found->steps == 1 ? "" : "s");
  if (found->result == SEARCH_OVERTAKEN) {
    buffer_add(&text, "gave way to the model counter");
  } else if (found->result == SEARCH_COUNTED) {
    buffer_printf(&text, "counted %s answers", number_text(t, found->count, 10));
    if (found->symmetry > 1)
      buffer_printf(&text, ", %" PRIu64 " at a time by symmetry", found->symmetry);
  } else if (found->row_count == 0) {
    buffer_add(&text, "ruled out every case");
  } else if (found->result == SEARCH_LISTED_ENOUGH) {
    buffer_printf(&text, "left a table of the first %zu cases", found->row_count);
  } else {
    buffer_printf(&text, "left a table of %zu case%s", found->row_count,
                  found->row_count == 1 ? "" : "s");
  }
  return buffer_text(&text);
}

static presolve_result settle(task *scratch, ir *g, csp *puzzle, const presolve_goal *goal,
                              bool whole) {
  task *t = ir_task(g);
  csp restated = csp_of(scratch, g, whole);
  leave_out_unused(scratch, g, &restated);
  if (!narrow_domains(scratch, g, &restated)) {
    state_no_case(t, g, puzzle);
    return (presolve_result){.summary = "narrowing the domains ruled out every case"};
  }
  tabulation found = tabulate(scratch, g, &restated, goal);
  if (found.result == SEARCH_GAVE_UP && found.steps == 0 && whole && ir_restatement_count(g))
    return settle(scratch, g, puzzle, goal, false); // too large to search whole, so by its parts
  if (found.result == SEARCH_GAVE_UP) {
    size_t changed = adopt_domains(t, g, puzzle, restated.domains);
    return (presolve_result){.summary = changed ? text_format(t, "narrowed %zu domain%s", changed,
                                                              changed > 1 ? "s" : "")
                                                : NULL};
  }
  if (found.result == SEARCH_COUNTED || found.result == SEARCH_OVERTAKEN)
    return (presolve_result){search_summary(t, &found), true, number_copy(t, found.count)};
  if (found.row_count)
    state_rows(g, puzzle, restated.domains, &found);
  else
    state_no_case(t, g, puzzle);
  return (presolve_result){.summary = search_summary(t, &found)};
}

presolve_result presolve(ir *g, csp *puzzle, const presolve_goal *goal) {
  task *scratch = task_open(ir_task(g));
  presolve_result result = settle(scratch, g, puzzle, goal, true);
  task_close(scratch);
  return result;
}

const size_t *presolve_order(task *t, ir *g, size_t *count) {
  csp restated = csp_of(t, g, true);
  leave_out_unused(t, g, &restated);
  const network *n = narrow_domains(t, g, &restated) ? network_of(t, g, &restated) : NULL;
  *count = 0;
  if (!n || !is_mostly_arithmetic(n))
    return NULL;
  size_t *owners = NEW_ARRAY(t, size_t, n->digits.count); // of each variable's first digit, plus 1
  for (size_t i = 0; i < ir_variable_count(g); i++)
    if (n->variables[i].terms.count)
      owners[n->variables[i].terms.items[0].digit] = i + 1;
  const size_t *digits = order_digits(t, n, INFINITY, BUDGET_ARITHMETIC_PLANNED);
  size_t *variables = NEW_ARRAY(t, size_t, n->digits.count);
  for (size_t i = 0; i < n->digits.count; i++)
    if (owners[digits[i]])
      variables[(*count)++] = owners[digits[i]] - 1;
  return variables;
}
