"""The processor's own bit instructions, for compiled code."""

from collections.abc import Callable
from typing import Any, SupportsIndex, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[SupportsIndex], int]:
    """Widens any integer to 64 bits and gives a signed result, so that it mixes with other integers."""

    def typed(context: Any, mask: Any) -> tuple[Any, Callable[..., Any]]:
        return types.int64(types.uint64), lambda context, builder, signature, args: emit(builder, args[0])

    return cast(Callable[[SupportsIndex], int], intrinsic(typed))


popcount = _instruction(lambda builder, mask: builder.ctpop(mask))
"""How many bits are set."""

lowest_bit = _instruction(lambda builder, mask: builder.cttz(mask, ir.IntType(1)(0)))
"""The position of the lowest set bit, from 0; 64 if there is none."""

widened = _instruction(lambda builder, mask: mask)
"""The same number in 64 signed bits. Sums on a narrow unsigned variable can turn it into a float."""

highest_bit = _instruction(
    lambda builder, mask: builder.sub(mask.type(63), builder.ctlz(mask, ir.IntType(1)(0)))
)
"""The position of the highest set bit; -1 if there is none."""

mirrored = _instruction(lambda builder, mask: builder.bitreverse(mask))
"""Bit k moved to bit 63 - k."""
