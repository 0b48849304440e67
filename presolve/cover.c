// Reads a problem as a cover. Each value of a variable is an option, and each count an item.
//
// A tiling is often stated as "k squares belong to this piece" and "one of these sets of k squares
// all do". Exactly one of the sets then does, and no other square. So the sets become the options,
// and a square is counted as the sum of the sets that it is in. That is what lets the search ask
// which placements can still cover a square.

#include "presolve/cover.h"

enum { MOST_VALUES = 1024, MOST_LITERALS = 1 << 22 };

// The options that say that a variable has a value: at first, one of its own.
typedef struct atom {
  cover_value meaning;
  cover_literals options;
  bool placed; // its options are placements, if it has any
} atom;

typedef struct reader {
  task *task;
  const csp *puzzle;
  cover cover;
  size_t *first_atom; // of each variable
  VEC(atom) atoms;    // the first stands for any value outside a domain, and has no option
  bool *counted;      // each variable: it is in some count that must be met exactly
  size_t literals;
} reader;

static const ir_node *node_of(const reader *r, ir_ref a) {
  return ir_node_at(r->cover.graph, a);
}

// Atoms

static bool declare_atoms(reader *r) {
  vec_push(r->task, &r->atoms, (atom){.placed = true});
  for (size_t v = 0; v < ir_variable_count(r->cover.graph); v++) {
    const ir_domain *d = &r->puzzle->domains[v];
    if (d->count == 0 || d->count > MOST_VALUES || r->atoms.count > MOST_LITERALS)
      return false;
    r->first_atom[v] = r->atoms.count;
    r->counted[v] = d->count == 1;
    for (uint64_t k = 0; k < d->count; k++)
      vec_push(r->task, &r->atoms, (atom){.meaning = {v, domain_value(d, k)}});
  }
  return true;
}

static atom *atom_for(const reader *r, size_t variable, number value) {
  const ir_domain *d = &r->puzzle->domains[variable];
  if (!number_is_small(value) || value.small < d->least || value.small > d->greatest)
    return r->atoms.items;
  size_t rank = d->values ? values_rank(d->values, (size_t)d->count, value.small)
                          : (size_t)(value.small - d->least);
  return r->atoms.items +
         (domain_value(d, rank) == value.small ? r->first_atom[variable] + rank : 0);
}

// Of a boolean, whatever its sign, or of an integer that is 0 or 1. NULL if it is none.
static atom *atom_of(const reader *r, ir_ref a) {
  const ir_node *node = node_of(r, a);
  if (node->kind == IR_BIT)
    return atom_of(r, node->operands[0]);
  if (ir_is_variable(node) && node->least.small == 0 && node->greatest.small == 1)
    return atom_for(r, node->variable, number_of(1));
  if (node->kind == IR_EQUAL && node_of(r, node->operands[0])->kind == IR_INT_VARIABLE)
    return atom_for(r, node_of(r, node->operands[0])->variable, node->constant);
  return NULL;
}

static bool are_atoms(const reader *r, const ir_node *node) {
  for (size_t i = 0; i < node->count; i++)
    if (!atom_of(r, node->operands[i]))
      return false;
  return true;
}

static uint32_t new_option(reader *r) {
  vec_push(r->task, &r->cover.options, (cover_option){0});
  return (uint32_t)(r->cover.options.count - 1) << 1;
}

static void give_option(reader *r, atom *a, uint32_t option) {
  vec_push(r->task, &a->options, option);
  vec_push(r->task, &r->cover.options.items[option >> 1], a->meaning);
}

// Counts

// The sum of atoms, each added or taken away, that a condition bounds; or NULL.
static const ir_node *count_in(const reader *r, ir_bool condition) {
  const ir_node *node = node_of(r, condition);
  if (node->kind != IR_AT_MOST && (node->kind != IR_EQUAL || ir_is_negated(condition)))
    return NULL;
  const ir_node *sum = node_of(r, node->operands[0]);
  if (sum->kind != IR_SUM || number_sign(sum->constant) || !are_atoms(r, sum))
    return NULL;
  for (size_t i = 0; i < sum->count; i++)
    if (!number_is_small(sum->coefficients[i]) || number_bits(sum->coefficients[i]) != 1)
      return NULL;
  return sum;
}

