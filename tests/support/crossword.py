"""An oracle for crosswords and fill-ins, which reads only the edition's fields and imports no bookgen."""


def places(grid):
    """The cells of each run of two letters or more."""
    cells = {(y, x) for y, row in enumerate(grid) for x, letter in enumerate(row) if letter != "#"}
    found = []
    for dy, dx in (0, 1), (1, 0):
        for y, x in sorted(cells):
            if (y - dy, x - dx) not in cells and (y + dy, x + dx) in cells:
                found.append([(y, x)])
                while (y := y + dy, x := x + dx) in cells:
                    found[-1].append((y, x))
    return found


def fittings(fields, starters):
    """How many ways the words fit, up to two. Each place is tried in the order that it is reached."""
    grid, runs = fields["grid"], places(fields["grid"])
    order = [runs.pop(starters[0] if starters else 0)]
    for run in order:
        crossing = [other for other in runs if set(run) & set(other)]
        order += crossing
        runs = [other for other in runs if other not in crossing]
    assert not runs, "the grid is in pieces"

    def count(depth, written, unused):
        if not unused:
            return 1
        total, run = 0, order[depth]
        for word in unused:
            if len(word) == len(run) and all(written.get(c, x) == x for c, x in zip(run, word, strict=True)):
                total += count(depth + 1, written | dict(zip(run, word, strict=True)), unused - {word})
                if total > 1:
                    return 2
        return total

    given = {(y, x): grid[y][x] for index in starters for y, x in places(grid)[index]}
    return count(0, given, {entry["letters"] for entry in fields["entries"]})


def assert_sound(fields):
    grid, entries = fields["grid"], fields["entries"]
    runs = places(grid)
    assert [(e["row"], e["column"], e["direction"] == "down", e["letters"]) for e in entries] == [
        (*run[0], run[0][1] == run[1][1], "".join(grid[y][x] for y, x in run)) for run in runs
    ]
    assert len({entry["letters"] for entry in entries}) == len(entries)
    assert len({cell for run in runs for cell in run}) == len("".join(grid).replace("#", ""))
    assert all(
        set(edge) != {"#"}
        for edge in (grid[0], grid[-1], *list(zip(*grid, strict=True))[:: len(grid[0]) - 1])
    )
    starters = fields.get("starters", list(range(len(entries))))
    assert fittings(fields, starters) == 1
    for starter in fields.get("starters", ()):
        assert fittings(fields, [each for each in starters if each != starter]) == 2
