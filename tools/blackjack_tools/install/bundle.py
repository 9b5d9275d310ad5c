"""The files that go on the device."""

import contextlib
import functools
import hashlib
import itertools
import json
import subprocess
import tempfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path, PurePosixPath

from .. import folders
from ..errors import UserError, needing
from ..files import refuse_overwrite, write_whole
from . import shrink
from .art import source_to_compile

Files = dict[str, bytes]

MAIN = "main.py"
BOARD = "board.py"
ARCHIVE = "blackjack.bin"
PACKAGES = {"hal": folders.FIRMWARE / "hal", "blackjack": folders.LIBRARY}
# Among the shrunk modules, this holds their words and art.
CONSTANTS = "constants"
_ARCHIVE_READER = "blackjack_archive"
_ARCHIVE_END = b"End of archive, format 5"
# A Pico needs a window of 2 ** this many bytes to read a compressed module.
_WINDOW_BITS = 9


def device_files(board: bytes, versions: Sequence[Files] = ()) -> Files:
    """Names and contents, in the order to install them: main.py is last.

    Unless other `versions` of the modules are given, it has the shrunk ones and the plain ones.
    """
    if not versions:
        # Plain first, so that a mistake is named by its own line.
        plain = modules()
        versions = shrunk_modules(), plain
    reader = folders.FIRMWARE / f"{_ARCHIVE_READER}.py"
    return {
        BOARD: board,
        ARCHIVE: archive(*versions),
        f"{_ARCHIVE_READER}.mpy": _compile(reader, reader.read_bytes(), PurePosixPath(reader.name)),
        MAIN: (folders.FIRMWARE / MAIN).read_bytes(),
    }


def modules(lean: bool = True) -> Files:
    """`lean` leaves out line numbers and asserts, for which a Pico's heap has no room."""
    packages = (compile_folder(folder, name, lean) for name, folder in PACKAGES.items())
    return {path: code for package in packages for path, code in package.items()}


def shrunk_modules() -> Files:
    return compile_shrunk(shrunk_game())


def compile_shrunk(shrunk: shrink.Shrunk) -> Files:
    paths = shrunk.sources.keys()
    texts = [text.encode() for text in shrunk.sources.values()]
    compiled = _compile_all([*map(Path, paths)], texts, [*map(PurePosixPath, paths)], lean=True)
    return compiled | {CONSTANTS: bytes.fromhex(shrunk.constants)}


def shrunk_game() -> shrink.Shrunk:
    """Shrinking takes seconds, so the result is kept in the cache."""
    paths = {
        str(PurePosixPath(package, *path.relative_to(top).with_suffix("").parts)): path
        for package, top in PACKAGES.items()
        for path in sorted(top.rglob("*.py"))
    }
    sources = {name: _text_of(path) for name, path in paths.items()}
    digest = hashlib.sha256(json.dumps(sources).encode())
    for tool in sorted(Path(shrink.__file__).parent.glob("*.py")):
        digest.update(tool.read_bytes())
    cached = folders.cache() / "compiled" / f"{digest.hexdigest()}.json"
    with contextlib.suppress(OSError):
        return shrink.Shrunk(**json.loads(cached.read_bytes()))
    try:
        shrunk = shrink.shrink(sources)
    except shrink.CannotShrinkError as error:
        name, line, advice = error.args
        raise UserError(f"{paths[name]}, line {line}: {advice}") from None
    _keep(cached, json.dumps(vars(shrunk)).encode())
    return shrunk


def _text_of(path: Path) -> str:
    source = source_to_compile(path)
    try:
        return source.decode()
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}, line {line}: this isn't UTF-8. Save the file as UTF-8.") from None


