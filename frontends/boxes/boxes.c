// Box puzzles, such as those of the Parlor in Blue Prince: boxes that show statements, true or
// false, and gems in one of them. This is the frontend's table; room.h is the place to start.

#include "frontends/boxes/explain/survey.h"
#include "frontends/boxes/generate/rooms.h"
#include "frontends/boxes/link/link.h"
#include "frontends/lang/display.h"
#include "frontends/wording.h"

static bool recognise(task *t, const source *text) {
  return link_recognise(text) || story_recognise(t, text) == STORY_BOXES;
}

static void *parse(task *t, const source *text, const settings *changes) {
  if (link_recognise(text))
    return room_read(t, link_read(t, text), NULL, changes);
  if (story_is_file(text))
    return room_read(t, parse_script(t, text), NULL, changes);
  const story *told = story_read(t, text, STORY_BOXES);
  return room_read(t, story_script(t, told), told, changes);
}

static const char *lower(void *puzzle, ir *g, bool presolve) {
  (void)presolve;
  room_ask(puzzle, g);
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
    page_say(out, TONE_STRONG, "The %s.",
             scene_place(scratch, r->scene, NULL,
                         room_box_text(scratch, r, &r->boxes.items[values[GEMS_VARIABLE]])));
}

static void introduce(void *puzzle, const report *out) {
  const room *r = puzzle;
  program_introduce(r->program, out);
  if (out->json)
    room_statements_json(r, out);
}

static const ignored_list *ignored(void *puzzle) {
  static const ignored_list none = {0};
  const room *r = puzzle;
  return r->story ? &r->story->ignored : &none;
}

static void outline(const source *text, const report *out) {
  room *r = parse(out->task, text, &(settings){0});
  introduce(r, out);
  ignored_report(ignored(r), out);
  if (r->program->script->source)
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
    .ignored = ignored,
    .conclude = room_conclude,
    .outline = outline,
    .to_pzl = room_to_pzl,
    .to_link = link_write,
    .wording = &boxes_wording,
    .generator = &room_generator,
};
