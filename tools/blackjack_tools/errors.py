"""How a command says that something is wrong."""

import sys


class UserError(Exception):
    """Something that the user can mend. Its message is one line, naming the cause."""


def warn(message: str) -> None:
    """For what doesn't stop the command, such as a flag that can have no effect."""
    complain(f"warning: {message}")


def complain(message: str) -> None:
    print(f"blackjack: {printable(message)}", file=sys.stderr)


def printable(text: str) -> str:
    """A message may quote a file or its name, whose control characters are shown, not obeyed."""
    return "".join(mark if mark.isprintable() else repr(mark)[1:-1] for mark in text)
