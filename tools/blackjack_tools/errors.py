"""How a command says that something is wrong."""

import sys


class UserError(Exception):
    """Something that the user can mend. Its message is one line, naming the cause."""


def warn(message: str) -> None:
    """For what doesn't stop the command, such as a flag that can have no effect."""
    complain(f"warning: {message}")


def complain(message: str) -> None:
    """A message may quote a file or its name, whose control characters are shown, not obeyed."""
    line = "".join(mark if mark.isprintable() else repr(mark)[1:-1] for mark in message)
    print(f"blackjack: {line}", file=sys.stderr)
