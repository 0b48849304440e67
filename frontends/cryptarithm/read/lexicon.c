#include "frontends/cryptarithm/read/lexicon.h"

#include <stdlib.h>

static const struct entry {
  unsigned sense;
  const char *words;
} entries[] = {
    {SENSE_LINK, "IF THEN GIVEN ASSUME ASSUMING SUPPOSE LET WHERE WHEN WITH AND THAT SOLVE HINT "
                 "PLEASE PROVIDED IN BASE FOR PUZZLE EQUATION CRYPTARITHM ALPHAMETIC"},
    {SENSE_LINK | SENSE_ASKING, "FIND WHAT WHATS ASK COMPUTE CALCULATE DETERMINE EVALUATE"},
    {SENSE_ASKING, "WHICH MUCH"},
    {SENSE_VERB, "IS ARE BE MUST SHOULD SHALL WILL WOULD HAS HAVE EQUAL EQUALS REPRESENT "
                 "REPRESENTS REPRESENTING REPRESENTED STAND STANDS STANDING DENOTE DENOTES DO DOES "
                 "TAKES"},
    {SENSE_DIGITS, "DIGIT DIGITS LETTER LETTERS ALPHABET ALPHABETS CHARACTER CHARACTERS SYMBOL "
                   "SYMBOLS VARIABLE VARIABLES"},
    {SENSE_WORDS, "WORD WORDS NUMBER NUMBERS"},
    {SENSE_DIFFERENT, "DIFFERENT DISTINCT UNIQUE UNIQUELY"},
    {SENSE_SAME, "SAME"},
    {SENSE_LEAVE | SENSE_VERB, "MAY CAN COULD MIGHT ALLOW ALLOWED ALLOWING PERMITTED OK OKAY FINE"},
    {SENSE_DENIAL, "NO NOT NON NONE NEVER WITHOUT NEITHER FORBID FORBIDDEN DISALLOW DISALLOWED"},
    {SENSE_DENIAL | SENSE_VERB, "CANNOT CANT ISNT ARENT DONT DOESNT MUSTNT"},
    {SENSE_DENIAL | SENSE_ZERO, "NONZERO"},
    {SENSE_NEED, "NEED NECESSARILY"},
    {SENSE_SHARED, "SHARE SHARES SHARED REPEAT REPEATS REPEATED REPETITION DUPLICATE DUPLICATES"},
    {SENSE_LEADING, "LEADING LEAD FIRST START STARTS STARTING BEGIN BEGINS LEFTMOST INITIAL"},
    {SENSE_ZERO, "0 ZERO ZEROS ZEROES"},
    {SENSE_WEIGHTY,
     "EVEN ODD PRIME PRIMES SQUARE SQUARES SQUARED CUBE CUBES CUBED ROOT POWER DIVISIBLE DIVIDES "
     "MULTIPLE FACTOR CONSECUTIVE PALINDROME REVERSE REVERSED LARGEST SMALLEST GREATEST LEAST "
     "BIGGEST HIGHEST LOWEST MAXIMUM MINIMUM MAX MIN MAXIMISE MAXIMIZE MINIMISE MINIMIZE GREATER "
     "LARGER BIGGER SMALLER LESS THAN TWICE HALF DOUBLE MOD MODULO REMAINDER CARRY CARRIES VOWEL "
     "VOWELS CONSONANTS EXCEPT EXCLUDING UNLESS OR LAST AVERAGE DIFFERENCE PRODUCT BASES RADIX "
     "LARGE SMALL BIG PROVE WHETHER FALSE"},
    {SENSE_PLAIN,
     "A AN THE THIS THESE THOSE EACH EVERY ALL BOTH ANY ONE TWO SINGLE OF TO FROM BY AS AT ON SO "
     "SUCH BUT ALSO NOW HERE THERE IT ITS THEY THEM THEIR WE YOU I ME US YOUR HOW MANY OUT UP "
     "BETWEEN THROUGH THROUGHOUT INCLUSIVE ONLY EXACTLY ALWAYS ONCE OTHER ANOTHER BELOW ABOVE "
     "FOLLOWING SHOWN SHOW STEP STEPS VALUE VALUES SUM ADDITION SUBTRACTION MULTIPLICATION "
     "DIVISION "
     "LONG PROBLEM QUESTION Q EXAMPLE EXERCISE HOMEWORK CRYPTARITHMETIC CRYPTOARITHMETIC CRYPT "
     "CRYPTO ARITHMETIC CRYPTARITHMS ALPHAMETICS EQUATIONS EXPRESSION CONSTRAINT CONSTRAINTS "
     "SATISFACTION SOLUTION SOLUTIONS SOLVING SOLVED ANSWER ANSWERS OPTIONS POSSIBLE CORRECT TRUE "
     "HOLDS VALID WORK WORKS MAKE MAKES REPLACE REPLACED SUBSTITUTE ASSIGN ASSIGNED USE USED USING "
     "DECODE DETERMINED KNOWN KNOW KNOWING NOTE HINTS CLUE CONSIDER TRY HELP THANKS CLASSIC FAMOUS "
     "MISSING NUMERIC NUMERICAL INTEGER INTEGERS RESPECTIVELY CORRESPONDING CORRESPONDS DECIMAL "
     "RANGE SYSTEM NOR TAKE PUT MARKS POINTS"},
};

unsigned crypt_sense_of(const crypt_token *token) {
  for (size_t i = 0; token->sign == SIGN_WORD && i < COUNT_OF(entries); i++)
    if (crypt_is_one_of(token, entries[i].words))
      return entries[i].sense;
  return 0;
}

int crypt_number_of(const crypt_token *token) {
  static const char *const names[] = {"ZERO ZEROS ZEROES NONZERO",
                                      "ONE",
                                      "TWO",
                                      "THREE",
                                      "FOUR",
                                      "FIVE",
                                      "SIX",
                                      "SEVEN",
                                      "EIGHT",
                                      "NINE",
                                      "TEN",
                                      "ELEVEN",
                                      "TWELVE",
                                      "THIRTEEN",
                                      "FOURTEEN",
                                      "FIFTEEN",
                                      "SIXTEEN"};
  enum { MOST = 1000000 };
  if (crypt_is_number(token)) {
    long value = strtol(token->word->text, NULL, 10);
    return value < MOST ? (int)value : MOST;
  }
  for (int value = 0; value < (int)COUNT_OF(names); value++)
    if (crypt_is_one_of(token, names[value]))
      return value;
  return -1;
}

int crypt_base_named(const crypt_token *token) {
  static const struct {
    const char *names;
    int base;
  } bases[] = {
      {"BINARY", 2}, {"TERNARY", 3}, {"OCTAL", 8}, {"DUODECIMAL", 12}, {"HEX HEXADECIMAL", 16}};
  for (size_t i = 0; i < COUNT_OF(bases); i++)
    if (crypt_is_one_of(token, bases[i].names))
      return bases[i].base;
  return 0;
}
