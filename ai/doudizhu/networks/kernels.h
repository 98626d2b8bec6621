/* The arithmetic of the networks, in a version for each instruction set. All give the same numbers
 * when they evaluate, so a move does not depend on the processor. */
#pragma once
#include <stdint.h>

#define MAX_WIDTH 2048 /* Of a layer's inputs or outputs. */
#define BLOCK 64       /* Floats that stay in registers. Hidden layers are multiples of this. */
#define OUTPUTS 4
/* The first layer is whole numbers, in 512ths: half the memory, and twice the sums at a time. */
#define FIRST_LAYER_SCALE 512

typedef struct { /* The non-zero entries of a vector, with room for a whole last vector store. */
    int count;
    int index[MAX_WIDTH + 16];
    float value[MAX_WIDTH + 16];
} Sparse;

typedef struct {
    const char *name;
    /* sum = start + input x matrix */
    void (*gather)(const float *matrix, int width, const Sparse *input, const float *start, float *sum);
    /* The same for the first layer, whose inputs are 1 or -1. */
    void (*gather_first)(const int16_t *matrix, int width, const Sparse *input, const int16_t *start, int16_t *sum);
    /* floats = the first layer's sum, in units */
    void (*widen)(const int16_t *sum, int width, float *floats);
    /* positive = the entries of sum above zero */
    void (*rectify)(const float *sum, int width, Sparse *positive);
    /* matrix += the outer product of input and error */
    void (*scatter)(float *matrix, int width, const Sparse *input, const float *error);
    /* input_error = matrix x error, at the input's entries only */
    void (*project)(const float *matrix, int width, const Sparse *input, const float *error, float *input_error);
} Kernels;

/* The last layer is too narrow for wide vectors. */

static inline void gather_outputs(const float *matrix, const Sparse *input, const float *start, float *sum) {
    float total[OUTPUTS];
    for (int j = 0; j < OUTPUTS; j++) total[j] = start[j];
    for (int i = 0; i < input->count; i++) {
        const float *row = matrix + input->index[i] * OUTPUTS;
        for (int j = 0; j < OUTPUTS; j++) total[j] += input->value[i] * row[j];
    }
    for (int j = 0; j < OUTPUTS; j++) sum[j] = total[j];
}

static inline void scatter_outputs(float *__restrict matrix, const Sparse *input, const float *error) {
    for (int i = 0; i < input->count; i++) {
        float *row = matrix + input->index[i] * OUTPUTS;
        for (int j = 0; j < OUTPUTS; j++) row[j] += input->value[i] * error[j];
    }
}

static inline void project_outputs(const float *matrix, const Sparse *input, const float *error, float *input_error) {
    for (int i = 0; i < input->count; i++) {
        const float *row = matrix + input->index[i] * OUTPUTS;
        float total = 0;
        for (int j = 0; j < OUTPUTS; j++) total += row[j] * error[j];
        input_error[input->index[i]] = total;
    }
}

static void rectify_plainly(const float *sum, int width, Sparse *positive) {
    int count = 0;
    for (int j = 0; j < width; j++) {
        positive->index[count] = j;
        positive->value[count] = sum[j];
        count += sum[j] > 0;
    }
    positive->count = count;
}

/* What every processor of the platform has: SSE2 on x86-64, NEON on ARM. */
#define NAME(x) x##_baseline
#define TARGET
#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")
#define LANES 4
#define add_lanes_baseline(v) ((v[0] + v[2]) + (v[1] + v[3]))
#else /* MSVC has no vector types, and vectorises plain loops as it can. */
#define INLINE static __forceinline
#define UNROLLED
#define LANES 1
#define add_lanes_baseline(v) (v)
#endif
#include "kernel_loops.h"

#if defined(__GNUC__) && defined(__x86_64__)
#define HAS_WIDER_KERNELS
#include <immintrin.h>

#define NAME(x) x##_avx2
#define TARGET __attribute__((target("avx2")))
#define LANES 8
#define add_lanes_avx2(v) (add_lanes_baseline(v) + ((v[4] + v[6]) + (v[5] + v[7])))
#include "kernel_loops.h"

/* For each set of eight lanes, the numbers of those in it: a byte each, lowest first. */
static uint64_t lanes_in[256];

static void number_lanes(void) {
    for (int set = 0; set < 256; set++)
        for (int lane = 7; lane >= 0; lane--)
            if (set >> lane & 1) lanes_in[set] = lanes_in[set] << 8 | lane;
}

__attribute__((target("avx2,popcnt")))
static void rectify_avx2(const float *sum, int width, Sparse *positive) {
    int count = 0;
    for (int j = 0; j < width; j += 8) {
        __m256 values = _mm256_loadu_ps(sum + j);
        int kept = _mm256_movemask_ps(_mm256_cmp_ps(values, _mm256_setzero_ps(), _CMP_GT_OQ));
        __m256i lanes = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(lanes_in[kept]));
        _mm256_storeu_ps(positive->value + count, _mm256_permutevar8x32_ps(values, lanes));
        _mm256_storeu_si256((__m256i *)(positive->index + count), _mm256_add_epi32(lanes, _mm256_set1_epi32(j)));
        count += __builtin_popcount(kept);
    }
    positive->count = count;
}

#define NAME(x) x##_avx512
#define TARGET __attribute__((target("avx512f,avx512bw")))
#define LANES 16
#define add_lanes_avx512(v) _mm512_reduce_add_ps(v)
#include "kernel_loops.h"

__attribute__((target("avx512f,popcnt")))
static void rectify_avx512(const float *sum, int width, Sparse *positive) {
    __m512i indices = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    int count = 0;
    for (int j = 0; j < width; j += 16) {
        __m512 values = _mm512_loadu_ps(sum + j);
        __mmask16 kept = _mm512_cmp_ps_mask(values, _mm512_setzero_ps(), _CMP_GT_OQ);
        _mm512_storeu_ps(positive->value + count, _mm512_mask_compress_ps(values, kept, values));
        _mm512_storeu_si512(positive->index + count, _mm512_mask_compress_epi32(indices, kept, indices));
        count += __builtin_popcount(kept);
        indices = _mm512_add_epi32(indices, _mm512_set1_epi32(16));
    }
    positive->count = count;
}

#endif

#define MAX_KERNELS 3
#define KERNELS_FOR(name, rectify) \
    (Kernels){#name, gather_##name, gather_first_##name, widen_##name, rectify, scatter_##name, project_##name}

/* Lists the versions that this processor can run, fastest last, and returns their number. Call it once. */
static inline int usable_kernels(Kernels *usable) {
    int count = 0;
    usable[count++] = KERNELS_FOR(baseline, rectify_plainly);
#ifdef HAS_WIDER_KERNELS
    number_lanes();
    if (__builtin_cpu_supports("avx2")) usable[count++] = KERNELS_FOR(avx2, rectify_avx2);
    if (__builtin_cpu_supports("avx512bw")) usable[count++] = KERNELS_FOR(avx512, rectify_avx512);
#endif
    return count;
}
