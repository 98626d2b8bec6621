/* One version of the kernels. kernels.h includes this once for each instruction set, having defined
 * NAME(x), LANES (floats in a vector) and TARGET (the functions' attributes). */

#if LANES > 1
typedef float NAME(Vector) __attribute__((vector_size(LANES * 4), aligned(4), may_alias));
typedef uint16_t NAME(Shorts) __attribute__((vector_size(LANES * 4), aligned(2), may_alias));
#else
typedef float NAME(Vector);
typedef uint16_t NAME(Shorts);
#endif
#define Vector NAME(Vector)
#define Shorts NAME(Shorts) /* Unsigned, so that a sum may wrap on its way. */
#define EACH_SHORTS(v, columns) UNROLLED for (int v = 0; v < columns * 2 / (int)sizeof(Shorts); v++)
#define AT(floats) ((Vector *)(floats))
#define EACH_VECTOR(v, columns) UNROLLED for (int v = 0; v < columns / LANES; v++)

/* As many columns as the registers hold: rows are then read from end to end, which is faster. */
#define WIDE (LANES == 16 ? 4 * BLOCK : BLOCK)

TARGET INLINE void NAME(gather_columns)(const int columns, const float *matrix, int width,
                                        const Sparse *input, const float *start, float *sum) {
    Vector total[WIDE / LANES];
    EACH_VECTOR(v, columns) total[v] = AT(start)[v];
    for (int i = 0; i < input->count; i++) {
        const Vector *row = AT(matrix + input->index[i] * width);
        EACH_VECTOR(v, columns) total[v] += input->value[i] * row[v];
    }
    EACH_VECTOR(v, columns) AT(sum)[v] = total[v];
}

TARGET static void NAME(gather)(const float *matrix, int width, const Sparse *input,
                                const float *start, float *sum) {
    int at = 0;
    for (; at + WIDE <= width; at += WIDE)
        NAME(gather_columns)(WIDE, matrix + at, width, input, start + at, sum + at);
    for (; 2 * BLOCK < WIDE && at + 2 * BLOCK <= width; at += 2 * BLOCK)
        NAME(gather_columns)(WIDE / 2, matrix + at, width, input, start + at, sum + at);
    for (; at + BLOCK <= width; at += BLOCK)
        NAME(gather_columns)(BLOCK, matrix + at, width, input, start + at, sum + at);
    if (width == OUTPUTS) gather_outputs(matrix, input, start, sum);
}

TARGET INLINE void NAME(gather_first_columns)(const int columns, const int16_t *matrix, int width,
                                              const Sparse *input, const int16_t *start, int16_t *sum) {
    Shorts total[4 * WIDE / sizeof(Shorts)];
    EACH_SHORTS(v, columns) total[v] = ((const Shorts *)start)[v];
    for (int i = 0; i < input->count; i++) {
        const Shorts *row = (const Shorts *)(matrix + input->index[i] * width);
        const uint16_t sign = (uint16_t)(int)input->value[i];
        EACH_SHORTS(v, columns) total[v] += row[v] * sign;
    }
    EACH_SHORTS(v, columns) ((Shorts *)sum)[v] = total[v];
}

TARGET static void NAME(gather_first)(const int16_t *matrix, int width, const Sparse *input,
                                      const int16_t *start, int16_t *sum) {
    int at = 0;
    for (; at + 2 * WIDE <= width; at += 2 * WIDE)
        NAME(gather_first_columns)(2 * WIDE, matrix + at, width, input, start + at, sum + at);
    for (; at + WIDE <= width; at += WIDE)
        NAME(gather_first_columns)(WIDE, matrix + at, width, input, start + at, sum + at);
    for (; at < width; at += BLOCK)
        NAME(gather_first_columns)(BLOCK, matrix + at, width, input, start + at, sum + at);
}

TARGET static void NAME(widen)(const int16_t *__restrict sum, int width, float *__restrict floats) {
    for (int j = 0; j < width; j++) floats[j] = sum[j] * (1.0f / FIRST_LAYER_SCALE);
}

TARGET INLINE void NAME(scatter_columns)(const int columns, float *matrix, int width,
                                         const Sparse *input, const float *error) {
    Vector kept[WIDE / LANES];
    EACH_VECTOR(v, columns) kept[v] = AT(error)[v];
    for (int i = 0; i < input->count; i++) {
        Vector *row = AT(matrix + input->index[i] * width);
        const float value = input->value[i];
        EACH_VECTOR(v, columns) row[v] += value * kept[v];
    }
}

TARGET static void NAME(scatter)(float *matrix, int width, const Sparse *input, const float *error) {
    int at = 0;
    for (; at + WIDE <= width; at += WIDE)
        NAME(scatter_columns)(WIDE, matrix + at, width, input, error + at);
    for (; 2 * BLOCK < WIDE && at + 2 * BLOCK <= width; at += 2 * BLOCK)
        NAME(scatter_columns)(WIDE / 2, matrix + at, width, input, error + at);
    for (; at + BLOCK <= width; at += BLOCK)
        NAME(scatter_columns)(BLOCK, matrix + at, width, input, error + at);
    if (width == OUTPUTS) scatter_outputs(matrix, input, error);
}

TARGET static void NAME(project)(const float *matrix, int width, const Sparse *input,
                                 const float *error, float *input_error) {
    if (width == OUTPUTS) {
        project_outputs(matrix, input, error, input_error);
        return;
    }
    for (int i = 0; i < input->count; i++) {
        const float *row = matrix + input->index[i] * width;
        Vector products = {0};
        for (int column = 0; column < width; column += BLOCK)
            EACH_VECTOR(v, BLOCK) products += AT(row + column)[v] * AT(error + column)[v];
        input_error[input->index[i]] = NAME(add_lanes)(products);
    }
}

#undef EACH_SHORTS
#undef Shorts
#undef EACH_VECTOR
#undef WIDE
#undef AT
#undef Vector
#undef TARGET
#undef LANES
#undef NAME
