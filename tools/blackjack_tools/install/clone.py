"""Notices when the command is run inside a clone whose edits it won't use."""

from pathlib import Path

from .. import folders
from ..errors import warn

_PARTS = {"lib/blackjack": folders.LIBRARY, "firmware": folders.FIRMWARE, "boards": folders.BOARDS}


def warn_if_different() -> None:
    """`pip install .` takes a copy of the game, and it is the copy that is built and played."""
    here = Path.cwd()
    for clone in (here, *here.parents):
        if all((clone / part).is_dir() for part in _PARTS):
            if different := _first_difference(clone):
                warn(
                    f"using the installed game, not this clone, whose {different} differs: "
                    f'to use the clone, run python -m pip install -e "{clone}"'
                )
            return


def _first_difference(clone: Path) -> str | None:
    for part, installed in _PARTS.items():
        if not installed.samefile(clone / part):
            ours, theirs = _sources(installed), _sources(clone / part)
            if different := ours.items() ^ theirs.items():
                return f"{part}/{min(different)[0]}"
    return None


def _sources(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*.py") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
