"""The files that go on the device."""

import hashlib
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path, PurePosixPath

import mpy_cross

from .. import folders
from ..errors import UserError

Files = dict[str, bytes]

MAIN = "main.py"
BOARD = "board.py"
ARCHIVE = "blackjack.bin"
_ARCHIVE_READER = "blackjack_archive"
_COMPILER = metadata.version("mpy-cross")


def device_files(board: bytes) -> Files:
    """Names and contents, in the order to install them: main.py is last."""
    reader = folders.FIRMWARE / f"{_ARCHIVE_READER}.py"
    return {
        BOARD: board,
        ARCHIVE: archive(modules()),
        f"{_ARCHIVE_READER}.mpy": _compile(reader, PurePosixPath(reader.name)),
        MAIN: (folders.FIRMWARE / MAIN).read_bytes(),
    }


def modules() -> Files:
    hal = compile_folder(folders.FIRMWARE / "hal", "hal")
    return hal | compile_folder(folders.LIBRARY, "blackjack")


def archive(contents: Files) -> bytes:
    """In the format that firmware/blackjack_archive.py reads."""
    entries: dict[str, str] = {}
    offset = 0
    for path, data in contents.items():
        folder, name = f"/{path.removesuffix('.mpy')}".rsplit("/", 1)
        entries[folder] = entries.get(folder, "") + f" {name}:{offset}"
        offset += len(data)
    index = "\n".join(f"{folder}\t{line}" for folder, line in entries.items()).encode()
    return len(index).to_bytes(4, "little") + index + b"".join(contents.values())


def compile_folder(folder: Path, destination: str) -> Files:
    """Plain bytecode, which loads on every Pico and every MicroPython from 1.23."""
    sources = sorted(folder.rglob("*.py"))
    names = [PurePosixPath(destination, *path.relative_to(folder).parts) for path in sources]
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(_compile, sources, names)
        return {
            str(name.with_suffix(".mpy")): code for name, code in zip(names, compiled, strict=True)
        }


def _compile(source: Path, name: PurePosixPath) -> bytes:
    """Kept in the cache, under a digest of everything that decides the result."""
    short_name = "/".join(name.parts[-2:])
    text = source.read_bytes()
    digest = hashlib.sha256(f"{_COMPILER} {short_name} ".encode() + text).hexdigest()
    cached = folders.cache() / "compiled" / f"{digest}.mpy"
    if not cached.exists():
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            output = Path(scratch, cached.name)
            arguments = ("-s", short_name, "-o", str(output), "-")
            process = mpy_cross.run(*arguments, stdin=subprocess.PIPE, stderr=subprocess.PIPE)
            _, errors = process.communicate(text)
            if process.returncode:
                raise UserError(f"{source} doesn't compile: {' '.join(errors.decode().split())}")
            output.replace(cached)
    return cached.read_bytes()


def write_folder(files: Files, folder: Path) -> list[Path]:
    """Returns the copies kept of a main.py or board.py that was different."""
    kept = []
    for name, contents in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name in (MAIN, BOARD) and path.exists() and path.read_bytes() != contents:
            spare = next(copy for copy in backup_names(name) if not (folder / copy).exists())
            kept.append(path.rename(folder / spare))
        path.write_bytes(contents)
    return kept


def backup_names(name: str) -> Iterator[str]:
    yield f"{name}.bak"
    for number in range(2, 1000):
        yield f"{name}.bak{number}"
