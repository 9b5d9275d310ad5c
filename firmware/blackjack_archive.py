"""Lets `import` find the game's modules in one file.

littlefs takes about 10 ms to find each module, which for the whole game would double the time
to start. The file is a 4-byte length, an index of that length with a line "path offset size"
for each module, and then the modules' ordinary .mpy bytes.
"""

import io
import sys
import vfs
from errno import ENOENT
from micropython import const

_MOUNT_POINT = "/game"
_FOLDER = const(0x4000)
_FILE = const(0x8000)


class _Archive:
    """As much of a read-only filesystem as `import` needs."""

    def __init__(self, name: str) -> None:
        self._file = open(name, "rb")  # noqa: SIM115 (open for as long as it is mounted)
        length = int.from_bytes(self._file.read(4), "little")
        self._index = self._file.read(length)
        self._modules_start = 4 + length

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        self._file.close()

    def stat(self, path: str) -> "tuple[int, ...]":
        line = b"\n" + path.encode()
        if line + b"/" in self._index:
            return (_FOLDER,) + (0,) * 9
        if line + b" " in self._index:
            return (_FILE,) + (0,) * 9
        raise OSError(ENOENT)

    def open(self, path: str, mode: str) -> io.BytesIO:
        start = self._index.index(b"\n" + path.encode() + b" ")
        _, offset, size = self._index[start : self._index.index(b"\n", start + 1)].split()
        self._file.seek(self._modules_start + int(offset))
        return io.BytesIO(self._file.read(int(size)))


def mount(name: str = "blackjack.bin") -> None:
    """After this, `hal` and `blackjack` can be imported."""
    if _MOUNT_POINT not in sys.path:
        vfs.mount(_Archive(name), _MOUNT_POINT)
        sys.path.insert(0, _MOUNT_POINT)
