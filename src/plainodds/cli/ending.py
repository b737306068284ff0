"""How a command ends: its exit status, and one message if something went wrong."""

import io
import os
import sys
from contextlib import suppress
from typing import NoReturn

import typer

from plainodds.display import printable
from plainodds.errors import PlainoddsError, ProofError, cause_of

FAILED = 1
BAD_INPUT = 2
PIPE_CLOSED = 141
"""What a shell reports of any program whose reader has left."""


def run(app: typer.Typer) -> NoReturn:
    _prepare_streams()
    try:
        status = app(prog_name="plainodds", standalone_mode=False)
        sys.stdout.flush()
    except PlainoddsError as error:
        _stop(str(error), FAILED if isinstance(error, ProofError) else BAD_INPUT)
    except typer.TyperException as error:
        _stop(_usage_problem(error), BAD_INPUT)
    except BrokenPipeError:
        _drop_output()
        status = PIPE_CLOSED
    except OSError as error:
        _drop_output()
        _stop(_system_problem(error), BAD_INPUT)
    except SystemExit as stop:
        # Typer and Rich meet a closed pipe by exiting with 1, which here means a failed proof.
        status = PIPE_CLOSED if isinstance(stop.__context__, BrokenPipeError) else stop.code
    sys.exit(status or 0)


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # The caller closed it.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # A Bengali title must not crash a terminal or pipe set up for another encoding.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _drop_output() -> None:
    """Keep Python from trying a failed write again as it exits."""
    with suppress(OSError):
        sys.stdout.close()


def _usage_problem(error: typer.TyperException) -> str:
    message = error.format_message()
    if len(sys.argv) == 1:
        return message  # With no command, this is the help.
    context = getattr(error, "ctx", None)
    command = context.command_path if context else "plainodds"
    sentence = " ".join(message.split())
    return f"{sentence}{'' if sentence.endswith(('.', '?')) else '.'} See: {command} --help"


def _system_problem(error: OSError) -> str:
    cause = cause_of(error)
    if error.filename:
        return f"Cannot use {str(error.filename)!r}: {cause}."
    return f"Cannot finish the output: {cause}. Send it somewhere that can take it."


def _stop(message: str, status: int) -> NoReturn:
    try:
        print(printable(message), file=sys.stderr, flush=True)
    except OSError:
        sys.stderr = io.StringIO()  # The status is all that can be told.
    sys.exit(status)
