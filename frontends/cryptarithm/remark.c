#include "frontends/cryptarithm/reading.h"
void crypt_read_remarks(crypt_reading *r) {
  if (r->remarks.count)
    fail_at(r->task, crypt_run_span(r->remarks.items->tokens), "expected an equation");
}
