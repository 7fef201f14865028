"""What every command shares: logging, signals, error messages and the exit status."""

import errno
import functools
import inspect
import io
import logging
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

import bookgen
from bookgen.cli.console import ConsoleHandler
from bookgen.errors import InputError, describe
from bookgen.logs import handled_by, logging_to

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130
_MAX_PROBLEMS_SHOWN = 100
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)
"""Windows gives the second."""

log = logging.getLogger(__name__)


@contextmanager
def _running(
    *,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show the workers' records too.")] = False,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Show only warnings and errors.")] = False,
    log_file: Annotated[Path | None, typer.Option(metavar="FILE", help="Append every record here.")] = None,
    debug: Annotated[bool, typer.Option("--debug", help="Show tracebacks and every record.")] = False,
) -> Iterator[None]:
    level = logging.DEBUG if verbose or debug else logging.WARNING if quiet else logging.INFO
    # Schedulers stop a job with SIGTERM, which must clear up just as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream, errors in ((sys.stdout, "surrogateescape"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors)
    with ExitStack() as stack:
        stack.enter_context(handled_by(ConsoleHandler(level, tracebacks=debug)))
        try:
            if log_file:
                stack.enter_context(logging_to(log_file))
            _choose_start_method()
            yield
            sys.stdout.flush()
        except typer.Exit:
            raise
        except KeyboardInterrupt:
            log.warning("interrupted")
            raise typer.Exit(INTERRUPTED) from None
        except Exception as error:
            if not _is_closed_output(error):
                _show(error)
                raise typer.Exit(BAD_INPUT if isinstance(error, InputError) else FAILED) from None
            # The reader has had enough, as `head` does. Python would complain again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _is_closed_output(error: Exception) -> bool:
    """A file or a socket can fail with the same numbers, so standard output is tried once more."""
    if isinstance(error, OSError) and error.errno in _CLOSED_PIPE and error.filename is None:
        try:
            os.write(sys.stdout.fileno(), b"\n")
        except OSError as again:
            return again.errno in _CLOSED_PIPE
    return False


def _choose_start_method() -> None:
    if method := os.environ.get("BOOKGEN_START_METHOD"):
        import multiprocessing

        if method not in (methods := multiprocessing.get_all_start_methods()):
            raise InputError.of(f"BOOKGEN_START_METHOD is {method!r}", f"use one of: {', '.join(methods)}")
        multiprocessing.set_start_method(method, force=True)


def _show(error: Exception) -> None:
    log.debug("The command failed", exc_info=error)
    messages = list(map(str, error.problems)) if isinstance(error, InputError) else [describe(error)]
    for message in messages[:_MAX_PROBLEMS_SHOWN]:
        log.error("%s", message)
    if len(messages) > _MAX_PROBLEMS_SHOWN:
        log.error("and %d more problems", len(messages) - _MAX_PROBLEMS_SHOWN)


_SHARED = inspect.signature(_running).parameters


def _with_shared_options(function: Callable[..., None], like: Callable[..., None]) -> Callable[..., None]:
    """typer reads a command's options from its signature."""
    own = [each for each in inspect.signature(like).parameters.values() if each.kind != each.VAR_KEYWORD]
    parameters = [*own, *_SHARED.values()]
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    function.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return function


def _print_version(asked: bool) -> None:
    if asked:
        print(f"bookgen {bookgen.__version__}")
        raise typer.Exit


def before_any_command(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
    **shared: Any,
) -> None:
    """The shared options may stand before the command as well as after it."""
    context.default_map = {str(context.invoked_subcommand): shared}


_with_shared_options(before_any_command, like=before_any_command)


def as_command(function: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(function)
    def command(**options: Any) -> None:
        with _running(**{name: options.pop(name) for name in _SHARED}):
            function(**options)

    return _with_shared_options(command, like=function)
