"""The command line. Each command imports its work only when it runs, so that the others start quickly."""

import typer

from bookgen.cli import books, nightly, puzzles, specs
from bookgen.cli.running import as_command, before_any_command

app = typer.Typer(
    help="Make publishable puzzle books from a YAML spec. Start with: bookgen new",
    callback=before_any_command,
    no_args_is_help=True,
    add_completion=False,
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
    app(prog_name="bookgen")
