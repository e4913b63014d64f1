"""Ends a command with one line and status 1 when its output cannot be written."""

import contextlib
import os
import sys
from typing import Any, NoReturn

from typer.core import TyperGroup


class CommandGroup(TyperGroup):
    """The group of commands, which reports a failed write without a traceback."""

    def main(self, *args: Any, **options: Any) -> Any:
        try:
            try:
                return super().main(*args, **options)
            finally:
                if sys.stdout:
                    sys.stdout.flush()  # here, and not as Python exits, where a failure prints a traceback
        except OSError as error:
            with contextlib.suppress(OSError, AttributeError):  # Python would try the same write again
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if isinstance(error, BrokenPipeError):  # the reader has had enough, as `head` does
                sys.exit(1)
            stop(f"{error.filename or 'Could not finish'}: {error.strerror or error}.")


def require_output() -> None:
    """Stop if there is no standard output."""
    if sys.stdout is None:
        stop("Standard output is closed, so there is nowhere to write the answer.")


def stop(reason: str) -> NoReturn:
    """Print the reason on standard error, and exit with status 1."""
    print(f"demon: {reason}", file=sys.stderr)
    sys.exit(1)
