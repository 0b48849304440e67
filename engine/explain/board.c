// Keeps the atoms that are left, and the trail that lets a case be taken back.

#include "engine/explain/board.h"

board *board_new(task *t, const model *m) {
  board *b = NEW(t, board);
  *b = (board){.task = t,
               .model = m,
               .out = NEW_ARRAY(t, bool, (size_t)m->atom_count),
               .left = NEW_ARRAY(t, extent, (size_t)m->variable_count),
               .excluded = NEW_ARRAY(t, exclusion, (size_t)m->atom_count),
               .narrows = !m->wording->arithmetic,
               .budget = UINT64_MAX};
  for (int v = 0; v < m->variable_count; v++) {
    const quantity *q = &m->variables[v];
    b->left[v] = (extent){q->size, q->first, q->first + q->size - 1};
  }
  return b;
}

bool board_allows(const board *b, const rule *r) {
  return !b->allowed || (b->allowed[r->constraint] && (r->partner < 0 || b->allowed[r->partner]));
}

bool board_is_spent(board *b) {
  task_poll(b->task);
  return b->effort > b->budget || (b->deadline > 0 && task_clock() > b->deadline);
}

// Eight times the logarithm, with straight lines between the powers of two.
static int eighths_of_bits(int count) {
  int whole = 31 - __builtin_clz((unsigned)count);
  return 8 * whole + (int)(((int64_t)count << 3 >> whole) - 8);
}

int board_uncertainty(const board *b) {
  int total = 0;
  for (int v = 0; v < b->model->variable_count; v++) {
    int bits = eighths_of_bits(b->left[v].count);
    total += b->model->variables[v].asked ? bits : bits / 2;
  }
  return total;
}

void board_remove(board *b, int atom) {
  extent *left = &b->left[b->model->owners[atom]];
  b->out[atom] = true;
  if (--left->count == 0)
    return;
  while (b->out[left->first])
    left->first++;
  while (b->out[left->last])
    left->last--;
}

void board_restore(board *b, int atom) {
  extent *left = &b->left[b->model->owners[atom]];
  b->out[atom] = false;
  if (left->count == 0 || atom < left->first)
    left->first = atom;
  if (left->count == 0 || atom > left->last)
    left->last = atom;
  left->count++;
}

void board_begin(board *b, entry e) {
  e.start = b->trail.count;
  vec_push(b->task, &b->log, e);
}

void board_rule_out(board *b, int atom) {
  board_remove(b, atom);
  vec_push(b->task, &b->trail, atom);
  b->effort++;
}

void board_undo(board *b, size_t count) {
  if (b->log.count <= count)
    return;
  while (b->trail.count > b->log.items[count].start) {
    int atom = vec_pop(&b->trail);
    board_restore(b, atom);
    b->excluded[atom].rule = NULL;
  }
  b->log.count = count;
}

void board_suppose(board *b, int atom) {
  int variable = b->model->owners[atom];
  extent left = b->left[variable];
  board_begin(b, (entry){.technique = BY_SUPPOSING, .variable = variable});
  for (int other = left.first; other <= left.last; other++)
    if (other != atom && !b->out[other])
      board_rule_out(b, other);
}
