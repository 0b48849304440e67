// A component's count is the sum over a literal's two values, of the product of the counts of the
// components that each leaves. Shown variables are branched on first. A component that has none
// counts 1 if it has a model, so its search ends at the first.
//
// The recursion is unrolled onto three stacks. Each frame has its component on one, with the parts
// that wait to be counted above it, and its sum and its product so far on another.

#include "backends/count/dpll.h"

#include "backends/count/component.h"

typedef struct frame {
  size_t end; // of its component, on the stack of them
  uint32_t hash, literal;
  bool second, hidden; // it has come to the literal's negation; it has no shown variable
  double started;      // on the clock of work_done()
} frame;

struct dpll {
  task *task;
  const graph *graph;
  branching branching;
  decomposer *decomposer;
  count_cache *cache;
  symmetry_cache *symmetries;
  VEC(frame) frames;
  word_list components;
  naturals counts;
  bitset component; // of the frame in hand
  word *candidates;
  effort work;
};

enum { TICKS_PER_STEP = 6, TICKS_PER_LOOKUP = 80 };

// A search whose stack grows past so many words is hopeless, and stands still.
enum { STACK_WORDS_MOST = 1 << 22 };

dpll *dpll_new(task *t, const graph *g, branching_rule rule, const shared_caches *shared) {
  dpll *d = NEW(t, dpll);
  *d = (dpll){.task = t,
              .graph = g,
              .branching = branching_new(t, g, rule, &d->work.spent),
              .decomposer = decomposer_new(t, g, &d->work.spent),
              .cache = shared->by_vertices,
              .symmetries = symmetry_cache_new(t, g, shared),
              .counts = {.task = t},
              .component = bitset_new(t, g->words),
              .candidates = NEW_ARRAY(t, word, g->variable_words)};
  bitset_pack(t, &d->components, &g->whole);
  naturals_push_power_of_two(&d->counts, 0);
  return d;
}

static double work_done(const dpll *d) {
  return (double)d->work.spent + d->work.saved;
}

// With no hash yet.
static cache_key top_component(const dpll *d) {
  uint32_t size = (uint32_t)vec_last(&d->components);
  return (cache_key){&vec_last(&d->components) - size, size, 0};
}

// The top count is that of the top component.
static void pass_count_up(dpll *d) {
  d->components.count -= top_component(d).size + 1;
  naturals_multiply(&d->counts);
}

// Returns false, and leaves the stacks as they were, if propagation refutes the literal.
static bool take_branch(dpll *d, uint32_t literal) {
  int free_variables = component_assume(d->decomposer, &d->component, literal, &d->components);
  if (free_variables != COMPONENT_REFUTED)
    naturals_push_power_of_two(&d->counts, (size_t)free_variables);
  return free_variables != COMPONENT_REFUTED;
}

static void take_second_branch(dpll *d, frame *f) {
  f->second = true;
  if (!take_branch(d, graph_negate(d->graph, f->literal)))
    naturals_push(&d->counts, (natural){0});
}

static void open_frame(dpll *d, uint32_t hash) {
  frame f = {.end = d->components.count, .hash = hash, .started = work_done(d)};
  word any_shown = 0;
  FOR_WORDS_BELOW (at, &d->component, d->graph->variable_words)
    any_shown |= d->candidates[at] = d->component.words[at] & d->graph->shown[at];
  f.hidden = !any_shown;
  f.literal =
      branching_choose(&d->branching, &d->component, f.hidden ? d->component.words : d->candidates);
  vec_push(d->task, &d->frames, f);
  naturals_push(&d->counts, (natural){0});
  if (!take_branch(d, f.literal))
    take_second_branch(d, &vec_last(&d->frames));
}

static void start_component(dpll *d) {
  cache_key key = top_component(d);
  key = cache_key_of(key.words, key.size);
  d->work.spent += TICKS_PER_LOOKUP + 4 * (uint64_t)key.size;
  natural count;
  if (!count_cache_find(d->cache, key, &count)) {
    bitset_unpack(key.words, key.size, &d->component);
    if (!symmetry_find(d->symmetries, &d->component, &d->work, &count)) {
      open_frame(d, key.hash);
      return;
    }
  }
  naturals_push(&d->counts, count);
  pass_count_up(d);
}

static void end_branch(dpll *d) {
  frame *f = &vec_last(&d->frames);
  d->components.count = f->end;
  naturals_add(&d->counts);
  natural sum = naturals_top(&d->counts);
  d->work.spent += 2 * sum.size;
  cache_key key = top_component(d);
  bitset_unpack(key.words, key.size, &d->component);
  if (!f->second && !(f->hidden && sum.size)) {
    take_second_branch(d, f);
    return;
  }
  key.hash = f->hash;
  count_cache_store(d->cache, key, sum);
  symmetry_store(d->symmetries, &d->component, &d->work, work_done(d) - f->started, sum);
  d->frames.count--;
  pass_count_up(d);
}

bool dpll_run(dpll *d, uint64_t steps) {
  for (uint64_t stop = d->work.spent + steps * TICKS_PER_STEP;
       d->components.count > 0 && d->components.count < STACK_WORDS_MOST && d->work.spent < stop;) {
    task_poll(d->task);
    size_t end = d->frames.count ? vec_last(&d->frames).end : 0;
    if (d->components.count > end && naturals_top(&d->counts).size > 0)
      start_component(d);
    else
      end_branch(d);
  }
  return d->components.count == 0;
}

natural dpll_count(const dpll *d) {
  return naturals_top(&d->counts);
}

long double dpll_models_so_far(const dpll *d) {
  long double models = 0;
  natural product = naturals_top(&d->counts);
  for (size_t i = 0; i < d->frames.count; i++) {
    natural sum = naturals_under(product);
    models = natural_estimate(sum) + (models > 0 ? natural_estimate(product) * models : 0);
    product = naturals_under(sum);
  }
  return models;
}
