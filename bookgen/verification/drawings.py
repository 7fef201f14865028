"""The puzzles and answers on one page: each is found, read by its kind's reader, and compared."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookgen.edition import Printed
from bookgen.puzzles.api.reader import UnreadableError
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.api.section import View
from bookgen.scan.drawings import FoundDrawing, numbered_drawings, unnumbered_drawings
from bookgen.scan.page import Scan, Text
from bookgen.scan.text import bare, is_legible, pattern_of, says, spells, wording
from bookgen.spec.blocks.caption import shows
from bookgen.spec.blocks.copies import sheet_name
from bookgen.spec.blocks.dates import day_and_month, long_date, weekday
from bookgen.spec.book import Spec
from bookgen.verification.compare import Legend, differences
from bookgen.words import Words

_REFERENCES = ("answer_on_page", "answer_on_page_short", "page_short", "answer_on_sheet", "sheet_short")
_LEADS = re.compile(r"\{number\}( |$)")


class Slot(NamedTuple):
    """A drawing that the edition puts on a page."""

    printed: Printed
    view: View
    proved: bool = True
    """A puzzle that failed its proof may not even be drawable, so it is not compared."""

    def __str__(self) -> str:
        return f"{self.view.value} {self.printed.number}"


class DrawingCheck:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._template = spec.style.caption
        self._words = Words(spec.language, spec.words)
        self._reference = re.compile("|".join(pattern_of(self._words(key)) for key in _REFERENCES))
        self.legends: dict[tuple[int, View], Legend] = {}
        """Of each drawing that has shapes or pictures, by its number."""

    def faults(self, scan: Scan, page: int, slots: Sequence[Slot]) -> Iterator[str]:
        if scan.marks and isinstance(folio := scan.marks[-1], Text) and folio.string == str(page):
            scan = Scan(scan.area, scan.marks[:-1], scan.glyphs)
        yield from self._date_faults(scan, slots)
        yield from self._sheet_faults(scan, slots)
        puzzles = [slot for slot in slots if slot.view is View.PUZZLE]
        answers = slots[len(puzzles) :]
        if not (puzzles and answers):
            yield from self._drawing_faults(scan, slots)
        elif (heading := self._foot_heading(scan, answers[0])) is None:
            yield f"{_span(answers)}: the heading that gives their day is missing"
        else:
            # The heading stays as the answers' head, without the numbers of its date.
            head = [mark._replace(string="") for mark in scan.marks[heading] if isinstance(mark, Text)]
            parts = (scan.marks[: heading.start], puzzles), ([*head, *scan.marks[heading.stop :]], answers)
            for marks, own in parts:
                yield from self._drawing_faults(Scan(scan.area, marks, scan.glyphs), own)

    def _date_faults(self, scan: Scan, slots: Sequence[Slot]) -> Iterator[str]:
        for date, slot in {slot.printed.date: slot for slot in slots}.items():
            day = date and day_and_month(date, self._spec.language)
            if day and not re.search(rf"(?<!\d){_spaced(day)}(?!\d)", wording(scan.texts)):
                yield f"{slot}: the page does not give its date, {day}"

    def _foot_heading(self, scan: Scan, answer: Slot) -> slice | None:
        """Where the heading of an earlier day's answers is painted. It may be set in several runs."""
        date = answer.printed.date
        heading = bare(self._words("answers_for", date=date and long_date(date, self._spec.language)))
        runs = [bare(mark.string) if isinstance(mark, Text) else "\0" for mark in scan.marks]
        for start in (at for at, run in enumerate(runs) if run and heading.startswith(run)):
            totals = list(itertools.accumulate(runs[start : start + len(heading)]))
            if heading in totals:
                return slice(start, start + totals.index(heading) + 1)
        return None

    def _sheet_faults(self, scan: Scan, slots: Sequence[Slot]) -> Iterator[str]:
        """Of puzzles. An answer has the name in its own caption."""
        first = slots[0]
        if first.view is View.PUZZLE and (name := self._unsaid_name(first, scan.texts)):
            yield f"{first}: the page does not name its sheet, {name}"

    def _unsaid_name(self, slot: Slot, texts: Sequence[Text]) -> str | None:
        if not (copy := slot.printed.copy):
            return None
        name, title = sheet_name(self._spec.pupils, copy, self._words), ""
        if slot.view is View.PUZZLE:
            title = self._spec.sections[slot.printed.section].title or ""
        return None if spells((text.string for text in texts), name + title) else name

    def _drawing_faults(self, scan: Scan, slots: Sequence[Slot]) -> Iterator[str]:
        # Only a number that leads its caption marks where a drawing starts.
        numbered = slots[0].view is View.ANSWER or self._template is None or _LEADS.match(self._template)
        drawings = numbered_drawings(scan, [slot.printed.number for slot in slots]) if numbered else []
        if not drawings:
            drawings = unnumbered_drawings(scan, len(slots))
            if numbered:
                yield f"{_span(slots)}: a caption with its number is missing or out of place"
            elif not drawings:
                yield f"{_span(slots)}: the page does not have so many drawings"
        for slot, drawing in zip(slots, drawings, strict=False):
            if slot.proved:
                causes = (*self._body_faults(slot, drawing.body), *self._caption_faults(slot, drawing))
                yield from (f"{slot}: {cause}" for cause in causes)

    def _body_faults(self, slot: Slot, body: Scan) -> Iterator[str]:
        printed, view, _ = slot
        section = self._spec.all_sections[printed.section]
        reader, legend = KINDS[section.kind].reader, Legend()
        try:
            read = reader.read(body, section, view, self._words)
            yield from differences(read, reader.expected(printed.puzzle, section, view, self._words), legend)
        except UnreadableError as error:
            yield str(error)
        # The previous night's puzzles are in another book, and may have this one's numbers.
        if legend and printed.section < len(self._spec.sections):
            self.legends[printed.number, view] = legend
        if not is_legible(body):
            yield "part of it is painted over or invisible"

    def _caption_faults(self, slot: Slot, drawing: FoundDrawing) -> Iterator[str]:
        printed, view, _ = slot
        if view is View.PUZZLE and self._template is not None:
            yield from self._own_caption_faults(printed, drawing)
            return
        if view is View.ANSWER and (name := self._unsaid_name(slot, [*drawing.caption, *drawing.subcaption])):
            yield f"its caption does not name its sheet, {name}"
        target = printed.answer_page if view is View.PUZZLE else printed.page
        # A pupil's sheet or a list of words may be called "Sheet 2", as a loose page of answers is.
        sheet = sheet_name(self._spec.pupils, printed.copy, self._words) if printed.copy else ""
        names = {bare(sheet), bare(getattr(printed.puzzle, "theme", ""))}
        for said in (bare(text.string) for text in drawing.caption[1:]):
            pointer = said not in names and self._reference.fullmatch(said)
            if pointer and pointer.lastindex and pointer[pointer.lastindex] != str(target):
                yield f"its caption points to page {pointer[pointer.lastindex]}, not {target}"
        if view is View.PUZZLE and drawing.caption:
            section = self._spec.sections[printed.section]
            said = wording([*drawing.caption, *drawing.subcaption])
            for phrase in KINDS[section.kind].reader.caption(printed.puzzle, section, self._words):
                if not says(said, phrase):
                    yield f"its caption does not say {phrase}"

    def _own_caption_faults(self, printed: Printed, drawing: FoundDrawing) -> Iterator[str]:
        section, date = self._spec.sections[printed.section], printed.date or self._spec.date
        language, said = self._spec.language, wording([*drawing.caption, *drawing.body.texts])
        phrases = {
            "number": [str(printed.number)],
            "level": KINDS[section.kind].reader.caption(printed.puzzle, section, self._words),
            "date": [long_date(date, language)] if date else [],
            "weekday": [weekday(date, language)] if date else [],
            "answer_page": [str(printed.answer_page)] if printed.answer_page else [],
        }
        for name, wanted in phrases.items():
            for phrase in wanted if shows(self._template, name) else ():
                if not says(said, phrase):
                    yield f"its caption does not say {phrase}"


def _spaced(text: str) -> str:
    """A pattern for it, wherever a line or a font may end. Digits stay together."""
    return r"\s*".join(map(re.escape, re.findall(r"\d+|\S", text)))


def _span(slots: Sequence[Slot]) -> str:
    return f"{slots[0]} to {slots[-1]}" if slots[1:] else str(slots[0])
