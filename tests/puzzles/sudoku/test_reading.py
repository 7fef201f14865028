import json
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bookgen.errors import Problem
from bookgen.puzzles.api.grade import Entry
from bookgen.puzzles.sudoku import formats
from bookgen.puzzles.sudoku.formats import read_entries
from bookgen.puzzles.sudoku.puzzle import DIGITS, Cage, Grid
from bookgen.puzzles.sudoku.shape import BOXES, shape_of


def solved(size=9, shift=0):
    rows, columns = BOXES[size]
    cells = (divmod(cell, size) for cell in range(size * size))
    return "".join(
        DIGITS[(row % rows * columns + row // rows + column + shift) % size] for row, column in cells
    )


def dug(solution, phase=0):
    return "".join(digit if (cell * cell + phase) % 7 < 2 else "." for cell, digit in enumerate(solution))


SOLUTIONS = [solved(), solved(shift=4)]
PUZZLES = [dug(SOLUTIONS[0]), dug(SOLUTIONS[1], 3)]
FIRST, SECOND = PUZZLES


def read(text, encoding="utf-8"):
    return list(read_entries(text.encode(encoding), "in.txt"))


def givens(text, encoding="utf-8"):
    return [item.grid.givens if isinstance(item, Entry) else str(item) for item in read(text, encoding)]


def zeros(puzzle):
    return puzzle.replace(".", "0")


def rows(puzzle, size=9):
    return [puzzle[start : start + size] for start in range(0, len(puzzle), size)]


def ruled(puzzle, row_format, rule):
    lines = [row_format.format(*row) for row in rows(puzzle)]
    return "\n".join([*lines[:3], rule, *lines[3:6], rule, *lines[6:]])


def ipuz_of(puzzle, *kinds, size=9, **fields):
    cells = [[int(cell) for cell in row] for row in rows(zeros(puzzle), size)]
    kind = [f"http://ipuz.org/sudoku{each}#1" for each in ("", *kinds)]
    return {"version": "http://ipuz.org/v2", "kind": kind, "puzzle": cells, **fields}


FORMS = {
    "dots": lambda p: p,
    "zeros": zeros,
    "dashes": lambda p: p.replace(".", "-"),
    "autocorrected dots": lambda p: p.replace("...", "…"),
    "full width": lambda p: "".join(chr(ord(cell) + 0xFEE0) for cell in p),
    "rating": lambda p: f"{p} 1.2",
    "hash and rating": lambda p: f"0000183b305c {zeros(p)}  1.2",
    "long id": lambda p: f"12345678901234567890,{p}",
    "count and solution": lambda p: f"{p}:1:{SOLUTIONS[PUZZLES.index(p)]}",
    "solution first": lambda p: f"{SOLUTIONS[PUZZLES.index(p)]},{p}",
    "hash in a label": lambda p: f"Reader puzzle #2: {p}",
    "address": lambda p: f"https://example.com/play?bd={zeros(p)}&x=1",
    "remark": lambda p: f"  {p} # from a friend, 2.5 stars",
    "quoted": lambda p: f'"{zeros(p)}";"easy"',
    "kept as text": lambda p: f'="{zeros(p)}"',
    "values": lambda p: ",".join(zeros(p)),
    "values and level": lambda p: ", ".join(p) + ", easy, 1.5",
    "empty values": lambda p: ";".join(p).replace(".", ""),
    "values with points": lambda p: ",".join(f"{cell}.0" for cell in zeros(p)),
    "values and solution": lambda p: ",".join(zeros(p) + SOLUTIONS[PUZZLES.index(p)]),
    "rows on a line": lambda p: "/".join(rows(p)),
    "nested lists": lambda p: str([[int(cell) for cell in row] for row in rows(zeros(p))]),
    "nine lines": lambda p: "\n".join(rows(p)),
    "numbered grids": lambda p: "\n12\n" + "\n".join(rows(zeros(p))),
    "titled grids": lambda p: "Grid 01\n" + "\n".join(rows(zeros(p))),
    "double spaced": lambda p: "\n\n".join(rows(p)),
    "spreadsheet grid": lambda p: "\n".join(",".join(row).replace(".", "") for row in rows(p)) + "\n,,,,,,,,",
    "separator after rows": lambda p: "".join(",".join(row).replace(".", "") + ",\n" for row in rows(p)),
    "json with points": lambda p: json.dumps({"board": [float(cell) for cell in zeros(p)]}),
    "sdk": lambda p: "#AAuthor\n#D2.5\n[Puzzle]\n" + "\n".join([*rows(p), "[State]", *rows(SOLUTIONS[0])]),
    "ss": lambda p: ruled(p, "{}{}{}|{}{}{}|{}{}{}", "-----------"),
    "old ss": lambda p: ruled(p.replace(".", "X"), "{}{}{}!{}{}{}!{}{}{}", "---!---!---"),
    "framed": lambda p: "*-----------*\n" + ruled(p, "|{}{}{}|{}{}{}|{}{}{}|", "|---+---+---|"),
    "boxed": lambda p: ruled(p, "│ {} {} {} │ {} {} {} │ {} {} {} │", "├───────┼───────┼───────┤"),
    "bands apart": lambda p: ruled(p, "{} {} {}  {} {} {}  {} {} {}", "") + "\n",
    "numbered closely": lambda p: "1001\n" + "\n".join(rows(p)),
    "ipuz": lambda p: json.dumps(ipuz_of(p)),
    "ipuz on lines": lambda p: json.dumps(ipuz_of(p)).replace("],", "],\n"),
    "solution named first": lambda p: json.dumps({"grid": SOLUTIONS[PUZZLES.index(p)], "task": p}),
    "json": lambda p: json.dumps({"size": 9, "variants": [], "givens": p}),
    "indented json": lambda p: json.dumps({"title": "}", "Puzzle": p}, indent=1),
    "json numbers": lambda p: json.dumps({"board": [[int(cell) for cell in row] for row in rows(zeros(p))]}),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("before", "newline"), [("", "\n"), ("My puzzles, 2027\n2\n\n# easy\n", "\r\n")])
def test_every_form_gives_the_same_puzzles(form, before, newline):
    text = before + "\n".join(map(FORMS[form], PUZZLES))
    assert givens(text.replace("\n", newline)) == PUZZLES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_encodings(encoding):
    assert givens(f"{FIRST}\n# très facile\n{SECOND}\n", encoding) == PUZZLES


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("quizzes,solutions", lambda p: f"{zeros(p)},{SOLUTIONS[0]}"),
        ("sep=;\nNo;Note; Puzzle ", lambda p: f'1;"two\nlines; of text";{p}'),
        ("puzzle,cells", lambda p: f"7,{p}"),
        (
            "id," + ",".join(f"r{r}c{c}" for r in range(9) for c in range(9)),
            lambda p: "1," + ",".join(zeros(p)),
        ),
        (",".join(map(str, range(81))), lambda p: ",".join(zeros(p))),
        ("number\tpage\tkind\tgivens", lambda p: f"1\t3\tklondike\t\n2\t4\tsudoku\t'{zeros(p)}"),
    ],
)
def test_tables(header, row):
    assert givens("\n".join([header, *map(row, PUZZLES), ",,", "Total,2"])) == PUZZLES


