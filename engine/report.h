// Results as people and programs read them. The command, the library and the web server all report
// through here, so they say the same.

#ifndef ENGINE_REPORT_H
#define ENGINE_REPORT_H

#include "base/os/file.h"
#include "engine/search.h"

// An empty report: an object if `json`, and otherwise a page.
report report_new(task *t, bool json, page_format format);

// Writes the object on one line, or what is new on the page.
void report_send(const report *out, sink to);

// Parts. Each takes either sort of report.

// The JSON's kind, verdict, count and complete; or the one-line verdict. `kind` may be NULL.
void report_verdict(const frontend *kind, const findings *found, const report *out);

// What the reader left out of the text, if the kind reads pasted text.
void report_ignored(const puzzle *p, const report *out);

// The best value of the objective, if there is one and it is known.
void report_optimum(const puzzle *p, const report *out);

// The JSON's solutions, or the answers as the frontend shows them.
void report_answers(const puzzle *p, const findings *found, const report *out);

// The JSON's error. It puts nothing on a page, since errors go elsewhere.
void report_error(const diagnostic *failure, const report *out);
void report_diagnostic(task *t, const diagnostic *d, json_t *object); // its message and place

// Wholes

// The frontend's introduction, the answers, its conclusion and the verdict. It works past the
// deadline, so that what was found is not lost; if the conclusion is cut short, `result` says so.
void report_outcome(const puzzle *p, outcome *result, const report *out);

// Searches for the first `limit` answers (0 for all), looks for one more so that there is a
// verdict, and reports the outcome. Given `stream`, a long list is written there as it is found, so
// that memory stays flat; report_send() must then finish it, with nothing written in between.
outcome report_solve(const puzzle *p, const method *how, uint64_t limit, report *out,
                     const sink *stream);

#endif
