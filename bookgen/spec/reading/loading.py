"""From a YAML file, and those that it extends, to a valid Spec."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bookgen.errors import InputError, Key, Problem
from bookgen.fields import MAX_FILE_BYTES, Typed, at_home, within_limit
from bookgen.spec.book import Spec
from bookgen.spec.places import Places
from bookgen.spec.reading.document import MAX_BYTES, Document
from bookgen.spec.reading.messages import homes_of_keys, problems_in

MAX_EXTENDS = 10


AnySpec = Spec | Mapping[str, Any] | str | Path


def load_spec(path: AnySpec) -> Spec:
    """Read a spec from its file or from a dict of its keys, or raise InputError with every problem in it."""
    if isinstance(path, Spec):
        return path
    if isinstance(path, Mapping):
        documents = _with_bases(Document.of(path))
    elif isinstance(path, str | os.PathLike):
        documents = documents_of(Path(path))
    else:
        raise InputError.of(f"{path!r:.40} is no spec", "pass the path of a YAML file, or a dict")
    values: dict[str, Any] = {}
    places = Places([document.path.resolve() for document in documents] if documents[0].lines else [])
    for document in reversed(documents):
        _merge(values, document.values, places.lines, ())
        places.lines |= document.lines
    values.pop("extends", None)
    problems = [problem for document in documents for problem in document.problems]
    try:
        spec = Spec.model_validate(_without_empty(values), context={"read": read_puzzle_file})
    except ValidationError as error:
        told = {problem.key for problem in problems}
        problems += [places.locate(problem) for problem in problems_in(error) if problem.key not in told]
    if problems:
        raise InputError(*sorted(problems, key=_reading_order))
    return spec.typed_at(places)


def read_puzzle_file(path: Path) -> bytes:
    """Every kind reads the file of its `from` through this."""
    return within_limit(_read(path, MAX_FILE_BYTES), str(path))


def _read(path: Path, most: int, place: str = "") -> bytes:
    """One byte more than the limit, which is enough to refuse a larger file."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        fix = "check the path; inside a spec, it is relative to that spec"
        if isinstance(error, FileNotFoundError) and (other := _with_other_ending(path)):
            fix = f"if you mean {other}, rename it or use that name; it must be plain text"
        raise InputError.of(f"cannot read {path}: {error.strerror}", fix, place=place) from None
    except ValueError:
        fix = "take out the character that no path has"
        raise InputError.of(f"{path.name!r:.40} is not a path", fix, place=place) from None


def _with_other_ending(path: Path) -> Path | None:
    """Editors add .txt or .rtf to a name, and file managers hide the ending."""
    names = (path.name + ending for ending in (".yaml", ".yml", ".txt", ".rtf"))
    return next(filter(os.path.isfile, map(path.with_name, names)), None)


def documents_of(path: Path) -> list[Document]:
    """The file, then each that it extends."""
    if os.path.isdir(path):  # noqa: PTH112
        raise InputError.of(
            f"{path} is a folder, not a spec", "name a .yaml file, or for `batch` put one in it"
        )
    return _with_bases(Document(path, _read(path, MAX_BYTES)))


def _with_bases(document: Document) -> list[Document]:
    documents = [document]
    while (base := documents[-1].values.get("extends")) is not None:
        place = documents[-1].lines.get(("extends",), "")
        if not isinstance(base, Typed):
            raise InputError.of("extends takes one file", "write extends: house-style.yaml", place=place)
        path = documents[-1].path.parent / at_home(base)
        data = _read(path, MAX_BYTES, place)
        if any(path.resolve() == document.path.resolve() for document in documents):
            raise InputError.of(f"{path} extends itself, in a circle", "remove one `extends`", place=place)
        if len(documents) > MAX_EXTENDS:
            raise InputError.of(f"extends is more than {MAX_EXTENDS} files deep", "merge some", place=place)
        documents.append(Document(path, data))
    return documents


def _merge(values: dict[str, Any], over: dict[str, Any], lines: dict[Key, str], key: Key) -> None:
    """Maps merge, and anything else replaces what was there."""
    for name, value in over.items():
        inner = (*key, name)
        if isinstance(value, dict) and isinstance(values.get(name), dict):
            _merge(values[name], value, lines, inner)
            continue
        if name in values:
            for replaced in [known for known in lines if known[: len(inner)] == inner]:
                del lines[replaced]
        values[name] = value


def _without_empty(value: Any, overrides: bool = False) -> Any:
    """An empty key takes its default. One that no block has stays, to be refused as unknown.

    So do those of `formats`, which are still to be merged over the book.
    """
    if isinstance(value, dict):
        return {
            name: _without_empty(item, overrides or name == "formats")
            for name, item in value.items()
            if item is not None or overrides or name not in homes_of_keys()
        }
    return [_without_empty(item) for item in value] if isinstance(value, list) else value


def _reading_order(problem: Problem) -> tuple[str, int]:
    file, _, line = problem.place.rpartition(":")
    return file, int(line) if line.isdecimal() else 0
