"""All that a build would refuse a spec for, found without an output folder."""

import datetime
from dataclasses import replace

from bookgen.layout.plan.book import Plan
from bookgen.pipeline.choosing.selection import Selection
from bookgen.pipeline.files.printing import plan_for
from bookgen.pipeline.no_effect import warn_of_no_effect
from bookgen.pipeline.summary import Summary, summarise
from bookgen.puzzles.api.registry import is_listed
from bookgen.puzzles.api.section import WEEKDAYS, Section
from bookgen.spec.book import Spec
from bookgen.spec.reading.loading import AnySpec, load_spec
from bookgen.spec.resolving import distinct_days, rehearsed, resolve
from bookgen.workers.choice import open_workers

_TRIAL = 5
"""Puzzles that show whether a section's options can be met."""


def check(spec: AnySpec, *, workers: int | None = None) -> Summary:
    """What the book will be, or InputError with all that would stop its build."""
    first, *others = (summarise(plan, days) for days, plan in check_spec(load_spec(spec), workers))
    return replace(first, other_days=others)


def check_spec(spec: Spec, workers: int | None = None) -> list[tuple[list[str], Plan]]:
    """A plan for each different book that the spec makes, with the weekdays that get it."""
    warn_of_no_effect(spec)
    if spec.calendar:
        return [
            (
                list(map(str.title, WEEKDAYS)),
                _checked(resolve(spec, spec.date or datetime.date.today()), workers),
            )
        ]
    if spec.date:
        # A build on the spec's own date needs a section for that day.
        resolve(spec, spec.date)
    days = distinct_days(spec, spec.date or datetime.date.today())
    return [(weekdays, _checked(rehearsed(spec, date), workers)) for date, weekdays in days.items()]


def _checked(spec: Spec, workers: int | None) -> Plan:
    """The steps of a first build, with only those puzzles that could stop it."""
    sample = spec.model_copy(update={"sections": tuple(map(_on_trial, spec.sections))})
    plan = None if any(map(is_listed, spec.sections)) else plan_for(spec)
    if plan and not sample.count:
        return plan
    with spec.places.locating(), open_workers(workers, useful=sample.count) as pool:
        selection = Selection(sample, spec.seed or 0, pool)
        plan = plan or plan_for(spec, selection.import_listed())
        selection.choose()
    return plan


def _on_trial(section: Section) -> Section:
    if is_listed(section) or "count" in section.strict_options:
        return section
    return section.model_copy(update={"count": min(section.count, _TRIAL) if section.strict_options else 0})
