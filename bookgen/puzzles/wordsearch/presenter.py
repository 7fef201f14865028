"""Word searches as a book prints them."""

from collections.abc import Iterator, Sequence

from bookgen.graphics.marks import MM, Figure, Ink, Placed, Tint
from bookgen.puzzles.api.grade import LEVELS, Level, level_name
from bookgen.puzzles.api.presenter import Caption, CoverInfo, DrawContext, Lesson
from bookgen.puzzles.api.section import View
from bookgen.puzzles.api.sheets import Band, Sheet, SheetPresenter, paragraph
from bookgen.puzzles.wordsearch import draw, listing, rules
from bookgen.puzzles.wordsearch.puzzle import WordSearch
from bookgen.puzzles.wordsearch.section import WordSearchSection
from bookgen.words import Words

_LARGEST_CELL = {View.PUZZLE: 48.0, View.ANSWER: 26.0}
_TIGHTEST = {View.PUZZLE: 1.12, View.ANSWER: 1.06}
"""The least cell, in type sizes."""
_LEADINGS = (0.75, 0.55, 0.35, 0.15)
"""Between the list's lines, in type sizes. A page with height to spare takes the first."""
_COMFORTABLE_ANSWER_CELL = 9.5
_SAMPLE_CELL = 15.0


class WordSearchPresenter(SheetPresenter[WordSearchSection, WordSearch]):
    def heading(self, section: WordSearchSection, words: Words) -> str:
        return _heading(section.difficulty, words)

    def caption(self, puzzle: WordSearch, section: WordSearchSection, words: Words) -> Caption:
        return Caption.of_level(puzzle.difficulty, words)

    def longest_label(self, section: WordSearchSection, words: Words) -> str:
        return level_name(section.difficulty, words)

    def cell_range(self, view: View, context: DrawContext) -> tuple[float, float]:
        return _TIGHTEST[view] * context.style.min_type, _LARGEST_CELL[view]

    def too_large(self, section: WordSearchSection, view: View, context: DrawContext) -> str:
        what = f"a grid of {section.side}x{section.side}{' with its list' * (view is View.PUZZLE)}"
        return f"{what} is too large, even with cells of {self.cell_range(view, context)[0] / MM:.1f} mm"

    def sheets(
        self, section: WordSearchSection, view: View, cell: float, width: float, context: DrawContext
    ) -> Iterator[Sheet[WordSearch]]:
        style, side = context.style, draw.extent(section.side, cell)
        size = max(min(0.52 * cell, 20.0), 9.0 if view is View.PUZZLE else 0, style.min_type)

        def grid(room: float) -> Band[WordSearch]:
            def marks(puzzle: WordSearch) -> list[Placed]:
                ringed = puzzle.words if view is View.ANSWER else ()
                return [Placed(draw.grid_figure(puzzle.grid, cell, style, ringed), (room - side) / 2)]

            return Band(side, marks)

        if view is View.ANSWER:
            bands = [grid(side)]
            if section.message:
                bands += [Band(0.4 * size), paragraph(section.message, side, size, style)]
            yield Sheet(side, bands, cell >= _COMFORTABLE_ANSWER_CELL)
            return
        # Small grids are for small children.
        roomy = cell >= max(26.0 if section.side <= 12 else 19.0, 1.6 * style.min_type)
        demand = listing.demand_of(section, style)
        for room in (side, width) if width > side else (side,):
            above = [
                listing.theme_band(demand, room, max(min(0.73 * cell, 28.0), 15.0, size), style),
                grid(room),
            ]
            below = listing.blanks_bands(section, room, size, context) if section.message else []
            for leading in _LEADINGS:
                if words := listing.list_band(demand, room, size, leading, style):
                    yield Sheet(room, [*above, Band((0.55 + leading) * size), words, *below], roomy)

    def rules(self, sections: Sequence[WordSearchSection], context: DrawContext) -> list[Lesson]:
        return [rules.lesson(sections, context, "wordsearch_rules")]

    def levels(
        self, sections: Sequence[WordSearchSection], words: Words, listed: Sequence[WordSearch] | None = None
    ) -> list[tuple[Caption, str]]:
        used = {section.difficulty for section in sections}
        return [
            (Caption(_heading(level, words), stars), rules.meaning(level, words))
            for stars, level in enumerate(LEVELS, 1)
            if level in used
        ]

    def cover_info(self, section: WordSearchSection, words: Words) -> CoverInfo:
        return CoverInfo(words("wordsearch_title"), words("wordsearch_title"), words("wordsearch_promise"))

    def sample(
        self,
        puzzle: WordSearch,
        section: WordSearchSection,
        side: float,
        washes: Sequence[Tint | None],
        context: DrawContext,
    ) -> Figure | None:
        """Half solved. A small card shows the part of the grid that has the most whole words."""
        smallest = max(_SAMPLE_CELL, 1.3 * context.style.min_type, side / 12)
        cells = min(int(side / smallest - 2 * draw.MARGIN), len(puzzle.grid))
        if cells < 3:
            return None
        corners = [(top, left) for top in range(len(puzzle.grid) - cells + 1) for left in range(top + 1)]
        parts = (puzzle.part(*each, cells) for corner in corners for each in (corner, corner[::-1]))
        part = max(parts, key=lambda each: len(each.words))
        wash = next(filter(None, washes), Ink.SHADE)
        return draw.grid_figure(part.grid, side / draw.extent(cells, 1), context.style, part.words[:6], wash)


def _heading(level: Level, words: Words) -> str:
    return words("wordsearch_heading", level=level_name(level, words))
