// Builds propositions, dropping every part that makes no difference to the meaning.

#include "frontends/boxes/english/logic/prop.h"

const struct prop_node prop_constants[2] = {
    {.shape = PROP_CONSTANT, .meaning = BDD_FALSE},
    {.shape = PROP_CONSTANT, .meaning = BDD_TRUE},
};

props *prop_start(task *t, const english_puzzle *puzzle) {
  props *p = NEW(t, props);
  *p = (props){.task = t,
               .boxes = puzzle->boxes,
               .box_count = puzzle->count,
               .roles = puzzle->roles,
               .role_count = puzzle->role_count,
               .store = bdd_start(t, &p->where)};
  p->statements_before = NEW_ARRAY(t, size_t, p->box_count + 1);
  for (size_t box = 0; box < p->box_count; box++)
    p->statements_before[box + 1] = p->statements_before[box] + p->boxes[box].count;
  return p;
}

static void include(struct prop_node *whole, prop part) {
  if (!part)
    return;
  whole->size += part->size;
  if (whole->depth <= part->depth)
    whole->depth = part->depth + 1;
}

static prop make(props *p, struct prop_node node) {
  if (node.meaning <= BDD_TRUE)
    return prop_constant(node.meaning == BDD_TRUE);
  if (node.first && node.first->meaning == node.meaning)
    return node.first;
  if (node.second && node.second->meaning == node.meaning)
    return node.second;
  include(&node, node.first);
  include(&node, node.second);
  for (size_t i = 0; i < node.left.count; i++)
    include(&node, node.left.items[i]);
  for (size_t i = 0; i < node.right.count; i++)
    include(&node, node.right.items[i]);
  task_limit(p->task, LIMIT_NESTING, node.depth, p->where);
  task_limit(p->task, LIMIT_EXPANSION, node.size, p->where);
  return task_copy(p->task, &node, 1, sizeof node);
}

// The first variables place the gems: they are in the first box whose variable is true, or else in
// the last. Every assignment thus puts them in exactly one box.
static bdd holds_gems(props *p, size_t box) {
  bdd result = box + 1 < p->box_count ? bdd_variable(p->store, box) : BDD_TRUE;
  while (box-- > 0)
    result = bdd_ite(p->store, bdd_variable(p->store, box), BDD_FALSE, result);
  return result;
}

// On an island they tell the knights instead, and some last ones tell the spies from the knaves.
static bdd has_role(props *p, size_t box, size_t role) {
  bdd knight = bdd_variable(p->store, box), spy = BDD_FALSE;
  if (role == ISLAND_KNIGHT)
    return knight;
  if (p->role_count > ISLAND_SPY)
    spy = bdd_variable(p->store, p->box_count + p->statements_before[p->box_count] + box);
  return bdd_ite(p->store, knight, BDD_FALSE, role == ISLAND_SPY ? spy : bdd_not(p->store, spy));
}

static bdd statement_is(props *p, size_t box, size_t position, bool value) {
  if (position >= p->boxes[box].count)
    return BDD_FALSE;
  bdd truth = bdd_variable(p->store, p->role_count == ISLAND_SPY
                                         ? box
                                         : p->box_count + p->statements_before[box] + position);
  return value ? truth : bdd_not(p->store, truth);
}

static bdd box_is(props *p, size_t box, bool value) {
  bdd result = p->boxes[box].count ? BDD_TRUE : BDD_FALSE;
  for (size_t position = p->boxes[box].count; position-- > 0;)
    result = bdd_and(p->store, statement_is(p, box, position, value), result);
  return result;
}

static bdd fact_meaning(props *p, box_fact fact, size_t box, size_t position) {
  if (fact == FACT_GEMS)
    return holds_gems(p, box);
  if (fact == FACT_ROLE)
    return has_role(p, box, position);
  if (fact == FACT_TRUE || fact == FACT_FALSE)
    return statement_is(p, box, position, fact == FACT_TRUE);
  if (fact != FACT_MIXED)
    return box_is(p, box, fact == FACT_ALL_TRUE);
  if (!p->boxes[box].count)
    return BDD_FALSE;
  bdd all_true = box_is(p, box, true);
  return bdd_not(p->store, bdd_or(p->store, all_true, box_is(p, box, false)));
}

prop prop_fact(props *p, box_fact fact, size_t box, size_t position) {
  return make(p, (struct prop_node){.shape = PROP_FACT,
                                    .meaning = fact_meaning(p, fact, box, position),
                                    .size = 1,
                                    .fact = fact,
                                    .box = box,
                                    .position = position});
}

