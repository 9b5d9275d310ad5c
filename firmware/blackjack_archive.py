"""Lets `import` find the game's modules in one file.

littlefs takes about 10 ms to find a file among many, which for the whole game would double the
time to start. The archive is the constants, ordinary .mpy files end to end, a listing of each
folder, the offset of the top listing in 4 bytes, and _END. A listing is a constant too: its
package's name, and "name:offset" for each module and folder in it, each followed by a space. It
is searched as bytes, since MicroPython is slow to make a str.

The constants are the words and art that the build keeps out of the heap. Each is a byte for its
kind, two for its size, and then its contents. A number, True or False is only a size.

A source file at the same path under lib/ is run in place of the archive's module. The build's
shrunk modules can't be mixed with such a file, so the offset of a plain one follows, after a comma.
Those are compressed, since an update needs room for two archives.
"""

import sys
import vfs
from gc import collect
from micropython import const

from deflate import DeflateIO

# The u asks for the built-in module, without a search for a file of that name.
from uio import IOBase
from uos import listdir

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_MOUNT_POINT = const("/g")
# Give it a new number, here and in bundle.py, when an older archive would no longer work.
_END = const(b"End of archive, format 5")
_FROM_THE_END = const(2)
_PACKAGES = const((b"blackjack", b"hal"))
_FOLDER = const((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_FILE = const((0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_ENOENT = const(2)
_ASKS_BUFFER_SIZE = const(11)
_BUFFER_SIZE = const(255)
_TEXT = const(0)
_BYTES = const(1)
_NUMBER = const(2)
_TUPLE = const(4)
# Enough for the words of one screen, which is drawn again and again.
_MOST_RECENT = const(12)

# The shrunk modules call this for their words and art. It reads from the archive in use.
constant: "Any" = None


class _KeptOpen(IOBase):
    """A file that `import` can't close, since opening it again takes a millisecond."""

    def __init__(self, name: str) -> None:
        self.file = open(name, "rb")  # noqa: SIM115
        self.readinto = self.file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        """`import` asks how much to read at a time, and then to close, which is ignored."""
        return _BUFFER_SIZE if request == _ASKS_BUFFER_SIZE else 0


class Archive:
    """As much of a read-only filesystem as `import` needs.

    Inside `with Archive():` nothing else is searched, since even `import time` looks for a
    file first. Afterwards the usual places are back, and the game can still be imported.
    """

    def __init__(self, name: str = "blackjack.bin") -> None:
        self._modules = _KeptOpen(name)
        self._file = self._modules.file
        self._file.seek(-len(_END) - 4, _FROM_THE_END)
        self._top = int.from_bytes(self._file.read(4), "little")
        if self._file.read(len(_END)) != _END:
            raise ValueError("It is cut short, or from another version.")
        self._path = [place for place in sys.path if place != _MOUNT_POINT]
        # The listing that an import is asking about, if one is: its offset, and what it says.
        self._listing = 0
        self._entries = b""
        self._recent: dict[int, str] = {}
        self._edits: list[str] = []
        for package in _PACKAGES:
            self._find_edits("/" + package.decode())

    def __enter__(self) -> None:
        global constant
        constant = self._constant
        if _MOUNT_POINT in sys.path:
            vfs.umount(_MOUNT_POINT)
        vfs.mount(self, _MOUNT_POINT)
        sys.path[:] = [_MOUNT_POINT]

    def __exit__(self, *error: object) -> None:
        sys.path.extend(self._path)

    def start_afresh(self) -> None:
        """Forget the edits, and all that is loaded, which may be broken or have filled the heap."""
        self._edits = []
        for module in list(sys.modules):
            if module.encode().split(b".")[0] in _PACKAGES:
                del sys.modules[module]

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        """`import` asks for a folder, then a .py, then a .mpy, and opens the first it finds."""
        for edit in self._edits:
            if edit == path or edit.startswith(path + "/"):
                return _FILE if edit == path else _FOLDER
        # Even `import time` asks here first, and needn't wait for the flash.
        top = path.encode().split(b"/", 2)[1]
        if path.endswith(".py") or not (top.isdigit() or top in _PACKAGES):
            raise OSError(_ENOENT)
        offsets = self._offsets_of(path)
        if not path.endswith(".mpy"):
            return _FOLDER
        self._is_compressed = bool(self._edits) and len(offsets) > 1
        offset = offsets[-1] if self._edits else offsets[0]
        if not offset:
            raise OSError(_ENOENT)
        self._offset = int(offset)
        return _FILE

    def open(self, path: str, mode: str) -> object:
        """The archive itself, wound on to the module just found. `import` knows where it ends."""
        if self._edits:
            # The plain modules are many. Loaded among garbage, they would leave the heap in scraps.
            collect()
        if path in self._edits:
            return open("lib" + path, mode)
        if path.endswith("/__init__.mpy") and not self._edits:
            # MicroPython keeps each module's path for good, so a package goes by its offset.
            package: Any = sys.modules[self._entries[: self._entries.find(b" ")].decode()]
            package.__path__ = f"{_MOUNT_POINT}/{self._listing}"
        self._listing = 0
        self._entries = b""
        self._file.seek(self._offset)
        return DeflateIO(self._file) if self._is_compressed else self._modules

    def _offsets_of(self, path: str) -> "list[bytes]":
        """A module has one for each version, which is empty if that version hasn't the module."""
        names = path.encode().split(b"/")[1:]
        offsets = [names.pop(0) if names[0].isdigit() else b"%d" % self._top]
        for name in names:
            if self._listing != int(offsets[0]):
                self._file.seek(int(offsets[0]))
                self._entries = self._read_constant()
                self._listing = int(offsets[0])
            # No copy is made, since a full heap has few gaps of this size.
            start = self._entries.find(b" " + name + b":")
            if start < 0:
                raise OSError(_ENOENT)
            end = self._entries.find(b" ", start + 1)
            offsets = self._entries[start + len(name) + 2 : end].split(b",")
        return offsets

    def _constant(self, offset: "Any") -> "Any":
        """A slice of a stored tuple comes as a tuple of offsets."""
        if offset in self._recent:
            return self._recent[offset]
        if isinstance(offset, tuple):
            return tuple(map(self._constant, offset))
        self._file.seek(offset)
        value = self._read_constant()
        if isinstance(value, str):
            if len(self._recent) == _MOST_RECENT:
                self._recent.clear()
            self._recent[offset] = value
        return value

    def _read_constant(self) -> "Any":
        """Tuples may be nested, but this doesn't recurse: a module that is loading calls it."""
        unfinished: list[tuple[list[Any], int]] = []
        while True:
            kind, low, high = self._file.read(3)
            size = high << 8 | low
            if kind == _TUPLE and size:
                unfinished.append(([], size))
                continue
            value = self._read_value(kind, size)
            while unfinished and len(unfinished[-1][0]) + 1 == unfinished[-1][1]:
                value = tuple(unfinished.pop()[0] + [value])
            if not unfinished:
                return value
            unfinished[-1][0].append(value)

    def _read_value(self, kind: int, size: int) -> object:
        if kind == _TEXT:
            return self._file.read(size).decode()
        if kind == _BYTES:
            return self._file.read(size)
        if kind == _NUMBER:
            return size
        return () if kind == _TUPLE else bool(size)

    def _find_edits(self, folder: str) -> None:
        try:
            names = listdir("lib" + folder)
        except OSError:
            return
        for name in names:
            if name.endswith(".py"):
                self._edits.append(folder + "/" + name)
            else:
                self._find_edits(folder + "/" + name)