// Taking an option away is counting its negation, less 1.
static void add_atom(reader *r, cover_item *item, const atom *a, bool taken_away) {
  r->literals += a->options.count;
  for (size_t i = 0; i < a->options.count && r->literals <= MOST_LITERALS; i++) {
    vec_push(r->task, &item->literals, a->options.items[i] | taken_away);
    item->least += taken_away;
    item->most += taken_away;
  }
}

static void note_counted(reader *r, const ir_node *sum) {
  for (size_t i = 0; i < sum->count; i++)
    if (atom_of(r, sum->operands[i]) != r->atoms.items)
      r->counted[atom_of(r, sum->operands[i])->meaning.variable] = true;
}

static void add_count(reader *r, ir_bool condition, const ir_node *sum) {
  const ir_node *node = node_of(r, condition);
  cover_item item = {.least = node->constant.small, .most = node->constant.small};
  if (node->kind == IR_EQUAL)
    note_counted(r, sum);
  else if (ir_is_negated(condition))
    item = (cover_item){.least = node->constant.small + 1, .most = sum->greatest.small};
  else
    item.least = sum->least.small;
  for (size_t i = 0; i < sum->count; i++)
    add_atom(r, &item, atom_of(r, sum->operands[i]), sum->coefficients[i].small < 0);
  vec_push(r->task, &r->cover.items, item);
}

// Not all of these hold.
static void add_clause(reader *r, const ir_ref *operands, size_t count) {
  cover_item item = {.least = -(int64_t)count, .most = (int64_t)count - 1};
  for (size_t i = 0; i < count; i++) {
    item.most -= ir_is_negated(operands[i]);
    add_atom(r, &item, atom_of(r, operands[i]), ir_is_negated(operands[i]));
  }
  vec_push(r->task, &r->cover.items, item);
}

static void add_condition(reader *r, ir_bool condition) {
  const ir_node *node = node_of(r, condition), *sum = count_in(r, condition);
  if (sum)
    add_count(r, condition, sum);
  else if (atom_of(r, condition))
    add_clause(r, (ir_ref[]){ir_not(condition)}, 1);
  else if (node->kind == IR_AND && ir_is_negated(condition) && are_atoms(r, node))
    add_clause(r, node->operands, node->count);
  else
    vec_push(r->task, &r->cover.others, condition);
}

// A variable takes one value. A boolean needs no option for being false.
static void add_variable(reader *r, size_t variable) {
  const ir_domain *d = &r->puzzle->domains[variable];
  atom *values = &r->atoms.items[r->first_atom[variable]];
  bool boolean = ir_variable_at(r->cover.graph, variable)->is_bool && d->count == 2;
  cover_item item = {.least = 1, .most = 1};
  for (size_t k = boolean; k < d->count; k++) {
    if (!values[k].placed)
      give_option(r, &values[k], new_option(r));
    add_atom(r, &item, &values[k], false);
  }
  if (!boolean)
    vec_push(r->task, &r->cover.items, item);
}

// Placements

// Whether the condition is that one of some sets holds, each of `size` squares of the sum.
static bool places_within(const reader *r, ir_bool condition, const ir_node *sum, int64_t size) {
  const ir_node *any = node_of(r, condition);
  for (size_t i = 0; i < any->count; i++) {
    const ir_node *set = node_of(r, any->operands[i]);
    if (!ir_is_negated(any->operands[i]) || set->kind != IR_AND || set->count != size)
      return false;
    task_poll(r->task);
    for (size_t k = 0; k < set->count; k++) {
      size_t at = 0;
      while (at < sum->count && node_of(r, sum->operands[at])->operands[0] != set->operands[k])
        at++;
      if (at == sum->count)
        return false;
    }
  }
  return true;
}

// Whether the sum adds up booleans, each of which is an atom of its own that is not yet placed.
static bool counts_free_squares(const reader *r, const ir_node *sum) {
  for (size_t i = 0; i < sum->count; i++) {
    const atom *a = atom_of(r, sum->operands[i]);
    if (node_of(r, sum->operands[i])->kind != IR_BIT || sum->coefficients[i].small < 0 ||
        (a->placed && a != r->atoms.items))
      return false;
  }
  return true;
}