static prop join(props *p, prop_shape shape, bdd meaning, prop a, prop b) {
  if (meaning <= BDD_TRUE)
    return prop_constant(meaning == BDD_TRUE);
  return make(p, (struct prop_node){.shape = shape, .meaning = meaning, .first = a, .second = b});
}

prop prop_not(props *p, prop a) {
  if (a->shape == PROP_NOT)
    return a->first;
  return join(p, PROP_NOT, bdd_not(p->store, a->meaning), a, NULL);
}

prop prop_and(props *p, prop a, prop b) {
  return join(p, PROP_AND, bdd_and(p->store, a->meaning, b->meaning), a, b);
}

prop prop_or(props *p, prop a, prop b) {
  return join(p, PROP_OR, bdd_or(p->store, a->meaning, b->meaning), a, b);
}

prop prop_implies(props *p, prop a, prop b) {
  return prop_or(p, prop_not(p, a), b);
}

prop prop_same(props *p, prop a, prop b) {
  if (prop_is(a, false) || prop_is(b, false))
    return prop_not(p, prop_is(a, false) ? b : a);
  bdd opposite = bdd_not(p->store, b->meaning);
  return join(p, PROP_SAME, bdd_ite(p->store, a->meaning, b->meaning, opposite), a, b);
}

// The items that are not constants. Adds the number that always hold to `*certain`.
static prop_list undecided(props *p, prop_list items, int64_t *certain) {
  prop_list open = {0};
  for (size_t i = 0; i < items.count; i++) {
    if (items.items[i]->shape != PROP_CONSTANT)
      vec_push(p->task, &open, items.items[i]);
    *certain += prop_is(items.items[i], true);
  }
  return open;
}

prop prop_odd(props *p, prop_list items) {
  int64_t certain = 0;
  struct prop_node node = {.shape = PROP_ODD, .left = undecided(p, items, &certain)};
  for (size_t i = node.left.count; i-- > 0;)
    node.meaning = bdd_ite(p->store, node.left.items[i]->meaning, bdd_not(p->store, node.meaning),
                           node.meaning);
  prop odd = node.left.count == 1 ? node.left.items[0] : make(p, node);
  return certain % 2 ? prop_not(p, odd) : odd;
}

// Works back from the last item. `rest[k]` says whether the comparison comes out right, given that
// k of the earlier items count; an item on the right counts when it fails.
static bdd comparison_meaning(props *p, const struct prop_node *node) {
  size_t count = node->left.count + node->right.count;
  int64_t target = node->amount + (int64_t)node->right.count;
  task_limit(p->task, LIMIT_EXPANSION, (uint64_t)count * count, p->where);
  bdd *rest = NEW_ARRAY(p->task, bdd, count + 1);
  for (int64_t k = 0; k <= (int64_t)count; k++) {
    order outcome = k < target ? ORDER_LESS : ORDER_MORE;
    rest[k] = node->order & (k == target ? ORDER_EQUAL : outcome) ? BDD_TRUE : BDD_FALSE;
  }
  for (size_t i = count; i-- > 0;) {
    bdd counts = i < node->left.count
                     ? node->left.items[i]->meaning
                     : bdd_not(p->store, node->right.items[i - node->left.count]->meaning);
    for (size_t k = 0; k <= i; k++)
      rest[k] = bdd_ite(p->store, counts, rest[k + 1], rest[k]);
  }
  return rest[0];
}

static prop comparison(props *p, prop_list left, order wanted, prop_list right, int64_t amount) {
  int64_t certain = 0;
  struct prop_node node = {.shape = PROP_COMPARE, .order = wanted, .amount = amount};
  node.left = undecided(p, left, &certain);
  node.right = undecided(p, right, &node.amount);
  node.amount -= certain;
  if (!node.left.count && node.right.count) {
    unsigned mirrored = wanted & ORDER_LESS ? ORDER_MORE : 0;
    mirrored |= (wanted & ORDER_EQUAL) | (wanted & ORDER_MORE ? ORDER_LESS : 0);
    return comparison(p, node.right, (order)mirrored, node.left, -node.amount);
  }
  node.meaning = comparison_meaning(p, &node);
  if (node.left.count != 1 || node.right.count || node.meaning <= BDD_TRUE)
    return make(p, node);
  prop only = node.left.items[0];
  return only->meaning == node.meaning ? only : prop_not(p, only);
}

prop prop_count(props *p, prop_list items, order wanted, int64_t amount) {
  return comparison(p, items, wanted, (prop_list){0}, amount);
}

prop prop_compare(props *p, prop_list left, order wanted, prop_list right) {
  return comparison(p, left, wanted, right, 0);
}
