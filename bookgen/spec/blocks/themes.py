"""The names of the themes, which are those of their files."""

import pkgutil
from pathlib import Path
from typing import TYPE_CHECKING, Literal

# Listed and not imported, since layout is built on the spec.
THEME_NAMES = tuple(
    each.name for each in pkgutil.iter_modules([str(Path(__file__).parents[2] / "layout/themes")])
)

if TYPE_CHECKING:
    ThemeName = str
else:
    ThemeName = Literal[THEME_NAMES]
