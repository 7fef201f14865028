"""Each section's title and densities, or the reason that it cannot be printed."""

from collections.abc import Callable
from dataclasses import dataclass

from bookgen.errors import InputError, Key, Problem
from bookgen.layout.page.dated import tallest_day_head
from bookgen.layout.page.frame import Frame, is_handout
from bookgen.layout.page.page import Box
from bookgen.layout.page.running_heads import Head, head_for
from bookgen.layout.page.sheets import tallest_sheet_head
from bookgen.layout.plan.arrangement import Arrangement, Arranger, has_answers, likeness
from bookgen.puzzles.api.registry import presenter_of
from bookgen.puzzles.api.section import Section, View
from bookgen.spec.blocks.caption import shows_level
from bookgen.spec.blocks.dates import date_span
from bookgen.spec.book import Spec
from bookgen.words import fill


@dataclass(frozen=True, slots=True)
class SectionPlan:
    section: Section
    index: int
    title: str
    head: Head
    needs_opener: bool
    """Its title is too long to repeat on every page, so only an opener can show it."""
    puzzles: Arrangement
    answers: Arrangement | None
    roomier_answers: Callable[[int], Arrangement] | None
    """At most so many a page, where the spec leaves their density open."""


def plan_sections(frame: Frame) -> list[SectionPlan]:
    """Raises InputError. A problem with no fix is one that no density cures: the page is too small."""
    answers_body = head_for(frame, frame.words("answers_title")).body
    planned: list[SectionPlan] = []
    problems: list[Problem] = []
    # The sections that follow answers.per_page, each with the density that it can take.
    followers: list[tuple[Arranger, int]] = []
    arrangers: dict[tuple[str, View, Box], Arranger] = {}

    def arranger_for(section: Section, view: View, body: Box) -> Arranger:
        return arrangers.setdefault((likeness(section), view, body), Arranger(frame, section, view, body))

    for index, section in enumerate(frame.spec.sections):
        title = _title(frame, section)
        head, needs_opener = _head(frame, section)
        puzzles = _arrange(arranger_for(section, View.PUZZLE, head.body), index, problems)
        answers = roomier = None
        if has_answers(frame, section):
            arranger = arranger_for(section, View.ANSWER, answers_body)
            answers = _arrange(arranger, index, problems)
            if answers and not section.answers_per_page:
                followers.append((arranger, answers.per_page))
                roomier = None if frame.spec.answers.per_page else arranger.at_most
        if puzzles:
            planned.append(SectionPlan(section, index, title, head, needs_opener, puzzles, answers, roomier))
    problems += _unmet_answer_density(frame, followers)
    if problems:
        raise InputError(*problems)
    return planned


def plan_previous_sections(frame: Frame) -> list[SectionPlan]:
    """Those of the night whose answers this one prints, which has no use for its puzzles' arrangement."""
    spec, planned = frame.spec, []
    head = head_for(frame, frame.words("answers_title"))
    sections = spec.previous.sections if spec.previous and spec.defers_answers else ()
    count = sum(section.count for section in sections)
    for index, section in enumerate(sections, len(spec.sections)):
        answered = presenter_of(section).has_answers(section)
        arranger = Arranger(frame, section, View.ANSWER if answered else View.PUZZLE, head.body)
        most = section.answers_per_page or spec.answers.per_page
        try:
            grid = arranger.at_most(most) if most else arranger.comfortable(count)
        except InputError as refusal:
            cause = f"the previous night's answers do not fit on {spec.print.trim}: {_reason(refusal)}"
            raise InputError(Problem(cause, key=("answers", "place"))) from None
        title, answers = _title(frame, section), grid if answered else None
        planned.append(SectionPlan(section, index, title, head, False, grid, answers, None))
    return planned


def answers_place(spec: Spec) -> str:
    """Sections that take turns all end with the book. A calendar's months are its sections."""
    turns = spec.interleave and not (spec.calendar or spec.copies)
    return "back" if turns and spec.answers.place == "section" else spec.answers.place


def _title(frame: Frame, section: Section) -> str:
    title, calendar = (
        section.title or _usual_title(frame, section),
        frame.spec.calendar,
    )
    return (
        fill(title, date=date_span(calendar.first, calendar.until, frame.spec.language))
        if calendar
        else title
    )


def _usual_title(frame: Frame, section: Section) -> str:
    """A level that the captions hide is not given away by the heading."""
    presenter, words = presenter_of(section), frame.words
    named = shows_level(frame.spec.style.caption)
    return presenter.heading(section, words) if named else presenter.cover_info(section, words).name


def _head(frame: Frame, section: Section) -> tuple[Head, bool]:
    name_line = frame.spec.style.name_line
    if frame.spec.calendar:
        return tallest_day_head(frame), False
    if frame.spec.copies:
        return tallest_sheet_head(frame, section.title), False
    if is_handout(frame.spec):
        # The captions name each level, so untitled sections share a head, and can share a sheet.
        return head_for(frame, section.title or "", name_line), False
    usual = _usual_title(frame, section)
    head = head_for(frame, section.title or usual, name_line)
    if section.title and len(head.title.lines) > 2:
        return head_for(frame, usual, name_line), True
    return head, False


def _arrange(arranger: Arranger, index: int, problems: list[Problem]) -> Arrangement | None:
    spec, puzzle = arranger.frame.spec, arranger.view is View.PUZZLE
    section = spec.sections[index]
    option = "per_page" if puzzle else "answers_per_page"
    exact = section.per_page if puzzle else section.answers_per_page
    try:
        if exact:
            if (arrangement := arranger.at_most(exact)).per_page == exact:
                return arrangement
            problems.append(_too_dense(arranger, exact, arrangement.per_page, ("sections", index, option)))
            return None
        if not puzzle and spec.answers.per_page:
            return arranger.at_most(spec.answers.per_page)
        shares_pages = is_handout(spec) and not section.title if puzzle else answers_place(spec) != "section"
        count = spec.count if shares_pages else section.count
        return arranger.comfortable(count // spec.sheets if puzzle or not shares_pages else count)
    except InputError as refusal:
        cause = f"even one {arranger.view.value} a page does not fit on {spec.print.trim}: {_reason(refusal)}"
        # Where the puzzle does not fit, it is no news that its answer does not either.
        if not problems or problems[-1].key != ("sections", index):
            problems.append(Problem(cause, key=("sections", index)))
        return None


def _unmet_answer_density(frame: Frame, followers: list[tuple[Arranger, int]]) -> list[Problem]:
    wanted = frame.spec.answers.per_page
    if not wanted or not followers:
        return []
    arranger, most = max(followers, key=lambda follower: follower[1])
    return [_too_dense(arranger, wanted, most, ("answers", "per_page"))] if most < wanted else []


def _too_dense(arranger: Arranger, wanted: int, most: int, key: Key) -> Problem:
    reason = ""
    try:
        arranger.exactly(wanted)
    except InputError as refusal:
        reason = _reason(refusal)
    trim = arranger.frame.spec.print.trim
    cause = f"{wanted} {arranger.view.value}s a page do not fit on {trim}: {reason}"
    return Problem(cause, f"use {key[-1]}: {most}, or leave it out for a comfortable size", key)


def _reason(refusal: InputError) -> str:
    return refusal.problems[0].cause
