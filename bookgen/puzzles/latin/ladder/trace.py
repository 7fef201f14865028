"""A solve as `Step` values, read back from the journal."""

import functools
import itertools
from collections.abc import Sequence

from bookgen.puzzles.api.grade import Candidate
from bookgen.puzzles.latin.ladder import journal
from bookgen.puzzles.latin.ladder.state import State
from bookgen.puzzles.latin.steps import Link, Step, digits_in


def read_steps(state: State, techniques: Sequence[str]) -> list[Step]:
    """The steps of the state's last solve. `techniques` names them by index."""
    events = state["events"][: state["event_count"]].tolist()
    ends = [at + 1 for at, event in enumerate(events) if event & journal.KIND_MASK == journal.STEP]
    names = tuple(techniques)
    return [_step(names, *events[start:end]) for start, end in itertools.pairwise([0, *ends])]


@functools.lru_cache(maxsize=8192)
def _step(techniques: Sequence[str], *events: int) -> Step:
    """Most steps are singles, which recur from puzzle to puzzle."""
    noted: list[list[tuple[int, int]]] = [[] for _ in range(journal.STEP + 1)]
    for kind, where, what in map(journal.unpack, events):
        noted[kind].append((where, what))
    ((technique, tenths),) = noted[journal.STEP]

    def candidates(kind: int) -> tuple[Candidate, ...]:
        return tuple(Candidate(cell, digit) for cell, mask in noted[kind] for digit in digits_in(mask))

    chain = itertools.pairwise(candidates(journal.NODE))
    about = noted[journal.DIGITS] or noted[journal.PLACED]
    return Step(
        technique=techniques[technique],
        rating=tenths / 10,
        digits=digits_in(about[0][1]) if about else (),
        houses=tuple(house for house, _ in noted[journal.HOUSE]),
        cells=tuple(dict.fromkeys(cell for cell, _ in noted[journal.CELL] or noted[journal.PLACED])),
        pattern=tuple(dict.fromkeys(candidates(journal.CELL))),
        links=tuple(Link(*ends, strong=index % 2 == 0) for index, ends in enumerate(chain)),
        total=next((total for _, total in noted[journal.TOTAL]), None),
        eliminations=candidates(journal.ELIMINATED),
        placement=next(iter(candidates(journal.PLACED)), None),
    )
