// What a page needs to draw a sum: each equation that has columns, as a stack whose columns are
// named as the steps of its explanation cite them. docs/requests.md describes the JSON.

#include "frontends/cryptarithm/puzzle.h"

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

void crypt_display(void *puzzle, bool cut_short, const report *out) {
  (void)cut_short;
  const cryptarithm *sum = puzzle;
  task *t = out->task;
  json_t *stacks = json_put(t, out->json, "stacks", json_array());
  for (size_t i = 0; i < sum->equations.count; i++)
    if (sum->equations.items[i].column_count)
      put_stack(t, sum, &sum->equations.items[i], json_push(t, stacks, json_object()));
}
