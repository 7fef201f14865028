"""Two ways for compiled code to call other compiled code, as Numba intrinsics."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from bookgen.jit.records import type_for


def _widened(kind: Any) -> Any:
    plain = types.unliteral(kind)
    return types.int64 if isinstance(plain, types.Integer) and plain != types.uint64 else plain


def widening(function: Callable[..., Any], **options: Any) -> Any:
    """Compile a function once for all integer arguments, not again for each constant and each width."""
    # A dispatcher for each set of types, or Numba would weigh an extended record against the plain one.
    compiled_for = functools.cache(lambda _types: numba.njit(**options)(function))

    @functools.wraps(function)
    def typed(typing: Any, *given: Any, **named: Any) -> Any:
        offered = tuple(map(_widened, own.bind(*given, **named).args))
        # A routine that is passed in may use any field.
        takes_routine = any(isinstance(kind, types.Callable) for kind in offered)
        arguments = offered if takes_routine else tuple(type_for(function, kind) for kind in offered)
        callee = numba.typeof(compiled_for(arguments))
        found = typing.resolve_function_type(callee, arguments, {})

        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            values = [
                builder.bitcast(value, context.get_value_type(kind))
                if isinstance(kind, types.Record)
                else value
                for value, kind in zip(args, arguments, strict=True)
            ]
            return context.get_function(callee, found)(builder, values)

        return found.return_type(*offered), emit

    own = inspect.signature(function)
    first = inspect.Parameter("_typing", inspect.Parameter.POSITIONAL_ONLY)
    vars(typed)["__signature__"] = own.replace(parameters=[first, *own.parameters.values()])
    # A routine that is passed to another becomes part of that one's symbol, which must be unique.
    typed.__name__ = f"{function.__module__}.{function.__name__}"
    return intrinsic(typed)


@intrinsic
def call_at(typing: Any, address: Any, *given: Any) -> Any:
    wanted = [_widened(kind) for kind in given]

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        values = [builder.extract_value(args[1], index) for index in range(len(given))]
        values = [context.cast(builder, *each) for each in zip(values, given, wanted, strict=True)]
        callee = ir.FunctionType(ir.IntType(64), [value.type for value in values])
        return builder.call(builder.inttoptr(args[0], callee.as_pointer()), values)

    return types.int64(types.int64, types.StarArgTuple.from_types(given)), emit
