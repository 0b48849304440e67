// Draws the possible worlds as Graphviz DOT. An edge joins worlds that look the same to an agent,
// and a world is the paler the sooner a line removes it. Of a large puzzle only the surroundings of
// one world are drawn.

#include "frontends/knowledge/explain/outlook.h"

enum {
  WHOLE_MOST = 100,     // worlds of a puzzle that is drawn whole
  AROUND_MOST = 40,     // worlds drawn of a larger one
  NEIGHBOURS_MOST = 12, // of those, taken from one class
  CLIQUE_MOST = 4,      // a larger class is drawn as a path, since looking the same is transitive
  LABEL_MOST = 120,     // characters
  PALEST = 245,         // levels of grey
  DARKEST = 150,
};

// Their numbers have no common factor, so 28 agents all differ.
static const char *const edge_colours[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                           "#e69f00", "#56b4e9", "#000000"};
static const char *const edge_styles[] = {"solid", "dashed", "dotted", "bold"};
static const char solution_colour[] = "#8fd694";

typedef struct drawing {
  const narrator *n;
  buffer dot;
  world_list worlds;
  size_t focus;        // or NO_WORLD
  size_t *lifetimes;   // of each world drawn
  set_word *shaded;    // the lifetimes that occur
  bool has_faint_edge; //
} drawing;

// In a label Graphviz acts on backslashes and on HTML's entities.
static const char *quoted(task *t, const char *text) {
  buffer out = {.task = t};
  buffer_add(&out, "\"");
  text = text_printable(t, text);
  for (size_t length = 0; *text && length < LABEL_MOST; length++) {
    int32_t character = text_next(&text);
    if (character == '"' || character == '\\')
      buffer_add(&out, "\\");
    buffer_add_character(&out, character);
    if (character == '&')
      buffer_add(&out, "amp;");
  }
  buffer_add(&out, *text ? "...\"" : "\"");
  return buffer_text(&out);
}

// Choosing the worlds

static void add_neighbours(drawing *d, set_word *chosen, size_t agent, size_t world) {
  narrator aside = narrator_aside(d->n);
  world_list doubts = outlook_doubts(&aside, d->n->story->model->start, &agent, 1, world);
  size_t own = 0;
  while (doubts.items[own] != world)
    own++;
  size_t first = own > NEIGHBOURS_MOST / 2 ? own - NEIGHBOURS_MOST / 2 : 0;
  for (size_t i = first; i < doubts.count && i < first + NEIGHBOURS_MOST; i++)
    if (d->worlds.count < AROUND_MOST && !set_has(chosen, doubts.items[i])) {
      set_add(chosen, doubts.items[i]);
      vec_push(d->n->task, &d->worlds, doubts.items[i]);
    }
  task_close(aside.task);
}

static void choose_surroundings(drawing *d) {
  const narrator *n = d->n;
  if (d->focus == NO_WORLD)
    d->focus = longest_lived(n, knowledge_left(n->k, 0));
  set_word *chosen = NEW_ARRAY(n->task, set_word, set_words(n->all->count));
  set_add(chosen, d->focus);
  vec_push(n->task, &d->worlds, (uint32_t)d->focus);
  for (size_t i = 0; i < d->worlds.count; i++)
    for (size_t a = 0; a < n->k->program->agents.count && d->worlds.count < AROUND_MOST; a++)
      add_neighbours(d, chosen, a, d->worlds.items[i]);

  d->worlds.count = 0;
  for (set_walk w = set_begin(chosen, n->all->count); set_next(&w);)
    vec_push(n->task, &d->worlds, (uint32_t)w.item);
}

// Drawing

static const char *shade(const drawing *d, size_t lifetime) {
  const size_t lines = knowledge_line_count(d->n->k);
  if (lifetime == lines)
    return solution_colour;
  size_t rank = 0, ranks = 0;
  for (set_walk w = set_begin(d->shaded, lines + 1); set_next(&w) && w.item < lines; ranks++)
    rank += w.item < lifetime;
  unsigned grey = (unsigned)(PALEST - (PALEST - DARKEST) * rank / (ranks > 1 ? ranks - 1 : 1));
  return text_format(d->n->task, "#%02x%02x%02x", grey, grey, grey);
}

static void draw_worlds(drawing *d) {
  const narrator *n = d->n;
  d->lifetimes = NEW_ARRAY(n->task, size_t, d->worlds.count);
  d->shaded = NEW_ARRAY(n->task, set_word, set_words(knowledge_line_count(n->k) + 1));
  for (size_t i = 0; i < d->worlds.count; i++) {
    d->lifetimes[i] = knowledge_lifetime(n->k, d->worlds.items[i]);
    set_add(d->shaded, d->lifetimes[i]);
  }
  for (size_t i = 0; i < d->worlds.count; i++)
    buffer_printf(&d->dot, "  w%zu [label=%s, fillcolor=\"%s\"%s];\n", i,
                  quoted(n->task, world_text(n, d->worlds.items[i])), shade(d, d->lifetimes[i]),
                  d->worlds.items[i] == d->focus ? ", penwidth=3" : "");
}

static const char *edge_look(const drawing *d, size_t agent, bool faint) {
  return text_format(d->n->task, "color=\"%s%s\", style=%s",
                     edge_colours[agent % COUNT_OF(edge_colours)], faint ? "40" : "",
                     edge_styles[agent % COUNT_OF(edge_styles)]);
}

