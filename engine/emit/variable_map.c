// What writing and reading a variable map share: spellings and the checksum.

#include "engine/emit/variable_map.h"

#include "base/text.h"
#include "encoder/integer.h"
#include "ir/node.h"

#include <inttypes.h>

// Spellings

static spelling spell_in_bits(task *t, const char *name, int64_t least, lit_span bits) {
  int64_t *weights = NEW_ARRAY(t, int64_t, bits.count);
  for (size_t i = 0; i < bits.count; i++)
    weights[i] = (int64_t)(UINT64_C(1) << i);
  return (spelling){name, least, bits, weights, .one_hot = false};
}

static spelling spell_integer(task *t, const char *name, const integer *a) {
  if (a->count)
    return (spelling){name, 0, {a->equal, a->count}, a->values, .one_hot = true};
  return spell_in_bits(t, name, a->least.small, (lit_span){a->bits, a->width});
}

variable_map map_of(task *t, const problem *p, const compile_options *options) {
  variable_map map = {
      .puzzle = p->puzzle, .options = *options, .unknown_count = p->code->unknown_count};
  map.unknowns = NEW_ARRAY(t, spelling, map.unknown_count);
  for (size_t i = 0; !p->graph && i < map.unknown_count; i++) {
    lit_span variable = {p->code->cases.choices[i].items + 1, 1};
    map.unknowns[i] = spell_in_bits(t, text_format(t, "%zu", i + 1), 0, variable);
  }
  for (size_t i = 0; p->graph && i < ir_variable_count(p->graph); i++) {
    const ir_declaration *declared = ir_variable_at(p->graph, i);
    const char *name = declared->about.name ? declared->about.name : "";
    if (!declared->about.derived)
      map.unknowns[declared->unknown] = spell_integer(t, name, encoded_unknown(p->code, i));
  }
  return map;
}

const int64_t *map_case(const variable_map *map, task *t, const bool *model) {
  int64_t *values = NEW_ARRAY(t, int64_t, map->unknown_count);
  for (size_t i = 0; i < map->unknown_count; i++) {
    const spelling *s = &map->unknowns[i];
    uint64_t sum = (uint64_t)s->offset;
    for (size_t k = 0; k < s->literals.count; k++)
      sum += lit_holds(model, s->literals.items[k]) ? (uint64_t)s->weights[k] : 0;
    values[i] = (int64_t)sum;
  }
  return values;
}

lit_span map_literals(const variable_map *map, task *t, const int64_t *values) {
  VEC(int) literals = {0};
  for (size_t i = 0; i < map->unknown_count; i++) {
    const spelling *s = &map->unknowns[i];
    if (s->one_hot) {
      size_t rank = values_rank(s->weights, s->literals.count, values[i]);
      bool is_listed = rank < s->literals.count && s->weights[rank] == values[i];
      vec_push(t, &literals, is_listed ? s->literals.items[rank] : LIT_FALSE);
      continue;
    }
    uint64_t bits = (uint64_t)values[i] - (uint64_t)s->offset;
    for (size_t k = 0; k < s->literals.count; k++)
      vec_push(t, &literals, bits >> k & 1 ? s->literals.items[k] : -s->literals.items[k]);
  }
  return (lit_span){literals.items, literals.count};
}

// The checksum is 64-bit FNV-1a, with each number as four bytes, lowest first.

static uint64_t mix_byte(uint64_t sum, unsigned char byte) {
  return (sum ^ byte) * UINT64_C(0x100000001b3);
}

static uint64_t mix_number(uint64_t sum, int value) {
  for (int shift = 0; shift < 32; shift += 8)
    sum = mix_byte(sum, (unsigned char)((uint32_t)value >> shift));
  return sum;
}

const char *map_checksum(task *t, const char *lines, const cnf *formula) {
  uint64_t sum = UINT64_C(0xcbf29ce484222325);
  for (const char *at = lines; *at; at++)
    sum = mix_byte(sum, (unsigned char)*at);
  sum = mix_number(sum, formula->variable_count);
  for (size_t i = 0; i < formula->literals.count; i++)
    sum = mix_number(sum, formula->literals.items[i]);
  return text_format(t, "%016" PRIx64, sum);
}
