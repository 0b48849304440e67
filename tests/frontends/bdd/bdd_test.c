// Diagrams against truth tables, and the orders found for their variables.

#include "frontends/bdd/bdd.h"
#include "frontends/bdd/order.h"
#include "tests/support/test.h"

enum { VARIABLES = 6, POINTS = 1 << VARIABLES, POOL = 12 };

// A truth table has a bit for each point, and a point one for each variable.
static uint64_t table_of_variable(int variable) {
  uint64_t table = 0;
  for (int point = 0; point < POINTS; point++)
    table |= (uint64_t)(point >> variable & 1) << point;
  return table;
}

static uint64_t table_of(const bdd_manager *m, bdd a) {
  uint64_t table = 0;
  for (int point = 0; point < POINTS; point++) {
    bool values[VARIABLES];
    for (int v = 0; v < VARIABLES; v++)
      values[v] = point >> v & 1;
    table |= (uint64_t)bdd_holds(m, a, values) << point;
  }
  return table;
}

static uint64_t table_exists(uint64_t table, int variable) {
  const uint64_t own = table_of_variable(variable);
  const uint64_t either = (table & ~own) | (table & own) >> (1 << variable);
  return either | either << (1 << variable);
}

static bdd variable_at(bdd_manager *m, int position) {
  return bdd_of_level(m, bdd_level_at((size_t)position, 0));
}

// One random operation on members of the pool.
static bdd operate(bdd_manager *m, random_state *random, const bdd *pool, uint64_t *table) {
  bdd x[3];
  uint64_t in[3];
  for (int i = 0; i < 3; i++) {
    x[i] = pool[random_between(random, 0, POOL - 1)] ^ (bdd)random_between(random, 0, 1);
    in[i] = table_of(m, x[i]);
  }
  const int v = random_between(random, 0, VARIABLES - 1), w = random_between(random, 0, 2);
  const int which = random_between(random, 0, 4);
  *table = (uint64_t[]){in[0] & in[1], in[0] ^ in[1], (in[0] & in[1]) | (~in[0] & in[2]),
                        table_exists(table_exists(in[0] & in[1], v), w),
                        in[0] ^ table_of_variable(v)}[which];
  const bdd cube = bdd_and(m, variable_at(m, v), variable_at(m, w));
  return (bdd[]){bdd_and(m, x[0], x[1]), bdd_xor(m, x[0], x[1]), bdd_if(m, x[0], x[1], x[2]),
                 bdd_and_exists(m, x[0], x[1], cube), bdd_xor(m, x[0], variable_at(m, v))}[which];
}

// The variables are walked in the order in which a point has them, which is not the diagram's.
static bool walks_in_order(task *t, bdd_manager *m, bdd a, int from, bool descending) {
  bdd_level levels[VARIABLES];
  bool start[VARIABLES];
  for (int i = 0; i < VARIABLES; i++) {
    levels[i] = bdd_level_at((size_t)(VARIABLES - 1 - i), 0);
    start[i] = from >> (VARIABLES - 1 - i) & 1;
  }
  const uint64_t table = table_of(m, a);
  bdd_walk *walk = bdd_walk_new(t, m, a, (bdd_course){levels, VARIABLES, start, descending});
  for (int point = from; point >= 0 && point < POINTS; point += descending ? -1 : 1) {
    const bool *values = table >> point & 1 ? bdd_walk_next(walk) : start;
    for (int i = 0; table >> point & 1 && i < VARIABLES; i++)
      if (!values || values[i] != (point >> (VARIABLES - 1 - i) & 1))
        return false;
  }
  return !bdd_walk_next(walk);
}

// With so few nodes allowed, it runs only if what is not held is collected again and again.
TEST(operations_agree_with_truth_tables_while_nodes_are_collected) {
  task_terms_of(t)->limits[LIMIT_NODES] = 700;
  random_state random = test_random();
  bdd_manager *m = bdd_manager_new(t, VARIABLES);
  bdd *pool = bdd_held(t, m, POOL);
  uint64_t tables[POOL] = {0};
  task *scratch = task_open(t);
  bool fine = true;
  for (int turn = 0; fine && turn < 3000; turn++, task_reset(scratch)) {
    const int place = turn % POOL;
    pool[place] = operate(m, &random, pool, &tables[place]);
    bdd_collect(m);
    for (int i = 0; i < POOL; i++)
      fine = fine && table_of(m, pool[i]) == tables[i] &&
             (pool[i] == pool[place]) == (tables[i] == tables[place]);
    fine = fine && walks_in_order(scratch, m, pool[place], turn % POINTS, turn % 5 < 2) &&
           bdd_count(t, m, pool[place], VARIABLES).small == __builtin_popcountll(tables[place]);
  }
  EXPECT(fine);
}

TEST(counts_are_exact_at_any_size) {
  bdd_manager *m = bdd_manager_new(t, 128);
  bdd any = BDD_FALSE;
  for (int i = 127; i >= 0; i--)
    any = bdd_or(m, variable_at(m, i), any);
  EXPECT_TEXT(number_text(t, bdd_count(t, m, any, 128), 10),
              "340282366920938463463374607431768211455");
  EXPECT_INT(bdd_count(t, m, bdd_not(any), 128).small, 1);
  EXPECT_INT(bdd_count(t, m, BDD_TRUE, 31).small, INT64_C(1) << 31);
  EXPECT_INT(bdd_count(t, m, BDD_TRUE, 0).small, 1);
}

TEST(a_name_expands_to_its_meaning) {
  bdd_manager *m = bdd_manager_new(t, 3);
  const bdd both = bdd_and(m, variable_at(m, 0), variable_at(m, 2));
  const bdd name = bdd_name(m, both, 1);
  EXPECT(bdd_is_literal(m, name));
  EXPECT_INT(bdd_name(m, bdd_not(both), 0), bdd_not(name));
  EXPECT_INT(bdd_expand(m, bdd_xor(m, name, variable_at(m, 1))),
             bdd_xor(m, both, variable_at(m, 1)));
}

static void compare_halves(task *t, void *unused) {
  (void)unused;
  bdd_manager *m = bdd_manager_new(t, 60);
  bdd differ = BDD_FALSE;
  for (int i = 0; i < 30; i++)
    differ = bdd_or(m, differ, bdd_xor(m, variable_at(m, i), variable_at(m, 30 + i)));
}

TEST(a_diagram_past_the_limit_is_refused_by_its_name) {
  task_terms_of(t)->limits[LIMIT_NODES] = 5000;
  EXPECT_CONTAINS(test_failure(t, compare_halves, NULL), "5000 nodes (--max nodes=N sets it)");
}

// Variable i goes with 20 + i, and all with the last.
TEST(a_hub_comes_first_and_partners_come_together) {
  ordering *o = ordering_new(t, 41);
  for (size_t i = 0; i < 20; i++)
    ordering_join(
        o, (support[]){ordering_single(o, i), ordering_single(o, 20 + i), ordering_single(o, 40)},
        3);
  const uint32_t *order = ordering_result(o);
  EXPECT_INT(order[0], 40);
  for (size_t i = 1; i < 41; i += 2)
    EXPECT_INT(order[i] + 20, order[i + 1]);
}
