"""Installs a program from conda-forge into the user's cache."""

import asyncio
import shutil
import sys
from pathlib import Path

from . import folders
from .errors import UserError


def prefix(package: str, version: str) -> Path:
    return folders.cache() / f"{package}-{version}"


def install(package: str, version: str, other_way: str) -> None:
    """Into `prefix`. If that fails, the error ends with `other_way` to get the program."""
    try:
        import rattler
    except ImportError:
        raise UserError(f"conda-forge has no {package} for this computer: {other_way}") from None

    target = prefix(package, version)

    async def solve_and_install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [f"{package}={version}"],
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        print(f"Installing {package} {version} into {target}, once.", file=sys.stderr)
        await rattler.install(records, target, show_progress=False)

    # What an interrupted install left would be taken for a finished one.
    shutil.rmtree(target, ignore_errors=True)
    try:
        asyncio.run(solve_and_install())
    except Exception as error:  # rattler's errors share no base class.
        shutil.rmtree(target, ignore_errors=True)
        cause = " ".join(str(error).split())
        raise UserError(f"couldn't download {package} ({cause}): {other_way}") from None
