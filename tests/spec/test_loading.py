import datetime

import pytest

from bookgen import InputError, load_spec
from bookgen.spec.resolving import id_of, resolve
from tests.support.books import write_spec

SECTIONS = "sections: [{difficulty: easy, count: 4}]\n"
CLEAN = """\
title: Sunday
print: {printer: kdp, trim: 6x9in}
hints: true
sections:
  - {difficulty: easy, count: 4, per_page: 2, days: [sat, sun]}
  - {kind: match3, count: 1}
"""


def load(folder, text):
    return load_spec(write_spec(folder, text))


def problems(folder, text):
    with pytest.raises(InputError) as raised:
        load(folder, text)
    return raised.value.problems


@pytest.mark.parametrize(
    "title", ["No", "1984", "1.10", "010", "12:30", "Q&A <ages 6-8>", "Łukasz", "Sets {a} and {0}", "C# fun"]
)
def test_text_is_kept_as_typed(tmp_path, title):
    spec = load(tmp_path, f"title: {title}  # the name\n{SECTIONS}")
    assert resolve(spec, datetime.date(2027, 1, 2)).title == title


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        f"---\n\n{CLEAN}\n\n---\n".encode(),
        CLEAN.replace("easy", "Easy").replace("kdp", "KDP").replace("true", "Yes").encode(),
        CLEAN.replace("title", "Title").replace("per_page", "Per Page").replace("match3", "Match-3").encode(),
        CLEAN.replace("[sat, sun]", "'Saturday, SUN'").encode(),
        CLEAN.replace("[sat, sun]", "Weekend").encode(),
        CLEAN.replace("[sat, sun]", "[sat - sun]").encode(),
        f"{CLEAN}  -\nauthor:\nsubtitle: null\n".encode(),
    ],
)
def test_how_a_file_is_saved_or_typed_makes_no_difference(tmp_path, saved):
    (tmp_path / "saved.yaml").write_bytes(saved)
    assert load_spec(tmp_path / "saved.yaml").model_dump() == load(tmp_path, CLEAN).model_dump()


def test_every_problem_comes_at_once_with_its_line_and_fix(tmp_path):
    found = problems(
        tmp_path,
        """\
        title: Sudoku #1
        trim: a4
        hints: true
        hints: false
        sections:
          - dificulty: easy
            count: ten
          - {difficulty: esy, count: 1}
          - {kind: klondyke}
          - {count: 1, per_page: 0}
        """,
    )
    assert [int(problem.place.rpartition(":")[2]) for problem in found] == [1, 2, 4, 6, 7, 8, 9, 10]
    fixes = [
        '"Sudoku #1"',
        "under `print:`",
        "keep one",
        "mean difficulty?",
        "digits",
        "easy?",
        "klondike?",
        "1 or more",
    ]
    assert all(problem.fix and fix in problem.fix for problem, fix in zip(found, fixes, strict=True))


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("title: Sudoku: Volume 1", 'title: "Sudoku: Volume 1"'),
        ("title: {count} puzzles", 'title: "{count} puzzles"'),
        ("title: {count}", "quotes"),
        ("title: #1 Sudoku", "unquoted #"),
        ("title: Sudoku # 2 for kids", "unquoted #"),
        ("title: &More puzzles", "drops a first word"),
        ("title: !Wow puzzles", "drops a first word"),
        ("title: T\nprint:\n\ttrim: a4", "tab"),
        ("title: T\nprint:\n\u00a0\u00a0trim: a4", "book.yaml:3: this line has a no-break"),
        ("title: T\nexports:\n\u00a0\u00a0- {csv: a}", "book.yaml:3: this line has a no-break"),
        ("title: “Sudoku: Volume 2”", 'title: "Sudoku: Volume 2"'),
        ("title: “Sudoku #2”", 'title: "Sudoku #2"'),
        ("title: T\nprize: 9", "use one of: title, subtitle"),
        ("title: T\nabout_author: Me", "use one of: title, subtitle"),
        ("title：Sudoku", "full-width colon"),
        ("title:\u00a0Sudoku", "non-breaking"),
        ("```yaml\ntitle: T", "Markdown fence"),
        ("title:Sudoku", "title: Sudoku"),
        ("My book\ntitle: T", "no key"),
        ("titel: T", "did you mean title?"),
        ("title: ''", "empty"),
        ("title: T\ncover: {color: #1d3557}", 'color: "#1d3557"'),
        ("title: T\ncover:\n  color: #1d3557", 'color: "#1d3557"'),
        ("title: T\ncover: {blurb: Fun, and more fun}", "comma"),
        ("title: T\nisbn: 978-0-306-40615-8", "not a valid ISBN"),
        ("title: T\ndate: 01/02/2027", "year first"),
        ("title: T\nid: ../outside", "cannot name the book's folder"),
        ("title: T\nid: history.sqlite", "cannot name the book's folder"),
        ("title: T\nstyle: {fonts: [gone.ttf]}", "no file"),
        ("title: T\nwords: {nonsense: x}", "no such word"),
        ("title: T\nextends: book.yaml", "circle"),
        ("title: T\nextends: ~gone.yaml", "cannot read"),
        ("title: " + "[" * 900 + "]" * 900, "nested"),
        ("exports: " + "[" * 400_000, "nest"),
        ("title: &a [*a]", "nested"),
    ],
    ids=lambda text: text[:40],
)
def test_a_slip_is_refused_with_its_cause(tmp_path, line, said):
    (problem,) = problems(tmp_path, f"{line}\n{SECTIONS}")
    assert said in str(problem)
    assert "book.yaml:" in problem.place


