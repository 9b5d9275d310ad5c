"""The four Picos, and the official MicroPython image for each."""

import hashlib
import http.client
import os
import sys
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from .. import folders
from ..errors import UserError
from . import uf2

# The release that the game is booted on, in emulation.
_RELEASE = "20250415-v1.25.0"
_SOURCE = "https://micropython.org/resources/firmware"
_TIMEOUT_SECONDS = 30
LARGEST_FILE = 16 << 20


@dataclass(frozen=True)
class Model:
    build: str
    family: int
    filesystem_start: int
    filesystem_blocks: int
    sha256: str | None = None

    def cached(self) -> Path:
        return folders.cache() / f"{self.build}-{_RELEASE}.uf2"


MODELS = {
    "pico": Model(
        "RPI_PICO",
        uf2.RP2040,
        0x100A0000,
        352,
        "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864",
    ),
    "pico-w": Model("RPI_PICO_W", uf2.RP2040, 0x1012C000, 212),
    "pico2": Model("RPI_PICO2", uf2.RP2350, 0x10100000, 768),
    "pico2-w": Model("RPI_PICO2_W", uf2.RP2350, 0x10180000, 640),
}


def read(path: Path) -> uf2.Image:
    if path.stat().st_size > LARGEST_FILE:
        raise UserError(f"{path.name} is too large to be firmware for a Pico")
    return uf2.decode(path.read_bytes(), path.name)


def fetch(model: Model) -> uf2.Image:
    """From the cache, or else downloaded. Only a file that passes its checks is cached."""
    path = model.cached()
    if path.exists():
        try:
            return _verify(path.read_bytes(), model)
        except UserError:
            path.unlink()
    data = _download(f"{os.environ.get('BLACKJACK_FIRMWARE_URL', _SOURCE)}/{path.name}")
    image = _verify(data, model)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return image


def _verify(data: bytes, model: Model) -> uf2.Image:
    name = f"the download of {model.cached().name}"
    image = uf2.decode(data, name)
    if model.sha256 and hashlib.sha256(data).hexdigest() != model.sha256:
        raise UserError(f"{name} doesn't match its checksum: try again, or give --firmware FILE")
    return image


def _download(url: str) -> bytes:
    print(f"Downloading {url}", file=sys.stderr)
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
            data: bytes = response.read(LARGEST_FILE)
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise UserError(
            f"couldn't download {url} ({cause}): get it another way and give --firmware FILE"
        ) from None
    return data
