"""The boards that the game runs on, and the official MicroPython image for each."""

import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path

from .. import folders
from ..download import download
from ..errors import UserError
from ..files import write_whole
from ..simulator.unix_port import OLDEST_VERSION
from . import uf2

# Before 1.26, a Pico 2 never idles and a W keeps waking. 1.28 is the release that the game is
# booted on, in emulation, but I2C is reported to fail with it on an RP2350.
_RELEASES = {uf2.RP2040: "20260406-v1.28.0", uf2.RP2350: "20250911-v1.26.1"}
_SOURCE = "https://micropython.org/resources/firmware"
LARGEST_FILE = 16 << 20


@dataclass(frozen=True)
class Model:
    """An image declares its own filesystem. The one here serves for an image that doesn't."""

    build: str
    family: int
    filesystem_start: int = 0
    filesystem_blocks: int = 0
    sha256: str | None = None

    def cached(self) -> Path:
        return folders.cache() / f"{self.build}-{_RELEASES[self.family]}.uf2"

    def filesystem(self) -> tuple[int, int]:
        return self.filesystem_start, self.filesystem_blocks * uf2.SECTOR_SIZE


MODELS = {
    "pico": Model(
        "RPI_PICO",
        uf2.RP2040,
        0x100A0000,
        352,
        "00aedb8431ebea83b470ef909509f16432c5b1b43e8f6eaf015f6f9560bc8152",
    ),
    "pico-w": Model(
        "RPI_PICO_W",
        uf2.RP2040,
        0x1012C000,
        212,
        "a0210c9c8a085391cb66f530c298a5a4fb804a9d072289254c24df5fdf210f7a",
    ),
    "pico2": Model("RPI_PICO2", uf2.RP2350, 0x10100000, 768),
    "pico2-w": Model(
        "RPI_PICO2_W",
        uf2.RP2350,
        0x10180000,
        640,
        "ac3f6cc13ebeb07d1e7d27f3d3d61d8ff47bef3d636d41722087a5e72f809647",
    ),
    "feather": Model("ADAFRUIT_FEATHER_RP2040", uf2.RP2040),
}
DEFAULT = "pico"
# The presets that aren't built on a Pico. The MacroPad has no build of its own, and on some
# units the Pico's doesn't wait long enough for the crystal to start.
KIT_MODELS = {"macropad": "feather", "featherwing": "feather"}


def read(path: Path) -> uf2.Image:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise UserError(f"{path.name} is too large to be firmware for a Pico")
    return uf2.decode(data, path.name)


def fetch(model: Model) -> uf2.Image:
    """From the cache, or else downloaded. Only a file that passes its checks is cached."""
    path = model.cached()
    if path.exists():
        try:
            return _verify(path.read_bytes(), model)
        except UserError:
            path.unlink()
    source = os.environ.get("BLACKJACK_FIRMWARE_URL", _SOURCE)
    other_way = "get it another way and give --firmware FILE"
    data = download(f"{source}/{path.name}", LARGEST_FILE, other_way)
    image = _verify(data, model)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole({path: data})
    return image


def check(image: uf2.Image, name: str, model: Model | None) -> None:
    """Refuses what isn't MicroPython, is too old, or is for another chip than the model's."""
    if model and (image.family == uf2.RP2040) != (model.family == uf2.RP2040):
        raise UserError(f"{name} is for another chip than the one that {model.build} runs on")
    says_so = b"MicroPython" in b"".join(image.pages.values())
    if not image.filesystem() and (image.version() or not says_so):
        raise UserError(f"{name} isn't MicroPython: get it from micropython.org/download")
    version = re.match(r"v(\d+)\.(\d+)", image.version())
    if version and (int(version[1]), int(version[2])) < OLDEST_VERSION:
        raise UserError(f"{name} is MicroPython {image.version()}: the game needs 1.23 or later")


def mistaken_for(image: uf2.Image, model: Model) -> str | None:
    """The build that the image seems to be, going by its filesystem, if not the model's."""
    others = (other for other in MODELS.values() if other.build != model.build)
    layout = (image.family, image.filesystem())
    return next((m.build for m in others if (m.family, m.filesystem()) == layout), None)


def _verify(data: bytes, model: Model) -> uf2.Image:
    name = f"the download of {model.cached().name}"
    image = uf2.decode(data, name)
    if model.sha256 and hashlib.sha256(data).hexdigest() != model.sha256:
        raise UserError(f"{name} doesn't match its checksum: try again, or give --firmware FILE")
    check(image, name, model)
    if other := mistaken_for(image, model):
        raise UserError(f"{name} is really {other}: try again, or give --firmware FILE")
    return image
