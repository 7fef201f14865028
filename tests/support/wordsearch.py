"""A word search judged cell by cell from its JSON, with no code of bookgen's."""

import unicodedata
from pathlib import Path

_LISTS = Path(__file__).parents[2] / "bookgen/puzzles/wordlists/blocked"
WAYS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def capitals(text, language):
    text = text.upper()
    for letter, spelled in {"de": {"Ä": "AE", "Ö": "OE", "Ü": "UE"}, "es": {"Ñ": "1"}}.get(
        language, {}
    ).items():
        text = text.replace(letter, spelled)
    plain = filter(str.isalnum, unicodedata.normalize("NFD", text.replace("Œ", "OE")))
    return "".join(plain).replace("1", "Ñ")


BLOCKED = {
    capitals(word, file.stem) for file in _LISTS.glob("*.txt") for word in file.read_text("utf-8").split()
}


def readings(grid, wanted):
    """Each of the wanted words that can be read anywhere, with its cells."""
    size, beginnings = len(grid), {word[:length] for word in wanted for length in range(1, len(word) + 1)}
    for top in range(size):
        for left in range(size):
            for down, across in WAYS:
                row, column, text, cells = top, left, "", ()
                while 0 <= row < size and 0 <= column < size and text + grid[row][column] in beginnings:
                    text, cells = text + grid[row][column], (*cells, (row, column))
                    if text in wanted:
                        yield text, cells
                    row, column = row + down, column + across


def faults(puzzle):
    listed = {word["letters"]: word for word in puzzle["words"]}
    found = list(readings(puzzle["grid"], BLOCKED | set(listed)))
    spans = [set(cells) for text, cells in found if text in listed]
    for letters, word in listed.items():
        places = [cells for text, cells in found if text == letters]
        if len(set(map(frozenset, places))) != 1:
            yield f"{letters} lies in {len(places)} places"
        if (tuple(word["start"]), tuple(word["end"])) not in [(cells[0], cells[-1]) for cells in places]:
            yield f"{letters} is not where its answer says"
    for text, cells in found:
        if text in BLOCKED and not any(span.issuperset(cells) for span in spans):
            yield f"{text} is spelled at {cells[0]}"


def way_of(word):
    return tuple((end > start) - (end < start) for start, end in zip(word["start"], word["end"], strict=True))


def crossings(puzzle):
    cells = [cells for _, cells in readings(puzzle["grid"], {word["letters"] for word in puzzle["words"]})]
    lines = set(map(frozenset, cells))
    return sum(map(len, lines)) - len(frozenset().union(*lines))
