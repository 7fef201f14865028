"""What a book keeps when its id is built again."""

import operator
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from bookgen.edition import Edition
from bookgen.errors import InputError
from bookgen.puzzles.api.section import Puzzle, Section
from bookgen.rng import fresh_seed
from bookgen.spec.book import Spec
from bookgen.spec.loading import load_spec
from bookgen.spec.resolving import id_of


def seed_for(spec: Spec, asked: int | None, fresh: bool, earlier: Edition | None) -> int:
    """The edition's own, unless the user asks for another or has changed the one in the spec."""
    if asked is not None:
        return operator.index(asked)
    if earlier and not fresh and spec.seed in (None, earlier.spec.seed):
        return earlier.seed
    return fresh_seed() if spec.seed is None else spec.seed


def check_claim(source: Path | None, earlier: Edition | None) -> None:
    """An id belongs to the file that built it, for as long as that file exists and asks for it."""
    owner = earlier and earlier.source
    if not (earlier and owner and owner.is_file() and source and source.is_file()) or owner.samefile(source):
        return
    try:
        claimed = id_of(load_spec(owner))
    except InputError:
        claimed = earlier.id
    if earlier.id in (claimed, f"{claimed}-{earlier.spec.date}"):
        cause = f"the id {claimed} already belongs to the book made from {owner}"
        raise InputError.of(cause, "use another `id`, title or output folder", ("id",))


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
