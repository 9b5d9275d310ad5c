"""Runs the device's own files on the unix port, over simulated hardware."""

import contextlib
import os
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from .. import folders
from ..errors import UserError
from ..install import bundle
from . import unix_port

# Twice a Pico's, since the unix port's objects are twice the size.
_HEAP = "472K"
KEY_WORDS = {"hit": "h", "stay": "s", "stand": "s", "both": "b", "left": "h", "right": "s"}
KEYS = "hsHSb"


@dataclass(frozen=True)
class Frame:
    milliseconds: int
    contrast: int
    pixels: bytes


def sort_lines(lines: list[bytes]) -> tuple[list[Frame], list[bytes]]:
    """The simulator's output as its frames, and the lines that the firmware printed."""
    frames, serial = [], []
    for line in lines:
        if line.startswith(b"@ "):
            _, milliseconds, contrast, pixels = line.split()
            frames.append(Frame(int(milliseconds), int(contrast), bytes.fromhex(pixels.decode())))
        else:
            serial.append(line)
    return frames, serial


def parse_keys(text: str) -> str:
    """One character for each key, up to the first q. Spaces and commas are optional."""
    keys = ""
    for word in text.lstrip("\ufeff").replace(",", " ").split():
        for key in KEY_WORDS.get(word.lower(), word.replace("B", "b")):
            if key in "qQ":
                return keys
            if key not in KEYS:
                raise UserError(
                    f"unknown key {word!r}: use h or s to tap, H or S to hold, b for both"
                )
            keys += key
    return keys


def stage(folder: Path, board: bytes) -> None:
    """Fill a folder with the device's files and the simulated hardware."""
    files = bundle.device_files(board) | bundle.compile_folder(folders.STANDIN, "lib/standin")
    bundle.write_folder(files, folder)


def command(heap: str = _HEAP) -> list[str]:
    return [str(unix_port.find()), "-X", f"heapsize={heap}"]


@contextlib.contextmanager
def start(
    mode: Literal["live", "keys", "film"], board: bytes, seed: int | None, save_dir: Path | None
) -> Iterator[subprocess.Popen[bytes]]:
    """The running simulator. With no `save_dir` it is a new device, and keeps nothing."""
    with tempfile.TemporaryDirectory() as scratch:
        flash = Path(scratch)
        stage(flash, board)
        if save_dir:
            save_dir.mkdir(parents=True, exist_ok=True)
            (flash / "saves").symlink_to(save_dir.absolute())
        script = "from standin.driver import main; main()"
        with subprocess.Popen(
            [*command(), "-c", script, mode, "" if seed is None else str(seed)],
            cwd=flash,
            env={**os.environ, "MICROPYPATH": ":lib"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            # Ctrl-C is for this process, which then ends the simulator by closing its input.
            start_new_session=True,
        ) as process:
            yield process


def run_keys(
    keys: str, board: bytes, seed: int | None, save_dir: Path | None, film: bool = False
) -> list[Frame]:
    """The last frame, or with `film` every frame."""
    with start("film" if film else "keys", board, seed, save_dir) as process:
        output, _ = process.communicate(keys.encode())
    frames, serial = sort_lines(output.splitlines())
    check_serial(serial)
    return frames


def check_serial(lines: list[bytes]) -> None:
    """On simulated hardware, the firmware prints only when it has failed."""
    if lines:
        raise RuntimeError("the firmware failed:\n" + b"\n".join(lines).decode(errors="replace"))
