"""The spec's cover block."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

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

_PICTURES = ("image", "background", "wrap")
_EDGES = {"left": (0, 0), "right": (0, 100), "top": (1, 0), "bottom": (1, 100)}


def _focus(text: str) -> str:
    """The one spelling of a point: across and down, in percent. One figure stands for both."""
    words = [
        word for word in re.findall(r"[^\s,%_-]+", text.lower()) if word not in ("center", "centre", "middle")
    ]
    if (
        0 < len(words) <= 2
        and "-" not in text
        and all(word.isdecimal() and int(word) <= 100 for word in words)
    ):
        return f"{int(words[0])}% {int(words[-1])}%"
    point = dict(_EDGES[word] for word in words if word in _EDGES)
    if len(point) != len(words):
        fix = "write top, bottom, left, right or center, or percentages across and down, as in 30% 70%"
        raise InputError.of(f"{text!r} is not a place in a picture", fix)
    return f"{point.get(0, 50)}% {point.get(1, 50)}%"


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
    background: Asset | None = Field(None, description="A picture that fills the front, under the title.")
    wrap: Asset | None = Field(
        None, description="A picture or PDF that fills the back, the spine and the front."
    )
    focus: Annotated[Line, AfterValidator(_focus)] | None = Field(
        None, description="What a crop keeps: top, bottom, left, right, or across and down, as in 30% 70%."
    )
    lettering: bool = Field(
        True, description="False sets no type on the picture, for art with its own title."
    )

    @property
    def art(self) -> str | None:
        """The option that names the user's picture."""
        return next((name for name in _PICTURES if getattr(self, name)), None)

    @property
    def focus_point(self) -> tuple[float, float]:
        across, down = (int(share.rstrip("%")) / 100 for share in (self.focus or "50% 50%").split())
        return across, down

    @model_validator(mode="after")
    def _one_picture(self) -> Self:
        if len(named := [name for name in _PICTURES if getattr(self, name)]) > 1:
            cause = f"the cover takes one picture, and has both {named[0]} and {named[1]}"
            raise InputError.of(
                cause, f"remove one, or clear one that `extends` gave with `{named[0]}:`", (named[1],)
            )
        return self


def is_off(value: object) -> bool:
    return isinstance(value, str | bool) and str(value).strip().lower() in ("false", "no", "off", "none")


def _switch(value: object) -> object:
    """``cover: true`` is a cover with nothing chosen."""
    word = str(value).strip().lower() if isinstance(value, str | bool) else None
    if word in ("true", "yes", "on"):
        return {}
    if is_off(value):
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
