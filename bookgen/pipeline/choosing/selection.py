"""Which puzzles a book gets: those that the user listed, those that it had before, and new ones."""

import logging
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain

from bookgen.edition import Edition
from bookgen.errors import InputError, JobError, Problem
from bookgen.pipeline.choosing.candidates import Draw, ExhaustedError
from bookgen.pipeline.choosing.rebuild import kept_puzzles
from bookgen.pipeline.choosing.topics import OtherNights, in_turn, recency
from bookgen.pipeline.chunks import chunks
from bookgen.puzzles.api.records import fingerprint_of
from bookgen.puzzles.api.registry import KINDS, is_listed
from bookgen.puzzles.api.section import Puzzle, Section
from bookgen.rng import derive_seed
from bookgen.spec.book import Spec
from bookgen.workers.base import Workers

Progress = Callable[[int, int], None]
"""Told how many puzzles are done, and of how many."""

log = logging.getLogger(__name__)


@dataclass
class Selection:
    spec: Spec
    seed: int
    workers: Workers
    used_elsewhere: Callable[[Sequence[int]], set[int]] = lambda _fingerprints: set()
    progress: Progress | None = None
    drawn: dict[str, int] = field(default_factory=dict)
    """For each recipe, the next candidate to try."""
    other_nights: OtherNights = tuple

    _seen: set[int] = field(default_factory=set)
    _topics: Counter[Hashable] = field(default_factory=Counter)
    _done: int = 0
    _listed: list[list[Puzzle]] | None = None

    def import_listed(self, earlier: Edition | None = None) -> list[list[Puzzle]]:
        """Each section's listed puzzles, if it has any. The plan needs them before the others are drawn."""
        if self._listed is None:
            had = {fingerprint_of(printed.puzzle) for printed in earlier.puzzles} if earlier else set()
            sections = enumerate(self.spec.sections)
            self._listed = [self._import(index, had) if is_listed(each) else [] for index, each in sections]
        return self._listed

    def choose(self, earlier: Edition | None = None) -> list[Sequence[Puzzle]]:
        """Each section's puzzles in book order, keeping all that still fit from `earlier`."""
        sections = self.spec.sections
        chosen = {index: puzzles for index, puzzles in enumerate(self.import_listed(earlier)) if puzzles}
        generated = {index: section for index, section in enumerate(sections) if index not in chosen}
        kept = kept_puzzles(generated, earlier)
        for index, puzzles in kept.items():
            chosen[index] = [puzzle for puzzle in puzzles if self._is_first(fingerprint_of(puzzle))]
            self._advance(len(chosen[index]))
            self._topics.update(map(KINDS[sections[index].kind].topic_finder(sections[index]), chosen[index]))
        # A section with few topics chooses first, so that one with many can leave those alone.
        for index in sorted(kept, key=lambda at: len(KINDS[sections[at].kind].topics(sections[at]))):
            chosen[index] += self._draw(index, sections[index], chosen[index])
        self.drawn = {section.recipe: self.drawn[section.recipe] for section in generated.values()}
        return [KINDS[section.kind].arrange(section, chosen[index]) for index, section in enumerate(sections)]

    def _draw(self, index: int, section: Section, kept: Sequence[Puzzle]) -> list[Puzzle]:
        have = len(kept)
        only = self._only_topics(index)
        attempt = partial(_generate, set(only), section, derive_seed(self.seed, self.spec.id, section.recipe))
        admit = in_turn(
            self.spec.sections[index], kept, self._topics, recency(section, self.other_nights), only
        )
        max_misses, start = KINDS[section.kind].max_misses(section), self.drawn.get(section.recipe, 0)
        met: set[int] = set()

        def used_elsewhere(marks: Sequence[int]) -> set[int]:
            met.update(used := self.used_elsewhere(marks))
            return used

        draw = Draw(attempt, max_misses, start, self._seen, used_elsewhere, admit)
        puzzles: list[Puzzle] = []
        try:
            for some in draw.take(section.count - have, self.workers):
                puzzles += some
                self._advance(len(some))
        except InputError as error:
            raise _in_section(index, error.problems) from None
        except ExhaustedError as error:
            if relaxed := section.relaxed:
                # From the same start, so that every candidate that was passed over gets its turn.
                log.info("Section %d has too few puzzles within its level's usual limits", index + 1)
                return puzzles + self._draw(index, relaxed, [*kept, *puzzles])
            if not met:
                raise _too_scarce(section, index, have + error.found) from None
            cause = (
                f"found only {have + error.found:,} of {section.count:,} puzzles that no book here has used"
            )
            fix = "lower the count, loosen the section's options, or use another output folder"
            raise self._ran_out(index, cause, fix) from None
        self.drawn[section.recipe] = draw.next_index
        return puzzles

    def _only_topics(self, index: int) -> Sequence[Hashable]:
        """Those that the section is held to, if not all."""
        return ()

    def _import(self, index: int, had: set[int]) -> list[Puzzle]:
        """The user's own choice stands. Where the count leaves a choice, it is of unused puzzles.

        All are solved, so that whether a list is refused does not depend on what was built before.
        """
        section = self.spec.sections[index]
        kind = KINDS[section.kind]
        listed = kind.listed(section) or ()
        solved: list[Puzzle] = []
        unused: dict[int, Puzzle] = {}
        with closing(self.workers.map(kind.import_puzzles, chunks(listed))) as results:
            for some in _printable(results, index):
                marks = list(map(fingerprint_of, some))
                used = (self.used_elsewhere(marks) - had) | self._seen.intersection(marks)
                unused |= {mark: puzzle for mark, puzzle in zip(marks, some, strict=True) if mark not in used}
                solved += some
        if section.count < len(listed):
            if len(unused) < section.count:
                cause = f"only {len(unused):,} of its {len(listed):,} puzzles are not yet used"
                raise self._ran_out(index, cause, "add puzzles, or leave the count out to print them all")
            solved = [unused[mark] for mark in sorted(unused, key=lambda mark: mark not in had)]
        elif repeats := len(solved) - len(unused):
            log.warning(
                "Section %d repeats itself or another book in %d of its listed puzzles", index + 1, repeats
            )
        solved = self._taken(index, solved)
        self._seen.update(map(fingerprint_of, solved))
        self._advance(len(solved))
        return solved

    def _taken(self, index: int, puzzles: list[Puzzle]) -> list[Puzzle]:
        """Of the listed puzzles that the section may have, those that it prints."""
        return puzzles[: self.spec.sections[index].count]

    def _ran_out(self, index: int, cause: str, fix: str) -> JobError:
        return JobError(self.spec.places.locate(Problem(cause, fix, ("sections", index, "count"))))

    def _is_first(self, mark: int) -> bool:
        first = mark not in self._seen
        self._seen.add(mark)
        return first

    def _advance(self, count: int) -> None:
        self._done += count
        if self.progress:
            self.progress(min(self._done, self.spec.count), self.spec.count)