@pytest.mark.skipif(not shutil.which("qqwing"), reason="qqwing is not installed")
@pytest.mark.parametrize("form", ["--one-line", "--compact", "--readable", "--csv"])
@pytest.mark.parametrize(
    "extras", ["", "--solution", "--solution --stats --timer --count-solutions --instructions"]
)
def test_what_qqwing_prints(form, extras):
    def qqwing(*options, text=None):
        return subprocess.run(
            ["qqwing", *options], input=text, capture_output=True, text=True, check=True
        ).stdout

    puzzles = qqwing("--generate", "2", "--one-line")
    printed = qqwing("--solve", "--puzzle", "--nosolution", form, *extras.split(), text=puzzles)
    assert givens(printed) == puzzles.split()


@pytest.mark.parametrize("size", BOXES)
@pytest.mark.parametrize(
    "form", [lambda p, _: p, lambda p, _: f"{p} easy", lambda p, size: "\n".join(rows(p, size)) + "\n"]
)
def test_other_sizes(size, form):
    puzzles = [dug(solved(size, shift)) for shift in range(16)]
    found = read("\n".join(form(puzzle, size) for puzzle in puzzles))
    assert [entry.grid for entry in found] == [Grid(size=size, givens=puzzle) for puzzle in puzzles]


def test_samurai_on_a_line():
    inside = set(shape_of(9, ("samurai",)).cells)
    cells = "".join("." if cell in inside else " " for cell in range(441))
    assert read(cells)[0].grid == Grid(size=9, variants=("samurai",), givens=cells)


