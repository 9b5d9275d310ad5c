"""Puts the page together as one file: the parts in web/, MicroPython, and the Pico's files."""

import base64
import html
import json
from pathlib import Path
from string import Template

from ..simulator import process
from . import npm

WEB = Path(__file__).parent / "web"


def render(board: bytes, first_cards: str = "", cards: str = "", head: str = "") -> bytes:
    """The site adds HTML: cards before and after the page's own, and `head` in the head."""
    firmware = {
        "wasm": in_base64(npm.read(npm.MICROPYTHON, "micropython.wasm")),
        "files": {path: in_base64(data) for path, data in process.simulated_flash(board).items()},
    }
    licences = {
        f"MicroPython {npm.MICROPYTHON.version}": part("micropython-licence.txt"),
        f"fflate {npm.FFLATE.version}": npm.read(npm.FFLATE, "LICENSE").decode(),
    }
    page = Template(part("index.html")).substitute(
        style=part("page.css") + part("handheld.css"),
        handheld=part("handheld.html"),
        first_cards=first_cards,
        cards=cards,
        head=head,
        licences=html.escape("\n\n".join(f"{name}\n\n{text}" for name, text in licences.items())),
        firmware=json.dumps(firmware),
        import_map=json.dumps({"imports": _modules()}),
    )
    return page.encode()


def part(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def _modules() -> dict[str, str]:
    """Each script's name, and a URL that holds all of it. So they need no bundler or server."""
    scripts = {f"page/{path.name}": path.read_bytes() for path in sorted(WEB.glob("*.js"))}
    scripts["micropython"] = npm.read(npm.MICROPYTHON, "micropython.mjs")
    scripts["fflate"] = npm.read(npm.FFLATE, "esm/browser.js")
    return {
        # The comment gives the script its name back, in errors and in the browser's debugger.
        name: "data:text/javascript;base64," + in_base64(code + f"\n//# sourceURL={name}".encode())
        for name, code in scripts.items()
    }


def in_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
