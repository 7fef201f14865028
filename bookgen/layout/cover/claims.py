"""What the front says besides its heading: the count or the levels, the volume, and the author."""

import re

from bookgen.graphics.marks import Face, Figure, Mark, Path, Placed, Text, Tint, circle
from bookgen.graphics.stack import stacked
from bookgen.graphics.text import anchored, fit_lines, widest_word
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.matter.series import says
from bookgen.layout.page.page import Box
from bookgen.puzzles.api.grade import LEVELS, level_name


def count_is_said(context: CoverContext) -> bool:
    """With or without separators between the thousands."""
    spec = context.plan.spec
    heading = re.sub(r"(?<=\d)[,.'\s](?=\d{3}\b)", "", f"{context.title} / {spec.subtitle or ''}")
    return says(heading, str(spec.count))


def _claim(context: CoverContext) -> str:
    """The count, or the levels where the heading has given that, or nothing if it has given both."""
    spec, words = context.plan.spec, context.words
    if not count_is_said(context):
        return words.counted("cover_puzzles", spec.count)
    levels = [level_name(LEVELS[level - 1], words) for level in context.plan.layout.frame.levels]
    # A section of any level may hold none of the easiest or the hardest.
    unsure = any(getattr(section, "difficulty", None) == "any" for section in spec.sections)
    if not levels or unsure or says(f"{spec.title} {spec.subtitle}", levels[-1]):
        return ""
    return words("cover_levels", first=levels[0], last=levels[-1]) if len(levels) > 1 else levels[0]


def offer(context: CoverContext, width: float) -> list[Figure]:
    """The ribbon and the badge, side by side."""
    unit, badges = context.unit, badge(context)
    room = width - sum(each.width + 4 * unit for each in badges)
    claim = _claim(context)
    parts = [_ribbon(context, claim, room), *badges] if claim else badges
    if not parts:
        return []
    height = max(part.height for part in parts)
    x, marks = anchored(context.anchor, width - sum(part.width + 4 * unit for part in parts) + 4 * unit), []
    for part in parts:
        marks.append(Placed(part, x, (height - part.height) / 2))
        x += part.width + 4 * unit
    return [Figure(width, height, marks)]


def _ribbon(context: CoverContext, claim: str, width: float) -> Figure:
    unit, padding = context.unit, 6 * context.unit
    lines = fit_lines(claim, width - 2 * padding, 8.5 * unit, Face.STRONG, 7 * unit, context.style)
    length = max(context.style.text_width(line, lines.face, lines.size) for line in lines.lines) + 2 * padding
    box = Box(0, 0, length, lines.height + 2.4 * unit)
    text = lines.marks(length / 2, 1.2 * unit - 0.02 * lines.size, context.palette.on_accent, "middle")
    return Figure(length, box.height, [*context.design.ribbon(box, context.palette), *text])


def badge(context: CoverContext) -> list[Figure]:
    """A disc with the volume's number, large enough to tell the volumes apart in a thumbnail."""
    if not (named := re.fullmatch(r"(\D*)(\d+)(.*)", context.volume)):
        return []
    style, palette, (before, number, after) = context.style, context.palette, map(str.strip, named.groups())
    if after:
        # The number stands within its words, as in Chinese.
        before, number = "", context.volume
    small = max(2.9 * context.unit, style.min_type)
    side = max(18 * context.unit, style.text_width(before, Face.STRONG, small) / 0.66)
    large = max(min(0.58 * side, 0.68 * side / style.text_width(number, Face.DISPLAY, 1)), style.min_type)
    middle, words = side / 2, 1.15 * small * bool(before)
    top = middle - (words + 0.66 * large) / 2
    marks: list[Mark] = [
        Path((circle(middle, middle, middle),), fill=palette.ink),
        Path((circle(middle, middle, 0.94 * middle),), fill=palette.accent),
        *[Text(before, middle, top + 0.72 * small, small, Face.STRONG, palette.on_accent, "middle")]
        * bool(before),
        Text(number, middle, top + words + 0.66 * large, large, Face.DISPLAY, palette.on_accent, "middle"),
    ]
    return [Figure(side, side, marks)]


def tally(context: CoverContext, width: float, height: float) -> Figure | None:
    """The count and the badge in a column, or None where that is too small for them."""
    unit, palette = context.unit, context.palette
    claim = context.words.counted("cover_puzzles", context.plan.spec.count)
    count, _, noun = claim.partition(" ")

    def lines(text: str, largest: float, ink: Tint) -> Figure:
        return context.lettering(text, width, height / 3, Face.DISPLAY, largest * unit, ink)

    counted = stacked([lines(count, 17, palette.highlight), lines(noun, 7, palette.ink)])
    column = stacked([counted, *badge(context)], 5 * unit)
    widest = widest_word(claim, Face.DISPLAY, context.style.min_type, context.style)
    return column if max(widest, column.width) <= width and column.height <= height else None


def author(context: CoverContext, width: float) -> list[Figure]:
    name, unit = context.plan.spec.author, context.unit
    return (
        [context.lettering(name, width, 9 * unit, Face.HEADING, 5 * unit, context.palette.ink)]
        if name
        else []
    )
