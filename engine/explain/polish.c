// Goes forwards through the moves with a board of what has been said so far. Moves and cases that
// this makes needless are dropped.

#include "engine/explain/polish.h"

#include "engine/explain/infer.h"
#include "engine/explain/steps.h"

enum { LOOKAHEAD = 12 }; // moves

typedef struct polisher {
  const model *model;
  task *task;
  board *said;
  board *blank; // for working one move out again
} polisher;

static void add_known(const polisher *p, const board *b, int variable, int_list *atoms) {
  const quantity *q = &p->model->variables[variable];
  for (int atom = q->first; atom < q->first + q->size; atom++)
    if (b->out[atom])
      vec_push(p->task, atoms, atom);
}

static int_list owners_of(const polisher *p, int_list atoms) {
  int_list owners = {0};
  for (size_t i = 0; i < atoms.count; i++)
    if (owners.count == 0 || vec_last(&owners) != p->model->owners[atoms.items[i]])
      vec_push(p->task, &owners, p->model->owners[atoms.items[i]]);
  return owners;
}

// Quotes each fact as it was said. In arithmetic every known value is written in.
static void quote_facts(const polisher *p, move *made) {
  int_list variables = owners_of(p, made->uses), uses = {0};
  for (int i = 0; made->rule && i < made->rule->arity; i++)
    if (p->model->wording->arithmetic && board_is_fixed(p->said, made->rule->scope[i]))
      vec_push(p->task, &variables, made->rule->scope[i]);
  move quoted = {0};
  for (size_t i = 0; i < made->exclusions.count; i++) {
    exclusion why = made->exclusions.items[i];
    if (p->said->out[why.atom])
      vec_push(p->task, &variables, p->model->owners[why.atom]);
    else
      vec_push(p->task, &quoted.exclusions, why);
  }
  for (size_t i = 0; i < made->cases.count; i++) {
    if (p->said->out[made->cases.items[i]->atom])
      vec_push(p->task, &variables, made->variable);
    else
      vec_push(p->task, &quoted.cases, made->cases.items[i]);
  }
  int_list_sort(&variables);
  for (size_t i = 0; i < variables.count; i++)
    add_known(p, p->said, variables.items[i], &uses);
  made->uses = uses;
  made->exclusions = quoted.exclusions;
  made->cases = quoted.cases;
}

// Rules the atom out, unless it is out already or is the last of its variable.
static bool strike(board *b, int atom) {
  if (!b->out[atom] && board_is_fixed(b, b->model->owners[atom]))
    return false;
  if (!b->out[atom])
    board_rule_out(b, atom);
  return true;
}

static bool strike_all(board *b, const int *atoms, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!strike(b, atoms[i]))
      return false;
  return true;
}

static bool is_given_soon(const model *m, const move *later, size_t count, int variable) {
  for (size_t i = 0; i < count && i < LOOKAHEAD; i++)
    if (move_gives(m, &later[i], variable))
      return true;
  return false;
}

// Widens what the move gives, so long as that leaves each variable some value. It also says now the
// values that it settles and that one of the `later` moves would have had to.
static void widen(const polisher *p, move *made, const move *later, size_t count) {
  board *b = p->blank;
  board_begin(b, (entry){.technique = BY_SUPPOSING});
  bool room = strike_all(b, made->uses.items, made->uses.count);
  for (size_t i = 0; i < made->exclusions.count && room; i++)
    room = strike(b, made->exclusions.items[i].atom);
  if (room && made->rule && infer_applies(b, made->rule, made->technique)) {
    insight seen = infer(b, made->rule, made->technique);
    room = !seen.absurd && strike_all(b, seen.atoms, seen.count);
  }
  int_list variables = owners_of(p, made->gives), wider = {0};
  for (int i = 0; room && made->rule && i < made->rule->arity; i++) {
    int variable = made->rule->scope[i];
    if (board_is_fixed(b, variable) && !board_is_fixed(p->said, variable) &&
        is_given_soon(p->model, later, count, variable))
      vec_push(p->task, &variables, variable);
  }
  int_list_sort(&variables);
  room = room && strike_all(b, made->gives.items, made->gives.count);
  for (size_t i = 0; i < variables.count && room; i++)
    add_known(p, b, variables.items[i], &wider);
  made->gives = room ? wider : made->gives;
  board_undo(b, 0);
}

// What is given of variables about which something new is given.
static int_list news_in(const polisher *p, int_list gives) {
  int_list news = {0};
  for (size_t start = 0, end; start < gives.count; start = end) {
    bool is_new = false;
    int variable = p->model->owners[gives.items[start]];
    for (end = start; end < gives.count && p->model->owners[gives.items[end]] == variable; end++)
      is_new |= !p->said->out[gives.items[end]];
    for (size_t i = start; i < end && is_new; i++)
      vec_push(p->task, &news, gives.items[i]);
  }
  return news;
}

static bool polish_moves(const polisher *p, argument *whole);

static void polish_cases(const polisher *p, move *made) {
  for (size_t i = 0; i < made->cases.count; i++) {
    branch *copy = task_copy(p->task, made->cases.items[i], 1, sizeof(branch));
    size_t keep = p->said->log.count;
    board_suppose(p->said, copy->atom);
    if (polish_moves(p, &copy->why))
      made->cases.items[i] = copy;
    board_undo(p->said, keep);
  }
}

// Returns false, having changed nothing, if what is said runs into a contradiction ahead of time.
static bool polish_moves(const polisher *p, argument *whole) {
  argument polished = {.uses = whole->uses, .cost = whole->cost};
  for (size_t i = 0; i < whole->moves.count; i++) {
    move made = whole->moves.items[i];
    task_poll(p->task);
    made.gives = news_in(p, made.gives);
    if (!made.absurd && made.gives.count == 0)
      continue;
    quote_facts(p, &made);
    if (made.technique == BY_CASES && made.cases.count == 0)
      made.technique = BY_DEFAULT;
    polish_cases(p, &made);
    if (!made.absurd)
      widen(p, &made, &whole->moves.items[i + 1], whole->moves.count - i - 1);
    board_begin(p->said, (entry){.technique = made.technique});
    if (!strike_all(p->said, made.gives.items, made.gives.count))
      return false;
    vec_push(p->task, &polished.moves, made);
  }
  *whole = polished;
  return true;
}

argument polish(const model *m, const argument *whole, int_list denied) {
  task *t = m->subject.task;
  polisher p = {m, t, board_new(t, m), board_new(t, m)};
  p.blank->depth = 1;
  board_begin(p.said, (entry){.technique = BY_SUPPOSING});
  strike_all(p.said, denied.items, denied.count);
  argument polished = *whole;
  polish_moves(&p, &polished);
  return polished;
}