static void add_placements(reader *r, const ir_node *any, const ir_node *sum) {
  note_counted(r, sum);
  for (size_t i = 0; i < sum->count; i++)
    atom_of(r, sum->operands[i])->placed = true;
  cover_item one = {.least = 1, .most = 1};
  for (size_t i = 0; i < any->count; i++) {
    const ir_node *set = node_of(r, any->operands[i]);
    bool possible = true;
    for (size_t k = 0; k < set->count; k++)
      possible &= atom_of(r, set->operands[k]) != r->atoms.items;
    if (!possible)
      continue;
    vec_push(r->task, &one.literals, new_option(r));
    for (size_t k = 0; k < set->count; k++)
      give_option(r, atom_of(r, set->operands[k]), vec_last(&one.literals));
  }
  vec_push(r->task, &r->cover.items, one);
}

// Marks in `used` the conditions that the placements stand for.
static void find_placements(reader *r, bool *used) {
  const ir_bool_list *all = &r->puzzle->conditions;
  VEC(size_t) choices = {0};
  for (size_t i = 0; i < all->count; i++) {
    const ir_node *node = node_of(r, all->items[i]);
    if (node->kind == IR_AND && ir_is_negated(all->items[i]) &&
        node_of(r, node->operands[0])->kind == IR_AND && choices.count < MOST_VALUES)
      vec_push(r->task, &choices, i);
  }
  for (size_t i = 0; choices.count && i < all->count; i++) {
    const ir_node *total = node_of(r, all->items[i]), *sum = count_in(r, all->items[i]);
    if (!sum || total->kind != IR_EQUAL || !counts_free_squares(r, sum))
      continue;
    for (size_t k = 0; k < choices.count && !used[i]; k++) {
      size_t choice = choices.items[k];
      if (used[choice] || !places_within(r, all->items[choice], sum, total->constant.small))
        continue;
      add_placements(r, node_of(r, all->items[choice]), sum);
      used[i] = used[choice] = true;
    }
  }
}

// Most conditions must be counts, and they must bear on every variable.
static bool is_worth_searching(const reader *r) {
  for (size_t v = 0; v < ir_variable_count(r->cover.graph); v++)
    if (!r->counted[v])
      return false;
  for (size_t i = 0; i < r->cover.others.count; i++) {
    ir_kind kind = node_of(r, r->cover.others.items[i])->kind;
    if (kind == IR_CONNECTED || kind == IR_LOOP || kind == IR_CIRCUIT)
      return false;
  }
  return r->literals <= MOST_LITERALS && 4 * r->cover.others.count <= r->puzzle->conditions.count;
}

static bool has_exact_count(const ir *g, const csp *puzzle) {
  for (size_t i = 0; i < puzzle->conditions.count; i++) {
    const ir_node *node = ir_node_at(g, puzzle->conditions.items[i]);
    if (node->kind == IR_EQUAL && ir_node_at(g, node->operands[0])->kind == IR_SUM)
      return true;
  }
  return false;
}

const cover *cover_of(task *t, ir *g, const csp *puzzle) {
  size_t variables = ir_variable_count(g);
  reader r = {t,
              puzzle,
              {.graph = g},
              NEW_ARRAY(t, size_t, variables),
              .counted = NEW_ARRAY(t, bool, variables)};
  if (!has_exact_count(g, puzzle) || !declare_atoms(&r))
    return NULL;
  bool *used = NEW_ARRAY(t, bool, puzzle->conditions.count);
  find_placements(&r, used);
  for (size_t v = 0; v < variables; v++)
    add_variable(&r, v);
  for (size_t i = 0; i < puzzle->conditions.count; i++) {
    task_poll(t);
    if (!used[i])
      add_condition(&r, puzzle->conditions.items[i]);
  }
  return is_worth_searching(&r) ? task_copy(t, &r.cover, 1, sizeof r.cover) : NULL;
}
