import pytest

from bookgen.errors import InputError
from bookgen.spec.blocks.design import Print
from bookgen.spec.blocks.lengths import parse_length, parse_trim


@pytest.mark.parametrize(
    ("spellings", "points"),
    [
        (["6x9in", "6 x 9 in", "6X9", "6in x 9in", '6" × 9"', "6 by 9 inches", "６ｘ９"], (432, 648)),
        (["letter", "US Letter", "8.5×11", "8,5 x 11 IN", "612x792pt"], (612, 792)),
        (["A5", " a 5", "DIN A5", "148x210mm", "14.8 x 21 cm"], (419.528, 595.276)),
    ],
)
def test_case_spaces_and_units_make_no_difference(spellings, points):
    for spelling in spellings:
        assert parse_trim(Print(trim=spelling).trim) == pytest.approx(points, abs=0.001), spelling


@pytest.mark.parametrize(
    "trim", ["", "big", "6x", "6x9x2", "6inx200mm", "148x210", "0x9in", "nanxinf", "-6x9"]
)
def test_anything_else_is_refused_with_an_example(trim):
    with pytest.raises(InputError, match="148x210mm"):
        parse_trim(trim)


def test_a_spine_is_in_inches_unless_it_says_otherwise():
    assert parse_length(Print(spine=0.5).spine) == 36
    assert parse_length(Print(spine="12,7 MM").spine) == pytest.approx(36)
    with pytest.raises(ValueError, match="cannot be 12in wide"):
        Print(spine="12")
