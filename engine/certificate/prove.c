// Writes a certificate. The proof comes from a solver of its own, which is given the finished
// formula, so it does not depend on how the answers were found.

#include "engine/certificate/certificate.h"

#include "backends/refute.h"
#include "base/os/folder.h"
#include "base/text.h"

static void write_index(task *t, const emission *e, sink out) {
  json_t *index = json_keep(t, json_object());
  json_put(t, index, "format", json_integer(CERTIFICATE_FORMAT));
  json_put(t, index, "release", json_string(PZLSAT_RELEASE));
  json_put(t, index, "settings", json_incref(settings_json(t, &e->map.puzzle->settings)));
  json_put(t, index, "count", json_of_count(t, e->map.known.count));
  sink_print(t, out, text_format(t, "%s\n", json_text(t, index)));
}

static void write_puzzle(task *t, const emission *e, sink out) {
  const source *text = e->map.puzzle->text;
  sink_write(t, out, text->text, text->length);
  if (text->text[text->length - 1] != '\n')
    sink_print(t, out, "\n");
}

static void write_answers(task *t, const emission *e, sink out) {
  task *scratch = task_open(t);
  for (size_t i = 0; i < e->map.known.count; i++) {
    const json_t *answer = puzzle_answer(e->map.puzzle, scratch, e->map.known.items[i]);
    sink_print(t, out, text_format(scratch, "%s\n", json_text(scratch, answer)));
    task_reset(scratch);
  }
}

static void write_proof(task *t, const emission *e, sink out) {
  if (!refute(t, e->formula, emit_split_order(t, e), out))
    fail_internal(t, "the search missed an answer");
}

static const struct {
  const char *name;
  void (*write)(task *t, const emission *e, sink out);
} files[] = {
    {CERTIFICATE_PUZZLE, write_puzzle}, {CERTIFICATE_ANSWERS, write_answers},
    {CERTIFICATE_FORMULA, emit_write},  {CERTIFICATE_PROOF, write_proof},
    {CERTIFICATE_INDEX, write_index},
};

void certificate_write(task *t, emission *e, const method *how, folder *into) {
  draft *models = folder_add(into, t, CERTIFICATE_MODELS);
  sink to_models = draft_sink(models);
  emit_exclude_known(t, e, how, &to_models);
  draft_commit(models);
  for (size_t i = 0; i < COUNT_OF(files); i++) {
    task *own = task_open(t);
    draft *file = folder_add(into, own, files[i].name);
    files[i].write(own, e, draft_sink(file));
    draft_commit(file);
    task_close(own);
  }
}
