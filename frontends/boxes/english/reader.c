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

size_t reader_choose(reader *r, const form *about, size_t options, const char *advice) {
  return choose(r, (doubt){about, {about->at, advice}, options, 0});
}

// The first word of the smallest part in which the two differ.
static const english_token *parting(const form *a, const form *b) {
  for (size_t i = 0; i < FORM_PARTS && a->op == b->op && a->part[i] && b->part[i]; i++)
    if (a->part[i] != b->part[i])
      return parting(a->part[i], b->part[i]);
  return a->at > b->at ? a->at : b->at;
}

const form *reader_choose_parse(reader *r, const english_parses *parses) {
  const form *const *forms = parses->forms.items;
  if (parses->forms.count == 1)
    return forms[0];
  remark advice = {parting(forms[0], forms[1]), "put it more plainly"};
  return forms[choose(r, (doubt){forms[0], advice, parses->forms.count, 0})];
}

const doubt *reader_next_way(reader *r) {
  r->trouble = (remark){0};
  while (r->doubts.count && ++vec_last(&r->doubts).taken == vec_last(&r->doubts).options)
    r->doubts.count--;
  return r->doubts.count ? &vec_last(&r->doubts) : NULL;
}

prop reader_trouble(reader *r, const form *about, const char *reason) {
  if (!r->trouble.text)
    r->trouble = (remark){about ? about->at : NULL, reason};
  return prop_constant(false);
}

void reader_step(reader *r) {
  task_poll(r->task);
  task_limit(r->task, LIMIT_EXPANSION, ++r->steps, r->props->where);
}
