"""Simulated hardware. This package runs inside the MicroPython unix port."""

import sys


def install() -> None:
    """Make the firmware's `machine`, `time` and `os` the simulated ones."""
    from . import clock, machine, system

    sys.modules["machine"] = machine
    sys.modules["time"] = clock
    sys.modules["os"] = system
