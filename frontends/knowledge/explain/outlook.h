// How things look to agents in one world: what they see, and the worlds they cannot rule out.

#ifndef FRONTENDS_KNOWLEDGE_EXPLAIN_OUTLOOK_H
#define FRONTENDS_KNOWLEDGE_EXPLAIN_OUTLOOK_H

#include "frontends/knowledge/explain/narrator.h"

// The worlds of the stage that the agents together cannot tell from `world`.
world_set outlook_doubts(const narrator *n, const stage *at, team agents, const int64_t *world);

// What an agent looks at: "x * y", "b and c", "nothing".
const char *outlook_subject(const narrator *n, size_t agent) NEVER_NULL;

// Its value in a world, which is a list if the agent looks at several things.
const value *outlook_value(const narrator *n, size_t agent, const int64_t *world) NEVER_NULL;

// What completes "A sees": "52", "that b is 20 and c is 30", "nothing".
const char *outlook_sight(const narrator *n, size_t agent, const int64_t *world) NEVER_NULL;

// Whether that is a bare value, so that "which could be" can follow it.
bool outlook_is_one_value(const narrator *n, size_t agent);

// Worlds as the agent would put them: "2 * 26 or 4 * 13", "(May,15) or (May,16)".
const char *outlook_option(const narrator *n, size_t agent, const int64_t *world) NEVER_NULL;
const char *outlook_options(const narrator *n, size_t agent, world_set options,
                            size_t most) NEVER_NULL;

#endif
