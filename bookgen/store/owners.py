"""Which spec file a book belongs to.

An edition may be published, so it holds only that file's name and a digest of the way to it. The paths
themselves are noted in the user's own state folder.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from bookgen.edition import Edition
from bookgen.store.files import digest, stamp


def owner_key(edition: Edition, source: Path, home: Path) -> str:
    """The same wherever a project is moved or copied whole."""
    return digest(os.fsencode(f"{edition.id} {edition.seed} {_relative(source, home.resolve())}"))[:32]


def stored_key(edition: Edition, home: Path) -> str | None:
    """A spec file that was not found keeps the key that it had."""
    source = edition.source
    return owner_key(edition, source, home) if source and source.is_absolute() else edition.owner


def remember_source(edition: Edition, file: Path, home: Path) -> None:
    """`file` is the edition that is about to move into `home`."""
    if edition.source and edition.source.is_absolute():
        key, place = owner_key(edition, edition.source, home), str(home.resolve())
        notes = [note for note in _notes(key) if note[1] != place and Path(note[0]).exists()]
        with suppress(OSError):
            _notes_file(key).parent.mkdir(parents=True, exist_ok=True)
            _notes_file(key).write_text(json.dumps([*notes, (str(edition.source), place, stamp(file))]))


def find_source(key: str, file: Path) -> Path | None:
    """The spec file of a stored edition, if this user has built it on this machine."""
    notes, now = _notes(key), stamp(file)
    if not notes:
        return None
    # A file keeps its time when it is moved, which tells this book from its twins in copied projects.
    source, built_in, was = next((note for note in notes if note[2] == now), notes[-1])
    near = Path(os.path.normpath(file.parent.resolve() / _relative(Path(source), Path(built_in))))
    left_behind = not Path(built_in).exists() and Path(source).is_file()
    return Path(source) if left_behind and (was == now or not near.is_file()) else near


def _relative(source: Path, home: Path) -> str:
    """Windows has no relative path between two drives."""
    return Path(os.path.relpath(source, home) if source.drive == home.drive else source).as_posix()


def _notes_file(key: str) -> Path:
    return user_state_path("bookgen", appauthor=False) / "owners" / f"{digest(key.encode())[:32]}.json"


def _notes(key: str) -> list[tuple[str, str, str]]:
    """The spec file, the book's folder and the edition's stamp, for each place where it was built."""
    try:
        return [(source, home, was) for source, home, was in json.loads(_notes_file(key).read_bytes())]
    except (OSError, ValueError, TypeError):
        return []
