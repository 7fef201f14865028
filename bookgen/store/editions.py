"""``edition.json``. docs/editions.md describes the format."""

import dataclasses
import functools
import hashlib
import itertools
import json
import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from pydantic import BaseModel, TypeAdapter, ValidationError

from bookgen.edition import Edition, Printed
from bookgen.errors import InputError
from bookgen.puzzles.api.codec import json_line
from bookgen.puzzles.api.records import from_fields
from bookgen.puzzles.api.section import Puzzle
from bookgen.spec.blocks.cover import Colour
from bookgen.spec.blocks.matter import SeriesBook
from bookgen.spec.blocks.themes import ThemeName
from bookgen.spec.book import Spec
from bookgen.store.assets import Assets
from bookgen.store.owners import find_source, stored_key
from bookgen.words import Language

FORMAT = 1
EDITION = "edition.json"

_PUZZLES = ' "puzzles": ['
_DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)
_NOT_PLAIN = ("spec", "puzzles", "previous", "puzzle", "source")
"""Every other field of an Edition or a Printed is stored by its type. One that is new needs a default."""

log = logging.getLogger(__name__)


class Contents(NamedTuple):
    """As much of an edition as the history needs."""

    title: str
    date: str
    puzzles: list[Puzzle]


class Outline(BaseModel, defer_build=True):
    """As much of an edition as its neighbours and the site need."""

    title: str
    subtitle: str = ""
    author: str = ""
    language: Language
    words: dict[str, str] = {}
    theme: ThemeName
    accent: Colour | None = None
    seed: int
    first_number: int
    count: int
    files: list[str]

    @property
    def numbers(self) -> range:
        return range(self.first_number, self.first_number + self.count)


def write_edition(edition: Edition, staging: Path, home: Path) -> dict[str, str]:
    """Write it into a folder whose files will move to `home`. Returns the digests of its assets."""
    assets = Assets(staging)
    head = {
        "format": FORMAT,
        "source": edition.source,
        **_plain_fields(dataclasses.replace(edition, owner=stored_key(edition, home))),
        "spec": edition.spec.model_dump(exclude_none=True, context={"keep": assets.keep}),
    }
    seal = hashlib.sha256()
    with (staging / EDITION).open("wb") as file:
        for text in _text(head, edition):
            file.write(data := text.encode(errors="backslashreplace"))
            seal.update(data)
        file.write(_ending(seal.hexdigest()))
    return assets.digests


def _text(head: dict[str, Any], edition: Edition) -> Iterator[str]:
    """A puzzle a line: easy to read and to compare, and never held twice in memory."""
    yield json.dumps(head, indent=1, ensure_ascii=False, default=_plain).removesuffix("\n}")
    yield f",\n{_PUZZLES}"
    yield from _lines(edition.puzzles)
    if edition.previous:
        yield '\n ],\n "previous": ['
        yield from _lines(edition.previous)


def _lines(puzzles: Sequence[Printed]) -> Iterator[str]:
    for index, printed in enumerate(puzzles):
        yield f"{',' if index else ''}\n  {json_line(printed.puzzle, _plain_fields(printed))}"


def _ending(seal: str) -> bytes:
    return f'\n ],\n "digest": "{seal}"\n}}\n'.encode()


def is_untouched(path: Path) -> bool:
    """Whether the file ends with the digest of all that stands before, as it did when it was written."""
    data = path.read_bytes()
    body = memoryview(data)[: -len(_ending(hashlib.sha256().hexdigest()))]
    return data.endswith(_ending(hashlib.sha256(body).hexdigest()))


def is_superseded(path: Path, successor: Path) -> bool:
    """Whether nothing of the user's goes with it. One of release 0.1.0 has no digest, and is compared."""
    if is_untouched(path):
        return True
    stored = json.loads(path.read_bytes())
    facts = {key: value for key, value in stored.items() if key not in ("version", "source", "files")}
    return "digest" not in stored and _is_part_of(facts, json.loads(successor.read_bytes()))


def _is_part_of(part: object, whole: object) -> bool:
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(_is_part_of(value, whole.get(key)) for key, value in part.items())
    if isinstance(part, list) and isinstance(whole, list):
        return len(part) == len(whole) and all(map(_is_part_of, part, whole))
    return part == whole


