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
from bookgen.jit.records import as_type, type_for, type_of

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

    Only the layouts of its records may differ from call to call.
    """
    loaded: dict[tuple[object, ...], tuple[Any, dict[int, Any]]] = {}

    def load(args: Sequence[object]) -> tuple[Any, dict[int, Any]]:
        """The compiled function, and by position the types of the records that it takes only the start of."""
        types = _types_for(function, args)
        decorator = functools.partial(numba.njit, types, nogil=True, no_cfunc_wrapper=True)
        (compiled,) = cache.load([_job(function, types, decorator)])
        return compiled, {at: kind for at, kind in enumerate(types) if kind != type_of(args[at])}

    @functools.wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        layouts = tuple(arg.dtype for arg in args if isinstance(arg, np.record))
        compiled, shorter = loaded.get(layouts) or loaded.setdefault(layouts, load(args))
        given = [as_type(arg, shorter[at]) if at in shorter else arg for at, arg in enumerate(args)]
        return cast(R, compiled(*given, **kwargs))

    return call


def addresses_of(functions: Sequence[Callable[..., int]], *examples: object) -> list[int]:
    """Compile functions on their own, for arguments like these, and give their addresses for `call_at`.

    Their callers then need not contain them, so each is compiled only if it is wanted, and only once.
    Ask for all at once, so that workers can share out the compiling.
    """
    keys = [(each, _types_for(inspect.unwrap(each), examples)) for each in functions]
    new = [key for key in dict.fromkeys(keys) if key not in _addresses]
    jobs = [
        _job(inspect.unwrap(each), types, functools.partial(numba.cfunc, numba.int64(*types)))
        for each, types in new
    ]
    for key, loaded in zip(new, cache.load(jobs), strict=True):
        _addresses.setdefault(key, loaded)
    return [_addresses[key].address for key in keys]


call_at: Callable[..., int] = calls.call_at
"""In compiled code, ``call_at(address, *args)``. Nothing checks that the arguments are like the examples."""


@kernel
def load_compiler() -> None:
    """Numba leaves half of its loading until the first kernel is wanted."""


def _types_for(function: Callable[..., Any], args: Sequence[object]) -> tuple[Any, ...]:
    return tuple(type_for(function, type_of(arg)) for arg in args)


def _job(function: Callable[..., Any], types: tuple[Any, ...], decorator: Callable[..., Any]) -> cache.Job:
    return cache.Job(
        f"{function.__module__}.{function.__name__}",
        fingerprint(function, types),
        lambda cached: decorator(cache=cached, **_OPTIONS)(function),
    )
