// verify: checks a certificate, and shows what it proves.

#include "tools/cli/cli.h"

#include "base/text.h"
#include "engine/certificate/certificate.h"

static void report_flaw(const char *flaw, const report *out) {
  if (out->page) {
    page_say(out->page, TONE_BAD, "The certificate is wrong: %s.", flaw);
    return;
  }
  json_put(out->task, out->json, "valid", json_false());
  json_put(out->task, out->json, "flaw", json_string(flaw));
}

// Settings change what the puzzle's text means, so a reader must not miss them.
static void report_proven(const verification *v, const report *out) {
  task *t = out->task;
  json_t *changes = map_settings_json(t, &v->file.map.puzzle->settings);
  answer_set_report(v->answers, true, USUAL_LIMIT, out);
  if (out->json) {
    json_put(t, out->json, "settings", json_incref(changes));
    json_put(t, out->json, "valid", json_true());
    json_put(t, out->json, "solved_again", json_boolean(v->solved_again));
    return;
  }
  if (json_object_size(changes) > 0)
    page_say(out->page, TONE_WARY, "That is with the settings %s.", json_text(t, changes));
  if (v->solved_again)
    page_say(out->page, TONE_WARY,
             "The pzlsat that wrote this certificate (%s) encoded the puzzle differently, so the "
             "answers were confirmed by solving it again.",
             v->file.release);
  page_say(out->page, TONE_GOOD, "The certificate is valid.");
}

int run_verify(task *t, const invocation *call) {
  verification v = certificate_verify(t, call->operands[0], &call->method);
  report out = report_new(t, call->json, terminal_format());
  if (v.flaw)
    report_flaw(v.flaw, &out);
  else
    report_proven(&v, &out);
  report_send(&out, standard_output);
  if (v.flaw)
    return EXIT_NO;
  emit_stats(t, call, v.file.formula);
  if (call->stats)
    sink_print(t, standard_error, text_format(t, "lemmas:    %zu\n", v.lemmas));
  return EXIT_DONE;
}
