"""Tagged fields: how an object's attributes become bytes, and come back.

A row is (tag, attribute, kind). A kind is a pair of functions, to bytes and from bytes. The
second raises ValueError or IndexError if the bytes make no sense.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from .record import Record

    Fields = dict[int, bytes]
    Kind = tuple[Callable[[Any], bytes], Callable[[bytes], Any]]
    Row = tuple[int, str, Kind]

# The core's numbers stay below this.
_TOO_LARGE = 1 << 30


def pack(numbers: "Iterable[int]") -> bytes:
    """Seven bits a byte, lowest first. The top bit says that more follow."""
    packed = bytearray()
    for number in numbers:
        while number >= 0x80:
            packed.append(number & 0x7F | 0x80)
            number >>= 7
        packed.append(number)
    return bytes(packed)


def unpack(packed: bytes) -> "list[int]":
    numbers = []
    number = shift = 0
    for byte in packed:
        number |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            require(number < _TOO_LARGE)
            numbers.append(number)
            number = shift = 0
    require(not shift)
    return numbers


def require(makes_sense: object) -> None:
    if not makes_sense:
        raise ValueError("a saved field makes no sense")


def join_fields(fields: "Fields") -> bytes:
    return b"".join(bytes((tag,)) + pack((len(data),)) + data for tag, data in fields.items())


def split_fields(payload: bytes) -> "Fields":
    """Each field is its tag, its length, and that many bytes."""
    fields, at = {}, 0
    while at < len(payload):
        start = at + 2
        while payload[start - 1] >= 0x80:
            start += 1
        end = start + unpack(payload[at + 1 : start])[0]
        fields[payload[at]] = payload[start:end]
        at = end
    require(at == len(payload))
    return fields


def number(allowed: "Callable[[int], object]") -> "Kind":
    """The kind of a number that has to pass a test."""

    def read(data: bytes) -> int:
        (value,) = unpack(data)
        require(allowed(value))
        return value

    return lambda value: pack((value,)), read


def one_of(values: "Sequence[object]") -> "Kind":
    """The kind of a choice. It is saved spelt out, so the choices can be reordered or added to."""
    return (
        lambda value: str(value).encode(),
        lambda data: values[[str(value) for value in values].index(data.decode())],
    )


NUMBER = number(lambda value: True)
NUMBERS: "Kind" = (pack, unpack)
TEXT: "Kind" = (str.encode, bytes.decode)


class Kept:
    """Fills `value` from a record's fields, and from then on keeps them up to date with it.

    A field that is missing or bad leaves the attribute as it was: its default. Fields with other
    tags are left alone. As a context manager it gives `value`, and lets go of it afterwards.
    """

    def __init__(self, record: "Record", name: str, value: "Any", rows: "Sequence[Row]") -> None:
        self.value = value
        self._record = record
        self._name = name
        self._rows = rows
        for tag, attribute, (_, read) in rows:
            if tag in record.fields:
                try:
                    setattr(value, attribute, read(record.fields[tag]))
                except (ValueError, IndexError):
                    record.lose(tag)
        self._seen = [_copy(getattr(value, attribute)) for _, attribute, _ in rows]
        record.parts[name] = self

    def collect(self) -> None:
        """Encode only what has changed, since this runs after every press."""
        for at, (tag, attribute, kind) in enumerate(self._rows):
            now = getattr(self.value, attribute)
            if getattr(now, "__dict__", now) != self._seen[at]:
                self._record.fields[tag] = kind[0](now)
                self._record.wanted = True
                self._seen[at] = _copy(now)

    def let_go(self) -> None:
        # A record that has been cleared has no parts, and must stay clear.
        if self._record.parts.pop(self._name, None):
            self.collect()

    def __enter__(self) -> "Any":
        return self.value

    def __exit__(self, *_: object) -> None:
        self.let_go()


def _copy(value: "Any") -> "Any":
    """Something to compare with later, which changes to `value` don't reach."""
    value = getattr(value, "__dict__", value)
    if isinstance(value, dict):
        return {key: _copy(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_copy(item) for item in value]
    return bytes(value) if isinstance(value, bytearray) else value
