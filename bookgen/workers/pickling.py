"""Quick pickling of dataclasses with slots, such as puzzles. Python lists their fields anew for each one."""

import dataclasses
import functools
import io
import operator
import pickle
from collections import deque
from collections.abc import Callable
from typing import Any


def pickled(value: object) -> bytes:
    file = io.BytesIO()
    _Pickler(file).dump(value)
    return file.getvalue()


class Columns(list[Any]):
    """A list that is pickled a field at a time, which is quicker, if it holds one such class alone."""

    def __reduce__(self) -> Any:
        kind: type = type(self[0]) if len({*map(type, self)}) == 1 else object
        if values_of := _reader(kind):
            return _rebuilt_all, (kind, [*zip(*map(values_of, self), strict=True)])
        return list, ([*self],)


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        kind: type = type(value)
        if values_of := _reader(kind):
            return _rebuilt, (kind, values_of(value))
        return NotImplemented


@functools.cache
def _reader(kind: type) -> Callable[[Any], tuple[Any, ...]] | None:
    """For a dataclass that keeps all its state in several slots."""
    if not dataclasses.is_dataclass(kind) or kind.__dictoffset__ or len(dataclasses.fields(kind)) < 2:
        return None
    return operator.attrgetter(*(field.name for field in dataclasses.fields(kind)))


@functools.cache
def _setters(kind: Any) -> list[Callable[[Any, Any], None]]:
    return [getattr(kind, field.name).__set__ for field in dataclasses.fields(kind)]


def _rebuilt(kind: type, values: tuple[object, ...]) -> object:
    value: object = object.__new__(kind)
    for index, set_slot in enumerate(_setters(kind)):
        set_slot(value, values[index])
    return value


def _rebuilt_all(kind: type, columns: list[tuple[object, ...]]) -> list[object]:
    values: list[object] = [*map(object.__new__, [kind] * len(columns[0]))]
    for set_slot, column in zip(_setters(kind), columns, strict=True):
        deque(map(set_slot, values, column), maxlen=0)
    return values
