// connected(), loop() and circuit() on seeded random graphs, against brute force: asserted, negated
// and nested, on every way from text to answer.

#include "base/text.h"
#include "engine/search.h"
#include "tests/encoder/models.h"
#include "tests/support/test.h"

// A case is BITS booleans, and SUCCESSORS numbers that are each below 4.
enum { BITS = 7, SUCCESSORS = 3, MOST_VERTICES = 12, MOST_EDGES = 17, ROUNDS = 16 };

typedef enum form { GRID, NODES, USED_EDGES, LOOP, LATTICE, CIRCUIT, FORMS } form;

// One of the booleans, perhaps negated; the bit after the last is always false.
typedef struct operand {
  int bit;
  bool negated;
} operand;

typedef struct condition {
  form form;
  int vertex_count, edge_count, ends[MOST_EDGES][2];
  operand vertices[MOST_VERTICES], edges[MOST_EDGES];
  int last_successor; // of a circuit, or -1 if it has only the unknown ones
  const char *text;
} condition;

// Making them

static operand random_operand(random_state *random) {
  return (operand){random_between(random, 0, BITS), random_between(random, 0, 2) == 0};
}

static const char *row_text(task *t, const operand *items, int count) {
  buffer text = {.task = t};
  for (const operand *o = items; o < items + count; o++)
    buffer_printf(&text, "%s%s%s", o > items ? ", " : "", o->negated ? "!" : "",
                  o->bit == BITS ? "false" : text_format(t, "b[%d]", o->bit));
  return text_format(t, "[%s]", buffer_text(&text));
}

static const char *grid_text(task *t, const operand *items, int rows, int columns) {
  buffer text = {.task = t};
  for (int r = 0; r < rows; r++, items += columns)
    buffer_printf(&text, "%s%s", r ? ", " : "", row_text(t, items, columns));
  return text_format(t, "[%s]", buffer_text(&text));
}

static void add_edge(condition *c, int from, int to) {
  c->ends[c->edge_count][0] = from;
  c->ends[c->edge_count++][1] = to;
}

static void make_grid(task *t, condition *c, int rows, int columns) {
  c->vertex_count = rows * columns;
  for (int v = 0; v < c->vertex_count; v++)
    if (v % columns + 1 < columns)
      add_edge(c, v, v + 1);
  int across = c->edge_count;
  for (int v = columns; v < c->vertex_count; v++)
    add_edge(c, v - columns, v);
  c->text = c->form == GRID
                ? text_format(t, "connected(%s)", grid_text(t, c->vertices, rows, columns))
                : text_format(t, "loop(%s, %s)", grid_text(t, c->edges, rows, columns - 1),
                              grid_text(t, c->edges + across, rows - 1, columns));
}

// Edges may repeat, and may join a vertex to itself.
static void make_graph(task *t, random_state *random, condition *c) {
  c->vertex_count = random_between(random, 1, 6);
  buffer ends = {.task = t};
  for (int i = 0, count = random_between(random, 0, 11); i < count; i++) {
    int from = random_between(random, 0, c->vertex_count - 1);
    add_edge(c, from, random_between(random, 0, c->vertex_count - 1));
    buffer_printf(&ends, "%s[%d, %d]", i ? ", " : "", from, c->ends[i][1]);
  }
  const char *nodes = row_text(t, c->vertices, c->vertex_count), *pairs = buffer_text(&ends);
  const char *used = row_text(t, c->edges, c->edge_count);
  c->text = c->form == LOOP    ? text_format(t, "loop([%s], %s)", pairs, used)
            : c->form == NODES ? text_format(t, "connected(%s, [%s])", nodes, pairs)
                               : text_format(t, "connected(%s, [%s], %s)", nodes, pairs, used);
}

