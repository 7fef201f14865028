import re

from hypothesis import given
from hypothesis import strategies as st

from bookgen.words import fill

PIECES = ["{", "}", "{count}", "{date}", "{other}", "{0}", "{count!r}", "{count.real}", "count", " "]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@given(TEXTS, TEXTS)
def test_only_known_placeholders_are_replaced_and_their_values_stay_text(text, date):
    values = {"count": 7, "date": date}
    assert fill(text, **values) == re.sub(r"\{(count|date)\}", lambda match: str(values[match[1]]), text)
