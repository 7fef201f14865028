"""The pages without puzzles must hold the user's own words, and a hint for each graded puzzle."""

import re
from collections.abc import Iterator, Mapping, Sequence

from bookgen.edition import Edition
from bookgen.layout.matter.order import order_of
from bookgen.layout.matter.series import title_and_volume
from bookgen.puzzles.api.registry import KINDS
from bookgen.scan.text import bare, spells
from bookgen.spec.blocks.matter import OwnPage
from bookgen.spec.book import Spec
from bookgen.verification.files import Finding
from bookgen.words import Words


def matter_faults(edition: Edition, pages: Mapping[int, Sequence[str]]) -> Iterator[Finding]:
    """`pages` holds the runs of text on each."""
    spec, order = edition.spec, order_of(edition.spec)
    names = [entry for _, entry in order.front]
    start = min((printed.page for printed in edition.puzzles), default=0)
    front = [run for page, runs in pages.items() if page < start for run in runs]
    if "title" in names:
        page, runs = (1, pages.get(1, ())) if names[0] == "title" else (None, front)
        yield from ((page, f"the title page lacks {words}") for words in missing_titles(spec, runs))
    letters = bare("".join(run for runs in pages.values() for run in runs))
    texts = {"dedication": spec.dedication, "introduction": spec.introduction}
    for key, entry in (*order.front, *order.back):
        if isinstance(entry, OwnPage):
            name, text = (
                f"page under {key[0]}",
                None if entry.page else f"{entry.title or ''} {entry.text or ''}",
            )
        else:
            name, text = entry, texts.get(entry)
        words = re.findall(r"\b[a-z0-9]+\b", (text or "").lower())
        if lost := next((word for word in words if word not in letters), None):
            yield None, f"the {name} lacks the word {lost!r}"
    if spec.hints:
        labels = {run for page, runs in pages.items() if page > start for run in runs}
        graded = (printed.number for printed in edition.puzzles if KINDS[printed.puzzle.kind].grader)
        if number := next((number for number in graded if str(number) not in labels), None):
            yield None, f"puzzle {number} has no hint"


def missing_titles(spec: Spec, runs: Sequence[str]) -> Iterator[str]:
    # A cover moves a series' volume from the end of the title to its badge.
    volume = spec.series.volume if spec.series else None
    parts = title_and_volume(spec.title, volume, Words(spec.language, spec.words))
    title = "" if all(spells(runs, part) for part in parts) else spec.title
    for key, text in (("title", title), ("subtitle", spec.subtitle), ("author", spec.author)):
        if text and not spells(runs, text):
            yield f"the {key}, {text!r}"
