"""Tagged fields: how an object's attributes become bytes, and come back.

A row is (tag, attribute, kind). A kind is a pair of functions, to bytes and from bytes. The
second raises ValueError or IndexError if the bytes make no sense.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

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
