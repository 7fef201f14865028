import shutil

import pytest

import bookgen
from tests.support.books import SMALL, contents, givens, make_book, stored, write_spec


def spec(*sections, extra=""):
    return f"id: kept\ntitle: Kept\nfront_matter: []\n{extra}\nsections: [{', '.join(sections)}]"


def easy(count, title="Easy"):
    return f"{{title: {title}, difficulty: easy, count: {count}}}"


def test_a_change_of_words_or_layout_changes_no_puzzle(tmp_path):
    before = givens(make_book(tmp_path, spec(easy(6))))
    book = make_book(tmp_path, spec(easy(6, "Gentle"), extra="author: A"))
    assert givens(book) == before
    assert not list(book.glob("edition-*"))
    assert givens(make_book(tmp_path, spec(easy(6), extra="print: {trim: a5}"))) == before


def test_a_calendar_whose_puzzles_move_to_other_dates_says_so_and_keeps_its_edition(tmp_path, caplog):
    for first in (1, 2):
        days = f"calendar: {{from: 2027-01-0{first}, until: 2027-01-0{first + 2}}}"
        book = make_book(tmp_path, spec(easy(1), extra=days))
    assert "the dates of 3 of its 3 puzzles moved" in caplog.text
    assert stored(book, "edition-1.json")["puzzles"][0]["date"] == "2027-01-01"


def test_raising_a_count_only_adds_and_gives_the_book_that_a_first_build_would(tmp_path):
    before = givens(make_book(tmp_path / "grown", spec(easy(4), extra="seed: 3")))
    after = givens(make_book(tmp_path / "grown", spec(easy(9), extra="seed: 3")))
    assert set(before) < set(after)
    assert set(after) == set(givens(make_book(tmp_path / "new", spec(easy(9), extra="seed: 3"))))


def test_sections_of_one_recipe_each_keep_their_own_puzzles(tmp_path):
    before = givens(make_book(tmp_path, spec(easy(3, "A"), easy(3, "B"))))
    after = givens(make_book(tmp_path, spec(easy(2, "New"), easy(5, "A"), easy(3, "B"))))
    assert set(before[:3]) < set(after[2:7])
    assert before[3:] == after[7:]
    assert len(set(after)) == 10


@pytest.mark.parametrize(
    ("count", "options", "shared"), [(2, {}, 2), (4, {"fresh": True}, 0), (4, {"seed": 8}, 0)]
)
def test_an_edition_that_loses_puzzles_is_kept(tmp_path, count, options, shared):
    book = make_book(tmp_path, spec(easy(4), extra="seed: 7"))
    first = contents(book)
    make_book(tmp_path, spec(easy(count), extra="seed: 7"), **options)
    assert len(set(givens(book)) & set(givens(book, "edition-1.json"))) == shared
    again = bookgen.reprint(book / "edition-1.json", tmp_path / "again", workers=0)
    assert again.pdf.read_bytes() == first[again.pdf.relative_to(again.folder)]


def test_splitting_a_section_and_joining_it_again_loses_no_puzzle(tmp_path):
    before = set(givens(make_book(tmp_path, spec(easy(6)))))
    assert set(givens(make_book(tmp_path, spec(easy(2), easy(4, "More"))))) == before
    assert set(givens(make_book(tmp_path, spec(easy(6))))) == before


def test_another_seed_in_the_spec_gives_other_puzzles(tmp_path):
    before = givens(make_book(tmp_path, spec(easy(2), extra="seed: 1")))
    book = make_book(tmp_path, spec(easy(2), extra="seed: 2"))
    assert (stored(book)["seed"], set(givens(book)) & set(before)) == (2, set())


def test_a_seed_from_the_command_line_outlasts_the_one_in_the_spec(tmp_path):
    before = givens(make_book(tmp_path, SMALL, seed=99))
    assert givens(make_book(tmp_path, SMALL)) == before


def test_a_second_spec_cannot_take_an_id_but_a_renamed_one_can(tmp_path):
    book = make_book(tmp_path, SMALL, "first.yaml")
    before = contents(book)
    with pytest.raises(bookgen.InputError, match=r"second\.yaml.*already belongs.*first\.yaml"):
        make_book(tmp_path, SMALL, "second.yaml")
    assert contents(book) == before
    (tmp_path / "first.yaml").unlink()
    assert make_book(tmp_path, SMALL, "second.yaml") == book


def test_a_copied_project_owns_its_own_books(tmp_path):
    before = givens(make_book(tmp_path / "here"))
    shutil.copytree(tmp_path / "here", tmp_path / "there")
    assert givens(make_book(tmp_path / "there")) == before


def test_the_users_files_stay_and_outdated_ones_go(tmp_path):
    book = make_book(tmp_path, SMALL + "exports: [svg, png]")
    for name in ("svg/logo.svg", "puzzles.csv"):
        (book / name).write_text("mine")
    make_book(tmp_path, SMALL + "exports: [csv]")
    files = {path.as_posix(): data for path, data in contents(book).items()}
    assert set(files) == {"book.pdf", "edition.json", "puzzles.csv", "puzzles-1.csv", "svg/logo.svg"}
    assert files["puzzles-1.csv"] == files["svg/logo.svg"] == b"mine"


