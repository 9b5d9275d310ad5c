"""Lets `import` find the game's modules in one file.

littlefs takes about 10 ms to find each module, which for the whole game would double the time
to start. The file is a 4-byte length, an index of that length, and ordinary .mpy files end to
end. The index has a line of the folders, then a line "path offset" for each module.
"""

import sys
import vfs
from micropython import const

_MOUNT_POINT = "/game"
_FOLDER = const(0x4000)
_FILE = const(0x8000)
_ENOENT = const(2)


class Archive:
    """As much of a read-only filesystem as `import` needs.

    Inside `with Archive():` nothing else is searched, since even `import time` looks for a
    file first. Afterwards the usual places are back, and the game can still be imported.
    """

    def __init__(self, name: str = "blackjack.bin") -> None:
        self._name = name
        with open(name, "rb") as file:
            length = int.from_bytes(file.read(4), "little")
            self._index: bytes = file.read(length)
        self._folders = self._index[: self._index.index(b"\n")].decode().split()
        self._usual_path = [place for place in sys.path if place != _MOUNT_POINT]

    def __enter__(self) -> None:
        if _MOUNT_POINT in sys.path:
            vfs.umount(_MOUNT_POINT)
        vfs.mount(self, _MOUNT_POINT)
        sys.path[:] = [_MOUNT_POINT]

    def __exit__(self, *error: object) -> None:
        sys.path.extend(self._usual_path)

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        if path in self._folders:
            return (_FOLDER, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        # Every module is in a package, and a search of the index is slow enough to avoid.
        if path.endswith(".mpy") and path.count("/") > 1 and self._find(path) >= 0:
            return (_FILE, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        raise OSError(_ENOENT)

    def open(self, path: str, mode: str) -> object:
        """The archive itself, wound on to the module. `import` knows where a .mpy ends."""
        start = self._find(path)
        offset = self._index[start : self._index.index(b"\n", start + 1)].split()[1]
        file = open(self._name, "rb")  # noqa: SIM115 (import closes it)
        file.seek(4 + len(self._index) + int(offset))
        return file

    def _find(self, path: str) -> int:
        return self._index.find(b"\n" + path[:-4].encode() + b" ")
