// The few things asked of the compiler beyond C11, and small macros that every layer uses.

#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

#include <stdint.h>

#define PRINTF_LIKE(format_at, first) __attribute__((format(printf, format_at, first)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_NULL __attribute__((returns_nonnull))
#define UNUSED __attribute__((unused))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// The builtin is a call into a library, unless the processor is known when compiling.
static inline uint32_t bit_count(uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
  return (uint32_t)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

#endif
