"""The command line. Each command imports its work only when it runs, so that the others start quickly."""

import atexit
import gc
import os
import sys

import typer

from bookgen.cli import books, nightly, puzzles, specs
from bookgen.cli.running import as_command, before_any_command

app = typer.Typer(
    help="Make publishable puzzle books from a YAML spec. Start with: bookgen new",
    callback=before_any_command,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _function in (
    specs.new,
    specs.check,
    books.preview,
    books.build,
    books.verify,
    books.reprint,
    nightly.batch,
    nightly.schedule,
    nightly.history,
    puzzles.generate,
    puzzles.grade,
    specs.schema,
    specs.words,
):
    app.command()(as_command(_function))


def main() -> None:
    # Imports and pages make many objects and few cycles, and the system frees them all at the end.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # A scheduler may start us with these closed. Opened in order, each takes its own descriptor back,
    # which a book's file would otherwise get.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, stream := open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
            os.set_inheritable(stream.fileno(), True)
    app(prog_name="bookgen")
