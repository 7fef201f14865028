"""Following a guide in docs/guides as its reader would, in this process."""

import re
import shlex
import signal
from contextlib import chdir

from typer.testing import CliRunner

from bookgen.cli import app
from tests.support.books import ROOT

GUIDES = ROOT / "docs/guides"
_BLOCK = re.compile(r"([^\n]*)\n\n```(\w*)\n(.*?)```", re.DOTALL)
"""A fenced block, with the line of prose before it."""

_CHANGE_THE_SYSTEM = ("uv", "pipx", "launchctl")
_WITH_WORKERS = ("check", "preview", "build", "verify", "batch")


def follow(guide, home):
    """Save each file and run each command, and return the folder that the reader ends in.

    A block is a file if the line before it ends in "as `NAME`:". Any other that is no command is what
    the last command printed.
    """
    folder, printed = home, ""
    for lead, language, text in _BLOCK.findall(guide.read_text(encoding="utf-8")):
        if name := re.search(r"as `(\S+)`:$", lead):
            (folder / name[1]).write_text(text, encoding="utf-8")
        elif language == "sh":
            for line in text.splitlines():
                words = [word.replace("~", str(home)) for word in shlex.split(line)]
                match words:
                    case ["mkdir", *_, made]:
                        (folder / made).mkdir(parents=True)
                    case ["cd", entered]:
                        folder /= entered
                    case ["bookgen", *arguments, ">", file]:
                        (folder / file).write_text(_run(arguments, folder), encoding="utf-8")
                    case ["bookgen", *arguments]:
                        printed = _run(arguments, folder)
                    case _:
                        assert words[0] in _CHANGE_THE_SYSTEM, line
        else:
            assert set(text.splitlines()) <= set(printed.splitlines()), printed
    return folder


def _run(arguments, folder):
    if arguments[0] in _WITH_WORKERS:
        arguments = [*arguments, "--workers", "0"]
    on_sigterm = signal.getsignal(signal.SIGTERM)
    with chdir(folder):
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    signal.signal(signal.SIGTERM, on_sigterm)
    assert result.exit_code == 0, result.output
    assert "--fresh" in arguments or "warning:" not in result.output, result.output
    return result.stdout.replace("\\", "/")
