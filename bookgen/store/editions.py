"""``edition.json``. docs/editions.md describes the format."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from bookgen.edition import Edition, Printed
from bookgen.errors import InputError
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.records import from_fields
from bookgen.puzzles.api.section import Puzzle
from bookgen.spec.book import Spec

FORMAT = 1
EDITION = "edition.json"
ASSETS = "assets"
_PLAIN_FIELDS = ("version", "id", "seed", "pages", "answer_pages", "files", "drawn")


class Contents(NamedTuple):
    """As much of an edition as the history needs."""

    title: str
    date: str
    puzzles: list[Puzzle]


def write_edition(edition: Edition, staging: Path, home: Path) -> None:
    """Write it, with its fonts and pictures, into a folder that will become `home`."""
    spec = _with_assets(edition.spec, lambda asset: _keep(asset, staging))
    head = {
        "format": FORMAT,
        **{name: getattr(edition, name) for name in _PLAIN_FIELDS},
        "source": edition.source and _relative(edition.source, home),
        "spec": spec.model_dump(exclude_none=True),
    }
    opening = json.dumps(head, indent=1, ensure_ascii=False, default=_plain).removesuffix("\n}")
    with (staging / EDITION).open("w", encoding="utf-8", newline="\n") as file:
        # A puzzle a line: easy to read and to compare, and never held twice in memory.
        file.write(f'{opening},\n "puzzles": [')
        for index, printed in enumerate(edition.puzzles):
            file.write(f"{',' if index else ''}\n  {json.dumps(_fields(printed))}")
        file.write("\n ]\n}\n")


def read_edition(path: Path) -> Edition:
    with _stored(path) as stored:
        home = path.absolute().parent
        spec = _with_assets(
            Spec.model_validate(stored["spec"], context={"stored": True}), lambda asset: home / asset
        )
        puzzles = [
            Printed(each["number"], each["section"], each["page"], each["answer_page"], from_fields(each))
            for each in stored["puzzles"]
        ]
        # The id names a folder, and only the spec's copy of it has been checked.
        if stored["id"] != spec.id or spec.date is None:
            raise ValueError("its id or date does not agree with its spec")
        expected = [(at, each.kind) for at, each in enumerate(spec.sections) for _ in range(each.count)]
        if [(printed.section, printed.puzzle.kind) for printed in puzzles] != expected:
            raise ValueError("its puzzles are not those that its sections count")
        source = stored["source"] and Path(os.path.normpath(home.resolve() / stored["source"]))
        plain = {name: stored[name] for name in _PLAIN_FIELDS}
        return Edition(spec=spec, puzzles=puzzles, source=source, **plain)


def read_contents(path: Path) -> Contents:
    with _stored(path) as stored:
        spec = stored["spec"]
        return Contents(spec["title"], spec["date"], list(map(from_fields, stored["puzzles"])))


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
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise InputError.of(f"not a whole edition: {_damage(error)}", fix, place=place) from None


def _damage(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    return f"it has no {error}" if isinstance(error, KeyError) else str(error)


def _fields(printed: Printed) -> dict[str, Any]:
    return {
        "number": printed.number,
        "section": printed.section,
        "page": printed.page,
        "answer_page": printed.answer_page,
        **to_fields(printed.puzzle),
    }


def _with_assets(spec: Spec, moved: Callable[[Path], Path]) -> Spec:
    style = spec.style.model_copy(update={"fonts": tuple(map(moved, spec.style.fonts))})
    cover = spec.cover
    if cover and cover.image:
        cover = cover.model_copy(update={"image": moved(cover.image)})
    return spec.model_copy(update={"style": style, "cover": cover})


def _keep(asset: Path, folder: Path) -> Path:
    """Named for its content, so that earlier editions keep the files that they were printed with."""
    with asset.open("rb") as file:
        kept = Path(ASSETS, hashlib.file_digest(file, "sha256").hexdigest()[:16] + asset.suffix.lower())
    (folder / ASSETS).mkdir(exist_ok=True)
    shutil.copyfile(asset, folder / kept)
    return kept


def _relative(source: Path, home: Path) -> str:
    """So that a project can be moved or copied whole. Windows has no such path between two drives."""
    home = home.resolve()
    return Path(os.path.relpath(source, home) if source.drive == home.drive else source).as_posix()


def _plain(value: object) -> str:
    """An edition may be passed on, so it does not say where on this machine an imported file was."""
    if isinstance(value, Path):
        return value.name if value.is_absolute() else value.as_posix()
    return str(value)
