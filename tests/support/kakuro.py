"""Kakuro for tests, and an independent oracle: its JSON fields as a SAT problem."""

import functools
from itertools import combinations, islice

from pysat.solvers import Solver

from bookgen.puzzles.kakuro.kind import KAKURO

LEVELS = ("easy", "medium", "hard", "expert")
DIGITS = range(1, 10)


@functools.cache
def made(size, level, attempts=12):
    section = KAKURO.section_type.model_validate({"count": 1, "size": size, "difficulty": level})
    return [puzzle for puzzle in KAKURO.generate(section, 5, range(attempts)) if puzzle]


def sat_solutions(fields):
    """Up to two, written as `solution` is."""
    cells = range(fields["rows"] * fields["columns"])
    holds = {(cell, digit): 9 * cell + digit for cell in cells for digit in DIGITS}
    fresh = iter(range(len(holds) + 1, 10**6))
    white = {cell for run in fields["runs"] for cell in run["cells"]}
    clauses = [[holds[cell, digit] for digit in DIGITS] for cell in white]
    clauses += [[-holds[cell, a], -holds[cell, b]] for cell in white for a, b in combinations(DIGITS, 2)]
    for run in fields["runs"]:
        members = run["cells"]
        ways = [way for way in combinations(DIGITS, len(members)) if sum(way) == run["sum"]]
        chosen = list(islice(fresh, len(ways)))
        if not ways:
            return []
        clauses.append(chosen)
        clauses += [
            [-holds[a, digit], -holds[b, digit]] for a, b in combinations(members, 2) for digit in DIGITS
        ]
        for way, choice in zip(ways, chosen, strict=True):
            clauses += [[-choice, *(holds[cell, digit] for cell in members)] for digit in way]
    found = []
    with Solver(bootstrap_with=clauses) as solver:
        while len(found) < 2 and solver.solve():
            true = set(solver.get_model())
            digits = {cell: digit for cell in white for digit in DIGITS if holds[cell, digit] in true}
            found.append("".join(str(digits.get(cell, "#")) for cell in cells))
            solver.add_clause([-holds[each] for each in digits.items()])
    return found
