"""The public functions' arguments, checked by name so that a wrong type is an InputError like any other."""

import functools
import inspect
import os
from collections.abc import Callable
from numbers import Integral
from types import NoneType
from typing import Any

from bookgen.errors import InputError

_PATH = (str, os.PathLike), "a path"
_NUMBER = (Integral, NoneType), "a whole number"
_EXPECTED: dict[str, tuple[Any, str]] = {
    "out": _PATH,
    "edition": _PATH,
    "folder": _PATH,
    "seed": _NUMBER,
    "workers": _NUMBER,
    "scheduler": ((str, NoneType), "an address"),
    "progress": ((Callable, NoneType), "a function"),
}


def checked(function: Callable[..., Any]) -> Callable[..., Any]:
    signature = inspect.signature(function)
    usage = f"see help(bookgen.{function.__name__})"

    @functools.wraps(function)
    def call(*args: object, **options: object) -> Any:
        try:
            given = signature.bind(*args, **options).arguments
        except TypeError as error:
            raise InputError.of(str(error), usage) from None
        for name in given.keys() & _EXPECTED.keys():
            types, what = _EXPECTED[name]
            if not isinstance(given[name], types) or "\0" in str(given[name]):
                raise InputError.of(f"{given[name]!r:.40} is not {what}", usage, (name,))
        return function(*args, **options)

    # So that it pickles, by the name under which users have it.
    call.__module__ = "bookgen"
    return call
