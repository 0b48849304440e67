// What `solve` says around the answers: the worlds left after each line, and if that comes to
// none, where to look.

#include "frontends/knowledge/diagnosis.h"

enum { ROWS_AT_EACH_END = 25 }; // of a long table

static void show_row(const knowledge *k, size_t index, const report *out) {
  const line *l = knowledge_line(k, index);
  size_t left = knowledge_left_count(k, index + 1);
  page_cell(out->page, TONE_STRONG | ALIGN_RIGHT, "%zu", left);
  page_cell(out->page, TONE_FAINT, "%s", line_name(out->task, l));
  page_cell(out->page, TONE_PLAIN, "%s", line_text(out->task, l));
  page_end_row(out->page);
}

static void show_table(const knowledge *k, const report *out) {
  page_gap(out->page);
  page_cell(out->page, TONE_FAINT | ALIGN_RIGHT, "Worlds");
  page_cell(out->page, TONE_FAINT, "after");
  page_end_row(out->page);
  page_cell(out->page, TONE_STRONG | ALIGN_RIGHT, "%zu", knowledge_left_count(k, 0));
  page_cell(out->page, TONE_FAINT, "the start");
  page_end_row(out->page);

  const size_t count = knowledge_line_count(k);
  for (size_t i = 0; i < count; i++) {
    if (i == ROWS_AT_EACH_END && count - i > ROWS_AT_EACH_END + 1) {
      page_cell(out->page, TONE_FAINT | ALIGN_RIGHT, "...");
      page_cell(out->page, TONE_FAINT, "%zu more lines", count - i - ROWS_AT_EACH_END);
      page_end_row(out->page);
      i = count - ROWS_AT_EACH_END;
    }
    show_row(k, i, out);
  }
  page_gap(out->page);
}

void knowledge_introduce(void *puzzle, const report *out) {
  knowledge *k = puzzle;
  const story *s = knowledge_story(k);
  program_introduce(k->program, out);
  if (out->page) {
    show_table(k, out);
    return;
  }
  json_t *counts = json_put(out->task, out->json, "worlds", json_array());
  for (size_t i = 0; i <= k->announcements.count; i++)
    json_push(out->task, counts, json_integer((json_int_t)s->stages[i]->count));
}

void knowledge_conclude(void *puzzle, const findings *found, oracle *solver, const report *out) {
  (void)solver;
  knowledge *k = puzzle;
  if (found->count == 0 && knowledge_story(k)->solution_count == 0)
    diagnosis_report(k, out);
}
