"""Puzzles' numbers in words, for the contents, openers and running heads."""

from collections.abc import Sequence

from bookgen.layout.page.frame import Frame

_MAX_LISTED = 12


def puzzle_span(frame: Frame, numbers: Sequence[range]) -> str:
    """One span, or a list where other puzzles come between them."""
    joined = [numbers[0]]
    for each in numbers[1:]:
        joined[-1:] = (
            [range(joined[-1].start, each.stop)] if joined[-1].stop == each.start else [joined[-1], each]
        )
    if len(joined) == 1:
        return frame.words.counted("puzzle_span", len(joined[0]), first=joined[0][0], last=joined[0][-1])
    spans = [f"{each[0]}–{each[-1]}" if len(each) > 1 else str(each[0]) for each in joined]
    if len(spans) > _MAX_LISTED:
        spans[_MAX_LISTED - 2 : -1] = ["…"]
    return frame.words("puzzle_list", numbers=", ".join(spans))
