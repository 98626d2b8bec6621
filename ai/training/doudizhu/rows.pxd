# In a batch, each evaluation's inputs are a row of bytes, the lowest bit first.

from libc.string cimport memcpy

from ai.doudizhu.master.inputs cimport Inputs, clear


cdef inline void write_row(const Inputs* inputs, unsigned char* row) noexcept nogil:
    memcpy(row, inputs.words, (inputs.size + 7) // 8)


cdef inline void read_row(const unsigned char* row, int length, Inputs* inputs) noexcept nogil:
    clear(inputs)
    memcpy(inputs.words, row, length)
    inputs.size = 8 * length
