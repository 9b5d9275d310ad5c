"""A Pico in BOOTSEL mode, which shows up as a small USB drive."""

import glob
import os
import string
from pathlib import Path

from ..errors import UserError
from . import image
from .bundle import Files

_INFO_FILE = "INFO_UF2.TXT"
_BOARD_IDS = {"RPI-RP2": "pico", "RP2350": "pico2"}
_USB_IDS = ("2e8a/3/", "2e8a/f/")
MOUNT_POINTS = (
    [f"{letter}:/" for letter in string.ascii_uppercase[2:]]
    if os.name == "nt"
    else ["/Volumes/*", "/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*"]
)
USB_DEVICES = "/sys/bus/usb/devices/*/uevent"


def model_of(drive: Path) -> str | None:
    """None unless it is a Pico's drive. The boot ROM can't tell whether it is a W."""
    try:
        info = (drive / _INFO_FILE).read_text(errors="replace")
    except OSError:
        return None
    return next((model for mark, model in _BOARD_IDS.items() if f"Board-ID: {mark}" in info), None)


def drives() -> list[Path]:
    places = (Path(place) for pattern in MOUNT_POINTS for place in glob.glob(pattern))
    return [place for place in places if model_of(place)]


def is_on_usb() -> bool:
    """Whether Linux sees one, mounted or not."""
    events = (Path(path).read_text() for path in glob.glob(USB_DEVICES))
    return any(f"PRODUCT={usb_id}" in event for event in events for usb_id in _USB_IDS)


def install(
    drive: Path, files: Files, firmware: Path | None, model: str | None, sure: bool
) -> None:
    found = model_of(drive)
    if model and model.removesuffix("-w") != found:
        raise UserError(f"the board at {drive} has the chip of a {found}, not of a {model}")
    print(f"The Pico at {drive} is in BOOTSEL mode.")
    print("Installing MicroPython and the game replaces everything stored on it, saves included.")
    if not sure and not _agrees():
        raise UserError(
            "nothing was changed: to update and keep the saves, plug the Pico in without "
            "holding BOOTSEL; to replace everything, answer yes or give --yes"
        )
    (drive / "blackjack.uf2").write_bytes(image.build(files, firmware, model or found))
    print("Copied. The Pico restarts into the game by itself.")


def _agrees() -> bool:
    try:
        return input("Go ahead (y/N)? ").strip().lower() in ("y", "yes")
    except EOFError:
        print()
        return False
