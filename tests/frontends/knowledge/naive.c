#include "tests/frontends/knowledge/naive.h"

#include "base/text.h"

#include <stdlib.h>

enum { AGENTS = 3, EVERYONE = (1 << AGENTS) - 1 };

typedef struct formula {
  const char *text;
  int64_t *in; // its value in each case
} formula;

// The state of affairs after some announcements.
typedef struct state {
  const struct state *previous; // NULL at the start
  const int64_t *alive;
  const int64_t *revealed; // or NULL
  int audience;            // a bit for each agent who is shown that
} state;

typedef struct maker {
  task *task;
  random_state *random;
  naive_puzzle made;
  buffer text;
  size_t line;
  formula seen[AGENTS][2];
  size_t *belied_at; // for each case, the first line that told some what is false there; or 0
} maker;

// `now` is NULL where knowledge may not be spoken of.
static formula condition(maker *m, const state *now, int depth);

static int pick(maker *m, int least, int most) {
  return random_between(m->random, least, most);
}

#define EACH_CASE(m, i) for (size_t i = 0; (i) < (m)->made.cases; (i)++)
#define FORMULA(m, ...)                                                                            \
  ((formula){text_format((m)->task, __VA_ARGS__), NEW_ARRAY((m)->task, int64_t, (m)->made.cases)})

// Numbers

