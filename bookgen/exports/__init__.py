"""The files beside the PDF. An exporter is imported only when a spec asks for it."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bookgen.edition import Edition
    from bookgen.layout.plan.book import Plan

RunAll = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""An ordered, lazy `map` that may run its function in other processes or on other machines."""


def write_exports(
    edition: "Edition", plan: "Plan", folder: Path, run_all: RunAll = map, share_files: bool = True
) -> None:
    """Write what the edition's spec asks for into the book's folder.

    `share_files` says whether `run_all` runs where the spec's fonts can be read.
    """
    wanted = edition.spec.exports
    if "csv" in wanted:
        from bookgen.exports.table import write_csv

        write_csv(edition, plan, folder / "puzzles.csv")
    if "svg" in wanted:
        from bookgen.exports.svg import write_svgs

        write_svgs(edition, plan, folder / "svg")
    if "png" in wanted:
        from bookgen.exports.png import write_pngs

        write_pngs(edition, plan, folder / "png", run_all, share_files)
    if "html" in wanted:
        from bookgen.exports.game.page import write_html

        write_html(edition, plan, folder / "book.html", run_all)
