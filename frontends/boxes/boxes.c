// Box puzzles, such as those of the Parlor in Blue Prince: boxes that show statements, true or
// false, and gems in one of them. This is the frontend's table; room.h is the place to start.

#include "frontends/boxes/explain/survey.h"
#include "frontends/boxes/generate/rooms.h"
#include "frontends/boxes/link/link.h"
#include "frontends/boxes/read/pasted.h"
#include "frontends/lang/display.h"
#include "frontends/lang/ground/lower.h"
#include "frontends/wording.h"

static bool recognise(task *t, const source *text) {
  (void)t;
  return link_recognise(text) || pasted_recognise(text);
}

static void *parse(task *t, const source *text, const settings *changes) {
  if (link_recognise(text))
    return room_read(t, link_read(t, text), changes);
  if (pasted_recognise(text))
    return room_read(t, pasted_read(t, text), changes);
  return room_read(t, parse_script(t, text), changes);
}

static const char *lower(void *puzzle, ir *g, bool presolve) {
  (void)presolve;
  const room *r = puzzle;
  lowering *l = room_lower(r, g);
  evaluator *ev = r->program->evaluator;
  if (r->program->has_ask)
    lower_asks(l);
  else
    ir_ask(g, "gems", lower_integer(l, value_term(ev, eval_variable(ev, GEMS_VARIABLE))));
  return NULL;
}

static void answer(void *puzzle, task *scratch, const int64_t *values, json_t *object) {
  const room *r = puzzle;
  if (r->program->has_ask)
    program_answer_json(r->program, scratch, program_answer(r->program, scratch, values), object);
  else
    json_put(scratch, object, "gems", json_string(r->boxes.items[values[GEMS_VARIABLE]].name));
}

static void show_answer(void *puzzle, task *scratch, const int64_t *values, page *out) {
  const room *r = puzzle;
  if (r->program->has_ask)
    program_answer_show(r->program, scratch, program_answer(r->program, scratch, values), out);
  else
    page_say(out, TONE_STRONG, "The gems are in the %s box.",
             r->boxes.items[values[GEMS_VARIABLE]].name);
}

static void introduce(void *puzzle, const report *out) {
  const room *r = puzzle;
  program_introduce(r->program, out);
  if (out->json)
    room_statements_json(r, out);
}

static void outline(const source *text, const report *out) {
  introduce(parse(out->task, text, &(settings){0}), out);
  if (!recognise(out->task, text))
    display_params(text, out);
}

const frontend boxes_frontend = {
    .kind = "boxes",
    .recognise = recognise,
    .parse = parse,
    .lower = lower,
    .recheck = room_recheck,
    .answer = answer,
    .show_answer = show_answer,
    .show_possibilities = room_show_possibilities,
    .introduce = introduce,
    .conclude = room_conclude,
    .outline = outline,
    .to_pzl = room_to_pzl,
    .to_link = link_write,
    .wording = &boxes_wording,
    .generator = &room_generator,
};