static int64_t floor_quotient(int64_t a, int64_t b) {
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static const char *const arithmetic[] = {
    "(%s + %s)",
    "(%s - %s)",
    "(%s * %s)",
    "(%s // (2 * %s + 1))",
    "(%s %% (2 * %s + 1))",
    "(%s // (abs(%s) + 1))",
    "(%s %% (abs(%s) + 1))",
    "((%s %% 4) ^ (%s %% 3))",
    "max([%s, %s])",
    "((%s * 10^20 + %s * 10^20) // 10^20)",
};

static int64_t calculate(size_t operation, int64_t a, int64_t b) {
  int64_t odd = 2 * b + 1, positive = llabs(b) + 1;
  int64_t base = a - 4 * floor_quotient(a, 4), exponent = b - 3 * floor_quotient(b, 3);
  const int64_t results[] = {a + b,
                             a - b,
                             a * b,
                             floor_quotient(a, odd),
                             a - odd * floor_quotient(a, odd),
                             floor_quotient(a, positive),
                             a - positive * floor_quotient(a, positive),
                             exponent == 0 ? 1 : base * (exponent == 1 ? 1 : base),
                             a > b ? a : b,
                             a + b};
  return results[operation];
}

// The patterns are the tables' own, which the compiler cannot see.
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static formula leaf(maker *m) {
  int which = pick(m, 0, NAIVE_UNKNOWNS), constant = pick(m, -2, 5);
  formula f = which < NAIVE_UNKNOWNS ? FORMULA(m, "%c", 'x' + which) : FORMULA(m, "(%d)", constant);
  EACH_CASE(m, i) f.in[i] = which < NAIVE_UNKNOWNS ? m->made.values[i][which] : constant;
  return f;
}

static formula quantity(maker *m, const state *now, int depth) {
  if (depth <= 0 || pick(m, 0, 3) == 0)
    return leaf(m);
  formula a = quantity(m, now, depth - 1), b = quantity(m, now, depth - 1);
  if (pick(m, 0, 4) == 0) {
    formula p = condition(m, now, depth - 1);
    formula f = FORMULA(m, "(%s ? %s : %s)", p.text, a.text, b.text);
    EACH_CASE(m, i) f.in[i] = p.in[i] ? a.in[i] : b.in[i];
    return f;
  }
  size_t operation = (size_t)pick(m, 0, COUNT_OF(arithmetic) - 1);
  formula f = FORMULA(m, arithmetic[operation], a.text, b.text);
  EACH_CASE(m, i) f.in[i] = calculate(operation, a.in[i], b.in[i]);
  return f;
}

// Knowledge

static bool looks_alike(const maker *m, const state *now, int agents, size_t a, size_t b) {
  bool alike = now->alive[b];
  for (int k = 0; k < AGENTS; k++)
    for (int item = 0; item < 2; item++)
      if (agents >> k & 1 && m->seen[k][item].in[a] != m->seen[k][item].in[b])
        alike = false;
  for (const state *then = now; then; then = then->previous)
    if (then->audience & agents && then->revealed[a] != then->revealed[b])
      alike = false;
  return alike;
}

static bool knows(const maker *m, const state *now, int agents, const int64_t *fact, size_t at) {
  EACH_CASE(m, other) if (looks_alike(m, now, agents, at, other) && !fact[other]) return false;
  return true;
}

static const char *group_text(maker *m, int agents) {
  buffer out = {.task = m->task};
  for (int k = 0; k < AGENTS; k++)
    if (agents >> k & 1)
      buffer_printf(&out, "%s%c", out.length ? ", " : "", 'A' + k);
  return buffer_text(&out);
}

static formula knowing_values(maker *m, const state *now, int depth) {
  int agent = pick(m, 0, AGENTS - 1);
  formula a = pick(m, 0, 3) ? quantity(m, now, depth - 1) : condition(m, now, depth - 1);
  formula b = pick(m, 0, 1) ? a : leaf(m);
  formula f = b.in == a.in ? FORMULA(m, "knowsValue(%c, %s)", 'A' + agent, a.text)
                           : FORMULA(m, "knowsValue(%c, %s, %s)", 'A' + agent, a.text, b.text);
  EACH_CASE(m, i) {
    f.in[i] = 1;
    EACH_CASE(m, j)
    if (looks_alike(m, now, 1 << agent, i, j) && (a.in[i] != a.in[j] || b.in[i] != b.in[j]))
      f.in[i] = 0;
  }
  return f;
}

static formula knowing(maker *m, const state *now, int depth) {
  bool pooled = pick(m, 0, 2) == 0, possible = !pooled && pick(m, 0, 1);
  int agents = pooled ? pick(m, 1, EVERYONE) : 1 << pick(m, 0, AGENTS - 1);
  formula p = condition(m, now, depth - 1);
  formula f = FORMULA(m,
                      pooled     ? "pooled([%s], %s)"
                      : possible ? "possible(%s, %s)"
                                 : "knows(%s, %s)",
                      group_text(m, agents), p.text);
  EACH_CASE(m, i) p.in[i] ^= possible;
  EACH_CASE(m, i) f.in[i] = knows(m, now, agents, p.in, i) ^ possible;
  return f;
}

static formula each_knowing(maker *m, const state *now, int depth) {
  int agents = pick(m, 1, EVERYONE);
  formula p = condition(m, now, depth - 1);
  formula f = FORMULA(m, "knows([%s], %s)", group_text(m, agents), p.text);
  EACH_CASE(m, i) {
    f.in[i] = 1;
    for (int k = 0; k < AGENTS; k++)
      f.in[i] &= !(agents >> k & 1) || knows(m, now, 1 << k, p.in, i);
  }
  return f;
}

static formula commonly_knowing(maker *m, const state *now, int depth) {
  int agents = pick(m, 1, EVERYONE);
  formula f = condition(m, now, depth - 1);
  f.text = text_format(m->task, "common([%s], %s)", group_text(m, agents), f.text);
  for (bool changed = true; changed;) {
    changed = false;
    EACH_CASE(m, i) for (int k = 0; k < AGENTS; k++) {
      if (agents >> k & 1 && f.in[i] && !knows(m, now, 1 << k, f.in, i)) {
        f.in[i] = 0;
        changed = true;
      }
    }
  }
  return f;
}

static const state *announce(maker *m, const state *now, const int64_t *said) {
  int64_t *alive = NEW_ARRAY(m->task, int64_t, m->made.cases);
  EACH_CASE(m, i) alive[i] = now->alive[i] && said[i];
  return task_copy(m->task, &(state){now, alive, NULL, 0}, 1, sizeof(state));
}

static formula at_another_time(maker *m, const state *now, int depth) {
  int which = pick(m, 0, 2);
  if (which == 0) {
    formula q = condition(m, now, depth - 1), p = condition(m, announce(m, now, q.in), depth - 1);
    formula f = FORMULA(m, "after(%s, %s)", q.text, p.text);
    EACH_CASE(m, i) f.in[i] = !q.in[i] || p.in[i];
    return f;
  }
  const state *then = now->previous ? now->previous : now;
  while (which == 2 && then->previous)
    then = then->previous;
  formula f = condition(m, then, depth);
  f.text = text_format(m->task, "%s(%s)", which == 2 ? "initially" : "before", f.text);
  return f;
}

// Conditions

static formula comparison(maker *m, const state *now, int depth) {
  static const char *const patterns[] = {"(%s == %s)", "(%s != %s)", "(%s < %s)", "(%s >= %s)",
                                         "distinct([%s, %s, x])"};
  int which = pick(m, 0, COUNT_OF(patterns) - 1);
  formula a = quantity(m, now, depth), b = quantity(m, now, depth - 1);
  formula f = FORMULA(m, patterns[which], a.text, b.text);
  EACH_CASE(m, i) {
    int64_t p = a.in[i], q = b.in[i], x = m->made.values[i][0];
    f.in[i] = (bool[]){p == q, p != q, p < q, p >= q, p != q && p != x && q != x}[which];
  }
  return f;
}

static formula connective(maker *m, const state *now, int depth) {
  static const char *const patterns[] = {"(%s && %s)", "(%s || %s)", "(!%s || %s)", "(%s <-> %s)",
                                         "(count([%s, %s]) == 1)"};
  int which = pick(m, 0, COUNT_OF(patterns) - 1);
  formula a = condition(m, now, depth - 1), b = condition(m, now, depth - 1);
  formula f = FORMULA(m, patterns[which], a.text, b.text);
  EACH_CASE(m, i) {
    bool p = a.in[i], q = b.in[i];
    f.in[i] = (bool[]){p && q, p || q, !p || q, p == q, p != q}[which];
  }
  return f;
}

static formula condition(maker *m, const state *now, int depth) {
  static formula (*const makers[])(maker *, const state *, int) = {
      comparison,     connective,       knowing,         knowing_values,
      knowing_values, commonly_knowing, at_another_time, each_knowing};
  formula f = makers[depth <= 0 ? 0 : pick(m, 0, now ? COUNT_OF(makers) - 1 : 1)](m, now, depth);
  if (pick(m, 0, 2))
    return f;
  f.text = text_format(m->task, "(!%s)", f.text);
  EACH_CASE(m, i) f.in[i] = !f.in[i];
  return f;
}

// Statements

static size_t count_alive(const maker *m, const state *now) {
  size_t count = 0;
  EACH_CASE(m, i) count += now->alive[i] != 0;
  return count;
}

static void add_line(maker *m, const char *keyword, const char *rest, const int64_t *holds) {
  buffer_printf(&m->text, "%s %s\n", keyword, rest);
  m->line++;
  if (holds)
    EACH_CASE(m, i) if (!holds[i] && !m->made.removed_by[i]) m->made.removed_by[i] = m->line;
}

// Some domains have gaps.
static void declare_unknowns(maker *m, int values_most) {
  int least[NAIVE_UNKNOWNS], size[NAIVE_UNKNOWNS], gap[NAIVE_UNKNOWNS];
  m->made.cases = 1;
  for (int v = 0; v < NAIVE_UNKNOWNS; v++) {
    least[v] = pick(m, -values_most / 2, 2);
    size[v] = pick(m, v ? 1 : 2, values_most);
    gap[v] = pick(m, 0, 3) ? 1 : 2;
    m->made.cases *= (size_t)size[v];
    add_line(m, "unknown",
             text_format(m->task, "%c in [%d + %d * i for i in 0..%d]", 'x' + v, least[v], gap[v],
                         size[v] - 1),
             NULL);
  }
  m->made.values = task_alloc(m->task, m->made.cases, sizeof *m->made.values);
  EACH_CASE(m, i)
  for (int v = NAIVE_UNKNOWNS - 1, rest = (int)i; v >= 0; rest /= size[v--])
    m->made.values[i][v] = least[v] + gap[v] * (rest % size[v]);
  m->made.removed_by = NEW_ARRAY(m->task, size_t, m->made.cases);
}

// Scaling what an agent sees changes nothing but how the worlds are grouped inside the library.
static void declare_agents(maker *m) {
  static const char *const scales[] = {"", "", "", " * 1000003", " * 10^20"};
  for (int k = 0; k < AGENTS; k++) {
    int items = pick(m, 0, 5);
    formula *seen = m->seen[k], none = FORMULA(m, "%s", "nothing");
    seen[0] = items ? quantity(m, NULL, 1) : none;
    seen[1] = items > 3 ? condition(m, NULL, 0) : none;
    add_line(m, text_format(m->task, "%c sees", 'A' + k),
             text_format(m->task, "%s%s%s%s", seen[0].text, items ? scales[pick(m, 0, 4)] : "",
                         items > 3 ? ", " : "", items > 3 ? seen[1].text : ""),
             NULL);
  }
}

// A `reveal` to all or to some, or an announcement to some.
static const state *add_revelation(maker *m, const state *now) {
  const int form = pick(m, 0, 2), audience = form ? pick(m, 1, EVERYONE) : EVERYONE;
  formula shown = form < 2 && pick(m, 0, 1) ? quantity(m, now, 2) : condition(m, now, 1);
  add_line(m, form < 2 ? "reveal" : "announce",
           form ? text_format(m->task, "%s to %s", shown.text, group_text(m, audience))
                : shown.text,
           NULL);
  EACH_CASE(m, i) if (form == 2 && !shown.in[i] && !m->belied_at[i]) m->belied_at[i] = m->line;
  return task_copy(m->task, &(state){now, now->alive, shown.in, audience}, 1, sizeof(state));
}

// Most random lines remove every world or none, so a few are tried for one that does neither.
static const state *add_announcement(maker *m, const state *now) {
  if (pick(m, 0, 2) == 0)
    return add_revelation(m, now);
  for (int tries = 4;; tries--) {
    int speaker = pick(m, -AGENTS, AGENTS - 1);
    formula f = condition(m, now, pick(m, 1, 3));
    int64_t *said = NEW_ARRAY(m->task, int64_t, m->made.cases);
    EACH_CASE(m, i) said[i] = speaker < 0 ? f.in[i] : knows(m, now, 1 << speaker, f.in, i);
    const state *next = announce(m, now, said);
    if (tries && (count_alive(m, next) == 0 || count_alive(m, next) == count_alive(m, now)))
      continue;
    add_line(m, speaker < 0 ? "announce" : text_format(m->task, "%c says", 'A' + speaker), f.text,
             said);
    return next;
  }
}

static void count_answers(maker *m, const int64_t *asked) {
  naive_puzzle *p = &m->made;
  p->answer_of = NEW_ARRAY(m->task, size_t, p->cases);
  EACH_CASE(m, i) {
    size_t first = asked ? 0 : i;
    while (first < i && (p->removed_by[first] || asked[first] != asked[i]))
      first++;
    p->answer_of[i] = first;
    p->solutions += !p->removed_by[i];
    p->answers += !p->removed_by[i] && first == i;
  }
}

naive_puzzle naive_random_puzzle(task *t, random_state *random, naive_shape shape) {
  maker m = {.task = t, .random = random, .text = {.task = t}};
  add_line(&m, "puzzle", "knowledge", NULL);
  declare_unknowns(&m, shape.values_most);
  for (int givens = pick(&m, 0, shape.givens_most); givens > 0; givens--) {
    formula given = condition(&m, NULL, 2);
    add_line(&m, "given", given.text, given.in);
  }
  declare_agents(&m);

  int64_t *alive = NEW_ARRAY(t, int64_t, m.made.cases);
  EACH_CASE(&m, i) alive[i] = !m.made.removed_by[i];
  const state *now = task_copy(t, &(state){.alive = alive}, 1, sizeof(state));
  m.made.left[0] = count_alive(&m, now);
  m.belied_at = NEW_ARRAY(t, size_t, m.made.cases);
  for (int lines = pick(&m, shape.lines_most > 0, shape.lines_most); lines > 0; lines--) {
    now = add_announcement(&m, now);
    m.made.left[++m.made.announcements] = count_alive(&m, now);
  }
  EACH_CASE(&m, i) if (!m.made.removed_by[i]) m.made.removed_by[i] = m.belied_at[i];
  while (shape.lines_most && pick(&m, 0, 4) == 0) {
    formula where = condition(&m, now, 2);
    add_line(&m, "where", where.text, where.in);
  }
  formula asked = {0};
  if (shape.lines_most && pick(&m, 0, 2) == 0) {
    asked = pick(&m, 0, 1) ? quantity(&m, now, 2) : condition(&m, now, 2);
    add_line(&m, "ask it =", asked.text, NULL);
  }
  count_answers(&m, asked.in);
  m.made.text = buffer_text(&m.text);
  return m.made;
}
