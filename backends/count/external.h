// Model counters that are other programs, and how far they are believed.

#ifndef BACKENDS_COUNT_EXTERNAL_H
#define BACKENDS_COUNT_EXTERNAL_H

#include "backends/count/count.h"

// Runs `command` as backends/external.h runs a solver, and reads the count from the lines of the
// model counting competition. A count that is found to be wrong is FAULT_SOLVER; one that is too
// hard to confirm is believed, with a warning.
number external_count(task *t, const char *command, const counting *request);

#endif
