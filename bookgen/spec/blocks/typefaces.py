"""The user's own fonts."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from bookgen.errors import InputError
from bookgen.fields import Asset, Model


class FontChoice(Model):
    """A font file: TrueType, OpenType, a collection or a variable font."""

    file: Asset = Field(description="A .ttf, .otf or .ttc file.")
    weight: int | None = Field(
        None, ge=1, le=1000, description="Of a variable font or a collection: 400 is regular, and 700 bold."
    )
    bold: Asset | None = Field(None, description="The bold weight, where it is a file of its own.")
    index: int = Field(0, ge=0, description="Which font of a collection, from 0.")


def _as_choice(value: object) -> object:
    if isinstance(value, list | tuple):
        raise InputError.of(
            "this takes one font, not a list", "name one file, and list fallbacks under `fonts`"
        )
    return value if value is None or isinstance(value, dict | FontChoice) else {"file": value}


ChosenFont = Annotated[
    FontChoice | None, BeforeValidator(_as_choice, json_schema_input_type=FontChoice | str | None)
]
