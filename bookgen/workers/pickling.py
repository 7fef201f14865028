"""Quick pickling of dataclasses with slots, such as puzzles. Python lists their fields anew for each one."""

import dataclasses
import functools
import io
import pickle
from typing import Any


def pickled(value: object) -> bytes:
    file = io.BytesIO()
    _Pickler(file).dump(value)
    return file.getvalue()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        kind: type = type(value)
        if slots := _slots(kind):
            return _rebuilt, (kind, [slot.__get__(value) for slot in slots])
        return NotImplemented


@functools.cache
def _slots(kind: type) -> list[Any]:
    """The descriptors of a dataclass that keeps all its state in slots."""
    if not dataclasses.is_dataclass(kind) or kind.__dictoffset__:
        return []
    return [getattr(kind, field.name) for field in dataclasses.fields(kind)]


def _rebuilt(kind: type, values: list[object]) -> object:
    value: object = object.__new__(kind)
    for slot, each in zip(_slots(kind), values, strict=True):
        slot.__set__(value, each)
    return value
