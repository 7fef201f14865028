"""A checker of mazes that imports nothing from bookgen: it goes by docs/maze.md and the edition's fields."""

import math
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import pairwise

LEVELS = ("beginner", "easy", "medium", "hard", "expert", "extreme")


def complaints(maze):
    """Everything that is wrong with a maze's fields, as a list of words."""
    places, neighbours = _lattice(maze["shape"], maze["size"], tuple(maze.get("mask") or ()))
    cells, route = len(places), maze["route"]
    links, leader = defaultdict(set), list(range(cells))

    def find(cell):
        while leader[cell] != cell:
            leader[cell] = cell = leader[leader[cell]]
        return cell

    for one, other in maze["passages"]:
        if frozenset((one, other)) not in neighbours:
            return ["jump"]
        if find(one) == find(other):
            return ["loop"]
        leader[find(one)] = find(other)
        links[one].add(other)
        links[other].add(one)
    if cells != maze["cells"] or len(maze["passages"]) != cells - 1:
        return ["cells"]
    (found, forwards), (_, backwards) = (
        _walk(links, places, route[ends]) for ends in (slice(None), slice(None, None, -1))
    )
    depth = 2 if cells < 40 else 3 if cells < 200 else 5
    turns = {cell: links[cell].difference(route) for cell in route[:-1]}
    forks = sum(any(_runs(links, cell, turn, depth) for turn in turns[cell]) for cell in turns)
    top, bottom = (extreme(y for _, y in places) for extreme in (min, max))
    sound = {
        "route": found == list(route),
        "short": 10 * len(route) >= cells,
        "forks": forks == maze["forks"] >= max(2, math.isqrt(cells) // 3),
        "doors": max(places[route[0]][1] - top, bottom - places[route[-1]][1]) <= 0.1 * (bottom - top) + 0.7,
        # Turns that are equally near the goal may be tried in either order.
        "waste": min(forwards[0], backwards[0]) <= maze["waste"] <= min(forwards[1], backwards[1]),
        "level": LEVELS[min(100 * maze["waste"] // cells // 7, 5)] == maze["difficulty"],
    }
    return [name for name, holds in sound.items() if not holds]


def _walk(links, places, route):
    """The way that a search finds between the route's ends, and the least and most that a walker wastes."""
    start, goal = route[0], route[-1]
    came, order = {start: None}, [start]
    for cell in order:
        for other in links[cell] - came.keys():
            came[other] = cell
            order.append(other)
    beyond = dict.fromkeys(order, 1)
    for cell in order[:0:-1]:
        beyond[came[cell]] += beyond[cell]
    way = [goal]
    while came[way[-1]] is not None:
        way.append(came[way[-1]])
    least = most = 0
    for onward, cell in pairwise(way):
        for turn in links[cell] - {onward, came[cell]}:
            gain = math.dist(places[onward], places[goal]) - math.dist(places[turn], places[goal])
            least, most = least + beyond[turn] * (gain > 0.04), most + beyond[turn] * (gain > -0.04)
    return way[::-1], (least, most)


def _runs(links, before, cell, depth):
    return depth == 1 or any(_runs(links, cell, other, depth - 1) for other in links[cell] - {before})


@cache
def _lattice(shape, size, mask):
    """The middle of each cell, and the pairs of neighbours."""
    if shape == "round":
        return _rings(size, mask)
    across, down = (int(side) for side in f"{size}x{size}".split("x")[:2])
    pitch, stagger = (1, 0) if shape == "square" else (0.75**0.5, 0.5)
    if mask:
        rows = [
            [x + y % 2 * stagger for x, mark in enumerate(row) if mark == "#"] for y, row in enumerate(mask)
        ]
    elif shape == "square":
        rows = [range(across)] * down
    else:
        half = (across - 1) // 2
        rows = [[x + abs(y) / 2 for x in range(across - abs(y))] for y in range(-half, half + 1)]
    numbers = {spot: number for number, spot in enumerate((x, y) for y, row in enumerate(rows) for x in row)}
    steps = ((1, 0), (stagger, 1), (-stagger, 1))
    pairs = ((cell, numbers.get((x + dx, y + dy))) for (x, y), cell in numbers.items() for dx, dy in steps)
    return [(x, y * pitch) for x, y in numbers], set(map(frozenset, pairs))


def _rings(size, mask):
    odd = len(mask[1]) == 4 if mask else size % 2
    middle, counts = (0.5, [1, 4]) if odd else (1, [1, 6])
    while len(counts) < (len(mask) or (size + 1) // 2):
        counts.append(counts[-1] * (2 if math.pi * (middle + len(counts) - 1) / counts[-1] >= 0.78 else 1))
    spots = [
        (ring, at) for ring, n in enumerate(counts) for at in range(n) if not mask or mask[ring][at] == "#"
    ]
    numbers, places, pairs = {spot: number for number, spot in enumerate(spots)}, [], set()
    for (ring, at), cell in numbers.items():
        angle, radius = math.tau * (at + 0.5) / counts[ring], ring and middle + ring - 0.5
        places.append((radius * math.sin(angle), -radius * math.cos(angle)))
        if ring:
            inside = (ring - 1, int(Fraction(at, counts[ring]) * counts[ring - 1]))
            pairs |= {
                frozenset((cell, numbers.get(spot))) for spot in (inside, (ring, (at + 1) % counts[ring]))
            }
    return places, pairs
