"""Standard output and standard error, as pipes."""

import errno
import subprocess
import sys

import pytest

from tests.support.books import ROOT, run_cli

FAILING = """
import sys, typer
from bookgen.cli.running import as_command

def fail():
    sys.stdin.read()
    raise OSError({number}, "it broke")

typer.run(as_command(fail))
"""


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL], ids=["posix", "windows"])
@pytest.mark.parametrize("closed", [True, False], ids=["closed", "open"])
def test_the_error_of_a_closed_pipe_is_quiet_only_if_standard_output_is_closed(number, closed):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-c", FAILING.format(number=number)], cwd=ROOT, **pipes
    ) as process:
        if closed:
            process.stdout.close()
        process.stdin.close()
        errors = process.stderr.read()
        assert (process.wait(), b"it broke" in errors) == ((0, False) if closed else (1, True))


def test_messages_are_utf_8_whatever_the_code_page(tmp_path):
    result = run_cli("check", "数独.yaml", cwd=tmp_path, env={"PYTHONIOENCODING": "cp1252"})
    assert "数独.yaml" in result.stderr
