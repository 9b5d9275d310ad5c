"""What `build --page`, `build --site` and `play --browser` do."""

import webbrowser
from argparse import Namespace

from .. import files, folders
from ..errors import warn
from ..install import boards
from .arguments import warn_of_unused


def build_page(args: Namespace) -> None:
    from ..page import document

    warn_of_unused(args, "firmware model", "with --page")
    board = boards.load(args.board)
    files.refuse_overwrite(args.page, [boards.find(args.board), args.firmware])
    files.write_whole({args.page: document.render(board)})
    print(f"Wrote {args.page}. Open it in a browser, or put it on any web host.")


def build_site(args: Namespace) -> None:
    from ..page import site

    made = site.render(args.board, site.find_firmwares(args.firmware, args.model))
    contents = {args.site / name: data for name, data in made.items()}
    for path in contents:
        files.refuse_overwrite(path, [boards.find(args.board), args.firmware])
        path.parent.mkdir(parents=True, exist_ok=True)
    files.write_whole(contents)
    images = sum(name.startswith("images/") for name in made)
    print(f"Wrote {args.site}. Images for a new Pico: {images}. Publish the whole folder.")


def play_in_browser(args: Namespace, board: bytes) -> None:
    from ..page import document

    warn_of_unused(args, "keys screenshot json save-dir", "in a browser")
    page = folders.page()
    files.write_whole({page: document.render(board)})
    # Resolved once it exists: the Microsoft Store's Python writes elsewhere than it was asked to.
    address = page.resolve().as_uri() + ("" if args.seed is None else f"#seed={args.seed}")
    print(f"Opening {address}")
    if not webbrowser.open(address):
        warn("no browser opened: open that address yourself")
