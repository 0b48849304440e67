// Options: the rows of a table that says which there are, and the values that a user gave them.
// A value is read from text, so that a flag and a field of a JSON request pass the same checks.

#ifndef BASE_OPTION_H
#define BASE_OPTION_H

#include "base/task.h"
#include "base/vec.h"

typedef enum option_type {
  OPTION_SWITCH,
  OPTION_TEXT,
  OPTION_CHOICE,  // one of the words that bars part in the row's `argument`
  OPTION_PREFIX,  // another spelling of some switches: `--allow x` for `--allow-x`
  OPTION_NUMBER,  // within the row's `range`
  OPTION_RANGE,   // A..B or one number, likewise
  OPTION_PART,    // I/N, likewise
  OPTION_SECONDS, //
  OPTION_PARAM,   // NAME=VALUE, any number of times
  OPTION_LIMIT,   // LIMIT=N, any number of times
  OPTION_FILE,    // a path on the command line, and in a JSON request the file's contents
} option_type;

// The ways into the engine. Only the command may name a file or a program to run.
typedef enum door {
  DOOR_COMMAND = 1,
  DOOR_LIBRARY = 2,
  DOOR_HTTP = 4,
  DOOR_JSON = DOOR_LIBRARY | DOOR_HTTP,
} door;

typedef struct count_range {
  uint64_t least, most;
} count_range;

// A table ends with a row that has no field.
typedef struct option_row {
  const char *field; // its name in a JSON request, and in the code
  option_type type;
  const char *argument; // as --help shows it; NULL for a switch
  const char *help;     // NULL to keep it out of the manual
  unsigned operations;  // a bit for each that takes it; in a kind's table the engine fills this in
  count_range range;
  unsigned doors;   // that have it; 0 for all
  const char *flag; // after the two dashes, if that is not the field with dashes for underscores
  char letter;      // the flag's short form, or 0
} option;

typedef struct option_value {
  const option *row;
  const char *name;      // of a param or a limit
  const char *text;      // as it was given; after the name, if there is one
  count_range numbers;   // a number is `least`; a part is `least` of `most`
  const source *content; // of a file, which the door reads
} option_value;

typedef VEC(option_value) options;

const char *option_flag(task *t, const option *row) NEVER_NULL;

// Adds a value, or refuses it as bad input. `spelling` is the option's name as the user knows it.
option_value *option_read(task *t, options *into, const option *row, const char *spelling,
                          const char *text) NEVER_NULL;

// The last value given for the field, or NULL, 0 and NULL if there is none.
const option_value *option_given(const options *given, const char *field);
uint64_t option_number(const options *given, const char *field);
const char *option_string(const options *given, const char *field);

#endif
