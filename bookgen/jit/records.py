"""Numpy records: how compiled code takes many arrays as one pointer."""

import functools
from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from bookgen.jit.fingerprint import names_reached

_extensions: dict[np.dtype[Any], tuple[np.dtype[Any], list[str]]] = {}
"""For each extended layout, its base and the fields that it adds."""
_layouts: dict[Any, np.dtype[Any]] = {}
"""By Numba's type."""


def new_record(layout: np.dtype[Any]) -> Any:
    """A zeroed record, whose fields are attributes in Python as they are in compiled code."""
    return np.zeros(1, _with_attributes(layout))[0]


def extended(layout: np.dtype[Any], *fields: tuple[Any, ...]) -> np.dtype[Any]:
    """The layout with more fields at its end. Code that names none of them is compiled once for both."""
    longer = np.dtype([*((name, layout[name]) for name in layout.names or ()), *fields], align=True)
    _extensions[longer] = _with_attributes(layout), [name for name, *_ in fields]
    return longer


def type_for(function: Callable[..., Any], kind: Any) -> Any:
    """The type that the function is compiled for: of a record, without extensions that it has no use for."""
    if (layout := _layouts.get(kind)) is None:
        return kind
    while layout in _extensions and names_reached(function).isdisjoint(_extensions[layout][1]):
        layout = _extensions[layout][0]
    return _record_type(layout)


def type_of(value: object) -> Any:
    return _record_type(value.dtype) if isinstance(value, np.record) else numba.typeof(value)


def as_type(record: Any, kind: Any) -> Any:
    """The same memory, as the type that `type_for` gave."""
    return np.ndarray(1, _layouts[kind], record.base)[0]


@functools.cache
def _record_type(layout: np.dtype[Any]) -> Any:
    kind = numba.from_dtype(layout)
    _layouts[kind] = layout
    return kind


@functools.cache
def _with_attributes(layout: np.dtype[Any]) -> np.dtype[Any]:
    """Cached, because Numba recognises a record's type quickly only by the identity of its dtype."""
    return np.dtype((np.record, layout))
