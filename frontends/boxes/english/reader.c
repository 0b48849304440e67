// Goes through the ways of settling a sentence's doubts like an odometer. A doubt is a wheel that
// is added when it is first met, since one answer may raise doubts that another does not.

#include "frontends/boxes/english/reader.h"

static size_t choose(reader *r, doubt met) {
  for (size_t i = 0; i < r->doubts.count; i++) {
    const doubt *known = &r->doubts.items[i];
    if (known->about == met.about && known->advice.text == met.advice.text &&
        known->options == met.options)
      return known->taken;
  }
  vec_push(r->task, &r->doubts, met);
  return 0;
}

size_t reader_choose(reader *r, const term *about, size_t options, const char *advice) {
  return choose(r, (doubt){about, {about->at, advice}, options, 0});
}

// The first word of the smallest part in which the two differ.
static const english_token *parting(const term *a, const term *b) {
  for (size_t i = 0; i < TERM_PARTS && a->op == b->op && a->part[i] && b->part[i]; i++)
    if (a->part[i] != b->part[i])
      return parting(a->part[i], b->part[i]);
  return a->at > b->at ? a->at : b->at;
}

const term *reader_choose_parse(reader *r, const english_parses *parses) {
  const term *const *terms = parses->terms.items;
  if (parses->terms.count == 1)
    return terms[0];
  remark advice = {parting(terms[0], terms[1]), "put it more plainly"};
  return terms[choose(r, (doubt){terms[0], advice, parses->terms.count, 0})];
}

const doubt *reader_next_way(reader *r) {
  r->trouble = (remark){0};
  while (r->doubts.count && ++vec_last(&r->doubts).taken == vec_last(&r->doubts).options)
    r->doubts.count--;
  return r->doubts.count ? &vec_last(&r->doubts) : NULL;
}

prop reader_trouble(reader *r, const term *about, const char *reason) {
  if (!r->trouble.text)
    r->trouble = (remark){about->at, reason};
  return prop_constant(false);
}

void reader_step(reader *r) {
  task_poll(r->task);
  task_limit(r->task, LIMIT_EXPANSION, ++r->steps, r->props->where);
}
