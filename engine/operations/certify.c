// prove and verify: a certificate that the answers found are all there are, and what one proves.

#include "engine/operations/job.h"

#include "base/os/folder.h"
#include "base/text.h"
#include "engine/certificate/certificate.h"

int perform_prove(job *j) {
  task *t = j->task;
  const char *path = option_string(j->options, "output");
  if (!path)
    fail(t, FAULT_INPUT, "prove needs -o DIR, a new folder for the certificate");
  emission *e = job_emission(j);
  folder *certificate = folder_open(t, path);
  certificate_write(t, e, &j->method, certificate);

  // The report comes first, so that a failure always means that there is no certificate.
  answer_set_report(answer_set_new(t, &e->map), true, USUAL_LIMIT, &j->out);
  if (j->out.page)
    page_say(j->out.page, TONE_PLAIN, "The certificate is in %s.", path);
  folder_commit(certificate);
  job_formula_stats(j, e->formula);
  return EXIT_DONE;
}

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
  json_t *changes = settings_json(t, &v->file.map.puzzle->settings);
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

int perform_verify(job *j) {
  verification v = certificate_verify(j->task, j->request->operands[0], &j->method);
  if (v.flaw) {
    report_flaw(v.flaw, &j->out);
    return EXIT_NO;
  }
  report_proven(&v, &j->out);
  job_formula_stats(j, v.file.formula);
  job_stats(j, text_format(j->task, "lemmas:    %zu\n", v.lemmas));
  return EXIT_DONE;
}
