"""A teacher's file of names: one on each line, or a register saved from a spreadsheet."""

import itertools
import logging
import re
from collections.abc import Iterator, Sequence

from bookgen.errors import InputError
from bookgen.puzzles.api.tables import (
    HEADER_ROWS,
    Row,
    lines_of,
    rows_of,
    rows_under,
    tidy,
    top_rows,
)

MAX_BYTES = 2_000_000
MAX_NAME = 80

_COLUMNS = {
    "whole": "name names fullname student students studentname studentnames pupil pupils pupilname "
    "pupilnames child children learner learnername displayname namen schüler schülerin schülername "
    "élève élèves noms nomcomplet alumno alumnos alumna estudiante nombrecompleto 姓名 名字 学生",
    "first": "first firstname firstnames forename givenname vorname prénom prenom nombre nombres",
    "last": "last lastname surname familyname nachname familienname nom nomdefamille apellido apellidos",
}
_ROLES = {name: role for role, names in _COLUMNS.items() for name in names.split()}
_ALSO_NAMES = ("child", "last", "first")
_TITLE = re.compile(
    r"(?i)[:：]$|\b(class|register|roster|pupils|students|names|list|export\w*|report|klasse\w*|classe|clase)\b|名单"
)
_NO_NAME = re.compile(r"[\d\W_]*|\S+@\S+")
"""A cell of a register that holds a number, a date or an address."""

log = logging.getLogger(__name__)


def read_names(data: bytes, file: str) -> tuple[str, ...]:
    """Raises InputError."""
    if len(data) > MAX_BYTES:
        raise InputError.of(
            f"a file of names is at most {MAX_BYTES:,} bytes", "keep just the names", place=file
        )
    names = []
    for line, name in _found(lines_of(data, file), file):
        if not name:
            raise InputError.of("this row has no name", "add one, or delete the row", place=f"{file}:{line}")
        if len(name) > MAX_NAME:
            cause = f"a name has at most {MAX_NAME} characters"
            raise InputError.of(cause, "put each name on a line of its own", place=f"{file}:{line}")
        names.append(name)
    if not names:
        raise InputError.of("this file has no names", "write one on each line", place=file)
    return tuple(names)


def _found(lines: Sequence[str], file: str) -> Iterator[tuple[int, str]]:
    tops = top_rows(lines, file)
    # A name may hold a comma, so the other delimiters win a tie.
    delimiter = max(
        tops, key=lambda each: (sum(row.filled > 1 for row in tops[each]), each in "".join(lines))
    )
    rows = list(rows_of(lines, delimiter, file))
    header = _header(rows)
    if header and header.filled > 1:
        return _by_header(header, rows, file)
    rows = [row for row in rows if row.cells != header.cells] if header else rows
    titles = [row for row in rows if row < header] if header else _titles(rows)
    for row in titles:
        log.warning("%s:%d: %r is taken for a heading, and gets no sheet", file, row.line, row.cells[0][:80])
    rows = rows[len(titles) :]
    if len(rows) == 1 and not header:
        return ((rows[0].line, cell) for cell in rows[0].cells if cell)
    return ((row.line, _unlabelled(row, tidy(lines[row.line - 1]), file)) for row in rows)


def _header(rows: Sequence[Row]) -> Row | None:
    """Nothing but headings stands above it. A pupil may be called Child or Last."""
    for at, row in enumerate(rows[:HEADER_ROWS]):
        named = [cell for cell in row.cells if _role(cell)]
        is_sure = len(named) > 1 or any(cell.lower() not in _ALSO_NAMES for cell in named)
        is_table = row.filled > 1 and all(above.filled < row.filled for above in rows[:at])
        if is_sure and (is_table or at <= len(_titles(rows))):
            return row
    return None


def _role(cell: str) -> str | None:
    word = "".join(filter(str.isalpha, cell.lower())) if not re.search(r"\d", cell) else ""
    return _ROLES.get(word) or _ROLES.get(re.sub("^(students?|pupils?|legal)", "", word))


def _by_header(header: Row, rows: Sequence[Row], file: str) -> Iterator[tuple[int, str]]:
    columns = {_role(cell): at for at, cell in reversed(list(enumerate(header.cells)))}
    first, last, whole = map(columns.get, ("first", "last", "whole"))
    for row in rows_under(header, rows, file, "name"):
        # Beside a first name, "Name" is the family's, unless it holds them both.
        given, family = row.cell(first), row.cell(whole if last is None else last)
        if not given or (last is None and given in family.replace(",", " ").split()):
            yield row.line, row.cell(whole) or family
        else:
            yield row.line, f"{given} {family}".strip()


def _titles(rows: Sequence[Row]) -> list[Row]:
    """Lines above the names. In doubt it is a name, since a spare sheet does less harm than a missing one."""
    numbered = any(re.search(r"\d", row.cells[-1]) and row.filled == 1 for row in rows[3:] or rows[-1:])

    def is_title(row: Row) -> bool:
        text = " ".join(row.cells)
        has_number = re.search(r"\d", text) and not numbered
        return row.filled == 1 and bool(_TITLE.search(text) or has_number)

    return list(itertools.takewhile(is_title, rows[:-1][:3]))


def _unlabelled(row: Row, typed: str, file: str) -> str:
    """Two cells are the two parts of a name, and "Lovelace, Ada" stays as it was typed."""
    cells = [cell for cell in row.cells if not _NO_NAME.fullmatch(cell)] if row.filled > 1 else row.cells
    cells = list(filter(None, cells))
    if len(cells) > 2:
        fix = "put each name on a line of its own, or add a first row that calls one column Name"
        raise InputError.of(
            "it is not clear which of these cells is the name", fix, place=f"{file}:{row.line}"
        )
    return typed if typed == ", ".join(cells) else " ".join(cells)
