"""One record, written to two files in turn so that the one before always survives.

`Binding` ties an object's attributes to a record's fields.
"""

import struct
from binascii import crc32

from .fields import join_fields, split_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from .fields import Field, Fields

    class Storage(Protocol):
        """A folder of small files. Each change is all or nothing, or raises OSError."""

        def exists(self, name: str) -> bool: ...
        def read(self, name: str, most: int) -> "bytes | None": ...
        def write(self, name: str, data: bytes) -> None: ...
        def rename(self, name: str, new_name: str) -> None: ...
        def remove(self, name: str) -> None: ...

    # One of a record's two files: its serial number, version, contents and name.
    Copy = tuple[int, int, bytes, str]
    # Turns the payload of format 2 into fields.
    Migrate = Callable[["Record", bytes], None]

VERSION = 3
_OLDEST_VERSION = 2
# The errors that a save could be to blame for.
FAULTS = (ValueError, LookupError, TypeError, ArithmeticError)
# Every version must keep this envelope and this limit, or an older game could take its saves
# for damage.
LARGEST_FILE = 4096
_MAGIC = b"BJ"
_HEADER = "<2sBI"
_HEADER_SIZE = 7
_CHECKSUM_SIZE = 4
# A read that fails once may not fail again.
_READS = 2
_SERIALS = 1 << 32


def seal(payload: bytes, serial: int, version: int = VERSION) -> bytes:
    body = struct.pack(_HEADER, _MAGIC, version, serial) + payload
    return body + struct.pack("<I", crc32(body))


class Record:
    """`fields` maps each tag to its bytes. `parts` are the live objects that keep it up to date.

    Only `write` and `remove_files` change the files.
    """

    def __init__(self, storage: "Storage", name: str) -> None:
        self.name = name
        self.fields: Fields = {}
        self.parts: dict[str, Part] = {}
        # False for a record that has no files yet, or is to lose them.
        self.wanted = False
        self.damaged = False
        self.too_new = False
        # A copy couldn't be read, and it may be the newest. So this record is not written.
        self.unreadable = False
        # That copy has been read since, and it is the newest. So this record never will be.
        self.is_out_of_date = False
        self._storage = storage
        # The older file first: it is the one to write next.
        self._files = [name + ".a", name + ".b"]
        self._serial = 0
        self._saved: Fields | None = None
        self._bad_files: list[str] = []
        self._loaded = b""
        self._keep_loaded = False

    def load(self, migrate: "Migrate") -> None:
        """Take the fields of the newest good copy."""
        for serial, version, data, name in self._read_copies():
            payload = data[_HEADER_SIZE:-_CHECKSUM_SIZE]
            try:
                if version < VERSION:
                    migrate(self, payload)
                else:
                    self.fields = split_fields(payload)
                    self._saved = dict(self.fields)
            except (ValueError, IndexError):
                self._reject(name)
                continue
            self.wanted = True
            self._serial = serial
            self._loaded = data
            if name == self._files[0]:
                self._files.reverse()
            return

    def try_again(self) -> None:
        """If the copy that couldn't be read is only the older one, saving goes on."""
        self.unreadable = False
        copies = self._read_copies()
        if not self.unreadable:
            newest = copies[0][2] if copies else b""
            self.is_out_of_date = newest != self._loaded
            self.unreadable = self.is_out_of_date

    def lose(self, *tags: int) -> None:
        """Drop fields that make no sense. The record as it was will be kept aside."""
        self.damaged = True
        self._keep_loaded = True
        for tag in tags:
            self.fields.pop(tag, None)

    def clear(self) -> None:
        self.fields = {}
        self.parts = {}
        self.wanted = False

    def is_saved(self) -> bool:
        """Whether its files say all that it does, so that it can be dropped and read again."""
        for part in self.parts.values():
            part.collect()
        is_written = self._saved == (self.fields if self.wanted else None)
        has_news = self.damaged or self._keep_loaded or self.too_new or self.unreadable
        return is_written and not has_news and not self._bad_files

    def write(self) -> None:
        """Bring the files up to date, unless it is `unreadable`. Raises OSError if that fails."""
        for part in self.parts.values():
            part.collect()
        if self.unreadable:
            return
        self._set_bad_copies_aside()
        if not self.wanted:
            self.remove_files()
        elif self.fields != self._saved:
            serial = (self._serial + 1) % _SERIALS
            self._storage.write(self._files[0], seal(join_fields(self.fields), serial))
            self._files.reverse()
            self._serial = serial
            self._saved = dict(self.fields)

    def remove_files(self) -> None:
        self._set_bad_copies_aside()
        # The newer goes last, so a power cut can't bring back an older state.
        for name in self._files:
            if self._storage.exists(name):
                self._storage.remove(name)
        self._saved = None
        self.unreadable = False
        self.is_out_of_date = False

    def _read_copies(self) -> "list[Copy]":
        """The good ones, newest first."""
        # A comprehension would be one more call, where the C stack is already deep.
        copies = []
        for name in self._files:
            copy = self._open(name)
            if copy:
                copies.append(copy)
        if len(copies) == 2:
            # Serial numbers go round, so the newer is the one a short way ahead.
            lead_of_second = (copies[1][0] - copies[0][0]) % _SERIALS
            if lead_of_second < _SERIALS // 2:
                copies.reverse()
        return copies

    def _open(self, name: str) -> "Copy | None":
        if name in self._bad_files or not self._storage.exists(name):
            return None
        for _ in range(_READS):
            try:
                data = self._storage.read(name, LARGEST_FILE)
                break
            except OSError:
                pass
        else:
            self.unreadable = True
            return None
        if data and len(data) >= _HEADER_SIZE + _CHECKSUM_SIZE:
            _, version, serial = struct.unpack_from(_HEADER, data)
            is_whole = data == seal(data[_HEADER_SIZE:-_CHECKSUM_SIZE], serial, version)
            if is_whole and version > VERSION:
                self.too_new = True
                return None
            if is_whole and version >= _OLDEST_VERSION:
                return serial, version, data, name
        self._reject(name)
        return None

    def _reject(self, name: str) -> None:
        self.damaged = True
        self._bad_files.append(name)

    def _set_bad_copies_aside(self) -> None:
        while self._bad_files:
            self._storage.rename(self._bad_files[-1], self._aside(self._bad_files[-1]))
            self._bad_files.pop()
        if self._keep_loaded and self._loaded:
            self._storage.write(self._aside(self._files[1]), self._loaded)
            self._loaded = b""
        self._keep_loaded = False

    def _aside(self, name: str) -> str:
        number = 1
        while self._storage.exists(f"{name}.bad{number}"):
            number += 1
        return f"{name}.bad{number}"


