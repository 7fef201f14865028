"""A plan for a worker's task. A plan holds fonts and closures, so what travels is what it was made from."""

import functools
import json
import pickle
import uuid
from pathlib import Path
from weakref import WeakValueDictionary

from bookgen.edition import Edition
from bookgen.layout.plan.book import Plan, listed_puzzles, plan_book

_inheritable: WeakValueDictionary[uuid.UUID, Plan] = WeakValueDictionary()


def inheritable(plan: Plan) -> Plan:
    """Workers that are forked from now on have this plan, and need not make it again."""
    _inheritable[uuid.uuid4()] = plan
    return plan


class PortablePlan:
    """In a process that has not inherited the plan, it plans the book again, once."""

    def __init__(self, plan: Plan, edition: Edition) -> None:
        self._plan: Plan | None = plan
        self._edition = edition

    @property
    def plan(self) -> Plan:
        return self._plan or _planned(self.source)

    @functools.cached_property
    def source(self) -> bytes:
        spec = self.plan.spec
        listed = listed_puzzles(spec, self._edition.by_section())
        # Workers outlive a build, and by the next one the same spec may name other fonts and pictures.
        key = next((key for key, plan in _inheritable.items() if plan is self.plan), uuid.uuid4())
        return pickle.dumps((key, spec, listed, self.plan.order if spec.interleave else None))

    def can_travel(self, files_are_shared: bool) -> bool:
        """Another machine may not have the fonts and pictures that the spec names."""
        values: list[object] = []
        json.dumps(self.plan.spec.model_dump(), default=values.append)
        return files_are_shared or not any(isinstance(value, Path) for value in values)

    def __getstate__(self) -> dict[str, object]:
        return {"_plan": None, "source": self.source}


@functools.lru_cache(maxsize=2)
def _planned(source: bytes) -> Plan:
    key, spec, listed, order = pickle.loads(source)
    # The process that sent it has already held it to the printer's rules.
    return _inheritable.get(key) or plan_book(spec, listed, stored=True, order=order)
