"""An id belongs to the spec file that built it, for as long as that file exists and asks for it."""

import logging
import re
from pathlib import Path

from bookgen.edition import Edition
from bookgen.errors import InputError
from bookgen.spec.reading.loading import load_spec
from bookgen.spec.resolving import id_of
from bookgen.store.editions import EDITION, read_source
from bookgen.store.owners import owner_key

_NIGHTLY = re.compile(r".*-\d{4}-\d\d-\d\d")

log = logging.getLogger(__name__)


def check_claim(source: Path | None, earlier: Edition | None, root: Path) -> None:
    """Refuse `source` the id of a book in `root` that is another file's."""
    if not (earlier and earlier.source and source and source.is_absolute() and source.is_file()):
        return
    owner = earlier.source
    if not owner.is_absolute():
        # It was built on another machine. The key still tells whether its file was in this one's folder.
        owner = source.with_name(owner.name)
        if owner != source and owner_key(earlier, owner, root / earlier.id) != earlier.owner:
            cause = f"the id {earlier.id} already belongs to a book made elsewhere, from a file {owner.name}"
            fix = f"use another `id`, title or output folder; or if this is that file, name it {owner.name}"
            raise InputError.of(cause, fix, ("id",))
    if not owner.is_file() or owner.samefile(source):
        return
    try:
        claimed = id_of(load_spec(owner))
    except InputError:
        claimed = earlier.id
    if earlier.id in (claimed, f"{claimed}-{earlier.spec.date}"):
        cause = f"the id {claimed} already belongs to the book made from {owner}"
        fix = (
            f"for the same puzzles in another binding or at another printer, add `formats` to {owner.name}; "
            "for another book, use another `id`, title or output folder"
        )
        raise InputError.of(cause, fix, ("id",))


def warn_of_new_id(source: Path, book_id: str, root: Path) -> None:
    """An id that comes from the title changes with it, even when only a typo is mended."""
    others = (path for path in root.glob(f"*/{EDITION}") if not _NIGHTLY.fullmatch(path.parent.name))
    for path in sorted(others, key=lambda path: -path.stat().st_mtime_ns):
        if path.parent.name != book_id and read_source(path) in (source, Path(source.name)):
            log.warning(
                "%s is a new book with new puzzles, because its id follows its title and subtitle. "
                "To keep the puzzles of the earlier one, add `id: %s` to %s",
                book_id,
                path.parent.name,
                source.name,
            )
            return
