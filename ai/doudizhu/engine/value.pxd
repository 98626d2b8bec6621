# What a position is worth. Stakes are multiples of the bid, and all is from the landlord's side.

from .position cimport LANDLORD, Position, final_multiplier
from .rules cimport usual_swing

cdef enum:  # What search reports of a move, for the seat that makes it.
    UTILITY
    POINTS  # In what the seat stood to win before any bomb.
    WIN
    MEASURES

cdef struct Value:
    float win  # The landlord's chance.
    float won  # The expected stake, counting a loss as zero.
    float lost  # The expected stake, counting a win as zero.


cdef inline Value final_value(const Position* position) noexcept nogil:
    cdef float stake = final_multiplier(position)
    return Value(1, stake, 0) if position.owner == LANDLORD else Value(0, 0, stake)


cdef inline void add_value(Value* total, Value value, float weight) noexcept nogil:
    total.win += weight * value.win
    total.won += weight * value.won
    total.lost += weight * value.lost


cdef inline float utility(Value value, const Position* position) noexcept nogil:
    """What the player to move plays for: a blend of winning and points, about 1 for a win."""
    cdef float points_share = 0.5
    cdef float stake = usual_swing(position.rules) * (1 << position.doublings)
    cdef float points = (value.won - value.lost) / stake
    cdef float blend = (1 - points_share) * (2 * value.win - 1) + points_share * points
    return blend if position.turn == LANDLORD else -blend


cdef inline void report(Value value, const Position* position, double* measures) noexcept nogil:
    cdef bint landlord = position.turn == LANDLORD
    measures[<int>UTILITY] = utility(value, position)
    measures[<int>POINTS] = (value.won - value.lost) * (1 if landlord else -1)
    measures[<int>WIN] = value.win if landlord else 1 - value.win
