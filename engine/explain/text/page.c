// The explanation for a reader: the problem, the steps, and what they come to.

#include "engine/explain/explanation.h"

#include "engine/explain/text/sentence.h"
#include "engine/report.h"

enum { MOST_PASSES_LISTED = 30, WIDEST_TABLE = 102 };

// Says whether there is one, and it is narrow enough.
static bool write_table(table lines, int depth, page *out) {
  size_t width = 0;
  for (size_t column = 0; lines.count > 0 && column < lines.items->count; column++) {
    size_t widest = 0;
    for (const phrase_list *line = lines.items; line != vec_end(&lines); line++)
      if (column < line->count && text_width(line->items[column]) > widest)
        widest = text_width(line->items[column]);
    width += widest + 2;
  }
  if (lines.count == 0 || width + 4 * (size_t)depth > WIDEST_TABLE)
    return false;
  page_nest_table(out, depth);
  for (size_t i = 0; i < lines.count; i++) {
    for (size_t k = 0; k < lines.items[i].count; k++)
      page_cell(out,
                i == 0   ? TONE_STRONG
                : i == 1 ? TONE_FAINT
                         : TONE_PLAIN,
                "%s", lines.items[i].items[k]);
    page_end_row(out);
  }
  return true;
}

static void write_cases(case_list cases, int depth, page *out) {
  if (write_table(cases.table, depth, out))
    return;
  for (size_t i = 0; i < cases.count; i++) {
    page_item(out, depth, 0, "%s", cases.items[i].text);
    write_cases(cases.items[i].cases, depth + 1, out);
  }
}

// The steps of both passages are numbered in one run.
static void write_steps(const explanation *e, const passage *from, const char *heading, page *out) {
  size_t before = from == &e->worked ? e->main.steps.count : 0;
  if (from->steps.count > 0)
    page_heading(out, "%s", heading);
  for (size_t i = 0; i < from->steps.count; i++) {
    const paragraph *told = &from->paragraphs[i];
    page_item(out, 0, before + i + 1, "%s", told->text);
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
  write_steps(e, &e->main, "Why they conflict", out);
}

static void write_unique(const explanation *e, page *out) {
  write_steps(e, &e->main, "The steps", out);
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

static void write_answers(const explanation *e, page *out) {
  const model *m = e->model;
  findings two = {.cases = e->found.cases, .kept = 2, .count = 2};
  const findings *shown = e->answers.kept > 0 ? &e->answers : &two;
  if (shown->kept > 2)
    page_heading(out, "All %zu answers", shown->kept);
  else
    page_heading(out, shown == &two ? "Two answers that differ" : "Both answers");
  bool brief = m->wording->in_brief && m->wording->in_brief(&m->subject, shown->cases[0]);
  for (size_t i = 0; i < shown->kept && brief; i++)
    page_item(out, 0, 0, "%s", m->wording->in_brief(&m->subject, shown->cases[i]));
  if (!brief)
    report_answers(e->puzzle, shown, &(report){.task = m->subject.task, .page = out});
}

static void write_hints(const explanation *e, page *out) {
  size_t count = e->hints.facts.count;
  const char *fewest = count == 1        ? ""
                       : e->hints.fewest ? "No fewer will do. "
                                         : "Fewer might do. ";
  page_heading(out, "How to make it well-posed");
  page_say(out, TONE_PLAIN, "Add the hint%s that %s. %s%s", text_plural(count),
           phrase_facts(e->model, e->hints.facts), fewest,
           !e->hints.lines ? "The only answer is then:"
           : count == 1    ? "Paste this line into the puzzle:"
                           : "Paste these lines into the puzzle:");
  if (e->hints.lines) {
    page_gap(out);
    for (size_t i = 0; i < count; i++) {
      page_cell(out, TONE_PLAIN, "%s", e->hints.lines[i]);
      page_end_row(out);
    }
    page_gap(out);
    page_say(out, TONE_PLAIN, "The only answer is then:");
  }
  write_answer(e, e->hints.values, out);
}

static void write_ambiguity(const explanation *e, page *out) {
  write_steps(e, &e->main, e->reached ? "The steps that all answers share" : "The steps", out);
  write_steps(e, &e->worked, "The steps to one answer", out);
  if (e->reached) {
    page_heading(out, "That answer");
    write_answer(e, e->reached, out);
  }
  write_forced(e, out);
  write_answers(e, out);
  if (!e->puzzle->kind->show_possibilities) // else the hint is an answer, and reads as the verdict
    write_hints(e, out);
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
  write_steps(e, &e->main, "Why it fails", out);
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
