"""A set of numbers below 512 as one value, with the operators of `simd`.

In memory it is a row of eight int64 words, with number n at bit n % 64 of word n // 64.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from bookgen.jit.simd import WIDTH, VectorType, accessors, as_vector

WORDS = WIDTH

Bitset: TypeAlias = Any

_BITSET = VectorType(types.int64)
_WORD = ir.IntType(64)


@intrinsic
def _empty(typing: Any) -> Any:
    return _BITSET(), lambda context, builder, signature, args: _BITSET.vector([0] * WORDS)


@intrinsic
def _only(typing: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = _BITSET.vector
        everywhere = as_vector(context, builder, args[0], types.int64, _BITSET)
        bits = builder.sub(everywhere, vector([64 * word for word in range(WORDS)]))
        within = builder.icmp_unsigned("<", bits, vector([64] * WORDS))
        return builder.select(within, builder.shl(vector([1] * WORDS), bits), vector([0] * WORDS))

    return _BITSET(types.int64), emit


@intrinsic
def _least(typing: Any, members: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        def lowest_bit(mask: Any) -> Any:
            return builder.cttz(mask, ir.IntType(1)(0))

        # Most sets lie in the first two words, where the answer comes several times sooner.
        low = builder.trunc(builder.bitcast(args[0], ir.IntType(64 * WORDS)), ir.IntType(128))
        found = cgutils.alloca_once_value(builder, builder.trunc(lowest_bit(low), _WORD))
        with builder.if_then(builder.icmp_unsigned("==", low, low.type(0)), likely=False):
            occupied = builder.icmp_unsigned("!=", args[0], _BITSET.vector([0] * WORDS))
            word = lowest_bit(builder.zext(builder.bitcast(occupied, ir.IntType(WORDS)), _WORD))
            bit = lowest_bit(builder.extract_element(args[0], word))
            builder.store(builder.or_(builder.shl(word, _WORD(6)), bit), found)
        return builder.load(found)

    return types.int64(_BITSET), emit


row, set_row = accessors(_BITSET, WORDS)
"""Of an int64 array that is `WORDS` wide."""
empty = cast(Callable[[], Bitset], _empty)
only = cast(Callable[[int], Bitset], _only)
"""The set of one number, or the empty set if that is out of range."""
least = cast(Callable[[Bitset], int], _least)
"""Of a set that is not empty."""
