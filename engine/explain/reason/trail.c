// Keeps the atoms that are left, and the trail that lets a case be taken back.

#include "engine/explain/reason/trail.h"

trail *trail_new(task *t, const model *m) {
  trail *tr = NEW(t, trail);
  *tr = (trail){.task = t,
                .model = m,
                .out = NEW_ARRAY(t, bool, (size_t)m->atom_count),
                .left = NEW_ARRAY(t, domain, (size_t)m->variable_count),
                .excluded = NEW_ARRAY(t, exclusion, (size_t)m->atom_count),
                .narrows = m->tactics->narrows,
                .budget = UINT64_MAX};
  for (int v = 0; v < m->variable_count; v++) {
    const quantity *q = &m->variables[v];
    tr->left[v] = (domain){q->size, q->first, q->first + q->size - 1, 0};
  }
  return tr;
}

trail *trail_copy(task *t, const trail *from) {
  trail *tr = trail_new(t, from->model);
  size_t atoms = (size_t)from->model->atom_count;
  tr->allowed = from->allowed;
  tr->excluded = task_copy(t, from->excluded, atoms, sizeof(exclusion));
  for (size_t i = 0; i < from->log.count; i++)
    vec_push(t, &tr->log, from->log.items[i]);
  for (size_t i = 0; i < from->removed.count; i++)
    trail_rule_out(tr, from->removed.items[i]);
  return tr;
}

bool trail_allows(const trail *tr, const rule *r) {
  if (tr->shelved && tr->depth > 0 && tr->shelved[r - tr->model->rules.items])
    return false;
  for (size_t i = 0; tr->allowed && i < r->part_count; i++)
    if (!tr->allowed[r->parts[i].constraint])
      return false;
  return !tr->allowed || tr->allowed[r->constraint];
}

bool trail_is_spent(trail *tr) {
  task_poll(tr->task);
  return tr->effort > tr->budget || (tr->deadline > 0 && task_clock() > tr->deadline);
}

// Eight times the logarithm, with straight lines between the powers of two.
static int eighths_of_bits(int count) {
  int whole = 31 - __builtin_clz((unsigned)count);
  return 8 * whole + (int)(((int64_t)count << 3 >> whole) - 8);
}

int trail_uncertainty(const trail *tr) {
  int total = 0;
  for (int v = 0; v < tr->model->variable_count; v++) {
    int bits = eighths_of_bits(tr->left[v].count);
    total += tr->model->variables[v].asked ? bits : bits / 2;
  }
  return total;
}

void trail_remove(trail *tr, int atom) {
  domain *left = &tr->left[tr->model->owners[atom]];
  tr->out[atom] = true;
  left->key ^= tr->model->keys[atom];
  if (--left->count == 0)
    return;
  while (tr->out[left->first])
    left->first++;
  while (tr->out[left->last])
    left->last--;
}

void trail_restore(trail *tr, int atom) {
  domain *left = &tr->left[tr->model->owners[atom]];
  tr->out[atom] = false;
  left->key ^= tr->model->keys[atom];
  if (left->count == 0 || atom < left->first)
    left->first = atom;
  if (left->count == 0 || atom > left->last)
    left->last = atom;
  left->count++;
}

void trail_begin(trail *tr, entry e) {
  e.start = tr->removed.count;
  vec_push(tr->task, &tr->log, e);
}

void trail_rule_out(trail *tr, int atom) {
  trail_remove(tr, atom);
  vec_push(tr->task, &tr->removed, atom);
  tr->effort++;
}

void trail_undo(trail *tr, size_t count) {
  if (tr->log.count <= count)
    return;
  while (tr->removed.count > tr->log.items[count].start) {
    int atom = vec_pop(&tr->removed);
    trail_restore(tr, atom);
    tr->excluded[atom].rule = NULL;
  }
  tr->log.count = count;
}

void trail_suppose(trail *tr, int atom) {
  int variable = tr->model->owners[atom];
  domain left = tr->left[variable];
  trail_begin(tr, (entry){.technique = BY_SUPPOSING, .variable = variable});
  for (int other = left.first; other <= left.last; other++)
    if (other != atom && !tr->out[other])
      trail_rule_out(tr, other);
}
