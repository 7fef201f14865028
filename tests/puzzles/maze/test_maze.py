"""Mazes against an independent checker, their proof, their options, and what is printed."""

import dataclasses
import io
import itertools
import json

import pypdfium2
import pytest
from PIL import ImageDraw

import bookgen
from bookgen.graphics.fonts import Fonts
from bookgen.graphics.marks import MM
from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.section import View
from bookgen.puzzles.maze.draw import canvas_for, maze_figure
from bookgen.puzzles.maze.kind import MAZE
from bookgen.puzzles.maze.models import MazeSection
from tests.puzzles.test_contract import printed_faults
from tests.support.mazes import LEVELS, complaints
from tests.support.pages import pdf_bytes, plan_of, problems_of

SHAPES = ("square", "round", "hexagonal")


def mazes(count, level="medium", **options):
    return list(bookgen.generate(count, level, kind="maze", seed=3, **options))


@pytest.mark.parametrize(("shape", "size"), [*itertools.product(SHAPES, (8, 15)), ("square", "7x12")])
def test_every_level_passes_both_checkers(shape, size):
    found = [maze for level in LEVELS for maze in mazes(3, level, shape=shape, size=size)]
    assert [complaints(to_fields(maze)) for maze in found] == [[]] * len(found)
    assert not any(MAZE.faults(found))


def test_a_small_route_does_not_run_straight_down():
    assert min(len(maze.route) for maze in mazes(50, "beginner")) >= 16


def test_a_route_does_not_skirt_the_middle():
    middle = {row * 25 + column for row in range(7, 18) for column in range(7, 18)}
    assert all(middle.intersection(maze.route) for maze in mazes(60, "hard", size=25))


def test_the_proof_refuses_each_false_claim():
    (maze,) = mazes(1, size=9)
    wall = next(pair for pair in maze.grid.inner if pair not in maze.passages)
    claims = [
        ({"passages": (*maze.passages, wall)}, "loop"),
        ({"passages": maze.passages[1:]}, "cannot be reached"),
        ({"passages": (*maze.passages[1:], maze.passages[1])}, "loop"),
        ({"passages": (*maze.passages[1:], (8, 9))}, "not neighbours"),
        ({"route": maze.route[:3] + maze.route[4:]}, "crosses a wall"),
        ({"route": maze.route[::-1]}, "top edge"),
        ({"route": ()}, "top edge"),
        ({"route": (maze.route[0], 9999, maze.route[-1])}, "crosses a wall"),
        ({"cells": 80}, "cells"),
        ({"shape": "round", "mask": ("#", "###")}, "cells"),
        ({"forks": maze.forks + 1}, "forks"),
        ({"waste": maze.waste + 1}, "wastes"),
        ({"difficulty": "hard"}, "level"),
    ]
    for changes, told in claims:
        assert told in MAZE.faults([dataclasses.replace(maze, **changes)])[0]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pencil_reaches_every_cell_by_the_doors_on_the_printed_page(shape):
    """By pixels: paint poured outside reaches every cell, and none once the two doors are shut."""
    (maze,) = mazes(1, shape=shape, size=8)
    style, canvas = BookStyle(Fonts()), canvas_for(maze.grid, 14)
    figure = maze_figure(maze, canvas, style)
    page = pypdfium2.PdfDocument(
        io.BytesIO(pdf_bytes([dataclasses.replace(figure, marks=figure.marks[:1])], style))
    )
    picture = page[0].render(2, grayscale=True).to_pil().point(lambda level: 255 * (level > 200))
    spots = [tuple(round(2 * number) for number in canvas.at(centre)) for centre in maze.grid.centres]
    whole, cut = picture.copy(), picture.copy()
    ImageDraw.floodfill(whole, (0, 0), 99)
    assert {whole.getpixel(spot) for spot in spots} == {99}
    for cell in (maze.route[0], maze.route[-1]):
        door = maze.grid.door(cell, -1 if cell == maze.route[0] else 1)
        ImageDraw.Draw(cut).line(
            [2 * each for end in (door.start, door.end) for each in canvas.at(end)], 0, 5
        )
    ImageDraw.floodfill(cut, (0, 0), 99)
    assert {cut.getpixel(spot) for spot in spots} == {255}


@pytest.mark.parametrize("shape", SHAPES)
def test_one_moved_wall_or_door_is_found_in_print(shape):
    section = MazeSection(count=1, shape=shape, size=12)
    (maze,) = mazes(1, shape=shape, size=12)
    wall = next(pair for pair in maze.grid.inner if pair not in maze.passages)
    moved = dataclasses.replace(maze, passages=(*maze.passages[1:], wall))
    shorter = dataclasses.replace(maze, route=maze.route[1:])
    for view in View:
        assert printed_faults(MAZE, section, view, [maze], [maze]) == []
    assert "passages" in printed_faults(MAZE, section, View.PUZZLE, [maze], [moved])[0]
    faults = printed_faults(MAZE, section, View.ANSWER, [maze], [shorter])
    assert [fault.split()[4] for fault in faults] == ["doors,", "arrows,", "route,"]


@pytest.mark.parametrize("trim", ["6x9in", "a5", "8.5x11in"])
def test_default_corridors_take_a_pencil(trim):
    sections = [{"kind": "maze", "shape": s, "difficulty": d, "count": 12} for s in SHAPES for d in LEVELS]
    for planned in plan_of(print={"trim": trim}, sections=sections).sections:
        child = planned.section.difficulty in LEVELS[:2]
        assert planned.puzzles.fit.cell >= (8 if child else 3) * MM


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"size": 81}, "cannot have size 81"),
        ({"size": "big"}, "not a size"),
        ({"size": "5x30"}, "too narrow"),
        ({"size": "10x12", "shape": "round"}, "one size"),
        ({"size": 5, "shape": "Hexagonal"}, "too few cells"),
        ({"mask_cells": ["##", "##"]}, "sets this itself"),
    ],
)
def test_options_are_refused_with_their_cause(options, told):
    with pytest.raises(bookgen.InputError, match=told):
        mazes(1, **options)


def test_a_maze_too_fine_for_its_page_is_refused():
    (problem,) = problems_of(print={"trim": "a5"}, sections=[{"kind": "maze", "size": 60, "count": 1}])
    assert "corridors of 3.0 mm" in problem.cause


@pytest.mark.parametrize("trim", ["letter", "8x10in", "6x9in"])
def test_default_mazes_fill_an_upright_page(trim):
    sections = [{"kind": "maze", "difficulty": level, "count": 12} for level in LEVELS[:4]]
    for page in (each.puzzles for each in plan_of(print={"trim": trim}, sections=sections).sections):
        assert page.rows * page.boxes[0].height > 0.88 * page.body.height


def test_the_row_of_a_large_maze_fits_the_cells_of_a_spreadsheet():
    (maze,) = bookgen.generate(1, kind="maze", size=80, seed=1)
    row = MAZE.codec.row(maze)
    assert list(row) == [name for name in MAZE.codec.columns if name != "mask"]
    assert max(len(str(cell)) for cell in row.values()) <= 32_767
    lists = (json.loads(cell) for name, cell in row.items() if name.startswith("passages"))
    assert tuple(tuple(pair) for pairs in lists for pair in pairs) == maze.passages
