"""A command's result for a person or, with ``--format json``, as one value for a script."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field

from bookgen.cli.options import ReportFormat
from bookgen.errors import InputError, Problem, describe
from bookgen.logs import handled_by


@dataclass
class Result:
    text: str = ""
    data: dict[str, object] = field(default_factory=dict)
    """It may give `problems` in more detail than the error that follows does."""


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


@contextmanager
def reported(form: ReportFormat) -> Iterator[Result]:
    """An error still goes on to standard error and the exit status."""
    result, warnings = Result(), _Warnings()

    def print_json(problems: list[Problem]) -> None:
        value = {"ok": not problems, "problems": [*map(asdict, problems)], "warnings": warnings.messages}
        print(json.dumps(value | result.data, indent=2, default=str))

    try:
        with handled_by(warnings):
            yield result
    except Exception as error:
        if form is ReportFormat.JSON:
            cause, _, fix = describe(error).partition("\n  fix: ")
            print_json([*error.problems] if isinstance(error, InputError) else [Problem(cause, fix)])
        raise
    if form is ReportFormat.JSON:
        print_json([])
    elif result.text:
        print(result.text)
