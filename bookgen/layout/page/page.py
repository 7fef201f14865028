"""A finished page, as a renderer takes it."""

from collections.abc import Sequence
from typing import NamedTuple

from bookgen.graphics.marks import Figure


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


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
