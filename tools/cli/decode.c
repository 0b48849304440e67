// decode: another solver's output as the puzzle's answer.

#include "tools/cli/cli.h"

#include "engine/emit/decode.h"

// What the result shows when that is less than a verdict.
static void say_what_is_open(const decoded *d, page *out) {
  const variable_map *map = &d->file.map;
  if (d->satisfiable && answer_set_count(d->answers) == 1)
    page_say(out, TONE_PLAIN, "This is an answer. The result does not show if there are others.");
  else if (!d->satisfiable && !d->file.intact)
    page_say(
        out, TONE_WARY,
        "The formula has no model, but it has been edited, so that says nothing of the puzzle.");
  else if (!d->satisfiable && !d->complete)
    page_say(out, TONE_PLAIN, "Cube %zu of %zu holds no %sanswer.", map->cube, map->cubes,
             map->known.count ? "other " : "");
}

int run_decode(task *t, const invocation *call) {
  decoded d = decode_result(t, call->operands[0], call->operands[1]);
  report out = report_new(t, call->json, terminal_format());
  answer_set_report(d.answers, d.complete, SIZE_MAX, &out);
  if (out.page)
    say_what_is_open(&d, out.page);
  report_send(&out, standard_output);
  emit_stats(t, call, d.file.formula);
  return answer_set_count(d.answers) ? EXIT_DONE : EXIT_NO;
}
