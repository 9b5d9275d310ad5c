"""Simulated hardware. This package runs inside MicroPython: the unix port, or a page's."""

import gc
import sys

_MOST_GARBAGE_BYTES = 32_000


def install() -> None:
    """Make the firmware's `machine`, `time` and `os` the simulated ones."""
    # A Pico powers on with an unbroken heap, so loading these mustn't scatter over this one.
    gc.threshold(_MOST_GARBAGE_BYTES)
    from . import clock, machine, system

    sys.modules["machine"] = machine
    sys.modules["time"] = clock
    sys.modules["os"] = system
