"""Reads text as people save it. Writes files whole or not at all, and never over an input."""

import contextlib
import errno
import functools
import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TextIO

from .errors import UserError


def encoding_of(start: bytes) -> str:
    """Notepad and PowerShell write UTF-8 or UTF-16, which is what JSON's reader tells apart."""
    return json.detect_encoding(start)


@functools.cache
def as_sent(stream: TextIO) -> TextIO:
    """Standard input, set to the encoding of what is piped in. The first call waits for that."""
    if stream.isatty():
        return stream
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        stream.reconfigure(encoding=encoding_of(stream.buffer.peek()), errors="replace")
    return stream


def refuse_overwrite(output: Path, inputs: Iterable[Path | None]) -> None:
    for given in inputs:
        if given and is_same_file(output, given):
            raise UserError(
                f"writing {output} would overwrite the input {given}: choose another name"
            )


def is_same_file(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """No file is replaced until all of them have been written, under other names."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in contents.items():
            with _blaming(path):
                if path.exists() and not path.is_file():
                    # A pipe or a device can't be replaced, and has nothing to lose.
                    path.write_bytes(data)
                    continue
                if path.exists() and not os.access(path, os.W_OK):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
                target = Path(os.path.realpath(path))
                drafts[target] = target.with_name(f".{target.name}.{os.getpid()}.part")
                drafts[target].write_bytes(data)
        for target, draft in drafts.items():
            with _blaming(target):
                draft.replace(target)
    finally:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink()


@contextlib.contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """An error names the file that was asked for, not its draft."""
    try:
        yield
    except OSError as error:
        raise UserError(f"can't write {path}: {error.strerror}") from None
