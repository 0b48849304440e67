#include "cnf/dimacs.h"
#include "tests/cnf/formulas.h"
#include "tests/support/test.h"

static const char *shown(task *t, const char *text) {
  dimacs file = dimacs_read(t, test_source(t, text));
  buffer line = {.task = t};
  dimacs_format_clause(&line, file.shown);
  return file.projected ? buffer_text(&line) : "not projected";
}

static void read_text(task *t, void *text) {
  formula_of(t, text);
}

TEST(is_recognised_by_its_header_after_any_comments) {
  EXPECT(dimacs_recognise(test_source(t, "c one\n\ncomment\n  p  cnf 1 0\n")));
  EXPECT(!dimacs_recognise(test_source(t, "c + c = d")));
  EXPECT(!dimacs_recognise(test_source(t, "p + cnf = q")));
  EXPECT(!dimacs_recognise(test_source(t, "")));
}

TEST(layout_is_free) {
  cnf *formula = formula_of(t, "c a\r\np cnf 4 3\r\n1\t-2\nc b\n 3 0 -1 0 c why\n+2 0");
  EXPECT_TEXT(formula_text(t, formula), "1 -2 3 0\n-1 0\n2 0\n");
  EXPECT_INT(formula->variable_count, 4);
}

TEST(the_satlib_trailer_is_no_empty_clause) {
  EXPECT_TEXT(formula_text(t, formula_of(t, "p cnf 2 1\n 1 2 0\n%\n0\n\n")), "1 2 0\n");
}

TEST(each_spelling_of_projection_is_read) {
  EXPECT_TEXT(shown(t, "c p show 3 1 0\np cnf 3 0\n"), "1 3 0\n");
  EXPECT_TEXT(shown(t, "p cnf 3 0\nc ind 2 0\nc ind 3 2 0\n"), "2 3 0\n");
  EXPECT_TEXT(shown(t, "p cnf 3 0\nc project 1 0\n"), "1 0\n");
  EXPECT_TEXT(shown(t, "c ind 2\np cnf 3 0\nc project 1 3\n"), "1 2 3 0\n");
  EXPECT_TEXT(shown(t, "p cnf 3 0\nc p show 0\n"), "0\n");
}

TEST(prose_is_no_projection) {
  EXPECT_TEXT(shown(t, "c project 2 of 3\nc ind\nc p is for problem\np cnf 3 0\n"),
              "not projected");
  EXPECT_TEXT(shown(t, "c project 2024\nc ind 4 5\nc weights are absent\np cnf 3 0\nc project 2\n"),
              "not projected");
}

TEST(a_header_may_count_the_shown_variables) {
  EXPECT_TEXT(shown(t, "p cnf 3 0 2\nc p show 3 1 0\n"), "1 3 0\n");
}

TEST(only_comments_may_have_another_encoding) {
  const char bytes[] = "c \xe9 é\n1 \xe9";
  EXPECT_TEXT(dimacs_mend_comments(t, &(source){.text = bytes, .length = sizeof bytes - 1})->text,
              "c ? é\n1 \xe9");
}

TEST(bad_files_are_refused_at_the_fault) {
  static const char *const rows[][2] = {
      {"1 2 0", "1:1: expected the DIMACS header"},
      {"c nothing else", "1:1: expected the DIMACS header"},
      {"p cnf 2", "1:8: expected the number of clauses"},
      {"p cnf -2 1", "1:7: expected the number of variables"},
      {"p cnf 2 1 9", "1:11: expected the header to end"},
      {"p cnf 2 0 1", "1:11: the header promises a projection"},
      {"c t wmc\np cnf 2 0", "1:1: pzlsat counts models without weights"},
      {"p cnf 2 0\nc p weight 1 1/4 0", "2:1: pzlsat counts models without weights"},
      {"p cnf 2 0\nw 1 0.25", "2:1: pzlsat counts models without weights"},
      {"p wcnf 2 0 9", "1:1: 'p wcnf' has weights"},
      {"p cnf+ 2 1\n1 2 <= 1", "1:1: 'p cnf+' has cardinality"},
      {"p cnf 2 1\n1 2 <= 1", "2:5: this is a cardinality constraint"},
      {"p cnf 2 1\nx-1 2 0", "2:1: this is an XOR constraint"},
      {"p cnf 2 0\ne 1 2 0", "2:1: this is a quantifier"},
      {"p cnf 2 0\np cnf 2 0", "2:1: this is a second"},
      {"p cnf 2 1\n1 x 0", "2:3: expected a variable's number"},
      {"p cnf 2 1\n1 -3 0", "2:3: the header declares only 2 variables"},
      {"p cnf 2 1\n-99999999999999999999999 0", "2:1: the header declares only 2 variables"},
      {"p cnf 2 1\n1 0\n2 0", "3:1: the header declares only 1 clause"},
      {"p cnf 2 2\n1 0\n", "1:1: the header declares 2 clauses, but the file has 1"},
      {"p cnf 2 1\n1 2", "2:3: the last clause does not end with 0"},
      {"c ind 3 0\np cnf 2 0", "1:7: the header declares only 2 variables"},
      {"p cnf 2 0\nc p show -1 0", "2:10: a projection lists variables"},
      {"p cnf 99999999999 0", "1:7: too large"},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    EXPECT_CONTAINS(test_failure(t, read_text, rows[i][0]), rows[i][1]);
}

TEST(a_file_is_written_with_all_three_projection_lines) {
  buffer text = {.task = t};
  sink out = sink_to_buffer(&text);
  dimacs_write_header(t, out, 120, 1);
  dimacs_write_projection(t, out, LITS(1, 100));
  dimacs_write_clauses(t, out, formula_of(t, "p cnf 120 1\n-120 10 0"));
  EXPECT_TEXT(buffer_text(&text), "p cnf 120 1\nc t pmc\nc p show 1 100 0\nc ind 1 100 0\n"
                                  "c project 1 100 0\n-120 10 0\n");
}