def read_edition(path: Path) -> Edition:
    with _stored(path) as stored:
        spec = Spec.model_validate(stored["spec"], context={"stored": True, "home": path.absolute().parent})
        puzzles, previous = (
            [Printed(puzzle=from_fields(each), **_typed(Printed, each)) for each in listed]
            for listed in (stored["puzzles"], stored.get("previous", ()))
        )
        # The id names a folder, and only the spec's copy of it has been checked.
        if stored["id"] != spec.id or spec.date is None:
            raise ValueError("its id or date does not agree with its spec")
        expected = [(at, each.kind) for at, each in enumerate(spec.all_sections) for _ in range(each.count)]
        found = [(printed.section, printed.puzzle.kind) for printed in (*puzzles, *previous)]
        take_turns = (
            spec.interleave or spec.calendar or spec.copies or (spec.previous and spec.previous.order)
        )
        if (sorted(found) if take_turns else found) != expected or len(puzzles) != spec.count:
            raise ValueError("its puzzles are not those that its sections count")
        copies = [copy for copy in range(1, spec.sheets + 1) for _ in range(spec.count // spec.sheets)]
        if spec.copies and [printed.copy for printed in puzzles] != copies:
            raise ValueError("its puzzles are not those of its copies")
        plain = _typed(Edition, stored)
        paged = (plain.get("formats"), *(printed.formats for printed in (*puzzles, *previous)))
        if any(set(formats or ()) != set(spec.formats) for formats in paged):
            raise ValueError("its pages are not those of the formats in its spec")
        return Edition(spec=spec, puzzles=puzzles, previous=previous, source=_source(stored, path), **plain)


def read_source(path: Path) -> Path | None:
    """The spec file of an edition, without the time that reading its puzzles takes."""
    with suppress(*_DAMAGE):
        return _source(_head(path), path)
    return None


def read_series(path: Path) -> tuple[str, SeriesBook] | None:
    """The name of an edition's series, and the book as that series lists it."""
    try:
        spec = _head(path)["spec"]
        if not (series := spec.get("series")):
            return None
        book = SeriesBook(title=spec["title"], subtitle=spec.get("subtitle"), volume=series.get("volume"))
        return str(series["name"]), book
    except _DAMAGE:
        log.warning("%s cannot be read, so also-in-series leaves it out", path)
        return None


def read_outline(path: Path) -> Outline | None:
    """Without the time that reading its puzzles and checking its sections take."""
    try:
        head = _head(path)
        spec = head["spec"]
        first, count = spec.get("numbering", 1), sum(section["count"] for section in spec["sections"])
        values = {**head, **spec, **spec["style"], "seed": head["seed"], "count": count}
        return Outline.model_validate(values | {"first_number": 1 if first == "continue" else first})
    except (*_DAMAGE, InputError):
        log.warning("%s cannot be read, so its night is passed over", path)
        return None


def _head(path: Path) -> dict[str, Any]:
    """All but the puzzles."""
    with path.open(encoding="utf-8") as file:
        head = "".join(itertools.takewhile(lambda line: not line.startswith(_PUZZLES), file))
    return dict(json.loads(f"{head[:-2]}}}" if head.endswith(",\n") else head))


def _source(stored: dict[str, Any], path: Path) -> Path | None:
    if not stored["source"]:
        return None
    if "owner" in stored:
        return find_source(stored["owner"], path) or Path(stored["source"])
    # Release 0.1.0 stored the whole way to it.
    return Path(os.path.normpath(path.parent.resolve() / stored["source"]))


def read_contents(path: Path) -> Contents:
    with _stored(path) as stored:
        spec = stored["spec"]
        return Contents(str(spec["title"]), str(spec["date"]), list(map(from_fields, stored["puzzles"])))


@contextmanager
def _stored(path: Path) -> Iterator[dict[str, Any]]:
    """The file's JSON. Whatever goes wrong while it is taken apart is damage."""
    place, fix = str(path), "restore it from a backup, or rename it to make that book afresh"
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            cause = f"this edition has format {stored['format']}, newer than this bookgen's format {FORMAT}"
            raise InputError.of(cause, "upgrade bookgen", place=place)
        yield stored
    except InputError:
        raise
    except OSError as error:
        raise InputError.of(
            f"cannot read it: {error.strerror}", "name a book's edition.json", place=place
        ) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError.of(f"not a whole edition: {_damage(error)}", fix, place=place) from None


def _damage(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    return f"it has no {error}" if isinstance(error, KeyError) else str(error)


@functools.cache
def _fields_of(record: type) -> list[tuple[dataclasses.Field[Any], TypeAdapter[Any]]]:
    plain = (field for field in dataclasses.fields(record) if field.name not in _NOT_PLAIN)
    types = get_type_hints(record)
    return [(field, TypeAdapter(types[field.name])) for field in plain]


def _plain_fields(record: Edition | Printed) -> dict[str, Any]:
    """An optional field that has no value is left out."""
    kind: type = type(record)
    values = ((field, getattr(record, field.name)) for field, _ in _fields_of(kind))
    return {field.name: value for field, value in values if value is not None or field.default is not None}


def _typed(record: type, stored: dict[str, Any]) -> dict[str, Any]:
    values = {}
    for field, adapter in _fields_of(record):
        if field.name in stored or field.default is field.default_factory:  # Neither is set: it is required.
            try:
                values[field.name] = adapter.validate_python(stored[field.name])
            except ValidationError as error:
                raise ValueError(f"{field.name}: {error.errors()[0]['msg']}") from None
    return values


def _plain(value: object) -> str:
    """An edition may be published, so it names no folder of this machine."""
    return value.name if isinstance(value, Path) else str(value)
