"""Publishable puzzle books from a YAML spec."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bookgen.errors import BookgenError, InputError, JobError
    from bookgen.nightly.nights import batch
    from bookgen.pipeline.build import Book
    from bookgen.pipeline.checking import check
    from bookgen.pipeline.jobs import build, reprint
    from bookgen.pipeline.standalone.drawing import draw
    from bookgen.pipeline.standalone.generating import generate
    from bookgen.pipeline.standalone.grading import grade
    from bookgen.pipeline.verifying import verify
    from bookgen.puzzles.sudoku.puzzle import Sudoku
    from bookgen.spec.book import Spec
    from bookgen.spec.reading.loading import load_spec

__version__ = "0.2.0"
__all__ = [
    "Book",
    "BookgenError",
    "InputError",
    "JobError",
    "Spec",
    "Sudoku",
    "batch",
    "build",
    "check",
    "draw",
    "generate",
    "grade",
    "load_spec",
    "reprint",
    "verify",
]

# Loaded on first use, so that `bookgen --help` pays for none of them.
_HOMES = {
    "Book": "pipeline.build",
    "BookgenError": "errors",
    "InputError": "errors",
    "JobError": "errors",
    "Spec": "spec.book",
    "Sudoku": "puzzles.sudoku.puzzle",
    "batch": "nightly.nights",
    "build": "pipeline.jobs",
    "check": "pipeline.checking",
    "draw": "pipeline.standalone.drawing",
    "generate": "pipeline.standalone.generating",
    "grade": "pipeline.standalone.grading",
    "load_spec": "spec.reading.loading",
    "reprint": "pipeline.jobs",
    "verify": "pipeline.verifying",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'bookgen' has no attribute {name!r}")
    from bookgen.arguments import checked

    value = getattr(import_module(f"bookgen.{_HOMES[name]}"), name)
    return globals().setdefault(name, value if isinstance(value, type) else checked(value))


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
