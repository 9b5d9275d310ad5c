"""Small files in one folder of the flash."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FROM_THE_END = 2


class Storage:
    """Every change is all or nothing on littlefs. A full or failing flash raises OSError."""

    def __init__(self, folder: str = "saves") -> None:
        self._folder = folder
        self._last_file: Any = None
        # The names are kept in memory, since each look at the flash takes milliseconds.
        try:
            self._names = set(_list_or_recover(folder))
            self._has_folder = True
        except OSError:
            self._names = set()
            self._has_folder = False

    def exists(self, name: str) -> bool:
        return name in self._names

    def read(self, name: str, most: int) -> "bytes | None":
        """None for a file of more than `most` bytes, which might not fit in memory."""
        with self._open(name, "rb") as file:
            size = file.seek(0, _FROM_THE_END)
            file.seek(0)
            return bytes(file.read(size)) if size <= most else None

    def write(self, name: str, data: bytes) -> None:
        if not self._has_folder:
            os.mkdir(self._folder)
            self._has_folder = True
        # littlefs replaces a file's contents in one step, but first creates it empty.
        target = name if self.exists(name) else name + ".part"
        with self._open(target, "wb") as file:
            file.write(data)
        if target != name:
            self.rename(target, name)

    def rename(self, name: str, new_name: str) -> None:
        os.rename(self._path(name), self._path(new_name))
        self._names.discard(name)
        self._names.add(new_name)

    def remove(self, name: str) -> None:
        os.remove(self._path(name))
        self._names.discard(name)

    def _open(self, name: str, mode: str) -> "Any":
        """A file needs 1 KB of heap in one piece. Keeping the last one keeps room for the next."""
        path = self._path(name)
        self._last_file = None
        self._last_file = open(path, mode)  # noqa: SIM115
        return self._last_file

    def _path(self, name: str) -> str:
        return self._folder + "/" + name


def _list_or_recover(folder: str) -> "list[str]":
    """The folder's names. If the power was cut between a restore's two renames, it is finished.

    A restore fills `saves.part`, renames `saves` to `saves.bak` (or `saves.bak2` and so on), and
    renames `saves.part` to `saves`. So without a `saves.bak`, `saves.part` may be half written.
    """
    try:
        return os.listdir(folder)
    except OSError:
        names = os.listdir()
        replaced = [name for name in names if name.startswith(folder + ".bak")]
        if folder in names or not replaced:
            raise
    last_replaced = max(replaced, key=lambda name: (len(name), name))
    staged = folder + ".part"
    os.rename(staged if staged in names else last_replaced, folder)
    return os.listdir(folder)
