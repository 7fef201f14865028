import json

import jsonschema
import pytest
import yaml

from bookgen.spec.presets import presets
from bookgen.spec.schema import json_schema

WIDE = """
extends: house-style.yaml
isbn: 978-0-306-40615-7
print: {printer: kdp, trim: 8.5x11in, paper: white}
style: {theme: classic, large_print: true, color: false, fonts: [fonts/Extra.ttf]}
front_matter: [title, copyright, contents, rules]
sections:
  - {title: Warm-up, size: 6, difficulty: easy, count: 24, per_page: 6}
  - {difficulty: medium, count: 100, per_page: 2, symmetry: rotational, clues: 28-32}
  - {technique: x-wing, count: 12}
  - {variants: [jigsaw, diagonal], difficulty: hard, count: 30}
  - {from: my-puzzles.txt}
  - {kind: klondike, draw: 3, count: 4}
  - {kind: freecell, deals: [1, 617]}
  - {kind: match3, mode: swaps, rows: 17, columns: 19, tiles: 19, count: 2}
answers: {place: back, per_page: 6}
cover: {color: "#1d3557", blurb: One solution each and no guessing.}
exports: [csv, svg, png, html]
"""


@pytest.fixture(scope="module")
def validator():
    jsonschema.Draft202012Validator.check_schema(json_schema())
    return jsonschema.Draft202012Validator(json_schema())


def test_the_schema_accepts_every_preset_and_every_kind_of_key(validator):
    for text in [WIDE, *(path.read_text(encoding="utf-8") for path in presets().values())]:
        # Editors read YAML 1.2, where a date is a string.
        values = json.loads(json.dumps(yaml.safe_load(text), default=str))
        assert [error.message for error in validator.iter_errors(values)] == []


@pytest.mark.parametrize(
    "text",
    [
        "sections: [{count: 1}]",
        "{title: T, sections: [{count: 1, dificulty: easy}]}",
        "{title: T, sections: [{count: 1, difficulty: tough}]}",
        "{title: T, sections: [{count: 1, draw: 3}]}",
    ],
)
def test_the_schema_refuses_a_wrong_spec(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))
