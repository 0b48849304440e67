// How each sort of flag takes its argument. The comment gives the type of the field.

#ifndef TOOLS_CLI_FLAG_READERS_H
#define TOOLS_CLI_FLAG_READERS_H

#include "tools/cli/options.h"

flag_reader read_switch;  // bool
flag_reader read_text;    // const char *
flag_reader read_choice;  // const char *, one of those the row's argument lists
flag_reader read_count;   // uint64_t
flag_reader read_int;     // int
flag_reader read_range;   // count_range
flag_reader read_seconds; // double
flag_reader read_shard;   // shard_choice
flag_reader read_param;   // settings
flag_reader read_rule;    // settings
flag_reader read_limit;   // uint64_t[LIMIT_COUNT]

#endif