static condition random_condition(task *t, random_state *random, form which) {
  condition c = {which, .last_successor = random_between(random, -1, SUCCESSORS)};
  for (int v = 0; v < MOST_VERTICES; v++)
    c.vertices[v] = random_operand(random);
  for (int e = 0; e < MOST_EDGES; e++)
    c.edges[e] = which == GRID || which == NODES ? (operand){BITS, true} : random_operand(random);
  int rows = random_between(random, 2, 3);
  if (which == GRID || which == LATTICE)
    make_grid(t, &c, rows, random_between(random, 2, which == GRID ? 4 : 3));
  else if (which != CIRCUIT)
    make_graph(t, random, &c);
  else if (c.last_successor < 0)
    c.text = "circuit(next)";
  else
    c.text = text_format(t, "circuit(flatten([next, [%d]]))", c.last_successor);
  return c;
}

// Brute force, on sets of vertices as bits

static bool truth_of(operand o, const int64_t *values) {
  return (o.bit < BITS && values[o.bit]) != o.negated;
}

static bool is_one_piece(const condition *c, unsigned chosen, const int64_t *values) {
  unsigned reached = chosen & (~chosen + 1);
  for (int round = 0; round < c->vertex_count; round++)
    for (int e = 0; e < c->edge_count; e++) {
      unsigned both = 1U << c->ends[e][0] | 1U << c->ends[e][1];
      if (truth_of(c->edges[e], values) && (both & chosen) == both && (both & reached))
        reached |= both;
    }
  return reached == chosen;
}

static bool is_circuit(const condition *c, const int64_t *next) {
  int64_t count = SUCCESSORS + (c->last_successor >= 0), at = 0;
  unsigned reached = 0;
  for (int step = 0; step < count && at < count; step++) {
    at = at < SUCCESSORS ? next[at] : c->last_successor;
    reached |= 1U << at;
  }
  return reached == (1U << count) - 1;
}

static bool holds(const condition *c, const int64_t *values) {
  if (c->form == CIRCUIT)
    return is_circuit(c, values + BITS);
  bool loop = c->form == LOOP || c->form == LATTICE;
  unsigned chosen = 0;
  for (int v = 0; v < c->vertex_count; v++) {
    int degree = 0;
    for (int e = 0; e < c->edge_count; e++)
      degree += truth_of(c->edges[e], values) * ((c->ends[e][0] == v) + (c->ends[e][1] == v));
    if (loop && degree != 0 && degree != 2)
      return false;
    chosen |= (unsigned)(loop ? degree == 2 : truth_of(c->vertices[v], values)) << v;
  }
  return (chosen || !loop) && is_one_piece(c, chosen, values);
}

// Comparing

// Two conditions A and B, and a truth table with a bit for each value of 2 * A + B.
typedef struct nesting {
  const char *before, *between, *after;
  unsigned table;
} nesting;

// The unknowns that neither condition reads are fixed, to keep the cases few.
static void compare(task *t, const condition *a, const condition *b, const nesting *how) {
  bool numbers = a->form == CIRCUIT || b->form == CIRCUIT;
  int bits = a->form == CIRCUIT && b->form == CIRCUIT ? 0 : numbers ? 3 : BITS;
  const char *text = text_format(t,
                                 "puzzle logic\nunknown b[%d] in bool\nunknown next[%d] in 0..%d\n"
                                 "given !any(b[%d..%d])\ngiven %s%s%s%s%s\n",
                                 BITS, SUCCESSORS, numbers ? 3 : 0, bits, BITS - 1, how->before,
                                 a->text, how->between, b->text, how->after);
  const puzzle *p = puzzle_load(t, test_source(t, text), NULL);
  uint64_t wanted = 0, misjudged = 0;
  for (int n = 0; n < 1 << (bits + 2 * SUCCESSORS * numbers); n++) {
    int64_t values[BITS + SUCCESSORS] = {0};
    for (int i = 0; i < bits; i++)
      values[i] = n >> i & 1;
    for (int i = 0; i < SUCCESSORS; i++)
      values[BITS + i] = n >> (bits + 2 * i) & 3;
    bool solves = how->table >> (2 * holds(a, values) + holds(b, values)) & 1;
    wanted += solves;
    misjudged += solves != p->kind->recheck(p->parsed, t, values);
  }
  EXPECT_THAT(!misjudged, "the recheck is wrong in\n%s", text);
  size_t models = all_models(puzzle_compile(t, p, &(compile_options){0}, false)->code).count;
  EXPECT_THAT(models == wanted, "%zu models for %d cases in\n%s", models, (int)wanted, text);
  for (int way = 0; way < 4; way++) {
    query q = {.method.no_presolve = way & 1, .show = way & 2 ? 1 : 0};
    findings found = search(t, p, &q).found;
    EXPECT_THAT(found.complete && found.count == wanted, "way %d finds %d, not %d, in\n%s", way,
                (int)found.count, (int)wanted, text);
  }
}

