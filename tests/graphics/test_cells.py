from hypothesis import given
from hypothesis import strategies as st

from bookgen.graphics.cells import outline

SIDE = 6
areas = st.sets(st.integers(0, SIDE * SIDE - 1), min_size=1)


def encloses(contours, x, y):
    """By the even-odd rule: count the upright edges to the right."""
    edges = [(each.segments[index - 1], end) for each in contours for index, end in enumerate(each.segments)]
    return sum(x0 > x and (y0 > y) != (y1 > y) for (x0, y0), (_, y1) in edges) % 2 == 1


@given(areas, st.sampled_from([0, 2]))
def test_encloses_the_points_at_least_the_inset_inside_the_cells(cells, inset):
    contours = outline(cells, SIDE, cell=10, margin=0, inset=inset)

    def within(x, y):
        return 0 <= x < 10 * SIDE and 0 <= y < 10 * SIDE and y // 10 * SIDE + x // 10 in cells

    steps = [10 * cell + offset for cell in range(SIDE) for offset in (1, 5, 9)]
    for x in steps:
        for y in steps:
            expected = all(within(x + dx, y + dy) for dx in (-inset, inset) for dy in (-inset, inset))
            assert encloses(contours, x, y) == expected


@given(areas)
def test_starts_at_the_top_left_of_the_first_cell(cells):
    row, column = divmod(min(cells), SIDE)
    first, second = outline(cells, SIDE, cell=10, margin=1, inset=2)[0].segments[:2]
    assert first == (10 * column + 3, 10 * row + 3)
    assert second[0] > first[0]
    assert second[1] == first[1]


def test_a_box_has_only_its_corners():
    (box,) = outline([0, 1, 2, 6, 7, 8], SIDE, cell=10, margin=0)
    assert box.closed
    assert box.segments == ((0, 0), (30, 0), (30, 20), (0, 20))
