/* The bit operations that C compilers spell differently. */
#pragma once
#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
static inline int lowest_bit(uint64_t bits) { unsigned long at; _BitScanForward64(&at, bits); return at; }
static inline int highest_bit(uint64_t bits) { unsigned long at; _BitScanReverse64(&at, bits); return at; }
#else
static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
static inline int highest_bit(uint64_t bits) { return 63 - __builtin_clzll(bits); }
#endif
