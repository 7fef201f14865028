"""Which pages a book has besides its puzzles and answers, and where they go."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.errors import Key
from bookgen.layout.plan.printers import PRINTERS
from bookgen.spec.blocks.matter import OwnPage
from bookgen.spec.book import Spec

GUIDE = ("how-to-play", "levels", "techniques")
"""What ``rules`` stands for. These chapters run on from one another."""

_PUZZLES_WORTH_CONTENTS = 60

Keyed = tuple[Key, str | OwnPage]
"""A page's name or the user's own page, after its place in the spec."""


class MatterOrder(NamedTuple):
    front: list[Keyed]
    lessons: list[Keyed]
    """Between the puzzles and the answers."""
    back: list[Keyed]


def order_of(spec: Spec) -> MatterOrder:
    """A buyer wants a puzzle soon, so the techniques go behind the puzzles unless the spec places them."""
    front = [(key, entry) for key, entry in spec.matter if key[0] == "front_matter"]
    back = _spelt_out([(key, entry) for key, entry in spec.matter if key[0] == "back_matter"], GUIDE)
    named = {entry for _, entry in (*front, *back)}
    if spec.front_matter is None:
        front = [((), name) for name in _default_names(spec)]
    # Text that the user wrote for the book is printed even if a shared house style does not list it.
    for name, text, after in (
        ("dedication", spec.dedication, ("title", "belongs-to", "copyright")),
        ("introduction", spec.introduction, ("title", "belongs-to", "copyright", "dedication", "contents")),
    ):
        if front and text and name not in named:
            front.insert(
                len(list(itertools.takewhile(after.__contains__, (each for _, each in front)))), ((), name)
            )
    teaches = any(entry == "rules" for _, entry in front) and "techniques" not in named
    front = [(key, entry) for key, entry in _spelt_out(front, GUIDE[:-1]) if key or entry not in named]
    lessons: list[Keyed] = [((), "techniques")] if teaches else []
    if spec.calendar and spec.answers.place == "next":
        # The last day's answers follow it, like every other day's.
        return MatterOrder(front, [], [*lessons, *back])
    return MatterOrder(front, lessons, back)


def _spelt_out(entries: Sequence[Keyed], rules: Sequence[str]) -> list[Keyed]:
    """A name counts once, except that there may be many pages of notes."""
    spelt: dict[object, Keyed] = {}
    for key, entry in entries:
        for each in rules if entry == "rules" else (entry,):
            spelt.setdefault(key if each == "notes" or isinstance(each, OwnPage) else each, (key, each))
    return list(spelt.values())


def _default_names(spec: Spec) -> Iterator[str]:
    shop = PRINTERS[spec.print.printer].shop
    yield "title"
    if shop or spec.copyright or spec.isbn or spec.publisher:
        yield "copyright"
    months = {(date.year, date.month) for date in spec.calendar.dates} if spec.calendar else None
    if len(months or spec.sections) > 1 and (shop or spec.count >= _PUZZLES_WORTH_CONTENTS):
        yield "contents"
    yield "rules"
