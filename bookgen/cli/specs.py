"""Commands that help to write a spec."""

import json
import logging
from pathlib import Path
from typing import Annotated

import typer

from bookgen.cli.options import Form, ReportFormat, SpecFile, WorkerCount
from bookgen.cli.results import reported

log = logging.getLogger(__name__)


def new(
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="The spec to write.")] = Path("book.yaml"),
    preset: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="book, large-print, kdp-1000, series, booklet, handout, variety, "
            "logic, word-search, activity, kids, class-set, calendar or nightly.",
        ),
    ] = "book",
) -> None:
    """Write a commented starter spec."""
    from bookgen.spec.presets import write_preset

    written = write_preset(preset, file)
    them = "them" if len(written) > 1 else "it"
    log.info("Wrote %s. Edit %s, then run: bookgen build %s", " and ".join(map(str, written)), them, file)


def check(
    spec: SpecFile,
    workers: WorkerCount = None,
    form: Form = ReportFormat.TEXT,
) -> None:
    """Validate and plan a spec, without making the book."""
    from dataclasses import asdict

    from bookgen.cli.plans import describe
    from bookgen.pipeline import checking

    with reported(form) as result:
        summary = checking.check(spec, workers=workers)
        result.text, result.data = describe(summary), asdict(summary)


def schema() -> None:
    """Print the spec's JSON Schema."""
    from bookgen.spec.schema import json_schema

    print(json.dumps(json_schema(), indent=2))


def words(language: Annotated[str, typer.Argument(help="en, de, es, fr or zh.")] = "en") -> None:
    """Print the words that a spec can override."""
    from typing import cast, get_args

    import yaml

    from bookgen.errors import InputError
    from bookgen.fields import suggest
    from bookgen.words import Language, catalogue

    if language.lower() not in get_args(Language):
        raise InputError.of(f"there is no catalogue for {language!r}", suggest(language, get_args(Language)))
    entries = dict(catalogue(cast(Language, language.lower())))
    print(yaml.safe_dump({"words": entries}, allow_unicode=True, sort_keys=False), end="")
