"""A finished page, as a renderer takes it."""

from collections.abc import Sequence
from typing import NamedTuple

from bookgen.graphics.marks import Figure
from bookgen.spec.blocks.lengths import Size


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def edges(self) -> tuple[float, float, float, float]:
        return self.x, self.y, self.right, self.bottom

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def grown(self, by: float) -> "Box":
        return self.about_middle(self.width + 2 * by, self.height + 2 * by)

    def about_middle(self, width: float, height: float) -> "Box":
        return Box(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)

    def part(self, shares: "Box") -> "Box":
        x, y, width, height = self
        return Box(x + shares.x * width, y + shares.y * height, shares.width * width, shares.height * height)


class Link(NamedTuple):
    """A rectangle that leads to another page of the same file, counted from 1."""

    x: float
    y: float
    width: float
    height: float
    page: int


class Page(NamedTuple):
    figure: Figure
    links: Sequence[Link] = ()
    trim: Box | None = None
    """What the knife leaves of a page that has bleed."""


class Bookmark(NamedTuple):
    title: str
    page: int


class Metadata(NamedTuple):
    """What a file says about itself on screen. Print shops want none of it."""

    title: str
    author: str | None
    subject: str | None
    language: str
    bookmarks: Sequence[Bookmark] = ()
