// What the kernels share. A vector holds one byte in each of its lanes, and an operator works on all of them.
// A comparison gives -1 in the lanes where it holds, and 0 in the rest, so subtracting it counts matches.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef _WIN32
#define KERNEL __declspec(dllexport) int32_t
#else
#define KERNEL __attribute__((visibility("default"))) int32_t
#endif
#define INLINE static inline __attribute__((always_inline))

enum { MOST_HOLES = 12, MOST_SYMBOLS = 26, MOST_TURNS = 64 };

// A mark is one byte: EXACT_UNIT for each exact peg, plus 1 for each shared peg, exact or misplaced.
enum { EXACT_UNIT = 16, MARK_VALUES = (EXACT_UNIT + 1) * MOST_HOLES + 1 };

// WIDTH is the processor's own. Tables come in multiples of BLOCK, so that every build reads the same ones.
#ifdef __AVX2__
enum { WIDTH = 32, BLOCK = 32 };
#else
enum { WIDTH = 16, BLOCK = 32 };
#endif

// Vectors of unsigned bytes, of signed bytes, and of 32-bit numbers.
typedef uint8_t Lanes __attribute__((ext_vector_type(WIDTH), aligned(1)));
typedef char Signed __attribute__((ext_vector_type(WIDTH), aligned(1)));  // built with -fsigned-char
typedef int32_t Wide __attribute__((ext_vector_type(WIDTH), aligned(4)));

#define deref(type, address) (*(type *)(address))
#define widen(lanes) __builtin_convertvector(lanes, Wide)
#define larger __builtin_elementwise_max
#define smaller __builtin_elementwise_min
#define saturating_sub __builtin_elementwise_sub_sat  // in unsigned lanes, a negative difference gives 0

// Kernels don't allocate, and Windows allows them little stack. The caller lends them zeroed scratch space.
#define scratch_size(type) ((int32_t)sizeof(type) + 64)
#define aligned_scratch(bytes) ((void *)__builtin_align_up(bytes, 64))

INLINE int win_mark(int holes) { return (EXACT_UNIT + 1) * holes; }

// Counts the earlier holes that hold the same symbol as this one. A code's third red peg, for example, has
// two before it, and is shared with a guess only if the guess has more than two.
INLINE int equal_pegs_before(const uint8_t *code, int hole) {
    int before = 0;
    for (int other = 0; other < hole; other++) before += code[other] == code[hole];
    return before;
}

// Spreads any change in a number over all 64 bits. This is SplitMix64's finaliser.
INLINE uint64_t scramble(uint64_t number) {
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9;
    number = (number ^ number >> 27) * 0x94D049BB133111EB;
    return number ^ number >> 31;
}
