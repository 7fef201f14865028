"""The themes. Each is one file here, named as the spec names it, whose `THEME` is found by itself."""

from importlib import import_module

from bookgen.layout.page.theme import Theme
from bookgen.spec.blocks.themes import THEME_NAMES

THEMES: dict[str, Theme] = {name: import_module(f"{__name__}.{name}").THEME for name in THEME_NAMES}
