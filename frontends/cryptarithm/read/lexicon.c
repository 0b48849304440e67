#include "frontends/cryptarithm/read/lexicon.h"

#include <string.h>

enum { WORD_MAX = 24 };

// The name of a function, a property or a relation is its formula, as crypt_fill() spells it. That
// of a place counts from the right.
const crypt_entry crypt_lexicon[] = {
    {SENSE_ARTICLE, "article",
     "a, an, the, its, their, value/values of?, numeric, numerical, exactly, always, also, "
     "actually, to, by, as, respective, corresponding"},
    {SENSE_FILLER, "filler",
     "of, for, from, at, on, into, out, up, between, this, these, those, it, they, them, there, "
     "here, heres, theres, you, youre, your, we, us, our, do, does, did, has, have, having, will, "
     "would, "
     "been, being, get, gets, obtain, obtained, make, makes, making, made, hold, holds, true, "
     "correct, correctly, valid, right, work, works, worked, working, shown, show, shows, showing, "
     "written, write, following, follows, given, known, know, knowing, told, note, consider, look, "
     "please, now, just, still, simple, certain, particular, specific, some particular/specific, "
     "suitable, appropriate, single, whole, possible, possibly, inclusive, range, ranging, system, "
     "decimal, usual, standard, normal, ordinary, apply, applies, rule/rules, satisfy, satisfies, "
     "satisfying, satisfied, resulting, formed, form, forms, involved, respectively, "
     "mathematically, arithmetically, arithmetic, long, column/columnar "
     "addition/subtraction/multiplication, equation, equations, expression, statement, identity, "
     "calculation, operation, addition, subtraction, multiplication, division, figure, diagram, "
     "this/following/above/given/correct/addition/subtraction/multiplication/division/letter/word "
     "sum/product, sum/product below/above/shown, cryptarithm, cryptarithms, cryptarithmetic, "
     "cryptoarithmetic, crypt/crypto/verbal arithmetic, cryptogram, alphametic, alphametics, "
     "coded, code language, english, capital, including/includes 0/zero, one to one, which of the "
     "following, of the following, that, than, way, such, so, how, step by step, your? "
     "reasoning/steps, reasons, explain, justify, give reasons, order to, he, she, his, her, go, "
     "goes, belong, belongs, fit, fits, code, your answer, needed, wrote, done, come, comes, "
     "substitution, replacement, added restriction, multi digit, mentioned, the set, true "
     "statement, consistently, ordered? pair/pairs/triples, ordered triple, exist, exists"},
    {SENSE_IN, "in", "in, within, inside, throughout"},
    {SENSE_BESIDE, "beside", "above, below, over, under, before, after, beside, next to, opposite"},
    {SENSE_AND, "and", "and, but, while, whereas, although, though, hence, therefore, thus"},
    {SENSE_IF, "if", "if, when, whenever"},
    {SENSE_THEN, "then", "then"},
    {SENSE_WHERE, "where",
     "where, wherein, given that, assume/assuming/suppose/supposing/provided that?, let, with, "
     "such/so that, in/for which, in such a way that, subject to, since, because, hint, hints, "
     "clue, clues, condition/conditions, constraint/constraints, remember"},
    {SENSE_HEADING, "heading",
     "puzzle, puzzles, problem, problems, question, questions, exercise, example, task, homework, "
     "assignment, challenge, worksheet, quiz, test, exam, chapter, section, part, page, level, "
     "round, grade, class, set, paper, lesson, week, directions, instructions, source, easy, "
     "medium, hard, bonus, warmup, riddle, mark/marks, point/points, option/options, "
     "choice/choices, answer choices/options, choose/select/pick/tick/circle the? "
     "correct/right/best? one/answer/option/choice/alternative, enjoy, fun, classic, tricky, "
     "january, february, march, april, june, july, august, september, october, november, december, "
     "unit, volume, vol, issue, edition, year, age, ages, rating, score, difficulty, time, reply, "
     "comment, comments, posted, votes, views, likes, share with your? friends, "
     "answer/answers/solution tomorrow"},
    {SENSE_PERSON, "person",
     "i, im, ive, id, me, my, anyone, anybody, someone, somebody, thanks, thank, approach, method, "
     "strategy, technique, algorithm, trick, idea, ideas, calculator, calculators, computer, "
     "computers, cheating, spoiler, spoilers, hurry, worry"},
    {SENSE_ATTEMPT, "attempt",
     "i/ive/we have? already/also/only/just? "
     "think/thought/guess/guessed/tried/got/found/figured/deduced/believe/suspect/started/reckon/"
     "keep, i/ive have? worked/figured out, my attempt/answer/guess/try/work, so far, i/ive "
     "dont/cant/cannot understand/see/get, i wonder, for example/instance, eg"},
    {SENSE_SOLVE, "solve",
     "solve, solves, solved, solving, crack, complete, fill in?, restore, reconstruct, recover, "
     "replace, replaces, replaced, replacing, substitute, substituted, substituting, assign, "
     "assigned, assigning, map, mapped, put, try, help, place, insert, arrange, "
     "decode/decipher/decrypt the/this/and? following? "
     "cryptarithm/alphametic/puzzle/sum/equation/solve"},
    {SENSE_ASK, "ask",
     "find, find/work/figure out, what, whats, which, ask, compute, calculate, determine, "
     "evaluate, identify, give, state, deduce, discover, enter, list, solve for, how much, write "
     "down, tell me, which one? of the? following/these, ask/asks/asked for"},
    {SENSE_HOW_MANY, "how many",
     "how many, total? number of different/distinct/possible? solutions/ways/values/assignments, "
     "count the"},
    {SENSE_DECODE, "decode",
     "decode, decodes, decoded, decoding, decipher, decrypt, spell, spells, spelled, spelt, "
     "translate, cipher, ciphertext, message, phrase, read the hidden/secret "
     "word/words/message/phrase, hidden/secret word/words/message/phrase, convert"},
    {SENSE_IS, "is",
     "is, are, be, equal/equals to, equals, is/are/be equal to, stand/stands/standing for, "
     "represent, represents, representing, represented, denote, denotes, denoting, denoted, mean, "
     "means, correspond/corresponds to, has/have/take/takes on? the/a? value/values of?, take, "
     "takes, hide, hides, hiding, encode, encodes, worth, come/comes to, become, becomes, was, "
     "were"},
    {SENSE_MUST, "must", "must, should, shall, has/have/need/needs to, only, required"},
    {SENSE_MAY, "may",
     "may, can, could, might, allow, allows, allowed, allowing, permitted, permissible, ok, okay, "
     "fine, acceptable"},
    {SENSE_NOT, "not",
     "no, not, non, none, never, without, neither, cannot, cant, isnt, arent, dont, doesnt, "
     "mustnt, forbid, forbidden, disallow, disallowed, prohibited, excluded, avoid, avoiding, "
     "exclude, omit, skip, banned"},
    {SENSE_NEED_NOT, "need not",
     "need not, neednt, not necessarily, do/does not have/need to, dont/doesnt have/need to, may "
     "or may not, not required to"},
    {SENSE_EACH, "each",
     "each, every, all, both, any, everywhere, each/every time, wherever, occurs/appears more than "
     "once"},
    {SENSE_SOME, "some",
     "some, several, few, many, most, either, one of, at least/most one/two/three of?, another, "
     "other, others, rest"},
    {SENSE_ONCE, "once", "once, exactly once"},
    {SENSE_USE, "use",
     "use, uses, used, using, chosen, taken, drawn, available, appear, appears, occur, occurs"},
    {SENSE_DIGIT, "digit",
     "digit, digits, numeral, numerals, figures, single/one digit "
     "number/numbers/integer/integers?"},
    {SENSE_LETTER, "letter",
     "letter, letters, alphabet, alphabets, character, characters, symbol, symbols, variable, "
     "variables, unknown, unknowns, shape, shapes, picture, pictures, emoji, emojis, fruit, "
     "fruits, icon, icons"},
    {SENSE_BLANK, "blank",
     "missing, hidden, erased, blank, blanks, box, boxes, asterisk, asterisks, star, stars, dot, "
     "dots, gap, gaps, underscore, underscores, question mark/marks, smudged, rubbed, covered, "
     "removed, blotted, omitted"},
    {SENSE_NUMBER, "number",
     "number, numbers, word, words, integer, integers, row, rows, addend, addends, term, terms"},
    {SENSE_SOLUTION, "solution",
     "solution, solutions, answers, ways, assignments, possibilities, combinations, mapping"},
    {SENSE_DIFFERENT, "different",
     "different, differ, distinct, unique, uniquely, unequal, own, separate, "
     "different/distinct/differ from each/one/the/all other/another/others, at most once, only "
     "once, once only"},
    {SENSE_SAME, "same", "same, identical, equal, like, alike"},
    {SENSE_SHARED, "shared",
     "share, shares, shared, repeat, repeats, repeated, repeating, repetition, repetitions, "
     "duplicate, duplicates, reused, more than once, used twice, more than one letter"},
    {SENSE_LEADING, "leading",
     "leading, lead, first, start/starts/starting/begin/begins/beginning with?, leftmost, left "
     "most, initial, most significant"},
    {SENSE_ORDINAL, "ordinal", "second, third, fourth, fifth, sixth"},
    {SENSE_RESULT, "result", "result, answer, final result/answer, quotient, results"},
    {SENSE_SUM, "sum", "sum, total, sum total, add up/together?, addition of, sums, totals"},
    {SENSE_PRODUCT, "product", "product, multiplication of, products"},
    {SENSE_DIFFERENCE, "difference", "difference"},
    {SENSE_OR, "or", "or, nor"},
    {SENSE_BASE, "base", "base, radix"},
    {SENSE_BASE, "2", "binary"},
    {SENSE_BASE, "3", "ternary"},
    {SENSE_BASE, "8", "octal"},
    {SENSE_BASE, "12", "duodecimal"},
    {SENSE_BASE, "16", "hex, hexadecimal"},
    {SENSE_ADD_UP, "add up to", "add/adds/sum/sums up? to"},
    {SENSE_END_IN, "end in", "end/ends/ending in/with"},
    {SENSE_PLACE, "0", "unit/units/ones/last/final/rightmost digit/place/position/column/letter"},
    {SENSE_PLACE, "1", "ten/tens place/position/column, tens digit"},
    {SENSE_PLACE, "2", "hundred/hundreds digit/place/position/column"},
    {SENSE_PLACE, "3", "thousand/thousands digit/place/position/column"},
    {SENSE_UNUSED, "unused",
     "unused digit, digit is/was? not/never used, digit is? unused, digit is? left out/over, digit "
     "does not appear"},
    {SENSE_FUNCTION, "2*a", "twice, double"},
    {SENSE_FUNCTION, "a/2", "half"},
    {SENSE_FUNCTION, "a^2", "square of"},
    {SENSE_FUNCTION, "a^3", "cube of"},
    {SENSE_FUNCTION, "(a+b)/2", "average/mean of, arithmetic mean of"},
    {SENSE_FUNCTION, "|a-b|",
     "positive/absolute? difference between, positive/absolute difference of"},
    {SENSE_REMAINDER, "remainder", "remainder when/of"},
    {SENSE_PROPERTY, "a%2=0", "even"},
    {SENSE_PROPERTY, "a%2=1", "odd"},
    {SENSE_PROPERTY, "a#0", "nonzero, non zero/0, positive"},
    {SENSE_PROPERTY, "(a-2)*(a-3)*(a-5)*(a-7)=0", "prime, primes"},
    {SENSE_RELATION, "a>b", "greater/larger/bigger/more/higher than, exceeds, exceed"},
    {SENSE_RELATION, "a<b", "less/smaller/lower than"},
    {SENSE_RELATION, "a]b", "at least, greater/more than or equal to"},
    {SENSE_RELATION, "a[b", "at most, up to, less/smaller than or equal to"},
    {SENSE_RELATION, "a#b", "different/distinct/differs from, other than, except, excluding"},
    {SENSE_RELATION, "a%b=0", "divisible by, multiple/multiples of"},
    {SENSE_RELATION, "b%a=0", "divides, factor/divisor of"},
    {SENSE_EXTREME, "largest",
     "largest, greatest, biggest, highest, maximum, max, maximal, how large/big/high"},
    {SENSE_EXTREME, "smallest", "smallest, least, lowest, minimum, min, minimal, how small/low"},
    {SENSE_OPTIMISE, "largest",
     "maximize, maximise, maximizes, maximises, maximized, maximised, as large/big/great/high as "
     "possible, as large/big/great/high as you/it can be?"},
    {SENSE_OPTIMISE, "smallest",
     "minimize, minimise, minimizes, minimises, minimized, minimised, as small/low as possible, as "
     "small/low as you/it can be?"},
    {SENSE_OVERALL, "sum", "sum/total of all? the? such/different/distinct? possible"},
    {SENSE_OVERALL, "product", "product of all? the? such/different/distinct? possible"},
    {SENSE_OVERALL, "mean",
     "arithmetic? mean/average of all? the? such/different/distinct? possible"},
    {SENSE_OVERALL, "range",
     "positive? difference between the? largest/greatest/maximum possible? and the? "
     "smallest/least/minimum"},
    {SENSE_CARRY, "carry", "carry/carries/carrying/carried over/overs?, carryover, regrouping"},
    {SENSE_WEIGHTY, "refused",
     "square, squares, squared, cube, cubes, cubed, root, power, factorial, factor, factors, "
     "divisible, consecutive, adjacent, palindrome, palindromic, reverse, reversed, reversing, "
     "backwards, upside, greater, larger, bigger, smaller, less, fewer, mod, modulo, remainder, "
     "borrow, borrows, borrowing, vowel, vowels, consonant, consonants, unless, otherwise, "
     "exclusive, strictly between, your? answer in tens/hundreds/thousands, "
     "instead, average, arithmetic mean, mean value/values, and up/upwards, place value/values, "
     "median, ratio, "
     "bases, prove, whether, false, wrong, incorrect, impossible, "
     "negative, ascending, descending, increasing, decreasing, order, sequence, progression, "
     "composite, roman, approximately, rounded, nearest, probability, swap, swapped, rearranged, "
     "permutation, anagram, already, remaining, plus, minus, times, multiplied, divided, added, "
     "subtracted, thrice, triple, subtraction/division/range of, formed/made by/from/with, number "
     "of digits/letters"},
    {SENSE_NUMERAL, "0", "zero, zeros, zeroes, 0s, nought, noughts, naught, nil"},
    {SENSE_NUMERAL, "1", "one"},
    {SENSE_NUMERAL, "2", "two, twos"},
    {SENSE_NUMERAL, "3", "three, threes"},
    {SENSE_NUMERAL, "4", "four, fours"},
    {SENSE_NUMERAL, "5", "five, fives"},
    {SENSE_NUMERAL, "6", "six, sixes"},
    {SENSE_NUMERAL, "7", "seven, sevens"},
    {SENSE_NUMERAL, "8", "eight, eights"},
    {SENSE_NUMERAL, "9", "nine, nines"},
    {SENSE_NUMERAL, "10", "ten"},
    {SENSE_NUMERAL, "11", "eleven"},
    {SENSE_NUMERAL, "12", "twelve"},
    {SENSE_NUMERAL, "13", "thirteen"},
    {SENSE_NUMERAL, "14", "fourteen"},
    {SENSE_NUMERAL, "15", "fifteen"},
    {SENSE_NUMERAL, "16", "sixteen"},
    {SENSE_OTHERWISE, "none of these", "none of the? these/above/them/options/given/others"},
    {SENSE_UNDETERMINED, "cannot be determined",
     "cannot/cant be uniquely? determined/found, can not be determined, cannot/cant "
     "say/determine/tell, data is? inadequate/insufficient, insufficient/inadequate "
     "data/information, not enough information/data, indeterminate, not uniquely determined"},
    {0},
};

