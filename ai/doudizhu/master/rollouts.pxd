from .memo cimport Memo
from .model cimport Model
from .moves cimport Play
from .position cimport Position
from .value cimport Value

cdef Value roll_out(Model model, Position position, Play play, int depth, Memo* memo=*) noexcept nogil
