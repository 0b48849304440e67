// Units are propagated, and what is left falls into components, which share no variable. The count
// is the product of theirs, and each is counted as a formula of its own. So a hard part does not
// hide behind a loose one, and a formula of very many small parts takes linear time.

#include "backends/count/count.h"

#include "backends/count/race.h"
#include "backends/residual.h"

#include <stdlib.h>

typedef struct counter {
  task *task, *scratch;
  const cnf *formula; // after propagation
  const bool *shown;
  int *parent;  // of each variable, towards its component's root; 0 if it is in no clause
  int *renamed; // its number in its component, where the variables keep their order
  int *sizes;   // of each root's component

  // Each component's clauses are chained from its root, by their numbers from 1.
  uint32_t *first_clause, *next_clause;
  size_t *starts; // of each clause

  tally listing;
  naturals factors; // each has more limbs than the one above it
  size_t factor_count;
} counter;

static int root_of(counter *c, int variable) {
  if (!c->parent[variable])
    c->parent[variable] = variable;
  while (c->parent[variable] != variable)
    variable = c->parent[variable] = c->parent[c->parent[variable]];
  return variable;
}

static void find_components(counter *c) {
  const cnf *formula = c->formula;
  for (size_t at = 0, number = 1; at < formula->literals.count; number++) {
    task_poll(c->task);
    c->starts[number] = at;
    lit_span clause = cnf_next_clause(formula, &at);
    int root = root_of(c, abs(clause.items[0]));
    for (size_t i = 1; i < clause.count; i++)
      c->parent[root_of(c, abs(clause.items[i]))] = root;
  }
  for (int variable = 1; variable <= formula->variable_count; variable++)
    if (c->parent[variable])
      c->renamed[variable] = ++c->sizes[root_of(c, variable)];
  for (uint32_t number = (uint32_t)formula->clause_count; number > 0; number--) {
    int root = root_of(c, abs(formula->literals.items[c->starts[number]]));
    c->next_clause[number] = c->first_clause[root];
    c->first_clause[root] = number;
  }
}

static const cnf *extract_component(counter *c, int root, const bool **shown) {
  cnf *part = cnf_new(c->scratch);
  part->variable_count = c->sizes[root];
  bool *is_shown = NEW_ARRAY(c->scratch, bool, (size_t)part->variable_count + 1);
  for (uint32_t number = c->first_clause[root]; number; number = c->next_clause[number]) {
    for (const int *literal = c->formula->literals.items + c->starts[number]; *literal; literal++) {
      int renamed = c->renamed[abs(*literal)];
      is_shown[renamed] = c->shown[abs(*literal)];
      vec_push(c->scratch, &part->literals, *literal > 0 ? renamed : -renamed);
    }
    vec_push(c->scratch, &part->literals, 0);
    part->clause_count++;
  }
  *shown = is_shown;
  return part;
}

// Every assignment of its shown variables will do, or all but one if it has no others.
static void count_lone_clause(counter *c, const cnf *part, const bool *shown) {
  int count = 0;
  for (int variable = 1; variable <= part->variable_count; variable++)
    count += shown[variable];
  naturals_push_power_of_two(&c->factors, (size_t)count);
  if (count == part->variable_count)
    naturals_decrement(&c->factors);
}

// Pushes the count, unless the listing of the whole formula finishes first.
static void count_component(counter *c, int root) {
  task_reset(c->scratch);
  const bool *shown;
  const cnf *part = extract_component(c, root, &shown);
  if (part->clause_count == 1) {
    count_lone_clause(c, part, shown);
    return;
  }
  tally own = {0};
  natural count = race_count(c->scratch, part, shown, c->listing.models ? &c->listing : &own);
  naturals_push(&c->factors, own.finished ? (natural){&own.count, 1} : count);
}

// Multiplying only factors of like size keeps a long product from costing its square.
static void multiply_factors(counter *c, bool all) {
  for (c->factor_count++; c->factor_count > 1; c->factor_count--) {
    natural top = naturals_top(&c->factors);
    if (!all && top.size > 0 && top.size < naturals_under(top).size)
      break;
    naturals_multiply(&c->factors);
  }
}

static void count_components(counter *c) {
  find_components(c);
  size_t free_variables = 0;
  for (int variable = 1; variable <= c->formula->variable_count; variable++) {
    free_variables += !c->parent[variable] && c->shown[variable];
    if (!c->first_clause[variable])
      continue;
    count_component(c, variable);
    multiply_factors(c, false);
    if (naturals_top(&c->factors).size == 0)
      return;
  }
  naturals_push_power_of_two(&c->factors, free_variables);
  multiply_factors(c, true);
}

number count_models(task *t, const counting *request) {
  task *own = task_open(t);
  const residual *left = residual_under(own, residual_whole(own, request->formula), (lit_span){0});
  if (!left) {
    task_close(own);
    return number_of(0);
  }
  size_t variables = (size_t)left->formula->variable_count + 1;
  size_t clauses = left->formula->clause_count + 1;
  bool *shown = NEW_ARRAY(own, bool, variables);
  for (size_t variable = 1; variable < variables; variable++)
    shown[variable] = request->shown[left->origin[variable]];
  counter c = {.task = own,
               .scratch = task_open(own),
               .formula = left->formula,
               .shown = shown,
               .parent = NEW_ARRAY(own, int, variables),
               .renamed = NEW_ARRAY(own, int, variables),
               .sizes = NEW_ARRAY(own, int, variables),
               .first_clause = NEW_ARRAY(own, uint32_t, variables),
               .next_clause = NEW_ARRAY(own, uint32_t, clauses),
               .starts = NEW_ARRAY(own, size_t, clauses),
               .listing = {.models = request->listing},
               .factors = {.task = own}};
  count_components(&c);
  natural product = c.listing.finished ? (natural){&c.listing.count, 1} : naturals_top(&c.factors);
  number count = number_of_words(t, product.limbs, product.size);
  task_close(own);
  return count;
}
