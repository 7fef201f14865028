"""Arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

SpecFile = Annotated[Path, typer.Argument(metavar="SPEC", help="The book's YAML file.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The output folder.")]
WorkerCount = Annotated[
    int | None, typer.Option("--workers", metavar="N", help="Worker processes.  [default: the usable cores]")
]
Seed = Annotated[int | None, typer.Option(metavar="N", min=0, help="The same seed gives the same puzzles.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Send the work to a Dask cluster.")]

OUTPUT = Path("output")


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


Form = Annotated[
    ReportFormat, typer.Option("--format", case_sensitive=False, help="json is one value, for a script.")
]
