"""The options of a Futoshiki section."""

from typing import Literal

from bookgen.puzzles.latin.square.section import LatinSection


class FutoshikiSection(LatinSection):
    """Futoshiki of one size and level."""

    kind: Literal["futoshiki"] = "futoshiki"
