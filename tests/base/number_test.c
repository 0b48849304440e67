#include "base/number.h"
#include "tests/support/test.h"

#include <string.h>

static number parse(task *t, const char *digits) {
  return number_parse(t, digits, strlen(digits), 10);
}

#define EXPECT_NUMBER(value, expected) EXPECT_TEXT(number_text(t, value, 10), expected)

TEST(carries_on_past_64_bits_and_comes_back) {
  number above = number_add(t, number_of(INT64_MAX), number_of(1));
  EXPECT_NUMBER(above, "9223372036854775808");
  EXPECT(!number_is_small(above));
  EXPECT(number_is_small(number_negate(t, above)));
  EXPECT_NUMBER(number_multiply(t, above, number_of(-2)), "-18446744073709551616");
  EXPECT_NUMBER(number_divide(t, number_of(INT64_MIN), number_of(-1)), "9223372036854775808");
  EXPECT(number_compare(above, number_of(INT64_MAX)) > 0);
  EXPECT_INT(number_bits(above), 64);
  EXPECT_INT(number_sign(number_copy(t, above)), 1);
}

TEST(keeps_fractions_in_lowest_terms) {
  number half = number_divide(t, number_of(3), number_of(-6));
  EXPECT_NUMBER(half, "-1/2");
  EXPECT(!number_is_integer(half));
  EXPECT_NUMBER(number_numerator(t, half), "-1");
  EXPECT_NUMBER(number_denominator(t, half), "2");
  EXPECT(number_is_small(number_add(t, half, half)));
}

TEST(floors_quotients) {
  EXPECT_NUMBER(number_quotient(t, number_of(-7), number_of(2)), "-4");
  EXPECT_NUMBER(number_remainder(t, number_of(-1), number_of(5)), "4");
  EXPECT_NUMBER(number_remainder(t, number_of(1), number_of(-5)), "-4");
  EXPECT_NUMBER(number_remainder(t, parse(t, "100000000000000000000"), number_of(7)), "2");
}

TEST(raises_to_any_integer_power) {
  number huge_and_odd = parse(t, "100000000000000000001");
  EXPECT_NUMBER(number_power(t, number_of(0), number_of(0), NOWHERE), "1");
  EXPECT_NUMBER(number_power(t, number_of(-2), number_of(-3), NOWHERE), "-1/8");
  EXPECT_NUMBER(number_power(t, number_of(-1), huge_and_odd, NOWHERE), "-1");
  EXPECT_NUMBER(number_power(t, number_of(2), number_of(70), NOWHERE), "1180591620717411303424");
  EXPECT_NUMBER(number_factorial(t, number_of(21), NOWHERE), "51090942171709440000");
}

TEST(reads_bits_digits_and_divisors) {
  EXPECT(number_bit(number_of(-2), 100));
  EXPECT(!number_bit(number_of(-2), 0));
  EXPECT_TEXT(number_text(t, number_parse(t, "zz", 2, 36), 16), "50F");
  EXPECT_NUMBER(number_gcd(t, number_of(-12), number_of(18)), "6");
  EXPECT_NUMBER(number_gcd(t, number_of(0), number_of(-5)), "5");
  EXPECT_NUMBER(number_gcd(t, parse(t, "100000000000000000000"), number_of(75)), "25");
}

static void raise_too_far(task *t, void *unused) {
  (void)unused;
  number_power(t, number_of(9), number_of(387420489), NOWHERE);
}

static void square_for_ever(task *t, void *unused) {
  (void)unused;
  for (number a = number_of(3);;)
    a = number_multiply(t, a, a);
}

TEST(refuses_what_is_past_the_limit) {
  EXPECT_CONTAINS(test_failure(t, raise_too_far, NULL), "--max bits=N");
  EXPECT_CONTAINS(test_failure(t, square_for_ever, NULL), "--max bits=N");
}
