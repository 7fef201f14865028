import logging

import pytest

import bookgen
from bookgen import InputError, load_spec
from bookgen.pipeline.checking import check_spec
from bookgen.pipeline.no_effect import without_effect
from bookgen.puzzles.sudoku.options import feasibility
from bookgen.spec.presets import presets, write_preset
from tests.support.books import make_book, stored, write_spec

CLASHING = "11" + "." * 79


@pytest.fixture(scope="module")
def lines():
    return [puzzle.givens for puzzle in bookgen.generate(30, difficulty="easy", seed=1, workers=0)]


def check(folder, text):
    return check_spec(load_spec(write_spec(folder, text)), workers=0)[0][1]


def shared_refusal(folder, text):
    said = []
    for command in (check, make_book):
        with pytest.raises(InputError) as refusal:
            command(folder, text)
        said.append(str(refusal.value))
    assert said[0] == said[1]
    return said[0]


@pytest.mark.parametrize(
    ("section", "named"),
    [
        ("{size: 6, technique: swordfish, count: 4}", "sections[1].technique: puzzles with technique"),
        ("{size: 12, difficulty: hard, clues: 42-44, count: 4}", "sections[1].clues: puzzles with clues"),
        ("{size: 4, variants: diagonal, symmetry: quarter, count: 280}", "sections[1].count"),
    ],
)
def test_options_that_cannot_be_met_are_named(tmp_path, monkeypatch, section, named):
    monkeypatch.setattr(feasibility, "max_misses", lambda _: 8)
    assert named in shared_refusal(tmp_path, f"title: T\nseed: 1\nsections: [{section}]")


def test_a_bad_puzzle_past_the_count_is_refused_from_the_first_build(tmp_path, lines):
    (tmp_path / "a.txt").write_text("\n".join([*lines, CLASHING]))
    assert "a.txt:31" in shared_refusal(tmp_path, "title: T\nsections: [{from: a.txt, count: 2}]")


def test_imported_puzzles_are_planned_as_they_are_rated(tmp_path, lines):
    (tmp_path / "a.txt").write_text("\n".join(lines[:14]))
    text = "title: T\nsections: [{from: a.txt}]\n"
    assert check(tmp_path, text).pages == stored(make_book(tmp_path, text))["pages"]
    assert "binds at least 24" in shared_refusal(tmp_path, f"{text}print: {{printer: kdp}}")


def test_a_date_with_no_section_is_refused(tmp_path):
    assert "Monday" in shared_refusal(
        tmp_path, "title: T\ndate: 2027-01-04\nsections: [{count: 1, days: sat}]"
    )


def warnings_of(folder, text, section="{count: 4}"):
    return without_effect(load_spec(write_spec(folder, f"title: T\nsections: [{section}]\n{text}")))


@pytest.mark.parametrize(
    ("option", "cure", "key"),
    [
        ("print: {flip: long, booklet: ~}", "print: {flip: long, booklet: true}", "print.flip"),
        ("print: {spine: 1in}", "+cover: true", "print.spine"),
        ("print: {paper: cream}", "print: {paper: cream, printer: kdp}", "print.paper"),
        ("png_dpi: 150", "+exports: png", "png_dpi"),
        ("series: {name: A, others: [{title: B}]}", "+back_matter: also-in-series", "series.others"),
        ("cover: {wrap: book.yaml, lettering: false, blurb: Hi}", "cover: {blurb: Hi}", "cover.blurb"),
        ("cover: {lettering: false}", "cover: {lettering: false, image: book.yaml}", "cover.lettering"),
        ("answers: {place: none, per_page: 4}", "answers: {per_page: 4}", "answers.per_page"),
        ("front_matter: []\ndedication: For A", "dedication: For A", "dedication"),
        ("front_matter: [title]\ncopyright: Mine", "copyright: Mine", "copyright"),
        ("front_matter: [rules]\nauthor: A", "front_matter: []\nauthor: A", "author"),
        ("front_matter: [title, introduction]", "+introduction: Hello", "front_matter[2]"),
        ("subtitle: Week {week}", "subtitle: Of {date}", "subtitle"),
        (
            "words: {answer_on_page: 'p. {side}'}",
            "words: {answer_on_page: 'p. {page}'}",
            "words.answer_on_page",
        ),
    ],
)
def test_an_option_with_no_effect_says_so_until_it_has_one(tmp_path, option, cure, key):
    (warning,) = warnings_of(tmp_path, option)
    assert f": {key}: " in str(warning)
    assert "book.yaml:" in warning.place
    assert not warnings_of(tmp_path, cure.replace("+", f"{option}\n"))


@pytest.mark.parametrize(
    ("option", "section", "key"),
    [
        ("hints: true", "{kind: klondike, winnable: false, count: 1}", "hints"),
        ("answers: {place: section}", "{kind: klondike, winnable: false, count: 1}", "place"),
        ("answers: {place: none}", "{count: 4, answers_per_page: 4}", "answers_per_page"),
        ("seed: 1", "{kind: freecell, deals: [1]}", "seed"),
        ("", "{variants: killer, symmetry: mirror, count: 4}", "symmetry"),
    ],
)
def test_an_option_that_these_sections_do_not_use(tmp_path, option, section, key):
    assert [warning.key[-1] for warning in warnings_of(tmp_path, option, section)] == [key]


@pytest.mark.parametrize("preset", presets())
def test_the_presets_have_no_idle_option(tmp_path, preset):
    write_preset(preset, tmp_path / "book.yaml")
    assert not without_effect(load_spec(tmp_path / "book.yaml"))


@pytest.mark.parametrize("command", [check, make_book])
def test_check_and_build_both_warn(tmp_path, caplog, command):
    with caplog.at_level(logging.WARNING):
        command(tmp_path, "title: Week {week}\nfront_matter: []\nsections: [{difficulty: easy, count: 1}]")
    assert "{count}, {date}" in caplog.text
