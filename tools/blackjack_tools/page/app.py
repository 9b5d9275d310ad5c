"""What makes the site an app: a manifest, icons, and a service worker for playing offline."""

import hashlib
import io
import itertools
import json

from PIL import Image, ImageColor, ImageDraw, ImageOps

from blackjack.ui.art.title import ACE_AND_JACK

from ..install.bundle import Files
from . import document

_FELT, _TABLE, _IVORY, _INK = "#0b3a2a", "#17694a", "#f3eedf", "#15171a"
_ICON_SIZES = (180, 192, 512)
# In the art's pixels. A phone may cut an icon to a circle of four fifths of this.
_ICON_SIDE = 80


def files(shown: Files) -> Files:
    """`shown` is the site's other files that must work offline."""
    icons = {f"icons/{size}.png": _icon(size) for size in _ICON_SIZES}
    manifest = {
        "name": "Pico Blackjack",
        "short_name": "Blackjack",
        "start_url": ".",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": _FELT,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for path, size in zip(icons, _ICON_SIZES)
        ],
    }
    made = icons | {"manifest.json": json.dumps(manifest, indent=2).encode()}
    return made | {"worker.js": _worker(shown | made)}


def _worker(kept: Files) -> bytes:
    paths = ["./" if path == "index.html" else path for path in kept]
    # A browser installs the worker again, and so refreshes every copy, when its text changes.
    version = hashlib.sha256(b"".join(kept.values())).hexdigest()
    code = document.part("app/worker.js")
    return f"// Version {version}\nconst FILES = {json.dumps(paths)};\n\n{code}".encode()


def _icon(size: int) -> bytes:
    """The title screen's ace and jack, on the table."""
    width, height, pixels = ACE_AND_JACK
    left, top = (_ICON_SIDE - width) // 2, (_ICON_SIDE - height) // 2
    icon = Image.new("RGB", (_ICON_SIDE, _ICON_SIDE), _INK)
    for x, y in itertools.product(range(width), range(height)):
        if pixels[y // 8 * width + x] >> y % 8 & 1:
            icon.putpixel((left + x, top + y), ImageColor.getrgb(_IVORY))
    ImageDraw.floodfill(icon, (0, 0), ImageColor.getrgb(_TABLE))
    # Enlarged first, so that its pixels stay square at any size.
    icon = ImageOps.scale(icon, 16, Image.Resampling.NEAREST)
    data = io.BytesIO()
    icon.resize((size, size), Image.Resampling.BOX).save(data, "PNG", optimize=True)
    return data.getvalue()
