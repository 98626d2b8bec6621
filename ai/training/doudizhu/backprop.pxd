from ai.doudizhu.networks.inputs cimport Inputs
from ai.doudizhu.networks.network cimport MAX_LAYERS, MAX_WIDTH, OUTPUTS, Network, SharedSum, Sparse


cdef class Gradient:
    cdef readonly list layers
    cdef Network network
    cdef float* matrices[MAX_LAYERS]
    cdef SharedSum shared
    cdef float shared_error[MAX_WIDTH]
    cdef Sparse[MAX_LAYERS] entering
    cdef int role
    cdef float outputs[OUTPUTS]

    cdef void begin(self, const Inputs* shared) noexcept nogil
    cdef const float* evaluate(self, const Inputs* inputs, int role) noexcept nogil
    cdef void add(self, const float* errors) noexcept nogil
    cdef void end(self) noexcept nogil
