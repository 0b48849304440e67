// Two cases give the same answer when their JSON is the same, which holds under any encoding.

#include "engine/answer_set.h"

#include "base/intern.h"
#include "engine/report.h"

#include <stdlib.h>
#include <string.h>

typedef struct member {
  const int64_t *values;
  size_t count;
} member;

struct answer_set {
  task *task, *scratch;
  const puzzle *puzzle;
  size_t unknown_count;
  intern *seen;
  VEC(member) members;
};

answer_set *answer_set_new(task *t, const variable_map *map) {
  answer_set *set = NEW(t, answer_set);
  *set = (answer_set){t, task_open(t), map->puzzle, map->unknown_count, intern_new(t), {0}};
  for (size_t i = 0; i < map->known.count; i++)
    answer_set_add(set, map->known.items[i]);
  return set;
}

void answer_set_add(answer_set *set, const int64_t *values) {
  task_poll(set->task);
  task_reset(set->scratch);
  const char *answer = json_text(set->scratch, puzzle_answer(set->puzzle, set->scratch, values));
  if (intern_add(set->seen, answer, strlen(answer)) < set->members.count)
    return;
  values = task_copy(set->task, values, set->unknown_count, sizeof *values);
  vec_push(set->task, &set->members, (member){values, set->unknown_count});
}

size_t answer_set_count(const answer_set *set) {
  return set->members.count;
}

static int compare_members(const void *first, const void *second) {
  const member *a = first, *b = second;
  for (size_t i = 0; i < a->count; i++)
    if (a->values[i] != b->values[i])
      return a->values[i] < b->values[i] ? -1 : 1;
  return 0;
}

static const int64_t *const *sorted_cases(task *t, const answer_set *set) {
  size_t count = set->members.count;
  member *members = task_copy(t, set->members.items, count, sizeof *members);
  qsort(members, count, sizeof *members, compare_members);
  const int64_t **cases = NEW_ARRAY(t, const int64_t *, count);
  for (size_t i = 0; i < count; i++)
    cases[i] = members[i].values;
  return cases;
}

void answer_set_report(const answer_set *set, bool complete, size_t most, const report *out) {
  const puzzle *p = set->puzzle;
  size_t count = set->members.count;
  findings found = {sorted_cases(out->task, set), out->page && count > most ? most : count, count,
                    .complete = complete};
  if (out->json)
    report_verdict(p->kind, &found, out);
  if (p->kind->introduce)
    p->kind->introduce(p->parsed, out);
  report_answers(p, &found, out);
  report_optimum(p, out);
  if (out->page && findings_verdict(&found) != VERDICT_UNKNOWN)
    report_verdict(p->kind, &found, out);
  else if (out->page)
    page_gap(out->page);
}
