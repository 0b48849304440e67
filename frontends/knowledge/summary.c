// What `solve` says around the answers: the worlds left after each line, and if that comes to
// none, where to look.

#include "frontends/knowledge/diagnosis.h"

#include "base/text.h"

#include <inttypes.h>

enum { ROWS_AT_EACH_END = 25 }; // of a long table

static void show_row(const story *s, size_t index, const report *out) {
  const line *l = &s->lines.items[index];
  page_cell(out->page, TONE_STRONG | ALIGN_RIGHT, "%s",
            count_text(out->task, s->left.items[index + 1].count));
  page_cell(out->page, TONE_FAINT, "%s", line_name(out->task, l));
  page_cell(out->page, TONE_PLAIN, "%s", line_text(out->task, l));
  page_end_row(out->page);
}

static void show_table(const story *s, const report *out) {
  page_gap(out->page);
  page_cell(out->page, TONE_FAINT | ALIGN_RIGHT, "Worlds");
  page_cell(out->page, TONE_FAINT, "after");
  page_end_row(out->page);
  page_cell(out->page, TONE_STRONG | ALIGN_RIGHT, "%s",
            count_text(out->task, s->left.items[0].count));
  page_cell(out->page, TONE_FAINT, "the start");
  page_end_row(out->page);

  const size_t count = s->lines.count;
  for (size_t i = 0; i < count; i++) {
    if (i == ROWS_AT_EACH_END && count - i > ROWS_AT_EACH_END + 1) {
      page_cell(out->page, TONE_FAINT | ALIGN_RIGHT, "...");
      page_cell(out->page, TONE_FAINT, "%zu more lines", count - i - ROWS_AT_EACH_END);
      page_end_row(out->page);
      i = count - ROWS_AT_EACH_END;
    }
    show_row(s, i, out);
  }
  page_gap(out->page);
}

void knowledge_report_rounds(const story *s, const report *out) {
  task *t = out->task;
  json_t *all =
      out->json && s->repetitions.count ? json_put(t, out->json, "rounds", json_array()) : NULL;
  for (size_t i = 0; i < s->repetitions.count; i++) {
    const repetition r = s->repetitions.items[i];
    if (all)
      json_push(t, all, json_of_count(t, r.rounds));
    else
      page_say(out->page, TONE_PLAIN, "It takes %" PRIu64 " round%s until %s, at %s.", r.rounds,
               text_plural(r.rounds), line_words(t, r.loop), line_name(t, r.loop));
  }
}

void knowledge_introduce(void *puzzle, const report *out) {
  knowledge *k = puzzle;
  const story *s = knowledge_story(k);
  program_introduce(k->program, out);
  json_t *counts = out->json ? json_put(out->task, out->json, "worlds", json_array()) : NULL;
  for (size_t i = 0; counts && i <= s->spoken; i++)
    json_push(out->task, counts, json_of_number(out->task, s->left.items[i].count));
  if (out->page)
    show_table(s, out);
  knowledge_report_rounds(s, out);
}

void knowledge_conclude(void *puzzle, const findings *found, oracle *solver UNUSED,
                        const report *out) {
  knowledge *k = puzzle;
  if (found->count == 0 && !count_capped(knowledge_story(k)->solutions.count))
    diagnosis_report(k, out);
}
