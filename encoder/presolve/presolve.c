#include "encoder/presolve/presolve.h"

presolve_result presolve(ir *g, statement *puzzle, const encode_options *options) {
  (void)g, (void)puzzle, (void)options;
  return (presolve_result){0};
}
