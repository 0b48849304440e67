#include "backends/enumerate.h"
#include "base/intern.h"
#include "tests/cnf/formulas.h"
#include "tests/support/test.h"

#include <string.h>

typedef struct listing {
  enumeration request;
  intern *answers; // by blocking clause, in the order found
  int *clause;
  bool complete;
} listing;

static void take(void *context, const bool *model) {
  listing *l = context;
  lit_span block = projection_block(l->request.distinct, model, l->clause);
  size_t before = intern_count(l->answers);
  if (cnf_first_false_clause(l->request.formula, model) ||
      intern_add(l->answers, block.items, block.count * sizeof(int)) != before)
    EXPECT_THAT(false, "model %zu is wrong or a repeat", before + 1);
}

static listing *list(task *t, enumeration request) {
  listing *l = NEW(t, listing);
  *l = (listing){request, intern_new(t), NEW_ARRAY(t, int, request.distinct.count), false};
  l->request.found = take;
  l->request.context = l;
  l->complete = enumerate(t, &l->request);
  return l;
}

static bool starts_with(const listing *whole, const listing *start) {
  for (size_t i = 0; i < intern_count(start->answers); i++) {
    size_t size;
    const void *answer = intern_key(start->answers, i, &size);
    if (intern_find(whole->answers, answer, size) != i)
      return false;
  }
  return true;
}

TEST(projected_counts_agree_with_brute_force) {
  enum { VARIABLES = 12 };
  random_state random = test_random();
  for (int round = 0; round < 60; round++) {
    task *own = task_open(t);
    cnf *formula = formula_random(own, &random, VARIABLES, random_between(&random, 0, 24));
    int shown = round % 4 ? random_between(&random, 10, VARIABLES) : random_between(&random, 0, 9);
    listing *l = list(
        own, (enumeration){.formula = formula, .distinct = formula_first_variables(own, shown)});
    EXPECT(l->complete);
    EXPECT_INT(intern_count(l->answers), formula_count(own, formula, (lit_span){0}, shown));
    task_close(own);
  }
}

TEST(a_choice_wider_than_a_split_is_listed_whole) {
  projection seats;
  cnf *formula = formula_pigeons(t, 2, 50, &seats);
  EXPECT_INT(intern_count(list(t, (enumeration){.formula = formula, .distinct = seats})->answers),
             50 * 49);
}

// A pigeon in its own hole is a conflict, though no clause says so outright.
TEST(cubes_that_propagation_refutes_lose_no_answer) {
  projection seats;
  cnf *formula = formula_pigeons(t, 7, 7, &seats);
  int either = cnf_new_variable(formula);
  for (size_t p = 0; p < seats.count; p++) {
    cnf_add(formula, LITS(-seats.choices[p].items[p], either));
    cnf_add(formula, LITS(-seats.choices[p].items[p], -either));
  }
  listing *derangements = list(t, (enumeration){.formula = formula, .distinct = seats});
  EXPECT_INT(intern_count(derangements->answers), 1854);
}

TEST(threads_do_not_change_the_order) {
  projection seats;
  cnf *formula = formula_pigeons(t, 7, 7, &seats);
  listing *alone = list(t, (enumeration){.formula = formula, .distinct = seats});
  listing *shared = list(t, (enumeration){.formula = formula, .distinct = seats, .jobs = 3});
  EXPECT_INT(intern_count(alone->answers), 5040);
  EXPECT_INT(intern_count(shared->answers), 5040);
  EXPECT(starts_with(alone, shared));
}

TEST(a_bound_gives_the_start_of_the_whole_list_with_or_without_threads) {
  projection seats;
  cnf *formula = formula_pigeons(t, 6, 6, &seats);
  listing *all = list(t, (enumeration){.formula = formula, .distinct = seats, .most = 721});
  EXPECT(all->complete);
  static const uint64_t bounds[] = {1, 2, 255, 256, 257, 288, 333, 719, 720};
  for (size_t i = 0; i < COUNT_OF(bounds); i++) {
    listing *some =
        list(t, (enumeration){
                    .formula = formula, .distinct = seats, .most = bounds[i], .jobs = (int)i % 3});
    EXPECT(!some->complete);
    EXPECT_INT(intern_count(some->answers), bounds[i]);
    EXPECT(starts_with(all, some));
  }
}

typedef struct stopper {
  atomic_int interrupt;
  int found, jobs;
} stopper;

static void interrupt_in_time(void *context, const bool *model) {
  (void)model;
  stopper *s = context;
  s->interrupt = ++s->found >= 500;
}

static void list_for_ever(task *t, void *argument) {
  stopper *s = argument;
  enumerate(t, &(enumeration){.formula = formula_of(t, "p cnf 80 0"),
                              .distinct = formula_first_variables(t, 80),
                              .jobs = s->jobs,
                              .found = interrupt_in_time,
                              .context = s});
}

TEST(an_interrupt_ends_an_endless_list_and_its_threads) {
  for (int jobs = 1; jobs <= 2; jobs++) {
    stopper s = {.jobs = jobs};
    task_terms_of(t)->interrupt = &s.interrupt;
    EXPECT(!task_try(t, list_for_ever, &s));
    task_terms_of(t)->interrupt = NULL;
    EXPECT_INT(task_failure(t)->fault, FAULT_INTERRUPTED);
  }
}

TEST(free_variables_without_end_give_different_answers_unless_there_are_none) {
  cnf *formula = formula_of(t, "p cnf 200 2\n1 200 0\n-1 0\n");
  enumeration request = {formula, formula_first_variables(t, 200), .most = 300};
  listing *l = list(t, request);
  EXPECT(!l->complete);
  EXPECT_INT(intern_count(l->answers), 300);
  cnf_add(formula, LITS(-200));
  l = list(t, request);
  EXPECT(l->complete);
  EXPECT_INT(intern_count(l->answers), 0);
}
