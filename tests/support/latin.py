"""An independent oracle: a Calcudoku's or a Futoshiki's JSON fields as a SAT problem."""

import math
from itertools import combinations, product

from pysat.solvers import Solver

RESULTS = {
    "+": sum,
    "=": sum,
    "*": math.prod,
    "-": lambda digits: max(digits) - min(digits),
    "/": lambda digits: max(digits) / min(digits),
}


def solutions(fields, limit=2):
    size = fields["size"]
    digits, cells = range(1, size + 1), range(size * size)
    lines = [cells[row * size :][:size] for row in range(size)] + [cells[top::size] for top in range(size)]

    def holds(cell, digit):
        return cell * size + digit

    with Solver(name="cadical153") as solver:
        choices = [[holds(cell, digit) for digit in digits] for cell in cells]
        for literals in choices + [
            [holds(cell, digit) for cell in line] for line in lines for digit in digits
        ]:
            solver.add_clause(literals)
            solver.append_formula([-a, -b] for a, b in combinations(literals, 2))
        for cell, given in enumerate(fields.get("givens", "")):
            if given != ".":
                solver.add_clause([holds(cell, int(given))])
        for (smaller, larger), digit in product(fields.get("less", ()), digits):
            solver.add_clause([-holds(smaller, digit), *(holds(larger, above) for above in digits[digit:])])
        # Whatever a cage's other cells hold, its last must make the target.
        for cage in fields.get("cages", ()):
            *others, last = cage["cells"]
            for held in product(digits, repeat=len(others)):
                fitting = [digit for digit in digits if RESULTS[cage["op"]]([*held, digit]) == cage["target"]]
                chosen = [-holds(cell, digit) for cell, digit in zip(others, held, strict=True)]
                solver.add_clause(chosen + [holds(last, digit) for digit in fitting])
        found = []
        while len(found) < limit and solver.solve():
            true = [literal for literal in solver.get_model() if literal > 0]
            found.append("".join(str((literal - 1) % size + 1) for literal in true))
            solver.add_clause([-literal for literal in true])
        return found