def test_a_reprint_cannot_take_the_id_of_another_specs_book(tmp_path):
    ours, theirs = make_book(tmp_path / "ours"), make_book(tmp_path / "theirs")
    with pytest.raises(bookgen.InputError, match="already belongs"):
        bookgen.reprint(theirs / "edition.json", ours.parent)


def test_a_damaged_edition_stops_a_build_and_fresh_keeps_it(tmp_path):
    book = make_book(tmp_path)
    (book / "edition.json").write_text('{"format": 1, "id"')
    with pytest.raises(bookgen.InputError, match="not a whole edition"):
        make_book(tmp_path)
    make_book(tmp_path, fresh=True)
    assert (book / "edition-1.json").read_text() == '{"format": 1, "id"'


def test_a_refused_book_leaves_nothing(tmp_path):
    with pytest.raises(bookgen.InputError, match=r"book\.yaml:1: title.*\n.*style\.fonts"):
        make_book(tmp_path, SMALL.replace("Small", "数独"))
    assert not (tmp_path / "output").exists()


def test_books_take_turns_through_a_file_of_puzzles(tmp_path):
    lines = [puzzle.givens for puzzle in bookgen.generate(5, "easy", seed=1)]
    write_spec(tmp_path, "\n".join(lines), "mine.txt")
    text = "title: {}\nsections: [{{from: mine.txt, count: 2}}]"
    first, second = (make_book(tmp_path, text.format(name), f"{name}.yaml") for name in "ab")
    assert (set(givens(first)), set(givens(second))) == (set(lines[:2]), set(lines[2:4]))
    assert set(givens(make_book(tmp_path, text.format("a"), "a.yaml"))) == set(lines[:2])
    assert stored(first)["spec"]["sections"][0]["from"] == "mine.txt"
    with pytest.raises(bookgen.JobError, match="only 1 of its 5"):
        make_book(tmp_path, text.format("c"), "c.yaml")


@pytest.mark.parametrize(
    ("sections", "extra", "said"),
    [
        ((easy(2, "New"), easy(4)), "", "the numbers of 4 of its 4 puzzles moved"),
        ((easy(3),), "", "1 of its 4 puzzles went"),
        ((easy(4),), "hints: true", "the page count went from"),
    ],
)
def test_a_change_that_a_reader_would_notice_is_said_and_the_edition_kept(
    tmp_path, caplog, sections, extra, said
):
    before = (make_book(tmp_path, spec(easy(4))) / "edition.json").read_bytes()
    book = make_book(tmp_path, spec(*sections, extra=extra))
    assert said in caplog.text
    assert (book / "edition-1.json").read_bytes() == before


def test_an_edition_with_a_changed_given_prints_nothing(tmp_path):
    book = make_book(tmp_path)
    path, puzzle = book / "edition.json", givens(book)[2]
    digit = puzzle.strip(".")[0]
    path.write_text(path.read_text().replace(puzzle, puzzle.replace(digit, str(int(digit) % 9 + 1), 1)))
    before = contents(book)
    for command in (lambda: make_book(tmp_path), lambda: bookgen.reprint(path, book.parent, workers=0)):
        with pytest.raises(bookgen.InputError, match=r"edition\.json: puzzle 3: "):
            command()
    assert contents(book) == before


def test_a_mended_subtitle_is_told_which_id_keeps_the_puzzles(tmp_path, caplog):
    before = givens(make_book(tmp_path, SMALL + "subtitle: Puzles"))
    make_book(tmp_path, SMALL.replace("Small", "Other"), "other.yaml")
    assert not caplog.text
    make_book(tmp_path, SMALL + "subtitle: Puzzles")
    assert "small-puzzles is a new book" in caplog.text
    assert "`id: small-puzles`" in caplog.text
    assert givens(make_book(tmp_path, SMALL + "subtitle: Puzzles\nid: small-puzles")) == before


@pytest.mark.parametrize("other", ["a/other.yaml", "b/book.yaml", "far/away/book.yaml"])
def test_a_book_stays_its_specs_when_the_output_folder_moves(tmp_path, other):
    before = givens(make_book(tmp_path / "a"))
    claimant = write_spec(tmp_path, SMALL.replace("6", "5"), other)
    (tmp_path / "far/away").mkdir(parents=True, exist_ok=True)
    out = (tmp_path / "a/output").rename(tmp_path / "far/away/output")
    with pytest.raises(bookgen.InputError, match="already belongs"):
        bookgen.build(claimant, out, workers=0)
    assert givens(bookgen.build(tmp_path / "a/book.yaml", out, workers=0).folder) == before


def test_on_another_machine_a_book_still_knows_its_spec(tmp_path, monkeypatch):
    book = make_book(tmp_path)
    before = givens(book)
    monkeypatch.setattr("bookgen.store.owners.user_state_path", lambda *_, **__: tmp_path / "state")
    for name in ("twin.yaml", "elsewhere/twin.yaml"):
        with pytest.raises(bookgen.InputError, match="already belongs"):
            make_book(tmp_path, SMALL, name)
    (tmp_path / "book.yaml").unlink()
    assert givens(make_book(tmp_path, SMALL, "twin.yaml")) == before
