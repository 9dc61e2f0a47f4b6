// The whole library: the engine's inner loops, in C with no standard library. Only calls.py calls them.
#include "annealing.c"
#include "listing.c"
#include "parts.c"
#include "rating.c"
#include "splitting.c"

#ifdef __x86_64__
#include <cpuid.h>

// Returns whether the processor has AVX2 and the operating system saves its registers.
KERNEL has_avx2(void) {
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE) || !(c & bit_AVX)) return false;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & 6) == 6 && __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
}
#else
KERNEL has_avx2(void) { return false; }
#endif
