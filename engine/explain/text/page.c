// The explanation for a reader: the problem, the steps, and what they come to.

#include "engine/explain/explanation.h"

#include "engine/explain/text/sentence.h"
#include "engine/report.h"

enum { MOST_PASSES_LISTED = 30 };

static void write_cases(case_list cases, int depth, page *out) {
  for (size_t i = 0; i < cases.count; i++) {
    page_item(out, depth, 0, "%s", cases.items[i].text);
    write_cases(cases.items[i].cases, depth + 1, out);
  }
}

static void write_steps(const explanation *e, const char *heading, page *out) {
  if (e->steps.count > 0)
    page_heading(out, "%s", heading);
  for (size_t i = 0; i < e->steps.count; i++) {
    const paragraph *told = &e->paragraphs[i];
    page_item(out, 0, i + 1, "%s", told->text);
    write_cases(told->cases, 1, out);
    if (*told->then)
      page_item(out, 1, 0, "%s", told->then);
  }
}

static void write_constraint(const model *m, int index, page *out) {
  page_item(out, 0, 0, "%s", phrase_constraint(m, index));
}

static void write_answer(const explanation *e, const int64_t *values, page *out) {
  e->puzzle->kind->show_answer(e->puzzle->parsed, e->model->subject.task, values, out);
}

static void write_conflict(const explanation *e, page *out) {
  page_heading(out, "What conflicts");
  if (e->conflict.count == 1)
    page_say(out, TONE_PLAIN, "This condition cannot be met, whatever the others say:");
  else
    page_say(out, TONE_PLAIN, "These conditions cannot all be met%s:",
             e->minimal ? ", though any one of them left out lets the others hold" : "");
  for (size_t i = 0; i < e->conflict.count; i++)
    write_constraint(e->model, e->conflict.items[i], out);
  write_steps(e, "Why they conflict", out);
}

static void write_unique(const explanation *e, page *out) {
  write_steps(e, "The steps", out);
  page_heading(out, "The answer");
  if (!e->settled)
    page_say(out, TONE_PLAIN,
             "The steps leave more than one case, but trying each gives the same answer.");
  write_answer(e, e->found.cases[0], out);
}

static void write_forced(const explanation *e, page *out) {
  const model *m = e->model;
  fact_list fixed = facts_select(m, e->forced, true), open = facts_select(m, e->forced, false);
  page_heading(out, "What is forced");
  if (e->forced.count == 0)
    page_say(out, TONE_PLAIN, "%s",
             e->exact ? "Nothing: every value occurs in some solution."
                      : "Nothing that a brief search could find.");
  else if (fixed.count > 0 || open.count == 1)
    page_say(out, TONE_PLAIN, "In every solution, %s.",
             phrase_facts(m, fixed.count ? fixed : open));
  if (open.count == 0 || e->forced.count == 1)
    return;
  page_say(out, TONE_PLAIN,
           "Going through the solutions %sshows that:", fixed.count ? "also " : "");
  for (size_t i = 0; i < open.count; i++)
    page_item(out, 0, 0, "%s", phrase_fact(m, open.items[i]));
}

static void write_ambiguity(const explanation *e, page *out) {
  const model *m = e->model;
  write_steps(e, "The steps", out);
  write_forced(e, out);
  page_heading(out, "Two answers that differ");
  report_answers(e->puzzle, &(findings){e->found.cases, .kept = 2, .count = 2},
                 &(report){.task = m->subject.task, .page = out});
  page_gap(out);

  size_t count = e->hints.facts.count;
  page_heading(out, "How to make it well-posed");
  page_say(out, TONE_PLAIN, "Add the hint%s that %s. %s", text_plural(count),
           phrase_facts(m, e->hints.facts),
           count == 1        ? "The only answer is then:"
           : e->hints.fewest ? "No fewer will do. The only answer is then:"
                             : "Fewer might do. The only answer is then:");
  write_answer(e, e->hints.values, out);
}

static void write_why(const explanation *e, page *out) {
  const model *m = e->model;
  const candidate_check *why = e->why;
  int passes = why->fails < 0 ? m->constraint_count : why->fails;
  page_heading(out, "The candidate");
  if (why->candidate.count > 0)
    page_say(out, TONE_PLAIN, "Suppose %s.", phrase_facts(m, why->candidate));
  if (why->fails > 0 && passes <= MOST_PASSES_LISTED) {
    page_say(out, TONE_PLAIN, "It passes:");
    for (int c = 0; c < passes; c++)
      write_constraint(m, c, out);
  } else if (why->fails > 0) {
    page_say(out, TONE_PLAIN, "It passes the first %d conditions.", passes);
  }
  page_say(out, why->fails < 0 ? TONE_GOOD : TONE_BAD, "%s", why->text);
  write_steps(e, "Why it fails", out);
  if (why->values) {
    page_heading(out, "A solution with it");
    write_answer(e, why->values, out);
  }
}

static void write_candidates(const explanation *e, page *out) {
  const model *m = e->model;
  page_heading(out, "Every case");
  for (size_t i = 0; i < e->candidates.count; i++) {
    const candidate_check *tried = &e->candidates.items[i];
    page_cell(out, TONE_PLAIN, "%s",
              m->wording->case_label ? m->wording->case_label(&m->subject, tried->values, NULL)
                                     : phrase_facts(m, tried->candidate));
    page_cell(out, tried->fails < 0 ? TONE_GOOD : TONE_PLAIN, "%s", tried->text);
    page_end_row(out);
  }
}

void explanation_write_page(const explanation *e, const report *out) {
  const model *m = e->model;
  if (m->wording->set_out)
    m->wording->set_out(&m->subject, out->page);
  if (e->why)
    write_why(e, out->page);
  else if (e->found.count == 0)
    write_conflict(e, out->page);
  else if (e->found.count == 1)
    write_unique(e, out->page);
  else
    write_ambiguity(e, out->page);
  if (e->candidates.count > 0)
    write_candidates(e, out->page);
}
