"""The Pico's side of installing, backing up and restoring.

The commands (install/remote.py) and the page (page/web/remote.js) both send this file to the
REPL, and then call its functions through `answer`. It is never stored on the Pico. It has no
f-string, so that the oldest MicroPython can run enough of it to say that it is too old.

Each file that arrives is written as a draft and checked. Nothing is replaced until `commit`, and
each rename there is all or nothing. So the cable can be pulled at any moment.
"""

import binascii
import errno
import hashlib
import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    # A file's name, its size, and its SHA-256 in hex.
    Entry = tuple[str, int, str]

OLDEST_VERSION = (1, 23)
ARCHIVE = "blackjack.bin"
BOARD = "board.py"
# Another program may have files of these names, so the ones that are replaced are kept.
USERS_FILES = ("main.py", BOARD)
EDITED_PACKAGES = ("lib/blackjack", "lib/hal")
# If the power goes between a restore's two renames, hal/storage.py finishes it by these names.
SAVES = "saves"
NEW_SAVES = "saves.part"
OLD_SAVES = "saves.bak"

FOLDER = 0x4000
ENOSPC = 28
READ_SIZE = 3072

NOT_A_PICO = "this board isn't a Pico: it says that it is {}"
TOO_OLD = (
    "this Pico has MicroPython {}, and the game needs 1.23 or later: "
    "put the newest official MicroPython on it, which erases no files, and try again"
)
FULL = (
    "the Pico's flash is full, with {} KB free for {} KB of files: "
    "delete some of your own, as with Thonny, and try again"
)


class RefusedError(Exception):
    """Something that the user can fix. Its message names the cause."""


def answer(function: "Callable[..., object]", *arguments: object) -> None:
    """Print the function's value, or why it refused, as JSON."""
    try:
        print(json.dumps({"value": function(*arguments)}))
    except RefusedError as error:
        print(json.dumps({"refusal": str(error)}))


# Looking at the Pico.


def describe_firmware() -> str:
    """Refuses a board that the game can't run on."""
    machine = getattr(sys.implementation, "_machine", sys.platform)
    if not is_a_pico():
        raise RefusedError(NOT_A_PICO.format(machine))
    version = sys.implementation.version[:3]
    number = ".".join(str(part) for part in version)
    if version < OLDEST_VERSION:
        raise RefusedError(TOO_OLD.format(number))
    return "MicroPython " + number + " on " + machine


def is_a_pico() -> bool:
    """Or another board with a Pico's chip."""
    try:
        __import__("rp2")
    except ImportError:
        return False
    return True


def has_game() -> bool:
    return exists(ARCHIVE)


def find_wiring() -> "Entry | None":
    return entry_of(BOARD) if is_file(BOARD) else None


def list_saves() -> "list[Entry]":
    """With each file's whole path. These are the saves that the game would start with."""
    folder = saves_in_use()
    if not folder:
        return []
    paths = [folder + "/" + name for name in sorted(os.listdir(folder))]
    return [entry_of(path) for path in paths if is_file(path)]


def read(path: str, start: int, most: int) -> str:
    """Part of a file, in base 64."""
    with open(path, "rb") as file:
        file.seek(start)
        return binascii.b2a_base64(file.read(most)).decode().strip()


def outdated(files: "list[Entry]") -> "list[str]":
    """Those of the files that are missing from the Pico, or different there."""
    return [name for name, size, digest in files if not holds(name, size, digest)]


def describe_edits() -> "list[str]":
    """The source files under lib/, which blackjack_archive prefers to its own modules."""
    paths = [path for top in EDITED_PACKAGES if is_folder(top) for path in files_under(top)]
    sources = sorted(path for path in paths if path.endswith(".py"))
    return [path + " runs in place of the game's own, until you delete it" for path in sources]


# Changing it.


class Transfer:
    """Files on their way to the Pico. A subclass says where their drafts go, and commits them."""

    def __init__(self, files: "list[Entry]") -> None:
        self.files = files
        self.draft: Any = None

    def draft_of(self, name: str) -> str:
        raise NotImplementedError

    def missing(self) -> "list[Entry]":
        """The files that haven't arrived whole, in this try or in an earlier one."""
        return [
            (name, size, digest)
            for name, size, digest in self.files
            if not holds(self.draft_of(name), size, digest)
        ]

    def prepare(self) -> "list[str]":
        """Returns the names of the files to send."""
        missing = self.missing()
        for name, _, _ in missing:
            remove(self.draft_of(name))
        if sum(size for _, size, _ in missing) > free_bytes():
            raise OSError(ENOSPC)
        return [name for name, _, _ in missing]

    def start_file(self, name: str) -> None:
        self.draft = open(self.draft_of(name), "wb")  # noqa: SIM115

    def add(self, base64: str) -> None:
        self.draft.write(binascii.a2b_base64(base64))

    def end_file(self) -> None:
        draft = self.draft
        self.draft = None
        draft.close()

    def verify(self) -> None:
        missing = self.missing()
        if missing:
            self.abandon()
            name, _, _ = missing[0]
            raise RefusedError(name + " doesn't read back as it was written: try again")

    def abandon(self) -> None:
        """Remove the drafts, or the game would have no room to save."""
        try:
            if self.draft:
                self.end_file()
        except OSError:
            pass
        for name, _, _ in self.files:
            remove(self.draft_of(name))


