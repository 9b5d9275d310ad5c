"""Asks the user for a yes or a no."""

import sys

from .files import as_sent

_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}
_LONGEST_ANSWER = 100


def ask(question: str) -> bool | None:
    """None if the answer is neither yes nor no."""
    print(question, end="", flush=True)
    answer = as_sent(sys.stdin).readline(_LONGEST_ANSWER)
    if not (sys.stdin.isatty() and answer):
        print()
    return _ANSWERS.get(answer.strip().lower())