// The word at `i` in small letters; empty if it is no word that the table could have.
static const char *spell(crypt_run line, size_t i, char word[WORD_MAX]) {
  const char *text = crypt_sign_at(line, i) == SIGN_WORD ? line.items[i].word->text : "";
  size_t length = 0;
  for (; length < WORD_MAX - 1 && text[length] && text[length] != '?'; length++)
    word[length] = (char)(text[length] | (text[length] >= 'A' && text[length] <= 'Z' ? ' ' : 0));
  word[text[length + strspn(text + length, "?")] || (length == 1 && !strchr("ai0", *word))
           ? 0
           : length] = '\0';
  return word;
}

// Whether the word is one of the alternatives at `slot`.
static bool fills(const char *slot, const char *word) {
  for (size_t length;; slot += length + 1) {
    length = strcspn(slot, "/ ,?");
    if (length == strlen(word) && !memcmp(slot, word, length))
      return true;
    if (slot[length] != '/')
      return false;
  }
}

// The tokens from `first` on that the phrase takes; else 0.
static size_t match(const char *phrase, crypt_run line, size_t first) {
  char word[WORD_MAX];
  for (size_t i = first;; phrase++) {
    size_t at = i + (i > first && crypt_sign_at(line, i) == SIGN_MINUS && !line.items[i].gap);
    bool filled = fills(phrase, spell(line, at, word));
    phrase += strcspn(phrase, " ,");
    if (!filled && phrase[-1] != '?')
      return 0;
    i = filled ? at + 1 : i;
    if (*phrase != ' ')
      return i - first;
  }
}

