"""A book as the game's data, which each kind's player supplies."""

import base64
import dataclasses
import functools
import hashlib
import itertools
import json
import zlib
from collections.abc import Sequence

from bookgen.edition import Edition, Printed
from bookgen.exports import RunAll
from bookgen.exports.pictures import bordered, first_fit
from bookgen.graphics.marks import Figure, Ink, Paint, Pen
from bookgen.layout.page.style import BookStyle, Stroke
from bookgen.layout.plan.book import Plan
from bookgen.puzzles.api.codec import compact_json
from bookgen.puzzles.api.player import Data, PlayContext
from bookgen.puzzles.api.presenter import DrawContext, Lesson
from bookgen.puzzles.api.registry import player_of, presenter_of
from bookgen.puzzles.api.section import Puzzle, Section, View
from bookgen.render.svg import SvgPainter
from bookgen.spec.blocks.caption import shows_level
from bookgen.spec.blocks.dates import long_date
from bookgen.words import Words

_SCREEN_TYPE = 10.0
"""The least type size in a drawing, which a phone shows at about a pixel to the point."""
_ROOMS = ((400.0, 560.0), (640.0, 900.0), (2000.0, 2800.0))
_DIAGRAM = 300.0
_PACK = 40
"""Puzzles whose answers are compressed together: enough to share their sentences, and quick to unpack."""


class _ScreenStyle(BookStyle):
    def stroke(self, pen: Pen) -> Stroke:
        """A screen rounds thin lines up to a pixel, so boxes must be heavier to stand out."""
        return Stroke(3.0) if pen is Pen.BOX else super().stroke(pen)


class _ScreenPainter(SvgPainter):
    def colour(self, paint: Paint) -> str:
        """The style sheet sets the inks, for the light and the dark scheme."""
        return f"var(--ink-{paint.name.lower()})" if isinstance(paint, Ink) else super().colour(paint)


class GameData:
    """All drawings go through one painter, so the page defines each glyph and empty board once."""

    def __init__(self, edition: Edition, plan: Plan) -> None:
        style = dataclasses.replace(plan.style, color=True, large_print=False, min_type=_SCREEN_TYPE)
        style = _ScreenStyle(**{each.name: getattr(style, each.name) for each in dataclasses.fields(style)})
        self.painter = _ScreenPainter(style)
        self._edition, self._plan, self._words = edition, plan, plan.context.words
        self._has_answers = plan.spec.answers.place != "none" and not plan.spec.defers_answers
        self._context = PlayContext(
            DrawContext(style, self._words, self._has_answers), self._drawing, self._printed
        )
        self._fit = functools.cache(
            lambda section, view: first_fit(section, view, _ROOMS, self._context.draw)
        )

    def data(self, run_all: RunAll) -> Data:
        # A calendar repeats its sections, so the page holds each different game once.
        games = [compact_json(self._game(planned.section)) for planned in self._plan.sections]
        places = {game: index for index, game in enumerate(dict.fromkeys(games))}
        # Just the options go to the workers, and not the whole file that a section may have read.
        sections = [each.section.model_construct(**dict(each.section)) for each in self._plan.sections]
        posed = [(each.puzzle, sections[each.section]) for each in self._edition.puzzles]
        tasks = ((posed[start : start + _PACK], self._words) for start in range(0, len(posed), _PACK))
        packs = list(run_all(_packed_answers, tasks)) if self._has_answers else [([False] * len(posed), "")]
        helped = itertools.chain.from_iterable(helped for helped, _ in packs)
        return {
            "games": list(map(json.loads, places)),
            "sections": [
                {"title": planned.title, "game": places[game]}
                for planned, game in zip(self._plan.sections, games, strict=True)
            ],
            "puzzles": [self._puzzle(*each) for each in zip(self._edition.puzzles, helped, strict=True)],
            "pack": _PACK,
            "answers": [packed for _, packed in packs],
        }

    def _game(self, section: Section) -> Data:
        player = player_of(section)
        return {
            "kind": section.kind,
            "goal": player.goal(section, self._context),
            "rules": [self._lesson(lesson) for lesson in player.rules(section, self._context)],
            "data": player.section(section, self._context),
        }

    def _lesson(self, lesson: Lesson) -> Data:
        data: Data = {"title": lesson.title, "paragraphs": lesson.paragraphs}
        if figure := lesson.diagram and lesson.diagram(_DIAGRAM):
            data |= {"diagram": self._drawing(bordered(figure)), "caption": lesson.caption}
        return data

    def _puzzle(self, printed: Printed, has_answer: bool) -> Data:
        puzzle, section = printed.puzzle, self._plan.sections[printed.section].section
        player = player_of(section)
        caption = presenter_of(section).caption(puzzle, section, self._words)
        if not shows_level(self._edition.spec.style.caption):
            caption = caption._replace(label="", stars=0)
        return {
            # Progress is kept under this name, so it follows a puzzle that a rebuild gives another number.
            "id": hashlib.blake2b(player.saved_as(puzzle).encode(), digest_size=6).hexdigest(),
            "number": printed.number,
            "section": printed.section,
            "label": caption.label,
            **({"date": long_date(printed.date, self._words.language)} if printed.date else {}),
            "stars": caption.stars,
            "hints": int(has_answer),
            "data": player.puzzle(puzzle, section, self._context),
        }

    def _drawing(self, figure: Figure) -> Data:
        width, height = round(figure.width, 2), round(figure.height, 2)
        return {"width": width, "height": height, "markup": self.painter.markup(figure)}

    def _printed(self, puzzle: Puzzle, section: Section, view: View) -> Figure:
        presenter = presenter_of(section)
        return bordered(presenter.draw(puzzle, section, view, self._fit(section, view), self._context.draw))


def _packed_answers(task: tuple[Sequence[tuple[Puzzle, Section]], Words]) -> tuple[list[bool], str]:
    """Which of the puzzles have an answer, and all their answers."""
    posed, words = task
    answers = [player_of(section).answer(puzzle, section, words) for puzzle, section in posed]
    packed = base64.b64encode(zlib.compress(compact_json(answers).encode())).decode()
    return [answer is not None for answer in answers], packed
