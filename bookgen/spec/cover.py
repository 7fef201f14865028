"""The spec's cover block."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from bookgen.errors import InputError
from bookgen.fields import Asset, Line, Model, Prose


def _hexadecimal(text: str) -> str:
    """The one spelling of a colour: ``#rrggbb``."""
    spelling = "".join(text.lower().split())
    if re.fullmatch(r"#?[0-9a-f]{6}", spelling):
        return "#" + spelling[-6:]
    from PIL import ImageColor

    try:
        channels = bytes(ImageColor.getrgb(spelling))
    except ValueError:
        channels = b""
    if len(channels) != 3:
        fix = 'write it in quotes, as in "#1d3557", or by its CSS name, as in teal'
        raise InputError.of(f"{text!r} is not a solid colour", fix)
    return "#" + channels.hex()


Colour = Annotated[Line, AfterValidator(_hexadecimal)]


class Cover(Model):
    """A wrap-around cover: back, spine and front in one PDF."""

    color: Colour | None = Field(
        None, description='The ground, as "#1d3557" or a CSS name. By default, the theme\'s.'
    )
    accent: Colour | None = Field(
        None, description="For the badge and highlights. By default, one that stands out from the ground."
    )
    blurb: Prose | None = Field(None, description="For the back. An empty line starts a paragraph.")
    image: Asset | None = Field(
        None, description="A picture for the front in place of a puzzle, at 300 dpi or more in print."
    )
    lettering: bool = Field(
        True, description="False lets `image` fill the front, for artwork that has its own title."
    )


def _switch(value: object) -> object:
    """``cover: true`` is a cover with nothing chosen."""
    word = str(value).strip().lower() if isinstance(value, str | bool) else None
    if word in ("true", "yes", "on"):
        return {}
    if word in ("false", "no", "off", "none"):
        return None
    if word is not None:
        raise InputError.of(
            f"{value!r} does not describe a cover", "write true, or {color: teal, blurb: ...}"
        )
    return value


CoverOption = Annotated[
    Cover | None,
    BeforeValidator(_switch, json_schema_input_type=Cover | bool | None),
    Field(description="True, or the cover's options, to write cover.pdf."),
]