def test_text_inside_braces_and_indented_paragraphs_are_kept(tmp_path):
    text = "title: T\nintroduction: |\n  a\n  \u3000b: c\nsections: [{title: Ready?, count: 4}]"
    spec = load(tmp_path, text)
    assert (spec.sections[0].title, spec.introduction) == ("Ready?", "a\n\u3000b: c")


def test_an_imported_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("bookgen.fields.MAX_FILE_BYTES", 80)
    (tmp_path / "a.txt").write_text("1" + "." * 80)
    (problem,) = problems(tmp_path, "title: T\nsections: [{from: a.txt}]")
    assert "larger than" in problem.cause


def test_a_name_too_long_for_a_file_is_bad_input(tmp_path):
    name = "x" * 300
    for spec in (tmp_path / name, {"title": "T", "logo": name, "sections": [{"count": 1}]}):
        with pytest.raises(InputError, match=name):
            load_spec(spec)


def test_an_alias_bomb_is_refused(tmp_path):
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 10)]
    (problem,) = problems(tmp_path, "\n".join(["l0: &l0 x", *levels]))
    assert "aliases" in problem.cause


def test_a_file_in_another_encoding_is_told_to_use_utf8(tmp_path):
    (tmp_path / "book.yaml").write_bytes(f"title: Rätsel\n{SECTIONS}".encode("cp1252"))
    with pytest.raises(InputError, match="save it as UTF-8"):
        load_spec(tmp_path / "book.yaml")


def test_a_point_in_a_count_is_not_taken_for_a_decimal(tmp_path):
    (problem,) = problems(tmp_path, "title: T\nsections: [{count: 1.000}]")
    assert "not a whole number" in problem.cause


@pytest.mark.parametrize("counts", [[200_001], [150_000, 150_000]])
def test_counts_past_the_limit_are_refused(tmp_path, counts):
    (problem,) = problems(tmp_path, f"title: T\nsections: {[{'count': count} for count in counts]}")
    assert "200,000" in problem.cause


def test_extends_merges_maps_replaces_lists_and_keeps_paths_with_their_file(tmp_path):
    base = "author: A\nprint: {printer: kdp, trim: a4}\nstyle: {fonts: [f.ttf]}\nsections: [{count: 1}]"
    write_spec(tmp_path, base, "house/style.yaml")
    (tmp_path / "house/f.ttf").touch()
    spec = load(
        tmp_path, f"extends: house/style.yaml\ntitle: T\nauthor:\nprint: {{paper: cream}}\n{SECTIONS}"
    )
    assert (spec.print.printer, spec.print.paper, spec.author, spec.count) == ("kdp", "cream", None, 4)
    assert spec.style.fonts == (tmp_path / "house/f.ttf",)


def test_a_problem_in_an_extended_file_names_that_file(tmp_path):
    write_spec(tmp_path, "print:\n  paper: pink", "base.yaml")
    (problem,) = problems(tmp_path, f"extends: base.yaml\ntitle: T\nprint: {{trim: a4}}\n{SECTIONS}")
    assert problem.place.endswith("base.yaml:2")


def test_merge_keys_share_options_between_sections(tmp_path):
    spec = load(tmp_path, "title: T\nsections:\n- &a {count: 2, per_page: 1}\n- {<<: *a, count: 3}")
    assert [(section.count, section.per_page) for section in spec.sections] == [(2, 1), (3, 1)]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("../../etc/passwd", "etc-passwd"),
        ("Rätsel für {date}", "ratsel-fur"),
        ("{count} of Ada's Best", "of-adas-best"),
        ("数独 1", "数独-1"),
        ("...", "book"),
        ("CON", "con-book"),
    ],
)
def test_a_title_gives_one_plain_folder_name(tmp_path, title, expected):
    assert id_of(load(tmp_path, f'title: "{title}"\n{SECTIONS}')) == expected


def test_long_titles_that_differ_at_the_end_get_different_ids(tmp_path):
    ids = {id_of(load(tmp_path, f"title: {'Sudoku ' * 30}{volume}\n{SECTIONS}")) for volume in (1, 2)}
    assert len(ids) == 2
    assert max(map(len, ids)) <= 60


def test_resolving_fills_placeholders_in_the_language_and_keeps_that_days_sections(tmp_path):
    text = 'title: "{count} am {date}"\nlanguage: de\nsections: [{count: 2}, {count: 3, days: sat}]'
    spec = load(tmp_path, text)
    assert resolve(spec, datetime.date(2027, 1, 2)).title == "5 am 2. Januar 2027"
    assert resolve(spec, datetime.date(2027, 3, 1)).title == "2 am 1. März 2027"


@pytest.mark.parametrize(
    ("typed", "saved"), [("a.yaml", "a.yaml.txt"), ("a.yaml", "a.yaml.rtf"), ("a", "a.yaml")]
)
def test_a_file_with_a_hidden_ending_is_named(tmp_path, typed, saved):
    with pytest.raises(InputError, match="check the path"):
        load_spec(tmp_path / typed)
    write_spec(tmp_path, name=saved)
    with pytest.raises(InputError, match=f"if you mean .*{saved},"):
        load_spec(tmp_path / typed)
