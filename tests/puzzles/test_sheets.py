"""The drawings of solitaire and match-3: what they show, and that they keep to their room."""

import functools
import itertools

import pytest

from bookgen.errors import InputError
from bookgen.graphics.marks import Path, Text
from bookgen.graphics.symbols import symbol
from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import View
from bookgen.puzzles.match3.models import Match3Section
from bookgen.puzzles.solitaire.draw import labels
from bookgen.puzzles.solitaire.draw.cards import BACK
from bookgen.puzzles.solitaire.lengths import printed_part
from bookgen.puzzles.solitaire.models import FreeCellSection, KlondikeSection
from bookgen.puzzles.wordsearch.section import WordSearchSection
from bookgen.words import Words
from tests.support.pages import chinese_font, flattened, fonts_of, inked, plan_of, samples

DRAW_THREE, FREECELL = KlondikeSection(count=1, draw=3), FreeCellSection(count=1)
SECTIONS = [
    KlondikeSection(count=1),
    DRAW_THREE,
    FREECELL,
    Match3Section(count=1, rows=17, columns=19, tiles=26),
    Match3Section(count=1, mode="best"),
    Match3Section(count=1, mode="clear", moves=5),
    WordSearchSection.model_validate({"count": 1, "size": 12, "language": "de", "message": "Gut gemacht"}),
]
ROOMS = [(150, 200), (240, 290), (291, 431), (363, 503), (510, 300), (530, 700)]


@functools.cache
def setting_of(language="en", min_type=7.0, color=False):
    fonts = fonts_of(chinese_font()) if language == "zh" else fonts_of()
    return DrawContext(
        BookStyle(fonts, color=color, large_print=min_type > 7, min_type=min_type), Words(language)
    )


def drawn(section, view, room=(510, 640), context=None):
    presenter, puzzle, context = KINDS[section.kind].presenter, samples(section)[0], context or setting_of()
    fit = presenter.fit(section, view, *room, context)
    figure = presenter.draw(puzzle, section, view, fit, context)
    assert figure.width <= fit.width + 0.01 <= room[0] + 0.02
    assert figure.height <= fit.height + 0.01 <= room[1] + 0.02
    return puzzle, figure


def assert_printable(figure, style):
    boxes = [inked(mark, x, y, style) for mark, x, y in flattened(figure)]
    assert min(min(box.left, box.top) for box in boxes) > -0.01
    assert max(box.right for box in boxes) < figure.width + 0.01
    assert max(box.bottom for box in boxes) < figure.height + 0.01
    texts = [box for box in boxes if isinstance(box.mark, Text)]
    assert all(box.mark.size >= style.min_type for box in texts)
    assert not [(a.mark, b.mark) for a, b in itertools.combinations(texts, 2) if a.overlaps(b)]


@pytest.mark.parametrize(
    "book", [("en", 7, True), ("es", 7), ("de", 16), ("fr", 16, True), ("zh", 16)], ids=lambda book: book[0]
)
@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.recipe)
def test_ink_stays_inside_and_type_is_legible(section, book):
    context, printed = setting_of(*book), 0
    for room, view in itertools.product(ROOMS, View):
        try:
            _, figure = drawn(section, view, room, context)
        except InputError:
            continue
        assert_printable(figure, context.style)
        printed += 1
    assert printed >= 4
    for lesson in KINDS[section.kind].presenter.rules([section], context):
        if lesson.diagram:
            figure = lesson.diagram(280)
            assert figure.width <= 280.01
            assert_printable(figure, context.style)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_smallest_trim_holds_every_kind_in_large_print(language):
    sections = [{"kind": kind, "count": 8} for kind in ("klondike", "freecell", "match3")]
    printing = {"trim": "5x8in", "printer": "kdp"}
    plan = plan_of(language=language, print=printing, style={"large_print": True}, sections=sections)
    assert [each.puzzles.per_page for each in plan.sections] == [1, 1, 1]


def cards_in(figure, style):
    """Each rank with the suit that is drawn next after it, as x, y and card."""
    found, rank = [], None
    for mark, x, y in flattened(figure):
        if isinstance(mark, Text):
            rank = (x + mark.x, y + mark.y, mark.text.replace("10", "T"))
        elif rank and (suit := suit_shapes(style).get(shape_of(mark))):
            found.append((*rank[:2], rank[2] + suit))
            rank = None
    return found


def shape_of(path):
    """The same for one outline at any size."""
    xs = [segment[-2] for segment in path.contours[0].segments]
    return tuple(round((x - min(xs)) / (max(xs) - min(xs)), 2) for x in xs)


@functools.cache
def suit_shapes(style):
    return {shape_of(labels.suit_mark(suit, 100, style).marks[0]): suit for suit in "CDHS"}


def test_a_klondike_sheet_shows_the_deal_and_how_to_stack_it():
    deal, figure = drawn(DRAW_THREE, View.PUZZLE)
    cards = [each for each in cards_in(figure, setting_of().style) if len(each[2]) == 2]
    tableau, stock, stack = cards[:28], cards[28:52], cards[52:]
    rows = [card for _, _, card in sorted(tableau, key=lambda each: (round(each[1]), each[0]))]
    assert [card for *_, card in sorted(tableau)] == list(itertools.chain(*deal.columns))
    for listed, expected in (stock, [*deal.stock]), (stack, [*rows, *deal.stock]):
        assert [card for *_, card in sorted(listed, key=lambda each: (round(each[1]), each[0]))] == expected
    backs = [mark for mark, _, _ in flattened(figure) if isinstance(mark, Path) and mark.fill == BACK]
    assert len(backs) == 21 + 24 + 1


def test_red_suits_are_hollow_in_black_ink_and_red_in_colour():
    def fills(style):
        return [style.colour(labels.suit_mark(suit, 10, style).marks[0].fill) for suit in "CSDH"]

    assert fills(setting_of().style) == [(0,), (0,), (1,), (1,)]
    assert [len(fill) for fill in fills(setting_of(color=True).style)] == [1, 1, 3, 3]


def test_a_klondike_answer_names_each_card_that_moves_and_its_host():
    deal, figure = drawn(DRAW_THREE, View.ANSWER)
    named = [part for move in printed_part(deal.moves) for part in move.split(">") if len(part) == 2]
    assert [card for *_, card in cards_in(figure, setting_of().style)] == named


def test_a_board_shows_each_tile_in_its_place_and_its_answer_has_an_arrow_for_each_swap():
    section, style = Match3Section(count=1), setting_of().style
    puzzle, figure = drawn(section, View.ANSWER)
    *tiles, arrows = [mark for mark, _, _ in flattened(figure)][2:]
    shapes = {
        shape_of(symbol(index, 100, style, "tile").marks[0]): letter for index, letter in enumerate("ABCDEF")
    }
    assert "".join(shapes[shape_of(tile)] for tile in tiles) == "".join(puzzle.board)

    boxes = [inked(Path((arrow,)), 0, 0, style) for arrow in arrows.contours]
    corners = [(box.top, box.left, box.bottom, box.right) for box in boxes]
    assert tuple(tuple(int(at * 8 / figure.width) for at in box) for box in corners) == puzzle.swaps