// Whether a `reveal` tells the two apart while both are there.
static bool revealed_apart(const drawing *d, size_t a, size_t b) {
  size_t passed = d->n->k->announcements.count;
  passed = d->lifetimes[a] < passed ? d->lifetimes[a] : passed;
  passed = d->lifetimes[b] < passed ? d->lifetimes[b] : passed;
  const stage *last = d->n->story->stages[passed]->last_reveal;
  return last &&
         last->shown->class_of[d->worlds.items[a]] != last->shown->class_of[d->worlds.items[b]];
}

// A path would not do where a `reveal` splits the class, so each world also joins the next that
// stays like it.
static void draw_edges(drawing *d, size_t agent) {
  task_check(d->n->task);
  const uint32_t *class_of = stage_view(d->n->story->model->start, &agent, 1)->class_of;
  const uint32_t *drawn = d->worlds.items;
  for (size_t a = 0; a < d->worlds.count; a++) {
    size_t size = 0, joined = 0;
    bool stays_joined = false;
    for (size_t b = 0; b < d->worlds.count; b++)
      size += class_of[drawn[a]] == class_of[drawn[b]];
    for (size_t b = a + 1; b < d->worlds.count; b++) {
      if (class_of[drawn[a]] != class_of[drawn[b]])
        continue;
      bool faint = revealed_apart(d, a, b);
      if (size > CLIQUE_MOST && (faint ? joined > 0 : stays_joined))
        continue;
      buffer_printf(&d->dot, "  w%zu -- w%zu [%s];\n", a, b, edge_look(d, agent, faint));
      joined++;
      stays_joined = stays_joined || !faint;
      d->has_faint_edge = d->has_faint_edge || faint;
    }
  }
}

static void draw_shade_key(drawing *d) {
  const narrator *n = d->n;
  task *t = n->task;
  const size_t lines = knowledge_line_count(n->k);
  buffer_add(&d->dot, "  subgraph cluster_shades {\n    label=Shades;\n    color=gray;\n");
  for (set_walk w = set_begin(d->shaded, lines + 1); set_next(&w);) {
    const line *l = w.item < lines ? knowledge_line(n->k, w.item) : NULL;
    const char *text =
        l ? text_format(t, "removed by %s: %s", line_name(t, l), line_text(t, l)) : "a solution";
    buffer_printf(&d->dot, "    shade%zu [label=%s, fillcolor=\"%s\"];\n", w.item, quoted(t, text),
                  shade(d, w.item));
  }
  buffer_add(&d->dot, "  }\n");
}

static void draw_edge_key(drawing *d) {
  const narrator *n = d->n;
  task *t = n->task;
  buffer_printf(&d->dot, "  subgraph cluster_edges {\n    label=\"Edges%s\";\n    color=gray;\n",
                d->has_faint_edge ? " (a reveal cuts the faint ones)" : "");
  for (size_t i = 0; i < n->k->program->agents.count; i++) {
    const char *text = text_format(t, "the same to %s, who sees %s", n->k->program->agents.items[i],
                                   outlook_subject(n, i));
    buffer_printf(&d->dot,
                  "    agent%zu [label=%s, shape=plaintext, style=\"\"];\n"
                  "    end%zu [shape=point, style=invis];\n    end%zu -- agent%zu [%s];\n",
                  i, quoted(t, text), i, i, i, edge_look(d, i, false));
  }
  buffer_add(&d->dot, "  }\n");
}

static const char *caption(const drawing *d) {
  const narrator *n = d->n;
  const char *title = n->k->program->script->title;
  title = title ? title : "Possible worlds";
  if (d->worlds.count == n->all->count)
    return title;
  return text_format(n->task, "%s: %zu of the %zu worlds, around %s", title, d->worlds.count,
                     n->all->count, world_text(n, d->focus));
}

const char *knowledge_graph(void *puzzle, task *t, const explain_options *options) {
  const narrator n = narrator_new(puzzle, &(report){.task = t});
  drawing d = {.n = &n, .dot = {.task = t}, .focus = NO_WORLD};
  if (options->why)
    d.focus = candidate_world(&n, options->why);
  if (options->why && d.focus == NO_WORLD)
    fail(t, FAULT_INPUT,
         "no world fits '%s', so it cannot be drawn; without --graph, --why says why",
         options->why);
  if (n.all->count > WHOLE_MOST)
    choose_surroundings(&d);
  else
    for (uint32_t world = 0; world < n.all->count; world++)
      vec_push(t, &d.worlds, world);

  buffer_printf(&d.dot,
                "graph worlds {\n  label=%s;\n  labelloc=t;\n  rankdir=LR;\n  pack=20;\n"
                "  fontname=Helvetica;\n"
                "  node [shape=box, style=\"filled,rounded\", fontname=Helvetica];\n"
                "  edge [penwidth=1.5];\n",
                quoted(t, caption(&d)));
  draw_worlds(&d);
  for (size_t agent = 0; agent < n.k->program->agents.count; agent++)
    draw_edges(&d, agent);
  draw_shade_key(&d);
  draw_edge_key(&d);
  buffer_add(&d.dot, "}\n");
  return buffer_text(&d.dot);
}
