"""The public functions' arguments, checked by name so that a wrong type is an InputError like any other."""

import errno
import functools
import inspect
import os
from collections.abc import Callable
from contextlib import suppress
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
_NAMING_FILES = {"out", "edition", "folder", "path", "spec", "specs", "source"}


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
            if not isinstance(given[name], types):
                raise InputError.of(f"{given[name]!r:.40} is not {what}", usage, (name,))
        for name, value in given.items():
            for each in value if name == "specs" and isinstance(value, list | tuple) else [value]:
                if isinstance(each, os.PathLike) or (isinstance(each, str) and name in _NAMING_FILES):
                    _check_path(each, name)
        try:
            return function(*args, **options)
        except OSError as error:
            if error.errno != errno.ENAMETOOLONG:
                raise
            raise InputError.of(f"{error.filename}: {error.strerror}", "use a shorter path") from None

    # So that it pickles, by the name under which users have it.
    call.__module__ = "bookgen"
    return call


def _check_path(path: str | os.PathLike[str], name: str) -> None:
    with suppress(UnicodeError):
        if b"\0" not in os.fsencode(path):
            return
    raise InputError.of(
        f"{str(path)!r:.40} is not a path", "take out the character that no path has", (name,)
    )
