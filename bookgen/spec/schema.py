"""The spec's JSON Schema, for editors."""

from typing import Any

from bookgen.puzzles.api.registry import DEFAULT_KIND, KINDS
from bookgen.spec.book import Spec


def json_schema() -> dict[str, Any]:
    schema = Spec.model_json_schema()
    schema["properties"]["extends"] = {"type": "string", "description": "A spec to start from."}
    # A file that extends another may leave anything out.
    schema["anyOf"] = [{"required": schema.pop("required")}, {"required": ["extends"]}]
    del schema["$defs"]["Series"]["required"]
    # A format takes what it leaves out from the book, and `false` drops it.
    del schema["$defs"]["Format"]["required"]
    schema["$defs"]["Format"]["type"] = ["object", "boolean"]
    for kind in KINDS.values():
        section = schema["$defs"][kind.section_type.__name__]
        # A section that lists its puzzles needs no count.
        section["required"] = [] if kind.name == DEFAULT_KIND else ["kind"]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
