"""Users' word files: text with a title above each list, or a table."""

import itertools
import logging
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.errors import InputError
from bookgen.puzzles.api.tables import (
    DELIMITERS,
    Row,
    lines_of,
    rows_of,
    rows_under,
    tidy,
    top_rows,
)
from bookgen.puzzles.wordlists.letters import letters_of
from bookgen.puzzles.wordlists.models import WordList

MAX_BYTES = 2_000_000
MAX_TEXT = 300

_COLUMNS = {
    "title": "title titles theme topic category list titel thema título titulo tema titre thème",
    "word": "word words answer answers wort wörter palabra palabras mot mots",
    "clue": "clue clues hint definition hinweis frage pista indice définition",
}
_ROLES = {name: role for role, names in _COLUMNS.items() for name in names.split()}

log = logging.getLogger(__name__)


class _Entry(NamedTuple):
    line: int
    text: str
    clue: str = ""


_Found = Iterator[tuple[str, list[_Entry]]]


def read_lists(data: bytes, name: str) -> tuple[WordList, ...]:
    """Raises InputError."""
    if len(data) > MAX_BYTES:
        raise InputError.of(f"a word file is at most {MAX_BYTES:,} bytes", "split it", place=name)
    lists = tuple(_word_list(title, entries, name) for title, entries in _found(lines_of(data, name), name))
    if not lists:
        fix = "write a title, and under it a word or phrase on each line"
        raise InputError.of("this file has no words", fix, place=name)
    return lists


def _found(lines: Sequence[str], name: str) -> _Found:
    tops = top_rows(lines, name)
    for delimiter, top in tops.items():
        if header := next(filter(_names_columns, top), None):
            return _by_rows(header, list(rows_of(lines, delimiter, name)), name)
    delimiter = max(tops, key=lambda each: sum(row.filled > 1 for row in tops[each]))
    is_sheet = name.lower().endswith((".csv", ".tsv"))
    wide = [row.filled > 1 for row in tops[delimiter]]
    # A phrase has a space after its comma, and a spreadsheet writes none.
    tight = sum(bool(re.search(rf"\{delimiter}\S", lines[row.line - 1])) for row in tops[delimiter])
    looks_tabular = len(wide) > 1 and (all(wide[:3]) or 2 * tight > len(wide))
    if any(wide) and (is_sheet or delimiter == "\t" or looks_tabular):
        return _by_columns(list(rows_of(lines, delimiter, name)), name)
    if is_sheet:
        delimiter = max(DELIMITERS, key="".join(lines).count)
        cells = [
            _Entry(row.line, ", ".join(filter(None, row.cells))) for row in rows_of(lines, delimiter, name)
        ]
        return _by_paragraphs(cells, name)
    entries = (_Entry(number, tidy(line)) for number, line in enumerate(lines, 1))
    return _by_paragraphs([entry for entry in entries if entry.text], name)


def _role(cell: str) -> str | None:
    return _ROLES.get(cell.lower().rstrip(":"))


def _names_columns(row: Row) -> bool:
    roles = set(filter(None, map(_role, row.cells)))
    return "word" in roles and len(roles) > 1


def _by_rows(header: Row, rows: Sequence[Row], name: str) -> _Found:
    """The columns title, word and clue. An empty title is the one above it, and case is ignored."""
    columns: dict[str | None, int] = {}
    for at, cell in enumerate(header.cells):
        if cell and (not _role(cell) or columns.setdefault(_role(cell), at) != at):
            log.warning("%s:%d: the column %r is not used", name, header.line, cell)
    lists: dict[str, tuple[str, list[_Entry]]] = {}
    title = ""
    for row in rows_under(header, rows, name):
        place = f"{name}:{row.line}"
        title = row.cell(columns.get("title")) or title
        word, clue = row.cell(columns["word"]), row.cell(columns.get("clue"))
        if clue and not word:
            raise InputError.of("this clue has no word", "add its word, or delete the row", place=place)
        _, entries = lists.setdefault(letters_of(title, "en", keep_accents=True), (title, []))
        entries += [_Entry(row.line, word, clue)] if word else []
    yield from lists.values()


def _by_columns(rows: Sequence[Row], name: str) -> _Found:
    """A list in each column. Rows of one cell above the titles are the sheet's own heading."""
    header, *body = itertools.dropwhile(lambda row: row.filled < 2, rows)
    above = len(rows) - len(body) - 1
    if above > 2 or (above and not body):
        fix = 'put "quotation marks" round a phrase with a comma, or give every column a title'
        raise InputError.of("this row has more cells than those above", fix, place=f"{name}:{header.line}")
    columns: dict[int, list[_Entry]] = {at: [] for at, title in enumerate(header.cells) if title}
    for row in body:
        for at, text in enumerate(row.cells if row.cells != header.cells else ()):
            if text and at not in columns:
                cause = f"{text[:60]!r} is in a column that has no title"
                raise InputError.of(cause, f"add one on line {header.line}", place=f"{name}:{row.line}")
            if text:
                columns[at].append(_Entry(row.line, text))
    return ((header.cells[at], entries) for at, entries in columns.items())


def _by_paragraphs(entries: Sequence[_Entry], name: str) -> _Found:
    """A title and then its words, with an empty line between lists."""
    runs = itertools.groupby(enumerate(entries), lambda pair: pair[1].line - pair[0])
    blocks = [[each for _, each in run] for _, run in runs]
    alone = [len(block) == 1 for block in blocks]
    if len(blocks) > 2 and alone == [True, False] * (len(blocks) // 2):
        blocks = [title + words for title, words in zip(blocks[::2], blocks[1::2], strict=True)]
    elif len(blocks) > 2 and alone[0] and not any(alone[1:]):
        del blocks[0]  # The file's own heading.
    for title, *words in blocks:
        if not words:
            cause = f"{title.text[:60]!r} stands alone, so it is neither a list nor part of one"
            fix = "put the words straight under their title, with empty lines only between lists"
            raise InputError.of(cause, fix, place=f"{name}:{title.line}")
        if len(words) == 1:
            words = [_Entry(words[0].line, text.strip()) for text in re.split("[,;，、]", words[0].text)]
        tidied = (word._replace(text=word.text.rstrip(",;")) for word in words)
        yield title.text.rstrip(":"), [word for word in tidied if word.text]


def _word_list(title: str, entries: Sequence[_Entry], name: str) -> WordList:
    if not entries:
        raise InputError.of(f"the list {title[:60]!r} has no words", "add some, or delete it", place=name)
    for entry in entries:
        if max(len(title), len(entry.text), len(entry.clue)) > MAX_TEXT:
            cause = f"a title, word or clue has at most {MAX_TEXT} characters"
            raise InputError.of(cause, "shorten it", place=f"{name}:{entry.line}")
    lines, words, clues = zip(*entries, strict=True)
    return WordList(title, words, clues if any(clues) else (), name, lines)
