"""How signs rule digits out, in the examples of the lessons."""

from collections.abc import Sequence

from bookgen.puzzles.futoshiki.puzzle import Signs
from bookgen.puzzles.latin.square.walkthrough import LatinWalkthrough


class FutoshikiWalkthrough(LatinWalkthrough[Signs]):
    def clues_against(self, cell: int, digits: Sequence[int]) -> list[str]:
        clauses = []
        for smaller, larger in (sign for sign in self.grid.less if cell in sign):
            above = cell == larger
            other = smaller if above else larger
            filled = self.at.digits_in([other])
            (limit,) = filled or [1 if above else self.grid.size]
            if barred := [digit for digit in digits if (digit <= limit if above else digit >= limit)]:
                name = self.at.cell_name(other)
                name = self.say("digit_in", digit=limit, cell=name) if filled else name
                key = "sign_above" if above else "sign_below"
                clauses.append(self.say(key, other=name, digits=self.digits(barred, True)))
                digits = [digit for digit in digits if digit not in barred]
        assert not digits, "the example needs more than its cell's own signs"
        return clauses
