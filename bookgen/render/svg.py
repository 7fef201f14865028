"""The kinds' drawings as SVG. Text becomes outlines, so it looks the same without our fonts."""

import base64
import functools
import hashlib
import html
import weakref
from collections.abc import Callable, Iterable

from fontTools.pens.svgPathPen import SVGPathPen

from bookgen.graphics.marks import (
    CellRows,
    Contour,
    Figure,
    Ink,
    Mark,
    Paint,
    Path,
    Pen,
    Picture,
    Placed,
    Text,
)
from bookgen.graphics.shaping import Cluster, Shaped
from bookgen.graphics.text import anchored
from bookgen.layout.page.style import BookStyle

_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


class SvgPainter:
    """Turns figures into markup. Glyphs and shared figures are defined once, and then referred to."""

    def __init__(self, style: BookStyle) -> None:
        self._style = style
        self._centred = functools.cache(style.centred)
        self._definitions: dict[str, str] = {}
        self._used: dict[str, None] = {}
        self._shared: weakref.WeakKeyDictionary[Figure, tuple[str, list[str]]] = weakref.WeakKeyDictionary()
        self._glyph = functools.cache(self._define_glyph)
        self._colour = functools.cache(self.colour)

    def document(self, figure: Figure, title: str) -> str:
        """A file of its own, on a white ground, at the figure's size in points."""
        self._used = {}
        body = self.markup(figure)
        width, height = _number(figure.width), _number(figure.height)
        # XML cannot hold control characters, even escaped.
        label = html.escape("".join(each if each.isprintable() else " " for each in title))
        return (
            f'<svg {_NAMESPACES} width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" '
            f'role="img">\n<title>{label}</title>\n{self.definitions()}\n'
            f'<rect width="{width}" height="{height}" fill="{self._colour(Ink.PAPER)}"/>\n{body}\n</svg>\n'
        )

    def markup(self, figure: Figure) -> str:
        """The figure's elements, which draw only together with `definitions()`."""
        if not figure.shared:
            return self._marks(figure.marks)
        if figure not in self._shared:
            outer, self._used = self._used, {}
            name = self._define("g", f">{self._marks(figure.marks)}</g>")
            self._shared[figure] = name, [*self._used, name]
            self._used = outer
        name, needs = self._shared[figure]
        self._used.update(dict.fromkeys(needs))
        return f'<use xlink:href="#{name}"/>'

    def definitions(self) -> str:
        """Whatever the markup so far refers to."""
        return f"<defs>{''.join(self._definitions[name] for name in self._used)}</defs>"

    def _define(self, element: str, rest: str) -> str:
        """Named for its content, so that pictures pasted into one page cannot mix up their parts."""
        name = "s" + hashlib.blake2b(rest.encode(), digest_size=5).hexdigest()
        self._definitions[name] = f'<{element} id="{name}"{rest}'
        return name

    def _marks(self, marks: Iterable[Mark]) -> str:
        return "".join([_PAINTERS[type(mark)](self, mark) for mark in marks])

    def _placed(self, mark: Placed) -> str:
        figure, x, y = mark
        if not x and not y:
            return self.markup(figure)
        return f'<g transform="translate({_number(x)} {_number(y)})">{self.markup(figure)}</g>'

    def _picture(self, mark: Picture) -> str:
        jpeg, x, y, width, height = mark
        data = f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
        name = self._define(
            "image", f' width="1" height="1" preserveAspectRatio="none" xlink:href="{data}"/>'
        )
        self._used[name] = None
        place = " ".join(map(_number, (width, 0, 0, height, x, y)))
        return f'<use xlink:href="#{name}" transform="matrix({place})"/>'

    def _path(self, mark: Path) -> str:
        contours, pen, fill, stroke = mark
        filling = f'fill="{self._colour(fill)}" fill-rule="evenodd"' if fill else 'fill="none"'
        return (
            f'<path d="{"".join(map(_contour, contours))}" {filling}{self._pen(pen, stroke) if pen else ""}/>'
        )

    def _pen(self, pen: Pen, paint: Paint) -> str:
        width, ends, dash = self._style.stroke(pen)
        style = f' stroke="{self._colour(paint)}" stroke-width="{_number(width)}"'
        if ends == "round":
            style += ' stroke-linecap="round" stroke-linejoin="round"'
        if dash:
            style += f' stroke-dasharray="{" ".join(map(_number, dash))}"'
        return style

    def colour(self, paint: Paint) -> str:
        """As CSS writes it."""
        colour = self._style.colour(paint)
        return "#" + bytes(round(255 * part) for part in colour * (3 // len(colour))).hex()

    def _text(self, mark: Text) -> str:
        text, x, y, size, face, ink, anchor = mark
        shaped = self._style.shape(text, face)
        glyphs = self._glyphs(shaped, x - anchored(anchor, shaped.width * size), _number(y), size)
        return f'<g fill="{self._colour(ink)}">{glyphs}</g>'

    def _cell_rows(self, mark: CellRows) -> str:
        rows, x, y, cell, size, face, ink = mark
        glyphs, drop = [], self._style.cell_drop(face) * size
        for row, characters in enumerate(rows):
            baseline = _number(y + (row + 0.5) * cell + drop)
            for column, character in enumerate(characters):
                if character != " ":
                    shaped, lead = self._centred(character, face)
                    glyphs.append(
                        self._glyphs(shaped, x + (column + 0.5) * cell + lead * size, baseline, size)
                    )
        return f'<g fill="{self._colour(ink)}">{"".join(glyphs)}</g>'

    def _glyphs(self, shaped: Shaped, x: float, baseline: str, size: float) -> str:
        uses = ""
        for cluster, start in zip(shaped.clusters, shaped.starts, strict=True):
            if not cluster.text.isspace():
                name = self._glyph(cluster, size)
                self._used[name] = None
                uses += f'<use xlink:href="#{name}" x="{_number(x + start * size)}" y="{baseline}"/>'
        return uses

    def _define_glyph(self, cluster: Cluster, size: float) -> str:
        pen = SVGPathPen(None, _number)
        cluster.draw(pen)
        scale = f"{size / cluster.font.units:.5g}"
        return self._define("path", f' transform="scale({scale} -{scale})" d="{pen.getCommands()}"/>')


@functools.lru_cache(maxsize=4096)  # A board's coordinates come up again and again.
def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _contour(contour: Contour) -> str:
    first, *rest = ([*map(_number, segment)] for segment in contour.segments)
    commands = [f"M{' '.join(first)}"]
    x, y = first
    for numbers in rest:
        if len(numbers) > 2:
            commands.append(f"C{' '.join(numbers)}")
        elif numbers[1] == y:
            commands.append(f"H{numbers[0]}")
        elif numbers[0] == x:
            commands.append(f"V{numbers[1]}")
        else:
            commands.append(f"L{' '.join(numbers)}")
        x, y = numbers[-2:]
    return "".join(commands) + ("Z" if contour.closed else "")


_PAINTERS: dict[type, Callable[..., str]] = {
    Path: SvgPainter._path,
    Text: SvgPainter._text,
    CellRows: SvgPainter._cell_rows,
    Picture: SvgPainter._picture,
    Placed: SvgPainter._placed,
}
