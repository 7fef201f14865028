"""The Atom feed (RFC 4287). Its links are relative, so the site may be served from any address."""

import datetime
import re
import uuid
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from bookgen.nightly.site.nights import PAGE, PDF, Night, Nights, site_title

FEED = "feed.xml"
MAX_ENTRIES = 60
"""Of each series. A feed is fetched again and again, and the archive has the rest."""

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def feed(series: Sequence[Nights], today: datetime.date) -> bytes:
    recent = (night for nights in series for night in nights[-MAX_ENTRIES:])
    entries = sorted(recent, key=lambda night: night.date, reverse=True)
    root, title = Element("feed", xmlns="http://www.w3.org/2005/Atom"), site_title(series)
    identity = " ".join(nights[0].series for nights in series)
    _describe(root, title, identity, entries[0].date if entries else today, PAGE)
    SubElement(root, "link", rel="self", href=FEED)
    _text(SubElement(root, "author"), "name", title)
    for night in entries:
        _entry(SubElement(root, "entry"), night)
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _entry(entry: Element, night: Night) -> None:
    """A night that is rebuilt has another seed, and so is news."""
    outline = night.outline
    entry.set("xml:lang", outline.language)
    _describe(entry, night.name, f"{night.id} {outline.seed}", night.date, night.url())
    SubElement(entry, "link", rel="enclosure", type="application/pdf", href=night.url(PDF))
    if outline.author:
        _text(SubElement(entry, "author"), "name", outline.author)
    _text(entry, "summary", night.span)


def _describe(parent: Element, title: str, identity: str, date: datetime.date, page: str) -> None:
    _text(parent, "title", title)
    _text(parent, "id", uuid.uuid5(uuid.NAMESPACE_URL, f"bookgen:{identity}").urn)
    _text(parent, "updated", f"{date}T00:00:00Z")
    SubElement(parent, "link", rel="alternate", type="text/html", href=page)


def _text(parent: Element, tag: str, text: str) -> None:
    SubElement(parent, tag).text = _NOT_XML.sub("", text)
