"""Assertions that show their values, which MicroPython's bare assert doesn't."""

import builtins


def equal(actual, expected, note=""):
    if actual != expected:
        raise AssertionError(f"{repr(actual)} != {repr(expected)} {note}")


def at_most(actual, limit, note=""):
    if actual > limit:
        raise AssertionError(f"{actual} > {limit} {note}")


def contains(whole, part):
    if part not in whole:
        raise AssertionError(f"{repr(part)} not in {repr(whole)}")


def raises(kind, call, *arguments):
    """Returns the error's message."""
    try:
        call(*arguments)
    except kind as error:
        return str(error)
    raise AssertionError(f"{kind.__name__} not raised")


def capture_serial():
    """From now on, what is printed goes into the list that this returns."""
    lines = []
    real_print = print

    def record(*parts):
        if parts and str(parts[0]).startswith("@"):
            real_print(*parts)
        else:
            lines.append(" ".join(str(part) for part in parts))

    builtins.print = record
    return lines
