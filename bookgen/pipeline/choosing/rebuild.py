"""What a book keeps when its id is built again."""

import operator
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing
from itertools import chain, groupby
from pathlib import Path

from bookgen.edition import Edition
from bookgen.errors import InputError, Problem
from bookgen.pipeline.chunks import chunks
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.records import fingerprint_of
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import Puzzle, Section
from bookgen.rng import fresh_seed
from bookgen.spec.book import Spec
from bookgen.store.editions import is_untouched
from bookgen.workers.base import Workers


def seed_for(spec: Spec, asked: int | None, fresh: bool, earlier: Edition | None) -> int:
    """The edition's own, unless the user asks for another or has changed the one in the spec."""
    if asked is not None:
        return operator.index(asked)
    if earlier and not fresh and spec.seed in (None, earlier.spec.seed):
        return earlier.seed
    return fresh_seed() if spec.seed is None else spec.seed


def prove(edition: Edition, path: Path, workers: Workers) -> None:
    """Refuse a stored edition with a puzzle that is not what it claims to be."""
    # Only proved puzzles are ever written, so a file that is still as written needs no solver.
    if is_untouched(path):
        return
    by_section = sorted(edition.shown, key=lambda printed: printed.section)
    sections = ([each.puzzle for each in same] for _, same in groupby(by_section, lambda each: each.section))
    tasks = (chunk for puzzles in sections for chunk in chunks(puzzles))
    with closing(workers.map(_faults, tasks)) as results:
        faults = list(chain.from_iterable(results))
    fix = "restore this file from a backup, or build the book afresh with --fresh"
    problems = [
        Problem(f"puzzle {printed.number}: {fault}", fix, place=str(path))
        for printed, fault in zip(by_section, faults, strict=True)
        if fault
    ]
    if problems:
        raise InputError(*problems)


def _faults(puzzles: Sequence[Puzzle]) -> list[str | None]:
    return KINDS[puzzles[0].kind].faults(puzzles)


def changes(earlier: Edition, edition: Edition) -> list[str]:
    """What a reader or a print shop that has the earlier edition would find different."""
    now = defaultdict(list)
    for printed in edition.puzzles:
        now[fingerprint_of(printed.puzzle)].append(printed)
    gone = moved = redated = 0
    for was in earlier.puzzles:
        alike = now[fingerprint_of(was.puzzle)]
        if same := [each for each in alike if _is_still(was.puzzle, each.puzzle)]:
            moved += all(each.number != was.number for each in same)
            redated += all(each.date != was.date for each in same)
        else:
            gone += 1
    of_all = f"of its {len(earlier.puzzles):,} puzzles"
    found = {
        f"{gone:,} {of_all} went": gone,
        f"the numbers of {moved:,} {of_all} moved": moved,
        f"the dates of {redated:,} {of_all} moved": redated,
        f"the page count went from {earlier.pages:,} to {edition.pages:,}, "
        "so a cover made for the earlier one may not fit": earlier.pages != edition.pages,
    }
    for name, (pages, _) in (edition.formats or {}).items():
        before, _ = (earlier.formats or {}).get(name, (pages, 0))
        found[f"the page count of {name} went from {before:,} to {pages:,}"] = before != pages
    return [change for change, happened in found.items() if happened]


def _is_still(was: Puzzle, now: Puzzle) -> bool:
    """An imported puzzle is graded again, and may gain fields that an earlier release did not have."""
    if was == now:
        return True
    fields = to_fields(now)
    return all(fields.get(name) == value for name, value in to_fields(was).items() if value != [])


def kept_puzzles(sections: Mapping[int, Section], earlier: Edition | None) -> dict[int, list[Puzzle]]:
    """A section takes over an earlier one of its recipe, by title if it can and else in order.

    What is left over fills the others, so that splitting or joining sections loses nothing.
    """
    before: dict[str, list[tuple[str | None, Sequence[Puzzle]]]] = defaultdict(list)
    if earlier:
        for section, puzzles in zip(earlier.spec.sections, earlier.by_section(), strict=True):
            before[section.recipe].append((section.title, puzzles))
    recipes = {index: section.recipe for index, section in sections.items()}
    kept: dict[int, list[Puzzle]] = {index: [] for index in sections}
    for by_title in (True, False):
        for index, section in sections.items():
            alike = before[recipes[index]]
            matches = (at for at, (title, _) in enumerate(alike) if title == section.title or not by_title)
            if not kept[index] and (match := next(matches, None)) is not None:
                kept[index] += alike.pop(match)[1]
    spare = {recipe: [each for _, puzzles in left for each in puzzles] for recipe, left in before.items()}
    for index, section in sections.items():
        spare[recipes[index]] += kept[index][section.count :]
        del kept[index][section.count :]
    for index, section in sections.items():
        room = section.count - len(kept[index])
        kept[index] += spare[recipes[index]][:room]
        del spare[recipes[index]][:room]
    return kept
