"""One record, written to two files in turn so that the one before always survives."""

import struct
from binascii import crc32

from .codec import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol, TypeVar

    T = TypeVar("T")

    class Storage(Protocol):
        def exists(self, name: str) -> bool: ...
        def read(self, name: str) -> bytes: ...
        def write(self, name: str, data: bytes) -> None: ...
        def rename(self, name: str, new_name: str) -> None: ...
        def remove(self, name: str) -> None: ...


# Every version must keep this envelope, or an older game could take its saves for damage.
_MAGIC = b"BJ"
_HEADER = "<2sBI"
_HEADER_SIZE = 7
_CHECKSUM_SIZE = 4


def seal(payload: bytes, serial: int, version: int = VERSION) -> bytes:
    body = struct.pack(_HEADER, _MAGIC, version, serial) + payload
    return body + struct.pack("<I", crc32(body))


class Record:
    def __init__(self, storage: "Storage", name: str) -> None:
        self.damaged = False
        self.too_new = False
        self._storage = storage
        # The older file first: it is the one to write next.
        self._files = [name + ".a", name + ".b"]
        self._serial = 0
        self._payload: bytes | None = None

    def load(self, decode: "Callable[[bytes], T]") -> "T | None":
        """The newest good copy, decoded. Bad ones are set aside."""
        copies = [self._open(name) for name in self._files if self._storage.exists(name)]
        for serial, version, payload, name in sorted((c for c in copies if c), reverse=True):
            if version > VERSION:
                continue
            try:
                value = decode(payload)
            except (ValueError, IndexError):
                self._set_aside(name)
                continue
            self._serial, self._payload = serial, payload
            if name == self._files[0]:
                self._files.reverse()
            return value
        return None

    def write(self, payload: bytes) -> None:
        """Does nothing if the payload is the one already saved."""
        if payload != self._payload:
            self._storage.write(self._files[0], seal(payload, self._serial + 1))
            self._files.reverse()
            self._serial += 1
            self._payload = payload

    def delete(self) -> None:
        # The newer goes last, so a power cut can't bring back an older state.
        for name in self._files:
            if self._storage.exists(name):
                self._storage.remove(name)
        self._payload = None

    def _open(self, name: str) -> "tuple[int, int, bytes, str] | None":
        try:
            data = self._storage.read(name)
        except OSError:
            data = b""
        if len(data) >= _HEADER_SIZE + _CHECKSUM_SIZE:
            _, version, serial = struct.unpack_from(_HEADER, data)
            payload = data[_HEADER_SIZE:-_CHECKSUM_SIZE]
            if data == seal(payload, serial, version):
                self.too_new = self.too_new or version > VERSION
                return serial, version, payload, name
        self._set_aside(name)
        return None

    def _set_aside(self, name: str) -> None:
        self.damaged = True
        number = 1
        while self._storage.exists(f"{name}.bad{number}"):
            number += 1
        try:
            self._storage.rename(name, f"{name}.bad{number}")
        except OSError:
            pass  # The flash is failing too. The first write will say so.
