"""Numba, set up once: three ways to compile a function.

Importing this package loads Numba, so only kernel modules import it, and they are imported lazily.
Compiled code allocates nothing and raises nothing: its callers pass in every array.
"""

import functools
import inspect
from collections.abc import Callable, Sequence
from typing import Any, ParamSpec, TypeVar, cast

import numba
import numpy as np

from bookgen.jit import cache, calls
from bookgen.jit.fingerprint import fingerprint

P = ParamSpec("P")
R = TypeVar("R")

_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_rewrites": True}
_NO_WRAPPERS: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}

_addresses: dict[tuple[object, ...], Any] = {}


def routine(function: Callable[P, R]) -> Callable[P, R]:
    """A function that only compiled code calls. Its integer arguments are widened to 64 bits."""
    return cast(Callable[P, R], calls.widening(function, forceinline=False, **_NO_WRAPPERS, **_OPTIONS))


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """A small routine that is always merged into its callers."""
    return cast(Callable[P, R], calls.widening(function, forceinline=True, **_NO_WRAPPERS, **_OPTIONS))


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """A function that Python calls, compiled once and kept on disk.

    Only the layouts of its records may differ from call to call. Each set of them is compiled apart.
    """
    loaded: dict[tuple[object, ...], Any] = {}

    @functools.wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        layouts = tuple(arg.dtype for arg in args if isinstance(arg, np.record))
        if layouts not in loaded:
            types = tuple(map(_type_of, args))
            decorator = functools.partial(numba.njit, types, nogil=True, no_cfunc_wrapper=True)
            (loaded[layouts],) = cache.load([_job(function, types, decorator)])
        return cast(R, loaded[layouts](*args, **kwargs))

    return call


def addresses_of(functions: Sequence[Callable[..., int]], *examples: object) -> list[int]:
    """Compile functions on their own, for arguments like these, and give their addresses for `call_at`.

    Their callers then need not contain them, so each is compiled only if it is wanted, and only once.
    Ask for all at once, so that workers can share out the compiling.
    """
    types = tuple(map(_type_of, examples))
    decorator = functools.partial(numba.cfunc, numba.int64(*types))
    new = [each for each in dict.fromkeys(functions) if (each, types) not in _addresses]
    jobs = [_job(inspect.unwrap(each), types, decorator) for each in new]
    for function, loaded in zip(new, cache.load(jobs), strict=True):
        _addresses.setdefault((function, types), loaded)
    return [_addresses[each, types].address for each in functions]


call_at: Callable[..., int] = calls.call_at
"""In compiled code, ``call_at(address, *args)``. Nothing checks that the arguments are like the examples."""


@kernel
def load_compiler() -> None:
    """Numba leaves half of its loading until the first kernel is wanted."""


def _type_of(value: object) -> Any:
    return _record_type(value.dtype) if isinstance(value, np.record) else numba.typeof(value)


_record_type = functools.cache(numba.from_dtype)


def _job(function: Callable[..., Any], types: tuple[Any, ...], decorator: Callable[..., Any]) -> cache.Job:
    return cache.Job(
        f"{function.__module__}.{function.__name__}",
        fingerprint(function, types),
        lambda cached: decorator(cache=cached, **_OPTIONS)(function),
    )