// The next place from `from` on where the word stands whole in the entry; else NULL.
static const char *find_word(const crypt_entry *entry, const char *from, const char *word) {
  for (const char *at = *word ? strstr(from, word) : NULL; at; at = strstr(at + 1, word))
    if ((at == entry->phrases || strchr(" /", at[-1])) && strchr(" /,?", at[strlen(word)]))
      return at;
  return NULL;
}

crypt_phrase crypt_phrase_at(crypt_run line, size_t i) {
  char word[WORD_MAX];
  spell(line, i, word);
  crypt_phrase best = {SENSE_UNKNOWN, "", 0};
  for (const crypt_entry *entry = crypt_lexicon; *word && entry->name; entry++) {
    for (const char *at = entry->phrases; (at = find_word(entry, at, word)); at++) {
      const char *phrase = at;
      while (phrase > entry->phrases && phrase[-1] != ',')
        phrase--;
      size_t length = match(phrase + (*phrase == ' '), line, i);
      if (length > best.length)
        best = (crypt_phrase){entry->sense, entry->name, length};
    }
  }
  return best;
}

static crypt_phrase phrase_of(crypt_token token) {
  return crypt_phrase_at((crypt_run){&token, 1}, 0);
}

bool crypt_is_english(const crypt_token *token) {
  char word[WORD_MAX];
  spell((crypt_run){(crypt_token[]){*token}, 1}, 0, word);
  for (const crypt_entry *entry = crypt_lexicon; entry->name; entry++)
    if (find_word(entry, entry->phrases, word))
      return true;
  return false;
}

bool crypt_is_link(const crypt_token *token) {
  crypt_sense sense = phrase_of(*token).sense;
  return crypt_parts_clauses(sense) || sense == SENSE_ASK ||
         crypt_is_one_of(token, "GIVEN THAT SOLVE PLEASE IN BASE FOR PUZZLE EQUATION CRYPTARITHM "
                                "ALPHAMETIC");
}

bool crypt_is_heading(const crypt_token *token) {
  return phrase_of(*token).sense == SENSE_HEADING || crypt_names_label(token) ||
         crypt_is_one_of(token, "SOLVE ADD ADDITION SUBTRACT SUBTRACTION MULTIPLY MULTIPLICATION");
}

const char *crypt_number_of(const crypt_token *token) {
  if (crypt_is_number(token))
    return token->word->text;
  crypt_phrase phrase = phrase_of(*token);
  return phrase.sense == SENSE_NUMERAL ? phrase.name : NULL;
}