KILLER = {
    "size": 4,
    "variants": ["killer", "jigsaw"],
    "givens": "." * 16,
    "regions": "AAABACBBCCDBCDDD",
    "cages": [{"sum": 5, "cells": [cell, cell + 1]} for cell in range(0, 16, 2)],
}


def test_variants_from_json_and_csv_agree():
    cages = tuple(Cage(5, (cell, cell + 1)) for cell in range(0, 16, 2))
    grid = Grid(
        size=4, variants=("jigsaw", "killer"), givens="." * 16, regions=KILLER["regions"], cages=cages
    )
    written = " ".join(f"5={cell}+{cell + 1}" for cell in range(0, 16, 2))
    table = f"size,variants,givens,regions,cages\n4,jigsaw killer,{grid.givens},{grid.regions},{written}"
    assert [entry.grid for entry in read(json.dumps(KILLER)) + read(table)] == [grid, grid]


def test_an_edition_gives_its_sudoku():
    edition = {
        "format": 1,
        "puzzles": [{"number": 1, "kind": "freecell", "page": 3}, {"kind": "sudoku", "givens": FIRST}],
    }
    assert givens(json.dumps(edition, indent=2)) == [FIRST]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("5.3E+80", "spreadsheet"),
        ("5,30070000600195E+80", "spreadsheet"),
        (f"5.3E+80,{SOLUTIONS[0]}", "spreadsheet"),
        ("#VALUE!", "spreadsheet"),
        (zeros(SECOND).lstrip("0"), "leading zeros"),
        (zeros(SECOND).lstrip("0") + f",{SOLUTIONS[1]}", "leading zeros"),
        ("1" + "0" * 30 + "2" * 33, "leading zeros"),
        ("530070000600195" + "0" * 66, "rounded"),
        (FIRST[:78] + " 1.2", "78 cells"),
        (FIRST[:40], "40 cells"),
        (FIRST + "1", "82 cells"),
        (FIRST[:4] + "o" + FIRST[5:], "'o' in cell 5"),
        (FIRST[:4] + "A" + FIRST[5:], "'A' in cell 5"),
        (f"{FIRST} {SECOND}", "more than one"),
        (",".join("7" + zeros(FIRST)), "82 cells"),
        (",".join(zeros(FIRST)[:80]), "80 cells"),
        ("n/a," + ",".join(FIRST[1:]), "'a' in cell 1"),
        ("SUDOKURWZ" * 9, "form that is not read"),
        ("3x3:a8c4_6a5_3f9e9c2a7_2b3b6a1b8b5a5b6b1_7a7c6e3f7_2a6_5c1a", "form that is not read"),
        ("3x3:g5_7a7b6_3d1c5_8_3_6_7_5_9a4c2i1c2a5_8_9_3_4_8_7c6d5_8b7a5_2g", "form that is not read"),
        ("2x2:a1b2c3_4f", "form that is not read"),
        ("S..D.K..U", "form that is not read"),
        (SOLUTIONS[1], "no blank"),
        (json.dumps({"grid": SOLUTIONS[1]}), "no blank"),
        (f"{SECOND} {''.join(sorted(SOLUTIONS[0]))}", "more than one"),
        (FIRST.translate(str.maketrans("123456789", "012345678")), "0 may be a digit"),
        (json.dumps({"kind": "kiler", "puzzle": FIRST}), "not sudoku"),
        (json.dumps({"kind": ["http://ipuz.org/crossword#1"]}), "crossword"),
        (json.dumps({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": 7}), "malformed"),
        (FIRST[:5], "5 cells"),
        ("row one: 53..7....", "part of a grid"),
        ("\n".join(rows(FIRST)[:8]), "8 rows"),
        ("\n".join(rows(zeros(SECOND))).lstrip("0"), "leading zeros"),
        ("\n".join(rows("l" + FIRST[1:])), "'l' in cell 1"),
        (json.dumps({"givens": FIRST})[:-9], "not valid JSON"),
        ('{"a":' * 5000, "not valid JSON"),
        (json.dumps({"givens": 5.3e80}), "spreadsheet"),
        (json.dumps({"solution": SOLUTIONS[0]}), "no puzzle"),
        (json.dumps({"givens": FIRST, "variants": ["diagonl"]}), "no variant"),
        (json.dumps({"givens": FIRST, "variants": ["samurai"]}), "21 rows"),
        (json.dumps({"givens": FIRST, "size": 6}), "a 6x6 has 36"),
        (json.dumps({**KILLER, "variants": ["hyper"]}), "no hyper 4x4"),
        (json.dumps({**KILLER, "regions": "A" * 16}), "regions"),
        (json.dumps({**KILLER, "cages": KILLER["cages"][1:]}), "every cell once"),
        (json.dumps({**KILLER, "cages": [7]}), "needs a sum"),
        (json.dumps({**KILLER, "cages": [{"sum": 40, "cells": list(range(16))}]}), "no cage of 16"),
        ("1" * (formats.LONGEST_LINE + 1), "characters"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_puzzle_is_named_and_its_neighbours_are_kept(line, cause):
    before, problem, after = read(f"{zeros(FIRST)}\n\n{line}\n{SECOND}\n")
    assert (before.grid.givens, after.grid.givens) == (FIRST, SECOND)
    assert problem.place == "in.txt:3"
    assert cause in problem.cause
    assert problem.fix


def test_a_missing_row_is_not_made_good_from_the_next_grid():
    problem, entry = read("\n".join([*rows(FIRST)[1:], "", *rows(SECOND)]))
    assert (problem.place, entry) == ("in.txt:1", Entry("in.txt:10", Grid(size=9, givens=SECOND)))


@pytest.mark.parametrize("row", [f",{SOLUTIONS[0]}", f"5.3E+80,{SOLUTIONS[0]}", f'{FIRST},"open'])
def test_a_table_never_offers_the_solution_or_swallows_a_row(row):
    (problem,) = read(f"Puzzle,Solution\n{row}")
    assert isinstance(problem, Problem)
    assert problem.place == "in.txt:2"


def test_a_solution_is_passed_over_only_after_its_puzzle():
    assert givens(f"{FIRST}\n{SOLUTIONS[0]}\n{SECOND}") == PUZZLES
    assert "in.txt:1: this grid has no blank" in givens(f"{SOLUTIONS[0]}\n{FIRST}")[0]


def test_a_map_after_its_puzzle_makes_a_jigsaw():
    regions = KILLER["regions"].translate(str.maketrans("ABCD", "1234"))
    text = "\n".join(["4 4", *map(" ".join, rows("1---" + "-" * 8 + "--2-" + regions, 4))])
    (entry,) = read(text)
    assert entry.grid == Grid(size=4, variants=("jigsaw",), givens="1.............2.", regions=regions)


def test_dashes_are_an_empty_row_only_where_a_dash_is_the_blank():
    puzzle = FIRST[:54] + "." * 9 + FIRST[63:]
    assert givens("\n".join(rows(puzzle.replace(".", "-")))) == [puzzle]
    assert givens(ruled(puzzle, "{}" * 9, "-" * 9)) == [puzzle]


@pytest.mark.parametrize(
    "form",
    [
        lambda p: p.replace("G", "0"),
        lambda p: "\n".join(rows(p.replace("G", "0").replace(".", "-").lower(), 16)),
        lambda p: "\n".join(rows((p + solved(16)).replace("G", "0"), 16)),
        lambda p: "\n".join(
            ",".join(str(DIGITS.find(each) + 1 or "") for each in row) for row in rows(p, 16)
        ),
        lambda p: " ".join(str(DIGITS.find(each) + 1) for each in p),
    ],
)
def test_a_16x16_in_other_alphabets(form):
    puzzle = dug(solved(16))
    assert "G" in puzzle
    assert givens(form(puzzle)) == [puzzle]


def test_ipuz_variants_and_charsets():
    def places(cells):
        return [[cell % 4 + 1, cell // 4 + 1] for cell in cells]

    zones = [{"cells": places(at for at in range(16) if KILLER["regions"][at] == name)} for name in "ABCD"]
    cages = [{"value": 5, "rect": [x, y, x + 1, y]} for y in range(1, 5) for x in (1, 3)]
    ipuz = ipuz_of("." * 16, "/jigsawsudoku", "/killersudoku", size=4, boxes=False, zones=zones, cages=cages)
    same = {**KILLER, "regions": KILLER["regions"].translate(str.maketrans("ABCD", "1234"))}
    assert read(json.dumps(ipuz)) == read(json.dumps(same))
    assert "zones" in givens(json.dumps(ipuz_of(FIRST, zones=zones)))[0]
    letters = [["W", "-", {"given": "R"}, None], *[["-"] * 4] * 3]
    wordoku = ipuz_of("", "/wordoku", charset="WORD", empty="-") | {"puzzle": letters}
    assert givens(json.dumps(wordoku)) == ["1.3" + "." * 13]


def test_a_quote_or_a_saved_game_never_swallows_a_puzzle():
    assert "takes in 2 lines" in givens(f'puzzle,note\n{FIRST[:80]},"open\n{SECOND},shut"')[0]
    assert givens(f"[State]\n{FIRST.replace('.', '-')}\n" + "\n".join(rows(SECOND))) == PUZZLES


def test_a_puzzle_in_a_comment_is_mentioned(caplog):
    assert givens(f"# {FIRST}\n{SECOND}") == [SECOND]
    assert "in.txt:1" in caplog.text
    assert givens(f"#1 {FIRST}\n#2: {SECOND.replace('.', '-')}") == PUZZLES


@pytest.mark.parametrize(
    "title",
    [
        "Exported 2027-01-31 12:30:45 by bookgen 0.1.0, 1000 puzzles",
        "31.01.2027",
        "Page 1000",
        "16x16",
        "**Puzzle 1**",
        "Sudoku, easy",
        "=" * 81,
        "-" * 81,
        "- " * 40,
        "." * 30,
        "数独" * 40,
    ],
)
@pytest.mark.parametrize("form", ["dots", "spreadsheet grid"])
def test_titles_are_passed_over(title, form):
    assert givens("\n".join(f"{title}\n{FORMS[form](puzzle)}" for puzzle in PUZZLES)) == PUZZLES


@pytest.mark.parametrize(
    ("data", "cause"), [(b"", "no puzzle"), (b"Puzzle,\n", "no puzzle"), (b"PK\x03\x04\0", "not a text file")]
)
def test_files_without_puzzles(data, cause):
    (problem,) = read_entries(data, "in.txt")
    assert cause in problem.cause


@st.composite
def disguised(draw):
    """A puzzle in any alphabet, cut up and labelled in any way, with what a reader should make of it."""
    size = draw(st.sampled_from([4, 6, 9, 9, 16]))
    puzzle = dug(solved(size, draw(st.integers(0, 8))), draw(st.integers(0, 1)))
    blank = draw(st.sampled_from(".0-_*x?o~"))
    step = draw(st.sampled_from([1, BOXES[size][1], size, size * size]))
    between = draw(st.sampled_from(["", " ", ",", ";", "\t", "|", "/", ", ", ":", "&"]))
    before = draw(
        st.sampled_from(["", "Monday: ", "No. #7 ", "Total ", "1. Round: ", "sudoku,", "[State] ", "<b>"])
    )
    after = draw(st.sampled_from(["", " # easy", ",1.5", "</b>", '"', " 2027-01-31"]))
    return before + between.join(rows(puzzle.replace(".", blank), step)) + after, puzzle


@settings(max_examples=400, derandomize=True, deadline=None)
@given(disguised(), st.sampled_from(["", "puzzle,note", "[State]", "Grid 1"]))
def test_a_line_that_holds_a_puzzle_is_read_rightly_or_refused_by_its_number(written, above):
    line, puzzle = written
    found = read(f"{above}\n{line}\n")
    assert [item.place for item in found] == ["in.txt:2"]
    assert all(isinstance(item, Problem) or item.grid.givens == puzzle for item in found)


@given(st.sampled_from(sorted(FORMS)), st.data())
def test_a_slip_never_crashes_or_passes_in_silence(form, data):
    text = FORMS[form](FIRST)
    at = data.draw(st.integers(0, len(text) - 1))
    slip = data.draw(st.sampled_from(["", "o", " ", ",", "\n", "5", '"', "é"]))
    found = read(f"{SECOND}\n{text[:at]}{slip}{text[at + 1 :]}")
    assert found[0].grid.givens == SECOND
    assert len(found) >= 2


def test_public_collections(shared_data):
    for path in sorted((shared_data / "sudoku").iterdir()):
        found = list(read_entries(path.read_bytes(), path.name))
        assert all(isinstance(entry, Entry) for entry in found)
        assert len(found) == len(path.read_text().splitlines()) - (path.suffix == ".csv")
