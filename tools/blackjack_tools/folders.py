"""Where things are: the device's sources, the cache and the simulator's saves."""

from pathlib import Path

import platformdirs

import blackjack

_PACKAGE = Path(__file__).parent
# A wheel carries firmware/ and boards/ inside this package. A checkout has them at its top.
_ROOT = _PACKAGE / "device" if (_PACKAGE / "device").is_dir() else _PACKAGE.parents[1]

LIBRARY = Path(blackjack.__file__).parent
FIRMWARE = _ROOT / "firmware"
BOARDS = _ROOT / "boards"
STANDIN = _PACKAGE / "simulator" / "standin"
PROBE = _PACKAGE / "install" / "on_board" / "probe.py"
TRANSFER = _PACKAGE / "install" / "on_board" / "transfer.py"


def cache() -> Path:
    return platformdirs.user_cache_path("pico-blackjack")


def saves() -> Path:
    return platformdirs.user_data_path("pico-blackjack")


def page() -> Path:
    """What `play --browser` opens. A browser may keep saves by its address, so it stays put.

    A snap, such as Ubuntu's Firefox, can't read a hidden folder, which Linux's cache is.
    """
    cached = cache() / "blackjack.html"
    is_hidden = any(part.startswith(".") for part in cached.parts)
    may_have_saves = cached.exists() and not (Path.home() / "snap").is_dir()
    return Path.home() / "pico-blackjack.html" if is_hidden and not may_have_saves else cached
