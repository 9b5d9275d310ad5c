"""The UF2 file format, and the description of itself that Pico firmware carries."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass

from ..errors import UserError

FLASH_START = 0x10000000
SECTOR_SIZE = 4096
PAGE_SIZE = 256
RP2040 = 0xE48BFF56
RP2350 = 0xE48BFF59
_RP2350_RISC_V = 0xE48BFF5A
# An RP2350 image opens with one block of this family, to work round erratum E10.
_ABSOLUTE = 0xE48BFF57

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000

_INFO_START, _INFO_END = struct.pack("<I", 0x7188EBF2), 0xE71AA390
_STRING_ENTRY, _BLOCK_DEVICE_ENTRY = 6, 7
_VERSION_ID = 0x11A9BC3A


@dataclass
class Image:
    """`pages` maps flash addresses to 256 bytes each. `preamble` is kept as it came."""

    family: int
    pages: dict[int, bytes]
    preamble: bytes = b""

    def read(self, address: int, size: int) -> bytes:
        first = address - address % PAGE_SIZE
        starts = range(first, address + size, PAGE_SIZE)
        data = b"".join(self.pages.get(start, b"\xff" * PAGE_SIZE) for start in starts)
        return data[address - first :][:size]

    def write(self, address: int, data: bytes) -> None:
        for offset in range(0, len(data), PAGE_SIZE):
            self.pages[address + offset] = data[offset : offset + PAGE_SIZE]

    def end(self) -> int:
        return max(self.pages) + PAGE_SIZE

    def encode(self) -> bytes:
        """Whole sectors only: the boot ROM mishandles a part-filled one (erratum RP2040-E14)."""
        sectors = sorted({address - address % SECTOR_SIZE for address in self.pages})
        addresses = [
            a for sector in sectors for a in range(sector, sector + SECTOR_SIZE, PAGE_SIZE)
        ]
        blocks = (
            _BLOCK.pack(
                *_MAGIC[:2],
                *(_HAS_FAMILY, address, PAGE_SIZE, number, len(addresses), self.family),
                *(self.read(address, PAGE_SIZE), _MAGIC[2]),
            )
            for number, address in enumerate(addresses)
        )
        return self.preamble + b"".join(blocks)

    def filesystem(self) -> tuple[int, int] | None:
        """The start and size that MicroPython declares for its filesystem."""
        for kind, (name, start, size) in self._info():
            if kind == _BLOCK_DEVICE_ENTRY and self._string(name) == "MicroPython":
                return start, size
        return None

    def version(self) -> str:
        for kind, (identifier, text, _) in self._info():
            if kind == _STRING_ENTRY and identifier == _VERSION_ID:
                return self._string(text)
        return ""

    def _info(self) -> Iterator[tuple[int, tuple[int, ...]]]:
        """Each entry of the binary info: its kind, and its first three words."""
        marker = self.read(FLASH_START, 2 * SECTOR_SIZE).find(_INFO_START)
        first, last, _, end_marker = struct.unpack("<4I", self.read(FLASH_START + marker + 4, 16))
        if marker < 0 or end_marker != _INFO_END or not FLASH_START <= first <= last <= self.end():
            return
        for (entry,) in struct.iter_unpack("<I", self.read(first, (last - first) // 4 * 4)):
            kind, _, *words = struct.unpack("<HH3I", self.read(entry, 16))
            yield kind, tuple(words)

    def _string(self, address: int) -> str:
        return self.read(address, 64).split(b"\0")[0].decode(errors="replace")


def decode(data: bytes, name: str) -> Image:
    if not data.startswith(struct.pack("<2I", *_MAGIC[:2])):
        raise UserError(f"{name} isn't a UF2 file: get one from micropython.org/download")
    if len(data) % _BLOCK.size:
        raise UserError(f"{name} is truncated: download it again")
    preamble = data[: _BLOCK.size] if _BLOCK.unpack_from(data)[7] == _ABSOLUTE else b""
    blocks = list(_BLOCK.iter_unpack(data[len(preamble) :]))
    if not blocks or len(blocks) < blocks[0][6]:
        raise UserError(f"{name} is truncated: download it again")
    image = Image(blocks[0][7], {}, preamble)
    if image.family not in (RP2040, RP2350, _RP2350_RISC_V):
        raise UserError(f"{name} is for another kind of chip (UF2 family {image.family:#010x})")
    for index, block in enumerate(blocks):
        *start, _, address, size, number, count, family, payload, end = block
        expected = (_MAGIC, PAGE_SIZE, index, len(blocks), image.family, 0)
        if ((*start, end), size, number, count, family, address % PAGE_SIZE) != expected:
            raise UserError(f"{name} is damaged at block {index}: download it again")
        image.write(address, payload[:PAGE_SIZE])
    return image
