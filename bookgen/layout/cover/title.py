"""The heading on the front: the series, a title that reads in a thumbnail, and the subtitle."""

import re

from bookgen.graphics.marks import Face, Figure
from bookgen.graphics.stack import stacked
from bookgen.graphics.text import anchored, fit_lines
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.design import filled
from bookgen.layout.matter.series import says, series_name
from bookgen.layout.page.page import Box

_JOINERS = " :：,，;-–—"
"""A change of line and size does their work."""


def heading(context: CoverContext, width: float, height: float) -> Figure:
    """About this high. What stands above the title takes only half of its room from it."""
    spec, unit, palette = context.plan.spec, context.unit, context.palette
    above, below = [], []
    if spec.style.large_print and not says(spec.title, large_print := context.words("cover_large_print")):
        above.append(_banner(context, large_print, width))
    if series := series_name(spec):
        above.append(context.lettering(series, width, 7 * unit, Face.HEADING, 5.6 * unit, palette.highlight))
    if spec.subtitle:
        on_one_line = 0.99 * width / max(context.style.text_width(spec.subtitle, Face.STRONG, 1), 1)
        size = min(5.2 * unit, max(on_one_line, 4.2 * unit))
        below.append(context.lettering(spec.subtitle, width, 0.3 * height, Face.STRONG, size, palette.ink))
    room = height - sum(each.height + 2 * unit for each in below) - sum(each.height for each in above) / 2
    return stacked([*above, _title(context, width, room), *below], 2 * unit)


def _banner(context: CoverContext, text: str, width: float) -> Figure:
    """For readers who need large print, and must be able to see that this is it."""
    unit, palette = context.unit, context.palette
    lines = fit_lines(text, width - 6 * unit, 13.5 * unit, Face.STRONG, 11 * unit, context.style)
    length = max(context.style.text_width(line, lines.face, lines.size) for line in lines.lines) + 9 * unit
    length = min(length, width)
    box = Box(anchored(context.anchor, width - length), 0, length, lines.height + unit)
    marks = lines.marks(box.x + length / 2, 0.4 * unit, palette.on_accent, "middle")
    return Figure(
        width, box.height + unit, [filled(box, palette.accent, context.design.rounding * unit), *marks]
    )


def _title(context: CoverContext, width: float, height: float) -> Figure:
    """The word that shoppers scan for gets a line to itself, as wide as the page."""
    title, palette = context.title, context.palette
    before, word, after = _about_the_keyword(context)
    if not word:
        return context.lettering(title, width, height, Face.DISPLAY, 26 * context.unit, palette.ink)
    others = bool(before) + bool(after)
    share = (1, 0.68, 0.54)[others] * (1 if len(title) < 45 else 0.75)
    size = min(share * height, width / context.style.text_width(word, Face.DISPLAY, 1))
    main = context.lettering(word, width, 2 * size, Face.DISPLAY, size, palette.highlight)
    if not re.search("[gjpqyQ]", word):
        # With no descenders, what follows can close up.
        main = Figure(width, main.height - 0.1 * size, main.marks)

    def smaller(text: str) -> list[Figure]:
        if context.style.large_print and text.casefold() == context.words("cover_large_print").casefold():
            return [_banner(context, text, width)]
        room = (height - main.height) * _weight(text) / (_weight(before) + _weight(after))
        return [context.lettering(text, width, 1.13 * room, Face.DISPLAY, 0.5 * size, palette.ink)]

    return stacked([*(before and smaller(before)), main, *(after and smaller(after))])


def _weight(text: str) -> int:
    """Texts that fit on one line get the same room, and so the same size."""
    return max(len(text), 12) + 20 if text else 0


def _about_the_keyword(context: CoverContext) -> tuple[str, str, str]:
    """A title that names several kinds of puzzle favours none."""
    found: list[re.Match[str]] = []
    for keyword in {info.keyword for info in context.featured.values() if info.keyword}:
        # Chinese has no spaces between its words.
        # A first word of one letter would look lost on a line of its own.
        pattern = r"(?:^[a-z] )?(?<!\S){}(?:!|(?![^\s:,;]))" if keyword.isascii() else "{}"
        found += filter(None, [re.search(pattern.format(re.escape(keyword)), context.title, re.IGNORECASE)])
    if len(found) != 1:
        return "", "", ""
    (match,), title = found, context.title
    return title[: match.start()].rstrip(_JOINERS), match[0], title[match.end() :].lstrip(_JOINERS)
