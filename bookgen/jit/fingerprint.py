"""A digest of all that goes into a kernel's machine code.

Numba freezes the routines and constants that a function names, but its cache notices a change to the
function's own file only. This follows the names, so a kernel is compiled again exactly when it must be,
wherever its files are and whatever else changes in them.
"""

import functools
import hashlib
import inspect
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import llvmlite
import numba
import numpy as np
from llvmlite import binding

_TOOLS = (
    sys.version,
    numba.__version__,
    llvmlite.__version__,
    binding.get_process_triple(),
    binding.get_host_cpu_name(),
    [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))],
)
_TOOLS_DIGEST = hashlib.sha256(repr(_TOOLS).encode()).hexdigest()


def fingerprint(function: Callable[..., Any], types: tuple[Any, ...]) -> str:
    return _digest((_TOOLS_DIGEST, str(types), [_read(each)[0] for each in _reached(function)]))


@functools.cache
def names_reached(function: Callable[..., Any]) -> set[str]:
    """Every name and attribute in the function, and in all that it may call."""
    return {name for each in _reached(function) for name in _names_in(each.__code__)}


def _reached(function: Callable[..., Any]) -> list[Any]:
    reached = [function]
    for each in reached:
        reached += [callee for callee in _read(each)[1] if callee not in reached]
    return reached


def _digest(parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


@functools.cache
def _read(function: Any) -> tuple[str, list[Any]]:
    """A digest of a function's code and constants, and the functions of ours that it names."""
    callees: dict[Any, None] = {}
    names = sorted(set(_names_in(function.__code__)))
    packages = {"bookgen", function.__module__.partition(".")[0]}

    def describe(value: Any) -> object:
        value = inspect.unwrap(value) if callable(value) else value
        if isinstance(value, ModuleType):
            ours = value.__name__.partition(".")[0] in packages
            return named_in(vars(value)) if ours else value.__name__
        if isinstance(value, FunctionType):
            if value.__module__.partition(".")[0] in packages:
                callees[value] = None
            return value.__module__, value.__qualname__
        if isinstance(value, CodeType):
            return value.co_code, value.co_names, describe(value.co_consts)
        if isinstance(value, np.ndarray):
            return value.dtype, value.shape, value.tobytes()
        if isinstance(value, tuple):
            return [describe(each) for each in value]
        return value, getattr(value, "_fields", None), getattr(value, "__members__", None)

    def named_in(scope: dict[str, Any]) -> object:
        return [(name, describe(scope[name])) for name in names if name in scope]

    closure = tuple(cell.cell_contents for cell in function.__closure__ or ())
    own = describe((function.__code__, function.__defaults__, closure))
    return _digest((own, named_in(function.__globals__))), list(callees)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
