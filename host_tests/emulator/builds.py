"""The built game, as the flash of an emulated Pico."""

import functools
import os
from pathlib import Path

from blackjack_tools.install import image, stock

from .pico import programmed

NO_STOCK = "no stock firmware: set PICO_UF2 to {} .uf2 from micropython.org"
# A Pico W's heap is this much smaller than a Pico's on MicroPython 1.24 and 1.29. The probe takes
# over 1,400 bytes of that.
SMALLEST_HEAP = {"boot.py": b"ballast = bytearray(53_000 - 1400)"}


@functools.cache
def stock_images(model="pico"):
    """Those for the model in $PICO_UF2, which may list several files, or else its download."""
    wanted = stock.MODELS[model]
    listed = [Path(path) for path in os.environ.get("PICO_UF2", "").split(os.pathsep) if path]
    suitable = [path for path in listed if not stock.mistaken_for(stock.read(path), wanted)]
    return suitable or [path for path in [wanted.cached()] if path.exists()]


def flash_with(firmware, files):
    return programmed(image.build(files, firmware, None))