class Part:
    """Keeps some of a record's fields up to date with `value`, for the length of a `with`."""

    def __init__(self, record: Record, name: str, value: "Any") -> None:
        self.value = value
        self._record = record
        self._name = name
        record.parts[name] = self

    def collect(self) -> None:
        """Put whatever has changed into the record's fields."""
        raise NotImplementedError

    def give_up(self) -> None:
        """The game has failed. Drop whatever might make it fail again at the next start."""

    def unbind(self) -> None:
        # A record that has been cleared has no parts, and must stay clear.
        if self._record.parts.pop(self._name, None):
            self.collect()

    def __enter__(self) -> "Any":
        return self.value

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.unbind()
        if isinstance(error, FAULTS):
            self.give_up()


class Binding(Part):
    """Fills the attributes of `value` from a record's fields.

    A field that is missing or bad leaves the attribute as it was: its default. Fields with other
    tags are left alone.
    """

    def __init__(self, record: Record, name: str, value: "Any", rows: "Sequence[Field]") -> None:
        super().__init__(record, name, value)
        self._rows = rows
        for tag, attribute, (_, read), *limits in rows:
            if tag in record.fields:
                try:
                    setattr(value, attribute, read(record.fields[tag], *limits))
                except (ValueError, IndexError):
                    record.lose(tag)
        self._seen = [_copy(getattr(value, row[1])) for row in rows]

    def collect(self) -> None:
        """Encode only what has changed, since this runs after every press."""
        for at, row in enumerate(self._rows):
            current = getattr(self.value, row[1])
            # An object, such as a tally, is compared by its attributes.
            if getattr(current, "__dict__", current) != self._seen[at]:
                tag, _, (write, _) = row[:3]
                self._record.fields[tag] = write(current)
                self._record.wanted = True
                self._seen[at] = _copy(current)


class PlayBinding(Binding):
    """A match or a Challenge, whose fields hang together: if `check` fails, it ends.

    Nobody's own chips are in one, and the record is kept aside.
    """

    def __init__(
        self,
        record: Record,
        make: "Callable[[], Any]",
        rows: "Sequence[Field]",
        check: "Callable[[Any], None]",
    ) -> None:
        super().__init__(record, "play", make(), rows)
        try:
            if record.wanted:
                check(self.value)
        except FAULTS:
            self.give_up()
            super().__init__(record, "play", make(), rows)

    def give_up(self) -> None:
        self._record.lose()
        self._record.clear()


def _copy(value: "Any") -> "Any":
    """Something to compare with later. What a saved list, dict or object holds is immutable."""
    value = getattr(value, "__dict__", value)
    return value.copy() if isinstance(value, (dict, list)) else value
