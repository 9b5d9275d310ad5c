"""Tagged fields: how an object's attributes become bytes, and come back.

A row is (tag, attribute, kind). A kind is a pair of functions, to bytes and from bytes. The
second is also given whatever else is in the row, and raises ValueError or IndexError if the bytes
make no sense.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    Fields = dict[int, bytes]
    Kind = tuple[Callable[[Any], bytes], Callable[..., Any]]
    Field = tuple[int, str, Kind] | tuple[int, str, Kind, Any]

# The core's numbers stay below 2**30. One that grows past this is saved and read as this.
_LARGEST = 0x3FFFFFFF
_SEVEN_BITS = 0x7F
_MORE_FOLLOW = 0x80


def pack(numbers: "Iterable[int]") -> bytes:
    """Seven bits a byte, lowest first. The top bit says that more follow."""
    packed = bytearray()
    for number in numbers:
        rest = min(number, _LARGEST)
        while rest > _SEVEN_BITS:
            packed.append((rest & _SEVEN_BITS) | _MORE_FOLLOW)
            rest >>= 7
        packed.append(rest)
    return bytes(packed)


def unpack(packed: bytes) -> "list[int]":
    numbers = []
    number = 0
    shift = 0
    for byte in packed:
        number |= (byte & _SEVEN_BITS) << shift
        shift += 7
        if not byte & _MORE_FOLLOW:
            numbers.append(min(number, _LARGEST))
            number = 0
            shift = 0
    require(shift == 0)
    return numbers


def require(makes_sense: object) -> None:
    if not makes_sense:
        raise ValueError("a saved field makes no sense")


def join_fields(fields: "Fields") -> bytes:
    return b"".join(bytes((tag,)) + pack((len(data),)) + data for tag, data in fields.items())


def split_fields(payload: bytes) -> "Fields":
    """Each field is its tag, its length, and that many bytes."""
    fields = {}
    at = 0
    while at < len(payload):
        tag = payload[at]
        start = at + 2
        while payload[start - 1] & _MORE_FOLLOW:
            start += 1
        (length,) = unpack(payload[at + 1 : start])
        at = start + length
        fields[tag] = payload[start:at]
    require(at == len(payload))
    return fields


def read_number(data: bytes, most: int = _LARGEST) -> int:
    (number,) = unpack(data)
    require(number <= most)
    return number


def as_text(value: object) -> bytes:
    return str(value).encode()


def read_choice(data: bytes, values: "Sequence[object]") -> object:
    spellings = [as_text(value) for value in values]
    return values[spellings.index(data)]


# Its row may end with the most that it can be.
NUMBER: "Kind" = (lambda number: pack((number,)), read_number)
NUMBERS: "Kind" = (pack, unpack)
# Its row ends with the values. It is saved spelt out, so they can be reordered or added to.
CHOICE: "Kind" = (as_text, read_choice)
