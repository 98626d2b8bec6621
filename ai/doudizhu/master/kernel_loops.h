/* One version of the kernels. kernels.h includes this once for each instruction set, having defined
 * NAME(x), LANES (floats in a vector) and TARGET (the functions' attributes). */

#if LANES > 1
typedef float NAME(Vector) __attribute__((vector_size(LANES * 4), aligned(4), may_alias));
#else
typedef float NAME(Vector);
#endif
#define Vector NAME(Vector)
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
    for (; at + BLOCK <= width; at += BLOCK)
        NAME(gather_columns)(BLOCK, matrix + at, width, input, start + at, sum + at);
    if (width == OUTPUTS) gather_outputs(matrix, input, start, sum);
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

#undef EACH_VECTOR
#undef WIDE
#undef AT
#undef Vector
#undef TARGET
#undef LANES
#undef NAME
