// Errors and warnings as plain values. A diagnostic owns all its text, so it can be made when
// memory has run out, copied between threads, and kept after its source is gone.

#ifndef BASE_DIAGNOSTIC_H
#define BASE_DIAGNOSTIC_H

#include "base/compiler.h"
#include "base/source.h"

#include <stdarg.h>
#include <stdbool.h>

typedef enum fault {
  FAULT_NONE,        // a warning, or no failure
  FAULT_INPUT,       // bad input or usage
  FAULT_LIMIT,       // past one of base/limit.h
  FAULT_MEMORY,      // this and all below mean "cut short"
  FAULT_TIME,        //
  FAULT_INTERRUPTED, //
  FAULT_SOLVER,      // an external solver is missing, crashed or lied
  FAULT_OUTPUT,      // a write failed
  FAULT_INTERNAL,    // one of pzlsat's own checks failed
} fault;

// Every text is free of control characters. Those that are too long are shortened.
typedef struct diagnostic {
  fault fault;
  position at;       // 0:0 when there is none
  char file[256];    // empty when there is no position
  char message[768]; //
  char excerpt[640]; // the line, or the part of it around the position
  size_t caret;      // display columns of the excerpt before the position
  size_t underline;  // display columns that the span covers there, at least 1
} diagnostic;

void diagnostic_set(diagnostic *out, fault fault, span where, const char *format, va_list arguments)
    PRINTF_LIKE(4, 0);

// The command's exit code for a fault: 0, 2 or 3.
int fault_exit_code(fault fault);

// Whether the fault leaves a result that is incomplete but worth reporting. Bad input leaves no
// result, and a failed write nowhere to report it.
bool fault_cuts_short(fault fault);

#endif
