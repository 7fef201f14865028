"""What a print shop's preflight looks at: the boxes of each page, and PDF/X-1a where it asks for that."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pypdf

from bookgen.verification.files import Fault, Finding
from bookgen.verification.inks import InkCheck
from bookgen.verification.rules import SLACK, Rules, inches

_CLAIMS = {"/GTS_PDFXVersion": "PDF/X-1:2001", "/GTS_PDFXConformance": "PDF/X-1a:2001"}
_MAX_STREAM = 2**29
"""Well above the CMYK picture of the largest cover."""


def press_faults(path: Path, rules: Rules, is_cover: bool) -> list[Fault]:
    limits = {"zlib_maximum_output_length": _MAX_STREAM, "maximum_declared_stream_length": _MAX_STREAM}
    try:
        with pypdf.apply_configuration(None, **limits), pypdf.PdfReader(path) as reader:
            findings = list(_findings(reader, rules, is_cover))
    except Exception as error:  # Parsing a damaged file can raise anything.
        return [Fault(path.name, None, f"its boxes and inks cannot be read: {error}")]
    causes = {
        held for cause in dict.fromkeys(cause for _, cause in findings) for held in rules.corrected(cause)
    }
    return [Fault(path.name, page, cause) for page, cause in findings if cause in causes]


def _findings(reader: pypdf.PdfReader, rules: Rules, is_cover: bool) -> Iterator[Finding]:
    pdfx, inks = rules.printer.pdfx, InkCheck()
    if pdfx and (lacks := [name for name, present in _requirements(reader).items() if not present]):
        yield None, f"it is not PDF/X-1a, as it lacks {', '.join(lacks)}"
    for number, page in enumerate(reader.pages, 1):
        causes = [*_box_faults(page, number, rules, is_cover), *(inks.page_faults(page) if pdfx else ())]
        yield from ((number, cause) for cause in dict.fromkeys(causes))


def _requirements(reader: Any) -> dict[str, bool]:
    info, catalog = reader.metadata or {}, reader.root_object
    intents = catalog["/OutputIntents"] if "/OutputIntents" in catalog else ()  # noqa: SIM401
    conditions = [each.get_object() for each in intents]
    return {
        "the version 1.3": reader.pdf_header <= "%PDF-1.3",
        "an ID": "/ID" in reader.trailer,
        "an output intent": any(
            each.get("/S") == "/GTS_PDFX" and "/OutputConditionIdentifier" in each for each in conditions
        ),
        **{key[1:]: bool(info.get(key)) for key in ("/Title", "/CreationDate", "/ModDate")},
        "Trapped": info.get("/Trapped") in ("/True", "/False"),
        **{key[1:]: info.get(key) == claim for key, claim in _CLAIMS.items()},
    }


def _box_faults(page: Any, number: int, rules: Rules, is_cover: bool) -> Iterator[str]:
    if absent := [name for name in ("TrimBox", "BleedBox") if f"/{name}" not in page]:
        yield f"it has no {' or '.join(absent)}"
        return
    media, bleed, trim = page.mediabox, page.bleedbox, page.trimbox
    left, bottom, right, top = margins = _insets(bleed, trim)
    if min(*margins, *_insets(media, bleed)) < -SLACK:
        yield "its TrimBox, BleedBox and MediaBox do not lie one within another"
    elif is_cover:
        if max(margins) - min(margins) > SLACK or top < rules.printer.bleed - SLACK:
            yield "its TrimBox does not leave the bleed on every side"
    elif abs(trim.width - rules.trim.width) > SLACK or abs(trim.height - rules.trim.height) > SLACK:
        yield f"its TrimBox is {inches((trim.width, trim.height))}, not {inches(rules.trim)}"
    elif max(abs(top - bottom), abs(top - (right if number % 2 else left))) > SLACK:
        yield "its TrimBox does not leave the same bleed on its three outer sides"


def _insets(outer: Any, inner: Any) -> tuple[float, float, float, float]:
    return (
        inner.left - outer.left,
        inner.bottom - outer.bottom,
        outer.right - inner.right,
        outer.top - inner.top,
    )
