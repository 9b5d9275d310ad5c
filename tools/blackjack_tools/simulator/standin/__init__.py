"""Simulated hardware. This package runs inside MicroPython: the unix port, or a page's."""

import sys


def install() -> None:
    """Make the firmware's `machine`, `time` and `os` the simulated ones."""
    from . import clock, machine, system

    sys.modules["machine"] = machine
    sys.modules["time"] = clock
    sys.modules["os"] = system
