# A network, and the C kernels that do its arithmetic.

from libc.stdint cimport int16_t

from .inputs cimport Inputs

cdef extern from "kernels.h" nogil:
    enum:
        MAX_WIDTH
        BLOCK
        OUTPUTS
        FIRST_LAYER_SCALE
        MAX_KERNELS

    ctypedef struct Sparse:
        int count
        int index[MAX_WIDTH]
        float value[MAX_WIDTH]

    ctypedef struct Kernels:
        const char* name
        void (*gather)(const float*, int, const Sparse*, const float*, float*) noexcept nogil
        void (*gather_first)(
            const int16_t*, int, const Sparse*, const int16_t*, int16_t*
        ) noexcept nogil
        void (*widen)(const int16_t*, int, float*) noexcept nogil
        void (*rectify)(const float*, int, Sparse*) noexcept nogil
        void (*scatter)(float*, int, const Sparse*, const float*) noexcept nogil
        void (*project)(const float*, int, const Sparse*, const float*, float*) noexcept nogil

    int usable_kernels(Kernels* usable)

cdef enum:
    MAX_LAYERS = 16

cdef struct SharedSum:  # The first layer's work on what several evaluations have in common.
    Inputs inputs
    int16_t sum[MAX_WIDTH]


cdef class Network:
    cdef readonly list layers
    cdef Kernels kernels
    cdef int depth
    cdef int16_t* first
    cdef float* matrices[MAX_LAYERS]
    cdef int[MAX_LAYERS] widths

    cdef void share(self, SharedSum* shared, const Inputs* inputs) noexcept nogil
    cdef void evaluate(
        self, const SharedSum* shared, const Inputs* inputs, int role, float* outputs,
        Sparse* entering=*,
    ) noexcept nogil
    cdef void evaluate_alone(self, const Inputs* inputs, int role, float* outputs) noexcept nogil
    cdef int offset(self, int layer, int role) noexcept nogil

cdef void list_changes(const Inputs* old, const Inputs* new, Sparse* changes) noexcept nogil
cdef aligned_copy(layer, dtype)
