"""What the saves need from others. Only the type checker reads this."""

from typing import Protocol


class Storage(Protocol):
    """A folder of small files. Each change is all or nothing, or raises OSError."""

    def exists(self, name: str) -> bool: ...
    def read(self, name: str, most: int) -> "bytes | None": ...
    def write(self, name: str, data: bytes) -> None: ...
    def rename(self, name: str, new_name: str) -> None: ...
    def remove(self, name: str) -> None: ...


class Part(Protocol):
    def collect(self) -> None:
        """Put whatever has changed into the record's fields."""
