"""The themes. Each is one file and one entry here."""

from bookgen.layout.themes.classic import Classic
from bookgen.layout.themes.modern import Modern
from bookgen.layout.themes.playful import Playful
from bookgen.layout.themes.theme import Cut, Theme

__all__ = ["THEMES", "Cut", "Theme"]

THEMES: dict[str, Theme] = {theme.name: theme for theme in (Classic(), Modern(), Playful())}
