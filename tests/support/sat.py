"""An independent oracle: a Sudoku's JSON fields as a SAT problem. It shares no code with bookgen."""

from itertools import combinations, product

from pysat.solvers import Solver

SYMBOLS = "123456789ABCDEFG"
BOX_HEIGHTS = {4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 16: 4}


def houses(fields):
    """Every set of cells that holds each digit once."""
    size, variants = fields["size"], fields.get("variants") or ()
    side = 21 if "samurai" in variants else size
    height = BOX_HEIGHTS[size]
    width = size // height
    rules = [lambda row, column: row, lambda row, column: column]
    if fields.get("regions"):
        rules.append(lambda row, column: fields["regions"][row * size + column])
    else:
        rules.append(lambda row, column: (row // height, column // width))
    if "diagonal" in variants:
        rules.append(lambda row, column: row == column or None)
        rules.append(lambda row, column: row + column == size - 1 or None)
    if "hyper" in variants:
        rules.append(lambda row, column: (row // 4, column // 4) if row % 4 and column % 4 else None)
    if "disjoint" in variants:
        rules.append(lambda row, column: (row % height, column % width))

    found = {}
    corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)] if "samurai" in variants else [(0, 0)]
    for (top, left), rule, row, column in product(corners, rules, range(size), range(size)):
        if (name := rule(row, column)) is not None:
            found.setdefault((top, left, rule, name), []).append((top + row) * side + left + column)
    assert all(len(cells) == size for cells in found.values())
    return list(found.values())


def solutions(fields, limit=2):
    """Up to `limit` solutions, written like the `solution` field."""
    size, givens = fields["size"], fields["givens"]
    digits = range(1, size + 1)
    cells = [cell for cell, symbol in enumerate(givens) if symbol != " "]

    def holds(cell, digit):
        return cell * size + digit

    with Solver(name="cadical153") as solver:

        def at_most_one(literals):
            solver.append_formula([-a, -b] for a, b in combinations(literals, 2))

        choices = [[holds(cell, digit) for digit in digits] for cell in cells]
        choices += [[holds(cell, digit) for cell in house] for house in houses(fields) for digit in digits]
        for literals in choices:
            solver.add_clause(literals)
            at_most_one(literals)
        for cell in cells:
            if givens[cell] != ".":
                solver.add_clause([holds(cell, SYMBOLS.index(givens[cell]) + 1)])

        # A cage takes one of the sets of digits with its sum, and no digit twice.
        top = len(givens) * size
        for cage in fields.get("cages") or ():
            sets = [s for s in combinations(digits, len(cage["cells"])) if sum(s) == cage["sum"]]
            solver.add_clause(list(range(top + 1, top + 1 + len(sets))))
            for digit in digits:
                places = [holds(cell, digit) for cell in cage["cells"]]
                at_most_one(places)
                takers = [chosen for chosen, members in enumerate(sets, top + 1) if digit in members]
                solver.append_formula([-chosen, *places] for chosen in takers)
                solver.append_formula([-place, *takers] for place in places)
            top += len(sets)

        found = []
        while len(found) < limit and solver.solve():
            true = set(solver.get_model())
            filled = {cell: digit for cell in cells for digit in digits if holds(cell, digit) in true}
            found.append("".join(SYMBOLS[filled[c] - 1] if c in filled else " " for c in range(len(givens))))
            solver.add_clause([-holds(cell, digit) for cell, digit in filled.items()])
        return found


def is_unique(fields):
    """Whether the puzzle has exactly one solution, and it is the one in its fields."""
    return solutions(fields) == [fields["solution"]]
