"""`style.caption`: the user's own wording of what stands over a puzzle."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, Field

from bookgen.errors import InputError
from bookgen.fields import Line

PLACEHOLDERS = ("number", "level", "meter", "date", "weekday", "answer_page")


def _as_typed(value: object) -> object:
    if isinstance(value, Mapping):
        raise InputError.of("YAML reads bare braces as a map", 'put it in quotes, as in caption: "{number}"')
    if not isinstance(value, str):
        return value

    def known(match: re.Match[str]) -> str:
        name = re.sub(r"[ -]", "_", match[1].strip().lower())
        return f"{{{name}}}" if name in PLACEHOLDERS else match[0]

    return re.sub(r"\{([\w -]+)\}", known, value)


Template = Annotated[Line, Field(max_length=120), BeforeValidator(_as_typed)]


def shows_level(template: str | None) -> bool:
    return shows(template, "level", "meter")


def shows(template: str | None, *names: str) -> bool:
    """Whether a caption has any of these. The usual one, which has no template, is taken to have them all."""
    return template is None or any(f"{{{name}}}" in template for name in names)
