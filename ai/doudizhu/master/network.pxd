from libc.stdint cimport uint16_t

from .inputs cimport Inputs

cdef extern from "kernels.h" nogil:
    enum:
        MAX_WIDTH
        BLOCK
        OUTPUTS
        MAX_KERNELS

    ctypedef struct Sparse:
        int count
        int index[MAX_WIDTH]
        float value[MAX_WIDTH]

    ctypedef struct Kernels:
        const char* name
        void (*gather)(const float*, int, const Sparse*, const float*, float*) noexcept nogil
        void (*rectify)(const float*, int, Sparse*) noexcept nogil
        void (*scatter)(float*, int, const Sparse*, const float*) noexcept nogil
        void (*project)(const float*, int, const Sparse*, const float*, float*) noexcept nogil
        void (*gather_halves)(const uint16_t*, int, const Sparse*, const float*, float*) noexcept nogil

    int usable_kernels(Kernels* usable)

cdef enum:
    LAYERS = 4

cdef struct Stem:  # The first layer's work on what all of a turn's moves have in common.
    Inputs inputs
    int role
    Sparse active
    float sum[MAX_WIDTH]

cdef struct Trace:  # One evaluation: what entered each layer, and what left the last.
    Sparse[LAYERS] entering
    float outputs[OUTPUTS]


cdef class Network:
    cdef readonly list layers
    cdef Kernels kernels
    cdef float* matrices[LAYERS]
    cdef object half_first_layer
    cdef uint16_t* halves
    cdef int[LAYERS] widths, role_strides

    cdef void begin(self, Stem* stem, const Inputs* inputs, int role) noexcept nogil
    cdef void evaluate(self, const Stem* stem, const Inputs* inputs, Trace* trace) noexcept nogil
    cdef void add_gradient(
        self, Network gradient, const Stem* stem, const Trace* traces, const float* errors,
        int count,
    ) noexcept nogil
    cdef void gather_first(self, const Sparse* input, const float* start, float* sum) noexcept nogil
    cdef float* matrix(self, int layer, int role) noexcept nogil
