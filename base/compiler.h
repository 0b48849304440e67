// The few things asked of the compiler beyond C11, and small macros that every layer uses.

#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

#define PRINTF_LIKE(format_at, first) __attribute__((format(printf, format_at, first)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_NULL __attribute__((returns_nonnull))
#define UNUSED __attribute__((unused))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
