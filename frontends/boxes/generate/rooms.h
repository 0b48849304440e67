// Makes new Parlor puzzles in English, each with exactly one answer.

#ifndef FRONTENDS_BOXES_GENERATE_ROOMS_H
#define FRONTENDS_BOXES_GENERATE_ROOMS_H

#include "frontends/generator.h"

// A seed and a range of statements stand for an endless list of different puzzles, as `Blue: ...`
// lines. Shard I of N takes every Nth from number I.
extern const generator room_generator;

#endif