static void compare_each_form(task *t, const nesting *nestings, size_t count, bool alone) {
  random_state random = test_random();
  task *scratch = task_open(t);
  for (int round = 0; round < ROUNDS * FORMS; round++) {
    condition a = random_condition(scratch, &random, (form)(round % FORMS));
    condition b = alone ? (condition){.text = ""}
                        : random_condition(scratch, &random, (form)random_between(&random, 0, 5));
    compare(scratch, &a, &b, &nestings[(size_t)round / FORMS % count]);
    task_reset(scratch);
  }
}

TEST(asserted_they_have_one_model_for_each_case) {
  compare_each_form(t, &(nesting){"", "", "", 0xc}, 1, true);
}

TEST(negated_they_have_one_model_for_each_case) {
  compare_each_form(t, &(nesting){"!", "", "", 0x3}, 1, true);
}

TEST(nested_they_have_one_model_for_each_case) {
  static const nesting nestings[] = {{"", " && ", "", 0x8},   {"", " && !", "", 0x4},
                                     {"", " || ", "", 0xe},   {"", " <-> ", "", 0x9},
                                     {"", " -> ", "", 0xb},   {"", " + ", " == 1", 0x6},
                                     {"!", " || !", "", 0x7}, {"connected([", ", ", "], [])", 0x7}};
  compare_each_form(t, nestings, COUNT_OF(nestings), false);
}

// Past the answers that PicoSAT lists, cuts go to the backtracking search and the counter gets the
// whole formula. The counts are OEIS A059525 (and 1 for the empty set), A140517 and 6!.
TEST(long_lists_and_counts_are_right) {
  static const struct {
    const char *text;
    uint64_t count;
  } samples[] = {
      {"unknown on[3][3] in bool\ngiven connected(on)", 219},
      {"unknown on[4][4] in bool\ngiven connected(on)", 11507},
      {"unknown across[5][4], down[4][5] in bool\ngiven loop(across, down)", 9349},
      {"unknown next[7] in 0..6\ngiven circuit(next)", 720},
      {"unknown next[6] in 0..5\ngiven distinct(next) && !circuit(next)", 720 - 120},
      {"unknown on[4][4] in bool\ngiven connected(on)\nask on[0], on[3]", 256},
      // Two paths would have to cross. Cuts alone take too long, so the full encoding comes in.
      {"unknown on[6][6] in bool\ngiven connected(on) && on[0][0] && on[5][5]\n"
       "given connected([[!x for x in row] for row in on]) && !on[0][5] && !on[5][0]",
       0},
  };
  for (size_t i = 0; i < COUNT_OF(samples); i++) {
    const source *text = test_source(t, text_format(t, "puzzle logic\n%s", samples[i].text));
    for (uint64_t show = 0; show < 2; show++) {
      query q = {.method.no_presolve = true, .show = show};
      EXPECT_INT(search(t, puzzle_load(t, text, NULL), &q).found.count, samples[i].count);
    }
  }
}
