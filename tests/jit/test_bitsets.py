import random

import numpy as np

from bookgen.jit import kernel
from bookgen.jit.bitsets import WORDS, least, only, row, set_row
from bookgen.jit.simd import any_set


@kernel
def list_difference(rows, members):
    set_row(rows, 2, row(rows, 0) & ~row(rows, 1))
    left, count = row(rows, 2), 0
    while any_set(left):
        members[count] = least(left)
        left ^= only(members[count])
        count += 1
    return count


def test_bitsets_agree_with_pythons_sets():
    chance = random.Random(1)
    for size in (0, 1, 3, 40, 400, 512):
        sets = [set(chance.sample(range(512), count)) for count in (size, size // 3, 0)]
        bits = np.array([[number in each for number in range(64 * WORDS)] for each in sets])
        rows, members = np.packbits(bits, axis=1, bitorder="little").view(np.int64), np.zeros(512, np.int64)
        assert members[: list_difference(rows, members)].tolist() == sorted(sets[0] - sets[1])
