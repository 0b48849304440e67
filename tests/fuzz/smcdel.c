// SMCDEL's files. What parses must have its queries answered, and states that pass the recheck.

#include "base/decode.h"
#include "engine/search.h"
#include "tests/fuzz/fuzz.h"

static void fuzz_one(task *t, const char *bytes, size_t length) {
  const source *text = source_decode(t, "fuzz", bytes, length);
  if (!smcdel_frontend.recognise(t, text))
    return;
  const puzzle *p = puzzle_load(t, text, NULL);
  p->kind->answer_queries(p->parsed, &(report){.task = t, .page = page_new(t, PAGE_PLAIN)});
  const outcome states = search(t, p, &(query){.most = 4, .show = 4});
  if (states.cut_short)
    fail_with(t, states.cut_short);
}
