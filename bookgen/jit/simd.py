"""Eight 32-bit words as one value, so that one instruction works on them all.

LLVM maps the type onto the vector registers that the processor has, or onto plain ones.
The operators are ``& | ^ + - << >> ~``; an integer on the right stands for itself in every lane.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

WIDTH = 8

Lanes: TypeAlias = Any

_WORD = ir.IntType(32)
_INSTRUCTIONS = {
    (operator.and_, operator.iand): "and_",
    (operator.or_, operator.ior): "or_",
    (operator.xor, operator.ixor): "xor",
    (operator.add, operator.iadd): "add",
    (operator.sub, operator.isub): "sub",
    (operator.lshift, operator.ilshift): "shl",
    (operator.rshift, operator.irshift): "lshr",
}


class VectorType(types.Type):
    """`WIDTH` words of one type, as Numba knows them."""

    def __init__(self, word: Any) -> None:
        self.word, self.vector = word, ir.VectorType(ir.IntType(word.bitwidth), WIDTH)
        super().__init__(f"Vector({word})")


_LANES = VectorType(types.uint32)
register_model(VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.vector))


def _rearranged(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, _LANES.vector(order))


def as_vector(context: Any, builder: Any, value: Any, kind: Any, wanted: VectorType = _LANES) -> Any:
    if kind == wanted:
        return value
    word = context.cast(builder, value, kind, wanted.word)
    return _rearranged(builder, builder.insert_element(wanted.vector(None), word, _WORD(0)), [0] * WIDTH)


def _if_vector(kind: Any) -> VectorType | None:
    return kind if isinstance(kind, VectorType) else None


def _define_operator(function: Callable[..., Any], instruction: str) -> None:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        right = as_vector(context, builder, args[1], signature.args[1], signature.args[0])
        return getattr(builder, instruction)(args[0], right)

    type_callable(function)(lambda context: lambda left, right: _if_vector(left))
    lower_builtin(function, VectorType, VectorType)(emit)
    lower_builtin(function, VectorType, types.Integer)(emit)


for _functions, _instruction in _INSTRUCTIONS.items():
    for _function in _functions:
        _define_operator(_function, _instruction)

type_callable(operator.invert)(lambda context: _if_vector)
lower_builtin(operator.invert, VectorType)(
    lambda context, builder, signature, args: builder.xor(args[0], args[0].type([-1] * WIDTH))
)


def accessors(
    kind: VectorType, stride: int
) -> tuple[Callable[[Any, int], Any], Callable[[Any, int, Any], None]]:
    """Functions that load and store the vector that starts `stride * index` words into an array."""
    word_bytes = kind.word.bitwidth // 8

    def address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        words = context.make_array(signature.args[0])(context, builder, args[0]).data
        start = builder.gep(words, [builder.mul(args[1], args[1].type(stride))])
        return builder.bitcast(start, kind.vector.as_pointer())

    def load(typing: Any, words: Any, index: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return builder.load(address(context, builder, signature, args), align=word_bytes)

        return kind(words, types.int64), emit

    def store(typing: Any, words: Any, index: Any, value: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            builder.store(args[2], address(context, builder, signature, args), align=word_bytes)
            return context.get_dummy_value()

        return types.none(words, types.int64, kind), emit

    return cast(Callable[[Any, int], Any], intrinsic(load)), cast(Callable[..., None], intrinsic(store))


@intrinsic
def _spread(typing: Any, word: Any) -> Any:
    return _LANES(word), lambda context, builder, signature, args: as_vector(context, builder, args[0], word)


@intrinsic
def _any_set(typing: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        whole = ir.IntType(value.word.bitwidth * WIDTH)
        return builder.icmp_unsigned("!=", builder.bitcast(args[0], whole), whole(0))

    return types.boolean(value), emit


def shuffle(*order: int) -> Callable[[Lanes], Lanes]:
    """A function that puts lane `order[k]` of its argument in lane k."""

    def typed(typing: Any, value: Any) -> Any:
        return _LANES(_LANES), lambda context, builder, signature, args: _rearranged(
            builder, args[0], [*order]
        )

    return cast(Callable[[Lanes], Lanes], intrinsic(typed))


load, store = accessors(_LANES, 1)
"""Eight words of a uint32 array, from an index."""
spread = cast(Callable[[int], Lanes], _spread)
"""One word in every lane."""
any_set = cast(Callable[[Lanes], bool], _any_set)
