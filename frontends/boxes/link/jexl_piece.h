// A piece of JEXL text with what is known of its value. Only the writer's own two files use this.

#ifndef FRONTENDS_BOXES_LINK_JEXL_PIECE_H
#define FRONTENDS_BOXES_LINK_JEXL_PIECE_H

#include "base/text.h"
#include "frontends/boxes/property.h"
#include "frontends/boxes/room.h"

// Doubles hold whole numbers below 2^53. Below 2^26, quotients also compare as fractions do.
#define LARGEST_EXACT (0x1p53 - 1)
#define LARGEST_DIVIDED 0x1p26
#define LARGEST_LENGTH 0x1p24

// How tightly a piece of text holds together. JEXL can index only a path.
typedef enum precedence {
  PRECEDENCE_LOOSE,
  PRECEDENCE_COMPARISON,
  PRECEDENCE_SUM,
  PRECEDENCE_PRODUCT,
  PRECEDENCE_ATOM,
  PRECEDENCE_PATH
} precedence;

typedef struct piece {
  const char *text;
  precedence precedence;
  property_type type;
  double size;     // a bound on a number's magnitude, or on a list's length
  bool signed_;    // it may be negative
  bool fraction;   // it is fit only to be compared
  bool only_truth; // the languages agree only on whether it counts as true
  bool missing;    // and that is only because it is an item that may not be there
  bool varies;     // a box or a list that differs from case to case
  bool shows_item; // it mentions a filter's item outside any brackets
} piece;

typedef struct writer {
  task *task;
  const room *room;
  const claim *claim;
} writer;

piece jexl_expr(const writer *w, const expr *e);
piece jexl_operand(const writer *w, const expr *e); // anything but an operator
piece jexl_property(const writer *w, piece owner, const char *name);

// With `colours`, a list of boxes is written as a list of their colours.
piece jexl_list(const writer *w, const expr *e, bool colours);

_Noreturn static inline void refuse(const writer *w, const expr *e, const char *what) {
  fail_at(w->task, e->where, "a link cannot express %s, in statement %zu of the %s box", what,
          w->claim->place + 1, w->room->boxes.items[w->claim->box].name);
}

static inline piece truth(const char *text, precedence tightness) {
  return (piece){.text = text, .precedence = tightness, .type = {SORT_BOOLEAN, false}, .size = 1};
}

static inline piece quantity(const char *text, precedence tightness, double size) {
  return (piece){.text = text, .precedence = tightness, .type = {SORT_NUMBER, false}, .size = size};
}

static inline bool is(piece p, property_sort sort) {
  return !p.type.is_list && p.type.sort == sort;
}

static inline piece held(const writer *w, piece p, precedence least) {
  if (p.precedence < least) {
    p.text = text_format(w->task, "(%s)", p.text);
    p.precedence = PRECEDENCE_ATOM;
    p.shows_item = false;
  }
  return p;
}

// A part whose value is used, and not just its truth.
static inline piece usable(const writer *w, const expr *e, piece p) {
  if (p.only_truth)
    refuse(w, e, "a value that may be missing or of several types");
  return p;
}

static inline piece write_value(const writer *w, const expr *e) {
  return usable(w, e, jexl_expr(w, e));
}

// `a op b`, as a boolean, with both sides held at least as tightly as `least`.
static inline piece infix(const writer *w, piece a, const char *op, piece b, precedence tightness) {
  a = held(w, a, tightness == PRECEDENCE_SUM ? PRECEDENCE_SUM : tightness + 1);
  b = held(w, b, tightness + 1);
  piece result = truth(text_format(w->task, "%s %s %s", a.text, op, b.text), tightness);
  result.shows_item = a.shows_item || b.shows_item;
  return result;
}

#endif
