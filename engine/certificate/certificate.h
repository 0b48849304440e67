// A certificate is a folder which shows that the answers it lists are all that a puzzle has.
// docs/certificates.md gives the format, which is promised for ever.

#ifndef ENGINE_CERTIFICATE_CERTIFICATE_H
#define ENGINE_CERTIFICATE_CERTIFICATE_H

#include "engine/answer_set.h"
#include "engine/emit/emit.h"

enum { CERTIFICATE_FORMAT = 1 };

#define CERTIFICATE_INDEX "certificate.json"
#define CERTIFICATE_PUZZLE "puzzle.pzl"
#define CERTIFICATE_ANSWERS "answers.jsonl"
#define CERTIFICATE_MODELS "models.txt"
#define CERTIFICATE_FORMULA "formula.cnf"
#define CERTIFICATE_PROOF "proof.drat"

// prove.c

// Adds the files to a folder, which the caller commits. `e` must not have its answers excluded yet,
// and has afterwards.
void certificate_write(task *t, emission *e, const method *how, struct folder *into);

// verify.c

typedef struct verification {
  const char *flaw; // why the certificate is wrong; if it is, the rest means nothing
  mapped_cnf file;
  answer_set *answers;
  size_t lemmas;
  bool solved_again; // the puzzle is now encoded differently, so a solver confirmed the answers
} verification;

// A folder that is no certificate at all, or one of a later format, is bad input. `how` is only for
// solving again.
verification certificate_verify(task *t, const char *path, const method *how);

#endif
