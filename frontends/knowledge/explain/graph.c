// Draws the possible worlds as Graphviz DOT. An edge joins worlds that look the same to an agent,
// and a world is the paler the sooner a line removes it. Of a large puzzle only the surroundings of
// one world are drawn.

#include "frontends/knowledge/explain/outlook.h"
#include "frontends/knowledge/probe.h"
#include "frontends/knowledge/set.h"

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
  VEC(const int64_t *) worlds; // ascending
  const int64_t *focus;        // or NULL
  size_t *lifetimes;           // of each world drawn
  set_word *shaded;            // the lifetimes that occur
  bool has_faint_edge;         //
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

static int compare_worlds(const drawing *d, const int64_t *a, const int64_t *b) {
  for (size_t i = 0; i < d->n->k->program->variables.count; i++)
    if (a[i] != b[i])
      return a[i] < b[i] ? -1 : 1;
  return 0;
}

// False if it is drawn already.
static bool add_world(drawing *d, const int64_t *world) {
  for (size_t i = 0; i < d->worlds.count; i++)
    if (compare_worlds(d, d->worlds.items[i], world) == 0)
      return false;
  vec_push(d->n->task, &d->worlds, NULL);
  size_t place = d->worlds.count - 1;
  for (; place && compare_worlds(d, world, d->worlds.items[place - 1]) < 0; place--)
    d->worlds.items[place] = d->worlds.items[place - 1];
  d->worlds.items[place] = world;
  return true;
}

// Some of the worlds that the agent cannot tell from one, about half of them before it.
static world_list neighbours_of(const narrator *n, size_t agent, const int64_t *world) {
  narrator aside = narrator_aside(n);
  const world_set doubts = outlook_doubts(&aside, n->start, (team){&agent, 1}, world);
  const world_list back = worlds_list(
      aside.task, doubts, (excerpt){NEIGHBOURS_MOST / 2 + 1, world, .descending = true});
  const world_list found = worlds_list(
      n->task, doubts, (excerpt){.most = NEIGHBOURS_MOST, .from = world_at(back, back.count - 1)});
  task_close(aside.task);
  return found;
}

static void choose_surroundings(drawing *d) {
  const narrator *n = d->n;
  const size_t agents = n->k->program->agents.count;
  d->focus = d->focus ? d->focus : longest_lived(n, n->start->alive);
  const int64_t *met[AROUND_MOST] = {d->focus}; // in the order in which they were
  add_world(d, d->focus);
  for (size_t i = 0; i < d->worlds.count * agents && d->worlds.count < AROUND_MOST; i++) {
    const world_list near = neighbours_of(n, i % agents, met[i / agents]);
    for (size_t k = 0; k < near.count && d->worlds.count < AROUND_MOST; k++)
      if (add_world(d, world_at(near, k)))
        met[d->worlds.count - 1] = world_at(near, k);
  }
}

// Drawing

static const char *shade(const drawing *d, size_t lifetime) {
  const size_t lines = d->n->story->lines.count;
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
  d->shaded = NEW_ARRAY(n->task, set_word, set_words(n->story->lines.count + 1));
  for (size_t i = 0; i < d->worlds.count; i++) {
    d->lifetimes[i] = story_lifetime(n->story, d->worlds.items[i]);
    set_add(d->shaded, d->lifetimes[i]);
  }
  for (size_t i = 0; i < d->worlds.count; i++)
    buffer_printf(&d->dot, "  w%zu [label=%s, fillcolor=\"%s\"%s];\n", i,
                  quoted(n->task, world_text(n, d->worlds.items[i])), shade(d, d->lifetimes[i]),
                  d->focus && !compare_worlds(d, d->worlds.items[i], d->focus) ? ", penwidth=3"
                                                                               : "");
}

static const char *edge_look(const drawing *d, size_t agent, bool faint) {
  return text_format(d->n->task, "color=\"%s%s\", style=%s",
                     edge_colours[agent % COUNT_OF(edge_colours)], faint ? "40" : "",
                     edge_styles[agent % COUNT_OF(edge_styles)]);
}

static bool differ(const drawing *d, term_list keys, const stage *at, size_t a, size_t b) {
  return probe_compare(d->n->task, at, keys, d->worlds.items[a], d->worlds.items[b]) != 0;
}

// For each world drawn, the first that looks the same to the agent at the start.
static const size_t *classes_drawn(const drawing *d, size_t agent) {
  size_t *class_of = NEW_ARRAY(d->n->task, size_t, d->worlds.count);
  for (size_t a = 0; a < d->worlds.count; a++)
    while (class_of[a] < a && (class_of[class_of[a]] != class_of[a] ||
                               differ(d, d->n->k->sights[agent], d->n->start, a, class_of[a])))
      class_of[a]++;
  return class_of;
}

// Whether what is revealed while both are there lets the agent tell the two apart.
static bool revealed_apart(const drawing *d, size_t agent, size_t a, size_t b) {
  size_t passed = d->n->story->spoken;
  passed = d->lifetimes[a] < passed ? d->lifetimes[a] : passed;
  passed = d->lifetimes[b] < passed ? d->lifetimes[b] : passed;
  const stage *last = d->n->story->stages.items[passed]->last_reveal;
  for (const stage *s = last; s; s = s->parent->last_reveal)
    if (revelation_reaches(&s->revealed, (team){&agent, 1}) &&
        differ(d, s->revealed.keys, s->parent, a, b))
      return true;
  return false;
}

// A path would not do where a `reveal` splits the class, so each world also joins the next that
// stays like it.
static void draw_edges(drawing *d, size_t agent) {
  task_check(d->n->task);
  const size_t *class_of = classes_drawn(d, agent);
  for (size_t a = 0; a < d->worlds.count; a++) {
    size_t size = 0, joined = 0;
    bool stays_joined = false;
    for (size_t b = 0; b < d->worlds.count; b++)
      size += class_of[a] == class_of[b];
    for (size_t b = a + 1; b < d->worlds.count; b++) {
      if (class_of[a] != class_of[b])
        continue;
      bool faint = revealed_apart(d, agent, a, b);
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
  const size_t lines = n->story->lines.count;
  buffer_add(&d->dot, "  subgraph cluster_shades {\n    label=Shades;\n    color=gray;\n");
  for (set_walk w = set_begin(d->shaded, lines + 1); set_next(&w);) {
    const line *l = w.item < lines ? &n->story->lines.items[w.item] : NULL;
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
  if (d->worlds.count == count_capped(n->start->count))
    return title;
  return text_format(n->task, "%s: %zu of the %s worlds, around %s", title, d->worlds.count,
                     count_text(n->task, n->start->count), world_text(n, d->focus));
}

const char *knowledge_graph(void *puzzle, task *t, const explain_options *options) {
  const narrator n = narrator_new(puzzle, &(report){.task = t});
  drawing d = {.n = &n, .dot = {.task = t}};
  if (options->why)
    d.focus = candidate_world(&n, options->why);
  if (options->why && !d.focus)
    fail(t, FAULT_INPUT,
         "no world fits '%s', so it cannot be drawn; without --graph, --why says why",
         options->why);
  if (count_capped(n.start->count) > WHOLE_MOST) {
    choose_surroundings(&d);
  } else {
    const world_list all = survivors_list(t, n.story->left.items[0]);
    for (size_t i = 0; i < all.count; i++)
      add_world(&d, world_at(all, i));
  }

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
