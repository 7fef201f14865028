"""The printers' figures, against those that docs/printing.md gives its readers."""

import re

import pytest

from bookgen.graphics.marks import INCH
from bookgen.layout.plan.printers import PRINTERS
from bookgen.spec.lengths import parse_trim
from tests.support.books import ROOT

MANUAL = (ROOT / "docs/printing.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["kdp", "lulu"])
def test_each_gutter_holds_from_its_first_page_count_to_its_last(name):
    (row,) = re.findall(rf"^\| `{name}` \| (\d+: .*) \|$", MANUAL, re.MULTILINE)
    first = 1
    for last, inches in (step.split(": ") for step in row.split("; ")):
        assert PRINTERS[name].gutter(first) == PRINTERS[name].gutter(int(last)) == float(inches) * INCH
        first = int(last) + 1


def test_each_kdp_trim_has_its_page_limits():
    rows = re.findall(r"^\| `?([\d.x, ]+|a4)`? \| (\d+) \| (\d+) \|$", MANUAL, re.MULTILINE)
    limits = {trim: [int(white), int(cream)] for trims, white, cream in rows for trim in trims.split(", ")}
    assert len(limits) == len(PRINTERS["kdp"].trims)
    for trim, most in limits.items():
        assert [PRINTERS["kdp"].page_limit(parse_trim(trim), paper) for paper in ("white", "cream")] == most
