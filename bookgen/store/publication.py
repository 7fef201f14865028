"""Putting a set of files into a folder that the user shares.

    write the files in new/  ->  write the journal  ->  move them in, one by one  ->  drop the journal
    a kill leaves the old set  |  after a kill, the next command does the moves that are left

Each move looks at the content of what is in its way, so it is safe however much later it is made.
"""

import errno
import json
import logging
import os
import shutil
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from bookgen.errors import JobError
from bookgen.store.files import file_digest, flush, free_name, set_aside, write_file

_MAX_FLUSHED = 100
"""The main files come first. Waiting for the disk after each of many thousand pictures would take minutes."""
_MAX_NAMED = 5

log = logging.getLogger(__name__)


class Publication:
    def __init__(self, root: Path, work: Path) -> None:
        self._root = root
        self._work = work
        self._journal = work / "journal.json"
        self.staging = work / "new"

    @property
    def is_pending(self) -> bool:
        return self._journal.exists()

    def commit(self, folder: str, new: Mapping[str, str], old: Mapping[str, str]) -> None:
        """Both are digests by name: of the staged files, in the order to move them, and of the last set."""
        for name in sorted(new, key=lambda name: name.count("/"))[:_MAX_FLUSHED]:
            flush(self.staging / name)
        flush(self.staging)
        journal = {"folder": folder, "new": new, "old": old}
        write_file(self._journal, json.dumps(journal).encode(), is_ours=lambda _: True)
        flush(self._work)

    def finish(self) -> None:
        """Publish what was committed, and drop what was not."""
        if self.is_pending:
            journal = json.loads(self._journal.read_bytes())
            folder = self._root / journal["folder"]
            try:
                self._move_in(folder, journal["new"], journal["old"])
            except OSError as error:
                raise JobError(
                    f"cannot change {error.filename2 or error.filename or folder}: {error.strerror}. "
                    f"The new files are safe in {self.staging}\n"
                    "  fix: close the program that has it open, or check its permissions; "
                    "then run the command again, which puts them in place"
                ) from error
            self._journal.unlink()
        shutil.rmtree(self._work, ignore_errors=True)

    def _move_in(self, folder: Path, new: Mapping[str, str], old: Mapping[str, str]) -> None:
        if not self.staging.exists():
            return
        if not os.path.lexists(folder):
            self.staging.rename(folder)
        else:
            waiting = [name for name in new if (self.staging / name).exists()]
            # Removing comes first. Done again later, it could hit a new name that differs only in case.
            dropped = old.keys() - new.keys() if len(waiting) == len(new) else ()
            outdated = [name for name in sorted(dropped) if _is_in(folder, name)]
            unchanged = {name for name in outdated if file_digest(folder / name) == old[name]}
            _check_access(folder, [*waiting, *unchanged])
            for name in unchanged:
                _remove(folder, name)
            _tell(folder, [name for name in outdated if name not in unchanged], "will stay")
            _make_way(folder, {name: (new[name], old.get(name)) for name in waiting})
            for name in waiting:
                _replace(self.staging / name, folder / name)
            flush(folder)
        flush(self._root)


def _parents(folder: Path, name: str) -> list[Path]:
    """The subfolders that hold it, innermost first."""
    return [folder / parent for parent in PurePosixPath(name).parents[:-1]]


def _is_in(folder: Path, name: str) -> bool:
    """The name comes from a stored list, and neither it nor a link may lead out of the folder."""
    path = Path(name)
    inside = not path.anchor and ".." not in path.parts
    return inside and os.path.lexists(folder / name) and not any(map(Path.is_symlink, _parents(folder, name)))


def _check_access(folder: Path, names: list[str]) -> None:
    """Fail before the first change if a later one would, so that the earlier set stays whole."""
    present = [folder / name for name in names if _is_in(folder, name)]
    for parent in {folder, *(parent for name in names for parent in _parents(folder, name))}:
        if parent.is_dir() and not os.access(parent, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(parent))
    for path in present:
        # This changes nothing, but Windows refuses it while a viewer has the file open.
        path.rename(path)


def _make_way(folder: Path, wanted: Mapping[str, tuple[str | None, ...]]) -> None:
    """Move what is not ours from these names: ``a.pdf`` to ``a-1.pdf``, ``svg/a.svg`` to ``svg-1/a.svg``."""
    parents = {parent for name in wanted for parent in _parents(folder, name)}
    # A numbered name may itself be on its way in, as an earlier edition's is.
    reserved = parents | {folder / name for name in wanted}
    for parent in sorted(parents):
        if parent.is_symlink() or (parent.exists() and not parent.is_dir()):
            set_aside(parent, reserved)
        parent.mkdir(exist_ok=True)
    moved: dict[str, list[str]] = {}
    for name, ours in wanted.items():
        if not os.path.lexists(folder / name) or (file_digest(folder / name) or "") in ours:
            continue
        top, _, rest = name.partition("/")
        if rest:
            moved.setdefault(top, []).append(rest)
        else:
            set_aside(folder / name, reserved)
    for top, names in moved.items():
        kept = free_name(folder / top, reserved)
        for name in names:
            (kept / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / top / name).rename(kept / name)
        _tell(folder / top, names, f"will be kept in {kept.name}")


def _replace(source: Path, target: Path) -> None:
    try:
        source.replace(target)
    except OSError as error:
        if error.errno == errno.EXDEV:  # The folder is a link to another disk.
            write_file(target, source.read_bytes(), is_ours=lambda _: True)
            source.unlink()
        elif _is_read_only(target):
            target.chmod(stat.S_IWRITE)
            source.replace(target)
        else:
            raise


def _is_read_only(path: Path) -> bool:
    """Windows will not replace or delete a read-only file."""
    return os.name == "nt" and path.exists() and not os.access(path, os.W_OK)


def _remove(folder: Path, name: str) -> None:
    if _is_read_only(folder / name):
        (folder / name).chmod(stat.S_IWRITE)
    (folder / name).unlink()
    with suppress(OSError):
        for parent in _parents(folder, name):
            parent.rmdir()


def _tell(folder: Path, names: list[str], fate: str) -> None:
    if names:
        more = f" and {len(names) - _MAX_NAMED:,} more" if len(names) > _MAX_NAMED else ""
        listed = ", ".join(names[:_MAX_NAMED]) + more
        log.warning("%s: %s may hold changes of yours, and so %s", folder, listed, fate)