def _too_scarce(section: Section, index: int, found: int) -> InputError:
    """The search gave out although no other book stood in its way."""
    options = [name for name in section.strict_options if name != "count"]
    values = section.model_dump(mode="json")
    asked = " and ".join(f"{name}: {values[name]}" for name in options) or "these options"
    result = f"only {found:,}" if found else "none"
    cause = f"puzzles with {asked} are too rare at this size and level: a long search found {result}"
    loosen = f"change or leave out {' or '.join(options)}" if options else "loosen the section's options"
    fix = f"{loosen}, or lower the count" if found else loosen
    return InputError.of(cause, fix, ("sections", index, *(options[:1] or ["count"])))


def _printable(results: Iterator[Sequence[Puzzle | Problem]], index: int) -> Iterator[list[Puzzle]]:
    """At the first that cannot be printed, go through the rest, so that all are refused at once."""
    for some in results:
        puzzles = [each for each in some if not isinstance(each, Problem)]
        if len(puzzles) < len(some):
            problems = (each for each in chain(some, *results) if isinstance(each, Problem))
            raise _in_section(index, problems)
        yield puzzles


def _in_section(index: int, problems: Iterable[Problem]) -> InputError:
    return InputError(
        *(each if each.place else replace(each, key=("sections", index, *each.key)) for each in problems)
    )


def _generate(
    topics: set[Hashable], section: Section, seed: int, indices: range
) -> list[tuple[int, Puzzle] | None]:
    puzzles = KINDS[section.kind].generate_on(topics, section, seed, indices)
    return [puzzle and (fingerprint_of(puzzle), puzzle) for puzzle in puzzles]
