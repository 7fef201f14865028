"""Numba, set up once: three ways to compile a function.

Importing this package loads Numba, so only kernel modules import it, and they are imported lazily.
Compiled code allocates nothing and raises nothing: its callers pass in every array.
"""

import functools
from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

from bookgen.jit import cache, compiler

P = ParamSpec("P")
R = TypeVar("R")


def routine(function: Callable[P, R]) -> Callable[P, R]:
    """A function that only compiled code calls. Its integer arguments are widened to 64 bits."""
    return cast(Callable[P, R], compiler.lower_on_demand(function, inline=False))


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """A small routine that is always merged into its callers."""
    return cast(Callable[P, R], compiler.lower_on_demand(function, inline=True))


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """A function that Python calls, always with the same types. It is compiled once and kept on disk."""
    # Read now, so that an upgrade under a running job cannot file old code under the new sources.
    cache.digest_sources(function.__module__)
    loaded: Callable[..., R] | None = None

    @functools.wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        nonlocal loaded
        if loaded is None:
            loaded = compiler.wrap_for_python(function, _load(function, compiler.types_of(args), False))
        return loaded(*args, **kwargs)

    return call


def address_of(function: Callable[..., int], *examples: object) -> int:
    """Compile a function on its own, for arguments like these, and give its address for `call_at`.

    Its callers then need not contain it, so it is compiled only if it is wanted, and only once.
    """
    plain = getattr(function, "py_func", function)
    return compiler.address_in(_load(plain, compiler.types_of(examples), True))


call_at: Callable[..., int] = compiler.call_at
"""In compiled code, ``call_at(address, *args)``. Nothing checks that the arguments are like the examples."""


@functools.cache
def _load(function: Callable[..., object], types: compiler.Types, by_address: bool) -> compiler.Loaded:
    code = cache.fetch(
        f"{function.__module__}.{function.__name__}",
        f"{cache.digest_sources(function.__module__)} {types} {by_address} {compiler.describe_target()}",
        lambda: compiler.compile_kernel(function, types, by_address),
    )
    return compiler.load(code)
