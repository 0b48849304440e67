// prove: writes a certificate that the answers found are all there are.

#include "tools/cli/cli.h"

#include "base/folder.h"
#include "engine/certificate/certificate.h"

int run_prove(task *t, const invocation *call) {
  if (!call->output)
    fail(t, FAULT_INPUT, "prove needs -o DIR, a new folder for the certificate");
  emission *e = emit_input(t, call);
  folder *certificate = folder_open(t, call->output);
  certificate_write(t, e, &call->method, certificate);

  // The report comes first, so that a failure always means that there is no certificate.
  report out = report_new(t, call->json, terminal_format());
  answer_set_report(answer_set_new(t, &e->map), true, USUAL_LIMIT, &out);
  if (out.page)
    page_say(out.page, TONE_PLAIN, "The certificate is in %s.", call->output);
  folder_commit(certificate);
  report_send(&out, standard_output);
  emit_stats(t, call, e->formula);
  return EXIT_DONE;
}
