"""Finds the MicroPython unix port, installing it into the user's cache if need be."""

import functools
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from .. import conda
from ..errors import UserError

OLDEST_VERSION = (1, 23)
_CONDA_VERSION = "1.29"
_HOW_TO_GET_IT = (
    "install it (brew install micropython, or build ports/unix of its source), "
    "then put it on PATH or set MICROPYTHON"
)


@functools.cache
def find() -> Path:
    """$MICROPYTHON, else a recent enough `micropython` on PATH, else conda-forge's."""
    if chosen := os.environ.get("MICROPYTHON"):
        path = shutil.which(chosen)
        if not path or not _is_usable(path):
            raise UserError(f"MICROPYTHON is {chosen}, which isn't MicroPython 1.23 or later")
        return Path(path).absolute()
    if (path := shutil.which("micropython")) and _is_usable(path):
        return Path(path).absolute()
    if sys.platform not in ("linux", "darwin") or platform.machine() != "x86_64":
        # conda-forge builds it for no others.
        raise UserError(f"the terminal needs MicroPython 1.23 or later: {_HOW_TO_GET_IT}")
    program = conda.prefix("micropython", _CONDA_VERSION) / "bin" / "micropython"
    if not _is_usable(str(program)):
        conda.install("micropython", _CONDA_VERSION, _HOW_TO_GET_IT)
    return program


def _is_usable(program: str) -> bool:
    check = f"import sys, framebuf; print(sys.implementation.version >= {OLDEST_VERSION})"
    try:
        result = subprocess.run(
            [program, "-c", check], capture_output=True, timeout=20, check=False
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return result.stdout.strip() == b"True"
