"""Numpy records: how compiled code takes many arrays as one pointer."""

import functools
from typing import Any

import numpy as np


def new_record(layout: np.dtype[Any]) -> Any:
    """A zeroed record, whose fields are attributes in Python as they are in compiled code."""
    return np.zeros(1, _with_attributes(layout))[0]


def extended(layout: np.dtype[Any], *fields: tuple[Any, ...]) -> np.dtype[Any]:
    """The layout with more fields at its end. Routines that are written for the one work on the other."""
    return np.dtype([*((name, layout[name]) for name in layout.names or ()), *fields], align=True)


@functools.cache
def _with_attributes(layout: np.dtype[Any]) -> np.dtype[Any]:
    """Cached, because Numba recognises a record's type quickly only by the identity of its dtype."""
    return np.dtype((np.record, layout))
