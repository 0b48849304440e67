// Describes puzzles for the web page: what can be set in them, and how a sum is stacked.

#include "engine/outline.h"

#include "frontends/cryptarithm/puzzle.h"
#include "frontends/lang/syntax/parse.h"

void outline_text(task *t, const source *text, json_t *object) {
  const frontend *kind = puzzle_kind(t, text);
  json_put(t, object, "kind", json_string(kind->kind));
  json_t *params = json_put(t, object, "params", json_object());
  if (kind == &boxes_frontend)
    kind->introduce(puzzle_load(t, text, NULL)->parsed, &(report){.task = t, .json = object});
  bool pasted = kind == &boxes_frontend && kind->recognise(t, text);
  if (pasted || (kind != &boxes_frontend && kind != &knowledge_frontend && kind != &logic_frontend))
    return;
  const script *file = parse_script(t, text);
  for (size_t i = 0; i < file->count; i++) {
    const statement *s = &file->statements[i];
    if (s->kind == STATEMENT_PARAM)
      json_put(t, params, s->name, json_string(expr_text(t, s->value)));
  }
}

static void put_row(task *t, const cryptarithm *sum, const crypt_addend *addend, json_t *row) {
  json_t *places = json_put(t, row, "places", json_array());
  for (size_t i = 0; i < addend->word->length; i++) {
    const crypt_place *place = &addend->word->places[i];
    bool is_digit = place->unknown == CRYPT_NONE;
    json_push(t, places,
              is_digit ? json_integer(place->digit)
                       : json_string(sum->unknowns.items[place->unknown].name));
  }
  json_put(t, row, "shift", json_of_count(t, addend->shift));
  json_t *factors = json_put(t, row, "factors", json_array());
  if (addend->times != 1)
    json_push(t, factors, json_of_number(t, number_of(addend->times)));
  if (addend->factor != CRYPT_NONE)
    json_push(t, factors, json_string(sum->unknowns.items[addend->factor].name));
}

static void put_stack(task *t, const cryptarithm *sum, const crypt_equation *equation,
                      json_t *stack) {
  json_t *above = json_put(t, stack, "above", json_array());
  json_t *below = json_put(t, stack, "below", json_array());
  for (size_t i = 0; i < equation->addend_count; i++) {
    const crypt_addend *addend = &equation->addends[i];
    put_row(t, sum, addend, json_push(t, addend->right ? below : above, json_object()));
  }
  json_t *columns = json_put(t, stack, "columns", json_array());
  for (size_t i = 0; i < equation->column_count; i++) {
    const crypt_column *column = &sum->columns.items[equation->first_column + i];
    json_t *entry = json_push(t, columns, json_object());
    json_put(t, entry, "name", json_string(column->name));
    if (column->carry_in)
      json_put(t, entry, "carry", json_string(column->carry_in));
  }
}

void outline_stacks(task *t, const puzzle *p, json_t *object) {
  if (p->kind != &cryptarithm_frontend)
    return;
  const cryptarithm *sum = p->parsed;
  json_t *stacks = json_put(t, object, "stacks", json_array());
  for (size_t i = 0; i < sum->equations.count; i++)
    if (sum->equations.items[i].column_count)
      put_stack(t, sum, &sum->equations.items[i], json_push(t, stacks, json_object()));
}
