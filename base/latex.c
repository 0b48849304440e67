// No character of the text reaches TeX unless it is known to be harmless and to be in the standard
// fonts. Lists and tables are made of plain paragraphs, so that they nest to any depth and run over
// any number of pages.

#include "base/latex.h"

#include <string.h>

enum { LONGEST_LINE = 90, FIRST_ACCENTED = 0xc0, LAST_ACCENTED = 0xff };

static const char preamble[] =
    "\\documentclass[a4paper]{article}\n"
    "\\setlength{\\textwidth}{17cm}\\setlength{\\oddsidemargin}{-0.54cm}\n"
    "\\setlength{\\textheight}{24.5cm}\\setlength{\\topmargin}{-1.5cm}\n"
    "\\setlength{\\parindent}{0pt}\\setlength{\\parskip}{2pt}\\frenchspacing\\raggedright\n"
    "\\newcommand{\\Heading}[1]{\\subsection*{#1}}\n"
    "\\newcommand{\\Item}[3]{{\\leftskip=\\dimexpr 2em+1.5em*#1\\relax\\noindent\\llap{#2\\ "
    "}#3\\par}}\n"
    "\\newcommand{\\Row}[1]{{\\parskip=0pt\\small\\ttfamily\\hangindent=4em\\noindent\\mbox{}#"
    "1\\par}}\n"
    "% A character that the font lacks is shown by its number. LuaLaTeX and XeLaTeX can be given "
    "a\n"
    "% font that has it.\n"
    "\\newcommand{\\Char}[1]{\\ifdefined\\Umathcode\\iffontchar\\font\"#1 \\char\"#1 "
    "\\else[U+#1]\\fi\\else[U+#1]\\fi}\n"
    "\\begin{document}\n";

static const struct {
  const char *character, *code;
} spellings[] = {
    {"“", "``"},         {"”", "''"},          {"‘", "`{}"},       {"’", "'{}"},
    {"–", "--{}"},       {"—", "---{}"},       {"…", "\\dots{}"},  {"≠", "$\\neq$"},
    {"≤", "$\\leq$"},    {"≥", "$\\geq$"},     {"×", "$\\times$"}, {"÷", "$\\div$"},
    {"−", "$-$"},        {"·", "$\\cdot$"},    {"→", "$\\to$"},    {"¬", "$\\neg$"},
    {"∧", "$\\wedge$"},  {"∨", "$\\vee$"},     {"Α", "A"},         {"Β", "B"},
    {"Γ", "$\\Gamma$"},  {"Δ", "$\\Delta$"},   {"Ε", "E"},         {"Ζ", "Z"},
    {"Η", "H"},          {"Θ", "$\\Theta$"},   {"Ι", "I"},         {"Κ", "K"},
    {"Λ", "$\\Lambda$"}, {"Μ", "M"},           {"Ν", "N"},         {"Ξ", "$\\Xi$"},
    {"Ο", "O"},          {"Π", "$\\Pi$"},      {"Ρ", "P"},         {"Σ", "$\\Sigma$"},
    {"Τ", "T"},          {"Υ", "$\\Upsilon$"}, {"Φ", "$\\Phi$"},   {"Χ", "X"},
    {"Ψ", "$\\Psi$"},    {"Ω", "$\\Omega$"},
};

static void add_ascii(buffer *out, char c, bool fixed) {
  if (c == ' ' && fixed)
    buffer_add(out, "\\ ");
  else if (strchr("<>|*", c) && !fixed)
    buffer_printf(out, "${%c}$", c);
  else if (strchr("\\{}$&#^_%~\"", c))
    buffer_printf(out, "\\texttt{\\char%d}", c);
  else if (strchr("-`'", c)) // which may be part of a ligature
    buffer_printf(out, c == '`' ? "{}%c{}" : "%c{}", c);
  else
    buffer_append(out, &c, 1);
}

static void add_other(buffer *out, int32_t character, const char *bytes, size_t length,
                      bool fixed) {
  for (size_t i = 0; i < COUNT_OF(spellings); i++)
    if (strlen(spellings[i].character) == length &&
        memcmp(spellings[i].character, bytes, length) == 0) {
      buffer_printf(out, fixed ? "\\makebox[0.525em]{\\rmfamily %s}" : "%s", spellings[i].code);
      return;
    }
  bool icelandic = (character | 0x20) == 0xf0 || (character | 0x20) == 0xfe;
  if (character >= FIRST_ACCENTED && character <= LAST_ACCENTED && !icelandic)
    buffer_append(out, bytes, length);
  else
    buffer_printf(out, "\\Char{%04X}", (unsigned)character);
}

void latex_add(buffer *out, const char *text, bool fixed) {
  size_t line_start = out->length;
  for (const char *at = text, *start = text; *at; start = at) {
    int32_t character = text_next(&at);
    size_t length = out->length - line_start;
    bool breaks = character == ' ' && !fixed && length > LONGEST_LINE;
    if (breaks || length > (size_t)4 * LONGEST_LINE) {
      buffer_add(out, breaks ? "\n" : "%\n{}");
      line_start = out->length;
    }
    if (character >= 0x80)
      add_other(out, character, start, (size_t)(at - start), fixed);
    else if (!breaks)
      add_ascii(out, (char)character, fixed);
  }
}

const char *latex_document(task *t, const char *body) {
  return text_format(t, "%s%s\\end{document}\n", preamble, body);
}
