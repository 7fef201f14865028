import random
from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from bookgen.pipeline.choosing.candidates import Draw, ExhaustedError
from bookgen.workers.base import InProcess


def attempt(space, indices):
    """Fails often, and repeats itself within a small space."""
    marks = [random.Random(index).randrange(-space, space) for index in indices]
    return [(mark, mark) if mark >= 0 else None for mark in marks]


def one_at_a_time(space, count, max_misses, used):
    taken, misses, index = [], 0, 0
    while len(taken) < count and misses < max_misses:
        (found,) = attempt(space, [index])
        index, misses = index + 1, misses + 1
        if found and found[0] not in [*taken, *used]:
            taken.append(found[0])
            misses = 0
    return taken


@given(
    st.integers(1, 60), st.integers(1, 60), st.integers(1, 30), st.integers(1, 8), st.sets(st.integers(0, 9))
)
def test_batches_draw_what_one_attempt_at_a_time_would(space, count, max_misses, size, used):
    workers = InProcess()
    workers.size = size
    draw = Draw(partial(attempt, space), max_misses, used_elsewhere=used.intersection)
    taken, found = [], count
    try:
        for some in draw.take(count, workers):
            taken += some
    except ExhaustedError as error:
        found = error.found
    assert taken == one_at_a_time(space, count, max_misses, used)
    assert found == len(taken)


def test_a_draw_goes_on_from_where_an_earlier_one_stopped():
    draw = Draw(lambda indices: [(index, index) for index in indices], max_misses=5, next_index=40)
    assert [each for some in draw.take(3, InProcess()) for each in some] == [40, 41, 42]
    assert draw.next_index == 43
