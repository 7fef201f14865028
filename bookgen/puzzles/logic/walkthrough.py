"""A lesson's example, argued a sentence at a time, for a reader who has never met the technique."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from bookgen.puzzles.latin.shape import DIGITS
from bookgen.puzzles.logic.explanation import removals
from bookgen.puzzles.logic.worked import Place, WorkedExample
from bookgen.words import Words, listed

_IN_WORDS = range(2, 7)


class Walkthrough:
    """Each method yields the sentences of one form of argument. A kind adds its own in a subclass."""

    def __init__(self, position: WorkedExample, words: Words, names: Sequence[str] = DIGITS) -> None:
        self.at, self.step, self.words, self.names = position, position.step, words, names

    def text(self, form: str) -> str:
        sentences: Callable[[], Iterator[str]] = getattr(self, form)
        argument = self.words("walk_joiner").join(sentences())
        if self.step.eliminations:
            struck = removals(self.step.eliminations, self.at.cell_name, self.words, self.names)
            argument = self.words("step_removes", reason=argument, removals=struck)
        return self.words("technique_example", argument=argument)

    def say(self, key: str, count: int = 0, **values: object) -> str:
        """`digit` is the one placed or else the step's own, and `house` the step's first."""
        about = [self.step.placement.digit] if self.step.placement else self.step.digits
        count = count or len(self.step.cells)
        usual = {
            "digit": self.digits(about) if about else "",
            "house": next((house.name for house in self.at.own_houses), ""),
            # In words, or it would be taken for a digit of the puzzle.
            "count": self.words(f"walk_count_{count}") if count in _IN_WORDS else count,
        }
        return self.words(f"walk_{key}", **usual | values)

    def digits(self, digits: Iterable[int], either: bool = False) -> str:
        return self.series([self.names[digit - 1] for digit in digits], either)

    def cells(self, cells: Iterable[int], either: bool = False) -> str:
        return self.series(list(map(self.at.cell_name, cells)), either)

    def series(self, items: Sequence[str], either: bool = False) -> str:
        return listed(items, self.words, "place_or" if either else "place_and")

    def clauses(self, items: Iterable[str]) -> str:
        return self.words("step_removal_joiner").join(items)

    def last_cell(self) -> Iterator[str]:
        yield self.say("last_cell", digits=self.digits(self.at.digits_in(self.at.own_houses[0].cells)))

    def hidden_single(self) -> Iterator[str]:
        yield self.say("hidden_single")
        yield self.say("one_left")

    def naked_single(self) -> Iterator[str]:
        (cell,), met, clauses = self.step.cells, set[int](), []
        for house in self.at.houses:
            if cell in house.cells and (
                new := [each for each in self.at.digits_in(house.cells) if each not in met]
            ):
                clauses.append(self.say("found_in", house=house.name, digits=self.digits(new)))
                met.update(new)
        yield self.say("naked_single", clauses=self.clauses(clauses))

    def direct_intersection(self) -> Iterator[str]:
        _, cover, target = self.at.own_houses
        yield self.say("direct_intersection", cover=cover.name, target=target.name)
        yield self.say("one_left")

    def direct_subset(self) -> Iterator[str]:
        yield self.say("direct_subset", digits=self.digits(self.step.digits))
        yield self.say("one_left")

    def intersection(self) -> Iterator[str]:
        yield self.say("must_be", cells=self.cells(self.step.cells, True))
        yield self.say("intersection", cover=self.at.own_houses[1].name)

    def common_neighbour(self) -> Iterator[str]:
        yield self.say("must_be", cells=self.cells(self.step.cells, True))
        yield self._seen_by_losers()

    def naked_subset(self) -> Iterator[str]:
        clauses = self.clauses(map(self.choices, self.step.cells))
        yield self.say("naked_subset", clauses=clauses, digits=self.digits(self.step.digits))

    def hidden_subset(self) -> Iterator[str]:
        clauses = (
            self.say(
                "fits_only",
                digit=self.digits([digit]),
                cells=self.cells(self.at.spots(self.step.cells, digit), True),
            )
            for digit in self.step.digits
        )
        yield self.say("hidden_subset", clauses=self.clauses(clauses))

    def fish(self) -> Iterator[str]:
        lines, (digit,) = self.at.own_houses, self.step.digits
        clauses = (
            self.say("found_at", house=line.name, cells=self.cells(self.at.spots(line.cells, digit), True))
            for line in lines
        )
        covers = [
            house.name
            for house in self.at.houses
            if all(len({*house.cells} & {*line.cells}) == 1 for line in lines)
            and {*house.cells} & {*self.step.cells}
        ]
        yield self.say("fish", clauses=self.clauses(clauses), covers=self.series(covers), count=len(lines))

    def links(self) -> Iterator[str]:
        first, *others = self.at.turns()
        yield self.say("link_first", off=self.cells(first.off, True), on=self.cells(first.on, True))
        for house, off, on in others:
            yield self.say("link_next", house=house.name, off=self.cells(off), on=self.cells(on, True))
        yield from self._either_way([*first.off, *others[-1].on])

    def chain(self) -> Iterator[str]:
        strong = [link for link in self.step.links if link.strong]
        yield self.say("suppose", claim=self._claim("step_is_not", *strong[0].start))
        for turn, (start, end, _) in enumerate(strong):
            if start.cell == end.cell:
                reason = self.say("other_candidate")
            else:
                reason = self.say("other_place", house=self._house_of_two(start.cell, *end).name)
            off, on = self._claim("step_is_not", *start), self._claim("step_is", *end)
            yield self.say("chain_next" if turn else "chain_first", off=off, on=on, reason=reason)
        first, last = self._claim("step_is", *strong[0].start), self._claim("step_is", *strong[-1].end)
        yield self.say("chain_ends", first=first, last=last)

    def pivot_wing(self) -> Iterator[str]:
        (digit,), cells, held = self.step.digits, self.step.cells, self.at.candidates
        pivot = max(cells, key=lambda cell: (len(held[cell]), digit not in held[cell]))
        pincers = [cell for cell in cells if cell != pivot]
        yield self.say("pivot", pivot=self.choices(pivot), pincers=self.clauses(map(self.choices, pincers)))
        for pincer in pincers:
            shared = self.digits({*held[pincer]} - {digit})
            yield self.say("pivot_case", shared=shared, claim=self._claim("step_is", pincer, digit))
        if digit in held[pivot]:
            yield self.say("pivot_itself")
        yield from self._either_way(self.at.spots(cells, digit))

    def large_wing(self) -> Iterator[str]:
        (digit,), (*body, wing) = self.step.digits, self.step.cells
        (shared,) = {*self.at.candidates[wing]} - {digit}
        rest = sorted({each for cell in body for each in self.at.candidates[cell]} - {shared})
        yield self.say(
            "large_wing",
            wing=self.choices(wing),
            shared=self.digits([shared]),
            off=self.cells(self.at.spots(body, shared)),
            cells=self.cells(body),
            digits=self.digits(rest),
            count=len(body),
        )
        yield from self._either_way(self.at.spots(self.step.cells, digit))

    def _either_way(self, ends: Sequence[int]) -> Iterator[str]:
        yield self.say("either_way", cells=self.cells(ends, True))
        yield self._seen_by_losers()

    def _seen_by_losers(self) -> str:
        losers = self.at.losers
        return self.words.counted("walk_seen", len(losers), cells=self.cells(losers))

    def choices(self, cell: int) -> str:
        held = self.at.candidates[cell] or self.at.digits_in([cell])
        return self.words("step_is", cell=self.at.cell_name(cell), digit=self.digits(held, True))

    def _claim(self, key: str, cell: int, digit: int) -> str:
        return self.words(key, cell=self.at.cell_name(cell), digit=self.digits([digit]))

    def _house_of_two(self, cell: int, other: int, digit: int) -> Place:
        return next(each for each in self.at.houses if {*self.at.spots(each.cells, digit)} == {cell, other})
