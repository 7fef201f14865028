"""The spec's exports."""

from typing import Annotated, Literal

from pydantic import Field

from bookgen.fields import Keyword

Export = Annotated[Literal["csv", "svg", "png", "html", "listing"], Keyword]
Dpi = Annotated[int, Field(ge=36, le=1200)]
