"""The site to publish: the page, what it installs on a Pico, and each kit's wiring and images."""

import html
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from string import Template

from blackjack.board_file import parse

from .. import folders
from ..errors import UserError, warn
from ..install import boards, bundle, image, stock
from . import app, document
from .kit_notes import BREADBOARDS, NOTES
from .wiring_picture import Wiring

# The official MicroPython's file, for each model to offer.
Firmwares = Mapping[str, Path]


@dataclass(frozen=True)
class Kit:
    """A board file. Its opening comment gives the title, and the notes if it is no preset."""

    name: str
    title: str
    notes: str
    board: bytes
    is_ready_made: bool


def render(board: str | None, firmwares: Firmwares) -> bundle.Files:
    """Every preset, or just `board`."""
    presets = sorted(boards.presets(), key=lambda name: name != boards.DEFAULT)
    kits = [_kit(name) for name in (presets if board is None else [board])]
    downloads = {_address_of(path): path.read_bytes() for path in firmwares.values()}
    shown: bundle.Files = {}
    sections = []
    for kit in kits:
        images = {}
        for model, firmware in firmwares.items():
            if _suits(model, kit):
                path = f"images/new-pico-only-blackjack-{kit.name}-{_for_address(model)}.uf2"
                known = model if model in stock.MODELS else None
                downloads[path] = image.build(bundle.device_files(kit.board), firmware, known)
                images[_title(model)] = path
        wiring = Wiring(parse(kit.board), kit.name not in stock.KIT_MODELS, kit.is_ready_made)
        picture = f"wiring/{kit.name}.svg"
        shown[picture] = wiring.svg().encode()
        sections.append(_section(kit, wiring, picture, images))
    build_your_own = Template(document.part("build-your-own.html")).substitute(
        kit_options=_options(kits), kits="".join(sections)
    )
    shown["index.html"] = document.render(
        boards.load(None),
        first_cards=_your_pico(kits, firmwares),
        cards=document.part("app/card.html") + build_your_own,
        head=document.part("app/head.html"),
    )
    # The worker is last: once it has changed, a browser copies the others.
    return downloads | shown | app.files(shown)


def find_firmwares(firmware: Path | None, model: str | None) -> Firmwares:
    """Every model that can be downloaded, or what the arguments name."""
    if firmware:
        return {_model_of(firmware, model): firmware}
    return {name: stock.MODELS[name].cached() for name in _downloaded(model)}


def _suits(model: str, kit: Kit) -> bool:
    """A kit that isn't built on a Pico has a build of its own, which suits no other."""
    if kit.name in stock.KIT_MODELS:
        return model == stock.KIT_MODELS[kit.name]
    return model not in stock.KIT_MODELS.values()


def _your_pico(kits: list[Kit], firmwares: Firmwares) -> str:
    """The game's files are inside the page, so that they are there offline and are its version."""
    game = bundle.device_files(b"")
    del game[bundle.BOARD]
    for_a_pico = {
        "script": folders.TRANSFER.read_text(encoding="utf-8"),
        "game": {name: document.in_base64(data) for name, data in game.items()},
        "boards": {kit.name: document.in_base64(kit.board) for kit in kits},
    }
    links = (
        f'<a href="{_address_of(path)}" download>{html.escape(_title(model))}</a>'
        for model, path in firmwares.items()
    )
    return Template(document.part("your-pico.html")).substitute(
        kit_options=_options(kits), micropythons=", ".join(links), for_a_pico=json.dumps(for_a_pico)
    )


def _options(kits: list[Kit]) -> str:
    return "".join(f'<option value="{kit.name}">{html.escape(kit.title)}</option>' for kit in kits)


def _address_of(firmware: Path) -> str:
    return f"micropython/{_for_address(firmware.stem)}.uf2"


def _kit(name: str) -> Kit:
    board = boards.load(name)
    path = boards.find(name)
    stem = path.stem
    opening = takewhile(lambda line: line.startswith("#"), board.decode().splitlines())
    title, *notes = [line.lstrip("# ") for line in opening] or [stem]
    if path.parent == folders.BOARDS and stem in NOTES:
        return Kit(stem, title, NOTES[stem], board, stem not in BREADBOARDS)
    return Kit(_for_address(stem), title, " ".join(notes), board, False)


def _model_of(path: Path, model: str | None) -> str:
    """Each Pico's build has its filesystem in a place of its own, which tells them apart."""
    given = stock.read(path)
    stock.check(given, path.name, stock.MODELS[model] if model else None)
    for name, known in stock.MODELS.items():
        is_laid_out_so = (given.family, given.filesystem()) == (known.family, known.filesystem())
        if is_laid_out_so or path.name.startswith(f"{known.build}-"):
            if model not in (None, name):
                warn(f"{path.name} is offered for a {_title(name)}, since it looks like that build")
            return name
    return model or path.stem


def _downloaded(model: str | None) -> Iterator[str]:
    """Those that can be had, if there are any."""
    names = [model] if model else list(stock.MODELS)
    failures = {}
    for name in names:
        try:
            stock.fetch(stock.MODELS[name])
        except UserError as error:
            failures[name] = error
        else:
            yield name
    if len(failures) == len(names):
        raise failures[names[0]]
    for name, failure in failures.items():
        warn(f"the site has nothing for a {_title(name)}: {failure}")


def _title(model: str) -> str:
    is_known = model in stock.MODELS
    return " ".join(re.findall(r"[a-z]+|\d", model)).title() if is_known else model


def _for_address(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name, flags=re.ASCII)


def _section(kit: Kit, wiring: Wiring, picture: str, images: dict[str, str]) -> str:
    notes = html.escape(kit.notes)
    if not images:
        command = f"blackjack build -o game.uf2 --board {kit.name}"
        notes += f" This site has no one-file UF2 for it. To make one: <code>{command}</code>"
    rows = (
        f'<tr><th scope="row">{part.name}, {terminal}</th>'
        f"<td>{wiring.route(part, terminal)}</td></tr>"
        for part in wiring.parts
        for terminal in part.wires
    )
    return Template(document.part("kit.html")).substitute(
        name=kit.name,
        images=html.escape(json.dumps(images)),
        picture=picture,
        notes=notes,
        rows="".join(rows),
    )
