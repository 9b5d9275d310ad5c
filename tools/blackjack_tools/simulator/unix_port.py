"""Finds the MicroPython unix port, installing it into the user's cache if need be."""

import asyncio
import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path

from .. import folders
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
    prefix = folders.cache() / f"micropython-{_CONDA_VERSION}"
    program = prefix / "bin" / "micropython"
    if not _is_usable(str(program)):
        _install(prefix)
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


def _install(prefix: Path) -> None:
    try:
        import rattler
    except ImportError:
        raise UserError(
            f"the simulator needs MicroPython 1.23 or later: {_HOW_TO_GET_IT}"
        ) from None

    async def install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [f"micropython={_CONDA_VERSION}"],
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, show_progress=False)

    print(f"Installing MicroPython {_CONDA_VERSION} into {prefix}, once.", file=sys.stderr)
    # What an interrupted install left would be taken for a finished one.
    shutil.rmtree(prefix, ignore_errors=True)
    try:
        asyncio.run(install())
    except Exception as error:  # rattler's errors share no base class.
        cause = " ".join(str(error).split())
        raise UserError(f"couldn't download MicroPython ({cause}): {_HOW_TO_GET_IT}") from None
