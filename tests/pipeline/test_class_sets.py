import random
import shutil
from collections import defaultdict

import pypdfium2
import pytest

import bookgen
from bookgen.errors import InputError
from bookgen.pipeline.choosing.dealing import deal
from bookgen.puzzles.api.registry import KINDS
from tests.support.books import givens, make_book, stored

NAMES = ["Ada Lovelace", "<b>Ben</b> {count}", "Zoë", "Emma 2"]


def class_set(folder, names=NAMES, sections="{size: 6, difficulty: easy, count: 2}", more=""):
    (folder / "class.txt").write_text("\n".join(names), encoding="utf-8")
    return make_book(folder, f"title: Class\nseed: 1\ncopies: class.txt\nsections: [{sections}]\n{more}")


def sheets(book, field="givens"):
    edition, found = stored(book), defaultdict(list)
    for puzzle in edition["puzzles"]:
        found[edition["spec"]["copies"][puzzle["copy"] - 1]].append(puzzle[field])
    return found


def is_even(efforts):
    totals = list(map(sum, efforts))
    return max(totals) <= 1.1 * min(totals)


def texts(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def test_each_pupil_has_a_named_sheet_of_their_own_and_reprints_without_the_file(tmp_path):
    book = class_set(tmp_path)
    *pages, key = texts(book / "book.pdf")
    assert [[name for name in NAMES if name in page] for page in pages] == [[name] for name in NAMES]
    assert all(key.count(name) == 2 for name in NAMES)
    assert len(set(givens(book))) == 8
    assert is_even(sheets(book, "effort").values())
    (tmp_path / "class.txt").unlink()
    again = bookgen.reprint(book / "edition.json", tmp_path / "again", workers=0)
    assert again.pdf.read_bytes() == (book / "book.pdf").read_bytes()


def test_pupils_keep_their_sheets_as_others_come_go_or_are_respelt(tmp_path):
    before = sheets(class_set(tmp_path))
    grown = class_set(tmp_path, ["Aaron", *reversed(NAMES)])
    assert {name: sheets(grown)[name] for name in NAMES} == before
    assert is_even(sheets(grown, "effort").values())
    after = sheets(class_set(tmp_path, ["Aaron", "Zoe", *NAMES[:2], NAMES[3]]))
    assert after["Zoe"] == before["Zoë"]
    assert sheets(class_set(tmp_path, NAMES[3:])) == {NAMES[3]: before[NAMES[3]]}


@pytest.mark.parametrize("count", [1, 5])
def test_sheets_stay_even_when_their_count_changes(tmp_path, count):
    class_set(tmp_path, sections="{difficulty: any, count: 3}")
    book = class_set(tmp_path, sections=f"{{difficulty: any, count: {count}}}")
    assert is_even(sheets(book, "effort").values())


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_makes_an_even_set_that_verifies(tmp_path, kind):
    words = "from: clues.csv, " if kind == "crossword" else ""
    clues = [f"{word},A {word[0]} tree" for word in ["alder", "cedar", "elder", "larch", "maple", "poplar"]]
    (tmp_path / "clues.csv").write_text("\n".join(["word,clue", *clues]))
    caption = 'style: {caption: "{level} {meter} no. {number}"}'
    book = class_set(tmp_path, NAMES[:3], f"{{kind: {kind}, {words}count: 1}}", caption)
    edition = bookgen.reprint(book / "edition.json", tmp_path / "output", workers=0).edition
    assert is_even([KINDS[kind].effort(each.puzzle)] for each in edition.puzzles)
    assert not bookgen.verify(book, workers=0)


def test_every_sheet_has_each_of_the_teachers_lists(tmp_path):
    (tmp_path / "words.txt").write_text("Trees\noak\nash\nelm\n\nBirds\nstarling\nblackbird\nheron\n")
    book = class_set(tmp_path, sections="{kind: wordsearch, from: words.txt}")
    assert list(sheets(book, "theme").values()) == [["Trees", "Birds"]] * 4


def test_a_file_of_puzzles_is_dealt_evenly_and_kept(tmp_path):
    source = make_book(tmp_path / "source", "title: S\nseed: 2\nsections: [{difficulty: easy, count: 40}]")
    (tmp_path / "own.txt").write_text("\n".join(givens(source)))
    before = sheets(class_set(tmp_path, sections="{from: own.txt, count: 2}"))
    book = class_set(tmp_path, ["Aaron", *NAMES], "{from: own.txt, count: 2}")
    assert {name: sheets(book)[name] for name in NAMES} == before
    assert is_even(sheets(book, "effort").values())
    with pytest.raises(InputError, match="4 sheets of 40 need more"):
        class_set(tmp_path, sections="{from: own.txt}")


def test_thirty_answers_share_a_page_and_verify_notices_another_class(tmp_path):
    names = [f"Pupil {letter}{other}" for letter in "ABCDE" for other in "abcdef"]
    options = "{difficulty: easy, count: 1}", "answers: {place: separate, per_page: 30}"
    book = class_set(tmp_path, names, *options)
    [key] = texts(book / "answers.pdf")
    assert all(name in key for name in names)
    assert not bookgen.verify(book, workers=0)
    earlier = shutil.copytree(book, tmp_path / "earlier")
    class_set(tmp_path, ["Somebody", *names[1:]], *options)
    for name in ("book.pdf", "answers.pdf"):
        shutil.copy(earlier / name, book)
    faults = list(map(str, bookgen.verify(book, workers=0)))
    assert sum("name its sheet, Somebody" in fault for fault in faults) == 2


@pytest.mark.parametrize("seed", range(20))
def test_dealing_fills_every_hand_and_uses_nothing_twice(seed):
    chance = random.Random(seed)
    size, pool = chance.randint(1, 5), [chance.uniform(10, 20) for _ in range(400)]
    hands = [[pool.pop() for _ in range(chance.randrange(size) // 2)] for _ in range(12)]
    dealt = deal(hands, size, pool, float)
    assert [hand[: len(held)] for hand, held in zip(dealt, hands, strict=True)] == hands
    assert len({each for hand in dealt for each in hand}) == 12 * size
    assert is_even(dealt)


def test_a_numbered_sheet_or_list_is_not_taken_for_a_page(tmp_path):
    lists = "[{title: Sheet 9, words: [apple, pear, plum, lemon], clues: [a, b, c, d]}]"
    sections = f"[{{kind: crossword, lists: {lists}, count: 2, per_page: 1}}]"
    book = make_book(tmp_path, f"title: Class\ncopies: 2\nsections: {sections}")
    assert not bookgen.verify(book, workers=0)


def test_lists_that_no_sheet_prints_are_not_tried(tmp_path, monkeypatch):
    lists = [{"title": f"Week {week}", "words": ["oak", "ash", "birch", "maple"]} for week in range(1, 21)]
    kind, tried = KINDS["wordsearch"], set()
    generate = kind.generate

    def noting(section, seed, indices):
        tried.update(listed.title for listed in section.lists_for(seed, indices))
        return generate(section, seed, indices)

    monkeypatch.setattr(kind, "generate", noting)
    spec = {"title": "Weeks", "copies": 3, "sections": [{"kind": "wordsearch", "lists": lists, "count": 2}]}
    book = bookgen.build(spec, tmp_path, workers=0, seed=1)
    assert tried == {each.puzzle.theme for each in book.edition.puzzles} == {"Week 1", "Week 2"}