class Install(Transfer):
    """Replaces those of the game's files that are outdated. It never touches the saves."""

    def __init__(self, files: "list[Entry]") -> None:
        super().__init__([entry for entry in files if not holds(*entry)])

    def draft_of(self, name: str) -> str:
        return name + ".part"

    def commit(self) -> "list[str]":
        """Returns a sentence for each file that was kept."""
        self.verify()
        notes = []
        for name, _, _ in self.files:
            if name in USERS_FILES and exists(name):
                copy = unused_backup_name(name)
                os.rename(name, copy)
                notes.append("Kept the Pico's own " + name + " as " + copy + ".")
            os.rename(self.draft_of(name), name)
        return notes


class Restore(Transfer):
    """Replaces the saves folder. The one that was there becomes OLD_SAVES."""

    def draft_of(self, name: str) -> str:
        return NEW_SAVES + "/" + name

    def prepare(self) -> "list[str]":
        self.settle()
        remove(NEW_SAVES)
        os.mkdir(NEW_SAVES)
        return super().prepare()

    def commit(self) -> "list[str]":
        self.verify()
        if exists(SAVES):
            # Only the latest is kept, since each takes room that the next update needs.
            for folder in old_saves():
                remove(folder)
            os.rename(SAVES, OLD_SAVES)
        os.rename(NEW_SAVES, SAVES)
        return []

    def abandon(self) -> None:
        self.settle()
        super().abandon()
        remove(NEW_SAVES)

    def settle(self) -> None:
        """Finish a restore that stopped between its renames, so that NEW_SAVES can be removed."""
        in_use = saves_in_use()
        if in_use and in_use != SAVES:
            os.rename(in_use, SAVES)


TRANSFERS = {"install": Install, "restore": Restore}
transfer: Transfer


def begin(kind: str, files: "list[Entry]") -> object:
    """Returns the names of the files to send, each with the steps start_file, add and end_file."""
    global transfer
    transfer = TRANSFERS[kind](files)
    return step("prepare")


def step(name: str, *arguments: object) -> object:
    """Call a method of the transfer that has begun. The last step is commit."""
    try:
        return getattr(transfer, name)(*arguments)
    except OSError as error:
        if error.errno != ENOSPC:
            raise
    transfer.abandon()
    needed = sum(size for _, size, _ in transfer.files)
    raise RefusedError(FULL.format(free_bytes() // 1024, needed // 1024 + 1))


# Files and folders.


def old_saves() -> "list[str]":
    """saves.bak, then any saves.bak2 and so on, which an earlier version's restore left."""
    names = [name for name in os.listdir() if name.rstrip("0123456789") == OLD_SAVES]
    return sorted(names, key=lambda name: (len(name), name))


def saves_in_use() -> "str | None":
    if is_folder(SAVES):
        return SAVES
    if not old_saves():
        return None
    # A restore was cut between its renames, by which time the new folder is whole.
    return NEW_SAVES if is_folder(NEW_SAVES) else old_saves()[-1]


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        if error.errno != errno.ENOENT:
            raise
        return False
    return True


def is_folder(path: str) -> bool:
    return exists(path) and bool(os.stat(path)[0] & FOLDER)


def is_file(path: str) -> bool:
    return exists(path) and not is_folder(path)


def size_of(path: str) -> int:
    return os.stat(path)[6]


def free_bytes() -> int:
    block_size, _, _, free_blocks = os.statvfs(".")[:4]
    return int(block_size * free_blocks)


def digest_of(path: str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while True:
            data = file.read(READ_SIZE)
            if not data:
                return binascii.hexlify(digest.digest()).decode()
            digest.update(data)
            # A large file takes seconds. A space shows that the Pico is alive, and JSON allows it.
            print(end=" ")


def entry_of(path: str) -> "Entry":
    return path, size_of(path), digest_of(path)


def holds(path: str, size: int, digest: str) -> bool:
    return is_file(path) and size_of(path) == size and digest_of(path) == digest


def files_under(folder: str) -> "Iterator[str]":
    for name in os.listdir(folder):
        path = folder + "/" + name
        if is_folder(path):
            yield from files_under(path)
        else:
            yield path


def remove(path: str) -> None:
    """A file, or a folder and all that is in it, if there is one."""
    if is_folder(path):
        for name in os.listdir(path):
            remove(path + "/" + name)
        os.rmdir(path)
    elif exists(path):
        os.remove(path)


def unused_backup_name(name: str) -> str:
    copy = name + ".bak"
    number = 2
    while exists(copy):
        copy = name + ".bak" + str(number)
        number += 1
    return copy
