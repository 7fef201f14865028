"""The inks of a page, from its own operators. PDFium reports every colour as RGB, so pypdf reads these."""

import io
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from bookgen.layout.plan.printers import MAX_INK, SMALL_TYPE

_STRINGS = re.compile(rb"\((?:\\.|[^\\()]|\((?:\\.|[^\\()])*\))*\)|<[0-9A-Fa-f\s]*>|%[^\r\n]*", re.DOTALL)
_TOKENS = re.compile(r"/[^\s/\[\]<>]*|[^\s/\[\]<>]+")
_COLOURS = {"g": 1, "rg": 3, "k": 4}
_SPACES = {"/DeviceGray": 1, "/DeviceCMYK": 4}
_SHOWS = ("Tj", "TJ", "'", '"')
_OPERATORS = {*"g G rg RG k K cs CS sc SC scn SCN sh BI gs q Q cm BT Tm Tf Do".split(), *_SHOWS}  # noqa: SIM905
_DARK = 0.8
"""With this much black, or this much of all three colours, text looks black."""
_ROUNDING = 0.005
_MAX_DEPTH = 32

_OTHER_SPACE = "it has colour that is neither grey nor CMYK"
_TRANSPARENCY = "it has transparency, which PDF/X-1a forbids"


class _State(NamedTuple):
    fill: tuple[float, ...] = (0.0,)
    scale: float = 1.0
    type_size: float = 0.0
    channels: tuple[int, int] = (1, 1)
    """Of the colour spaces that fill and stroke."""


class InkCheck:
    """For one file, whose forms and pictures are each read once."""

    def __init__(self) -> None:
        self._seen: dict[tuple[object, _State | None], list[str]] = {}

    def page_faults(self, page: Any) -> Iterator[str]:
        contents = page.get_contents()
        if "/Group" in page:
            yield _TRANSPARENCY
        if contents is not None:
            yield from self._stream_faults(contents.get_data(), _entry(page, "/Resources"), _State(), 0)

    def _stream_faults(self, content: bytes, resources: Any, state: _State, depth: int) -> Iterator[str]:
        tokens = _TOKENS.findall(_STRINGS.sub(b" ", content).decode("latin-1"))
        saved, text_scale = [], 1.0
        for at, operator in [(at, token) for at, token in enumerate(tokens) if token in _OPERATORS]:
            strokes = operator.isupper()
            if operator == "q":
                saved.append(state)
            elif operator == "Q":
                state = saved.pop() if saved else state
            elif operator == "cm":
                state = state._replace(scale=state.scale * _scale(tokens[at - 6 : at - 2]))
            elif operator in ("BT", "Tm"):
                text_scale = _scale(tokens[at - 6 : at - 2]) if operator == "Tm" else 1.0
            elif operator == "Tf":
                state = state._replace(type_size=float(tokens[at - 1]))
            elif operator in _SHOWS:
                if _is_mixed_black(state.fill) and state.type_size * state.scale * text_scale <= SMALL_TYPE:
                    yield f"it has black text of {SMALL_TYPE:g} pt or less that is not in black ink alone"
            elif operator == "Do":
                yield from self._object_faults(resources["/XObject"][tokens[at - 1]], resources, state, depth)
            elif operator == "gs":
                yield from _transparency_faults(resources["/ExtGState"][tokens[at - 1]])
            elif operator in ("sh", "BI"):
                yield "it has a gradient or an inline picture, whose inks cannot be checked"
                return
            else:
                name = operator.lower()
                count = _SPACES.get(tokens[at - 1], 0) if name == "cs" else _COLOURS.get(name)
                count = state.channels[strokes] if count is None else count
                channels = (state.channels[0], count) if strokes else (count, state.channels[1])
                colour = (0.0,) if name == "cs" else tuple(map(float, tokens[at - count : at]))
                state = state._replace(channels=channels, fill=state.fill if strokes else colour)
                yield from [_OTHER_SPACE] if count not in _SPACES.values() else _excess(sum(colour), "it")

    def _object_faults(self, placed: Any, resources: Any, state: _State, depth: int) -> list[str]:
        is_picture = placed["/Subtype"] == "/Image"
        key = (placed.indirect_reference.idnum, None if is_picture else state)
        if key not in self._seen:
            self._seen[key] = causes = [*_transparency_faults(placed)]
            if is_picture:
                causes += _picture_faults(placed)
            elif depth < _MAX_DEPTH:
                inner = state._replace(scale=state.scale * _scale(placed.get("/Matrix", (1, 0, 0, 1))[:4]))
                own = _entry(placed, "/Resources") or resources
                causes += dict.fromkeys(self._stream_faults(placed.get_data(), own, inner, depth + 1))
        return self._seen[key]


def _entry(dictionary: Any, key: str) -> Any:
    """Unlike `get`, indexing follows a reference."""
    return dictionary[key] if key in dictionary else None  # noqa: SIM401


def _scale(matrix: Any) -> float:
    a, b, c, d = map(float, matrix)
    return math.sqrt(abs(a * d - b * c))


def _is_mixed_black(colour: tuple[float, ...]) -> bool:
    return len(colour) == 4 and any(colour[:3]) and max(colour[3], min(colour[:3])) >= _DARK


def _excess(total: float, what: str) -> Iterator[str]:
    if total > MAX_INK + _ROUNDING:
        yield f"{what} has {total:.0%} of ink, over the limit of {MAX_INK:.0%}"


def _transparency_faults(settings: Any) -> Iterator[str]:
    plain = {"/ca": (1,), "/CA": (1,), "/SMask": ("/None",), "/BM": ("/Normal", "/Compatible"), "/Group": ()}
    if any(key in settings and settings[key] not in values for key, values in plain.items()):
        yield _TRANSPARENCY


def _picture_faults(picture: Any) -> Iterator[str]:
    space = str(_entry(picture, "/ColorSpace") or "/DeviceGray")
    if space not in _SPACES:
        yield "it has a picture that is neither grey nor CMYK"
    elif space == "/DeviceCMYK":
        import numpy as np
        from PIL import Image

        data, inverted = picture.get_data(), picture.get("/Decode", [0])[0] == 1
        if "/DCTDecode" in str(picture.get("/Filter")):
            # Pillow turns a JPEG's samples over, as Adobe stores them.
            data, inverted = Image.open(io.BytesIO(data)).tobytes(), not inverted
        totals = np.frombuffer(data, np.uint8).reshape(-1, 4).sum(axis=1, dtype=np.uint16)
        yield from _excess(4 - int(totals.min()) / 255 if inverted else int(totals.max()) / 255, "a picture")