def archive(*versions: Files) -> bytes:
    """In the format that firmware/blackjack_archive.py reads."""
    listings: dict[PurePosixPath, str] = defaultdict(str)
    data = bytearray(versions[0].get(CONSTANTS, b""))
    paths = (path for version in versions for path in version if path != CONSTANTS)
    for path in dict.fromkeys(paths):
        offsets = []
        for version in versions:
            offsets.append(str(len(data)) if path in version else "")
            if path in version:
                data += version[path] if version is versions[0] else _compressed(version[path])
        module = PurePosixPath(path)
        listings[module.parent] += f" {module.name}:{','.join(offsets)}"
    nested = {above for folder in listings for above in (folder, *folder.parents)}
    # Each comes before the one that it is in, so the last is the top.
    for folder in sorted(nested, key=lambda folder: folder.parts, reverse=True):
        offset = len(data)
        data += shrink.record(f"{'.'.join(folder.parts)}{listings[folder]} ".encode())
        listings[folder.parent] += f" {folder.name}:{offset}"
    return bytes(data + offset.to_bytes(4, "little") + _ARCHIVE_END)


def _compressed(code: bytes) -> bytes:
    return zlib.compress(code, zlib.Z_BEST_COMPRESSION, _WINDOW_BITS)


def compile_folder(folder: Path, destination: str, lean: bool = False) -> Files:
    sources = sorted(folder.rglob("*.py"))
    names = [PurePosixPath(destination, *path.relative_to(folder).parts) for path in sources]
    return _compile_all(sources, [*map(source_to_compile, sources)], names, lean)


def _compile_all(
    sources: list[Path], texts: list[bytes], names: list[PurePosixPath], lean: bool
) -> Files:
    """Plain bytecode, which loads on every Pico and every MicroPython from 1.23."""
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(_compile, sources, texts, names, itertools.repeat(lean))
        return {
            str(name.with_suffix(".mpy")): code for name, code in zip(names, compiled, strict=True)
        }


def _compile(source: Path, text: bytes, name: PurePosixPath, lean: bool = False) -> bytes:
    """Kept in the cache, under a digest of everything that decides the result."""
    program = compiler()
    # Tracebacks give the module's name, which the Pico holds already, and not a file's as well.
    module = ".".join(name.with_suffix("").parts).removesuffix(".__init__")
    digest = hashlib.sha256(f"{_compiler_version()} {module} {lean} ".encode() + text).hexdigest()
    cached = folders.cache() / "compiled" / f"{digest}.mpy"
    with contextlib.suppress(OSError):
        return cached.read_bytes()
    with tempfile.TemporaryDirectory() as scratch:
        copy, output = Path(scratch, source.name), Path(scratch, cached.name)
        copy.write_bytes(text)
        arguments = ("-O3" if lean else "-O0", "-s", module, "-o", str(output), str(copy))
        process = subprocess.run([program, *arguments], stderr=subprocess.PIPE, text=True)
        if process.returncode:
            raise UserError(f"{source} doesn't compile: {' '.join(process.stderr.split())}")
        code = output.read_bytes()
    _keep(cached, code)
    return code


def _keep(cached: Path, contents: bytes) -> None:
    """The cache only saves time, so it needn't be writable."""
    with contextlib.suppress(OSError, UserError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        write_whole({cached: contents})


def compiler() -> str:
    """The path of mpy-cross."""
    with needing("mpy_cross"):
        import mpy_cross
    mpy_cross.fix_perms()
    return str(mpy_cross.mpy_cross)


@functools.cache
def _compiler_version() -> str:
    return metadata.version("mpy-cross")


def write_folder(files: Files, folder: Path, inputs: Sequence[Path] = ()) -> list[Path]:
    """Returns the copies kept of a main.py or board.py that was different."""
    changes, copies = {}, {}
    for name, contents in files.items():
        path = folder / name
        old = path.read_bytes() if path.exists() else None
        if old == contents:
            continue
        refuse_overwrite(path, inputs)
        path.parent.mkdir(parents=True, exist_ok=True)
        changes[path] = contents
        if old is not None and name in (MAIN, BOARD):
            spare = next(copy for copy in backup_names(name) if not (folder / copy).exists())
            copies[folder / spare] = old
    write_whole(copies | changes)
    return list(copies)


def backup_names(name: str) -> Iterator[str]:
    yield f"{name}.bak"
    for number in itertools.count(2):
        yield f"{name}.bak{number}"
