// A clue with no label is quoted as written, with indices from 0, and cells counted from 1 beside
// it would mislead. So an array is a grid only if every clue has a label, or if the array has a row
// or column that repeats no value, as in any Latin square.

#include "frontends/logic/grid.h"

#include "base/text.h"
#include "frontends/logic/logic.h"
#include "ir/node.h"

typedef struct rectangle {
  const unknown *grid; // NULL if the variables are not all the cells of one rectangle
  size_t top, left, height, width;
} rectangle;

static const program *program_of(const subject *s) {
  return ((const logic_puzzle *)s->puzzle)->program;
}

static size_t cells_of(const unknown *u) {
  return u->dimensions == 2 && !u->in_table ? u->sizes[0] * u->sizes[1] : 0;
}

// The variables ascend, and the first and last are its corners.
static rectangle rectangle_of(const program *p, const int *variables, size_t count) {
  size_t first = (size_t)variables[0], last = (size_t)variables[count - 1];
  for (const unknown *u = p->unknowns.items; u != vec_end(&p->unknowns); u++) {
    if (first < u->first || last >= u->first + cells_of(u))
      continue;
    size_t width = u->sizes[1], from = first - u->first, to = last - u->first;
    if (to % width < from % width)
      break;
    rectangle r = {u, from / width, from % width, to / width - from / width + 1,
                   to % width - from % width + 1};
    bool whole = count == r.height * r.width;
    for (size_t i = 0; i < count && whole; i++)
      whole = (size_t)variables[i] == first + i / r.width * width + i % r.width;
    return whole ? r : (rectangle){0};
  }
  return (rectangle){0};
}

static bool is_row(rectangle r) {
  return r.grid && r.height == 1 && r.width == r.grid->sizes[1];
}

static bool is_column(rectangle r) {
  return r.grid && r.width == 1 && r.height == r.grid->sizes[0];
}

static bool is_line_of_distinct(const subject *s, ir_bool holds) {
  if (ir_node_at(s->graph, holds)->kind != IR_DISTINCT)
    return false;
  ir_set mentioned = ir_mentions(s->task, s->graph, holds);
  int *variables = NEW_ARRAY(s->task, int, mentioned.count);
  for (size_t i = 0; i < mentioned.count; i++)
    variables[i] = (int)mentioned.items[i];
  rectangle r = mentioned.count > 1 ? rectangle_of(program_of(s), variables, mentioned.count)
                                    : (rectangle){0};
  return is_row(r) || is_column(r);
}

static size_t count_arrays(const program *p) {
  size_t count = 0;
  for (size_t i = 0; i < p->unknowns.count; i++)
    count += cells_of(&p->unknowns.items[i]) > 0;
  return count;
}

static bool has_grids(const subject *s) {
  const logic_puzzle *puzzle = s->puzzle;
  if (count_arrays(puzzle->program) == 0)
    return false;
  bool labelled = puzzle->clues.count > 0;
  for (size_t i = 0; i < puzzle->clues.count; i++)
    labelled &= puzzle->clues.items[i].step->statement->label != NULL;
  for (size_t i = 0; i < ir_constraint_count(s->graph) && !labelled; i++)
    if (is_line_of_distinct(s, ir_constraint_at(s->graph, i)->holds))
      return true;
  return labelled;
}

const char *const *grid_names(const subject *s) {
  const program *p = program_of(s);
  if (!has_grids(s))
    return NULL;
  const char **names = NEW_ARRAY(s->task, const char *, ir_variable_count(s->graph));
  bool several = count_arrays(p) > 1;
  for (const unknown *u = p->unknowns.items; u != vec_end(&p->unknowns); u++)
    for (size_t i = 0; i < cells_of(u); i++)
      names[u->first + i] =
          text_format(s->task, "%s%sr%zuc%zu", several ? u->name : "", several ? " at " : "",
                      i / u->sizes[1] + 1, i % u->sizes[1] + 1);
  return names;
}

static const char *block_name(task *t, rectangle r) {
  static const char *const thirds[3][3] = {{"top left", "top middle", "top right"},
                                           {"middle left", "centre", "middle right"},
                                           {"bottom left", "bottom middle", "bottom right"}};
  size_t down = r.grid->sizes[0] / r.height, across = r.grid->sizes[1] / r.width;
  bool tiles = r.grid->sizes[0] % r.height == 0 && r.top % r.height == 0 &&
               r.grid->sizes[1] % r.width == 0 && r.left % r.width == 0;
  if (tiles && down >= 2 && down <= 3 && across >= 2 && across <= 3)
    return text_format(
        t, "the %s block",
        thirds[r.top / r.height * 2 / (down - 1)][r.left / r.width * 2 / (across - 1)]);
  return text_format(t, "the block from r%zuc%zu to r%zuc%zu", r.top + 1, r.left + 1,
                     r.top + r.height, r.left + r.width);
}

const char *grid_region(const subject *s, const int *variables, size_t count) {
  task *t = s->task;
  rectangle r = rectangle_of(program_of(s), variables, count);
  if (!is_row(r) && !is_column(r) && (r.height < 2 || r.width < 2))
    return NULL;
  const char *name = is_row(r)      ? text_format(t, "row %zu", r.top + 1)
                     : is_column(r) ? text_format(t, "column %zu", r.left + 1)
                                    : block_name(t, r);
  return count_arrays(program_of(s)) > 1 ? text_format(t, "%s of %s", name, r.grid->name) : name;
}

void grid_introduce(const subject *s, page *out) {
  if (!has_grids(s))
    return;
  page_gap(out);
  page_say(out, TONE_PLAIN,
           "Rows and columns count from 1 at the top left: r1c2 is the cell in row 1, column 2.");
}
