"""Calls on_board/transfer.py on a Pico. page/web/remote.js does the same for the page."""

import base64
import hashlib
import json
from collections.abc import Callable
from typing import Any, Literal

from mpremote.transport_serial import SerialTransport

from .. import folders
from ..errors import UserError
from .bundle import Files

# A file's name, its size, and its SHA-256 in hex.
Entry = tuple[str, int, str]
# It is given how many bytes have been sent, and how many there are to send.
ShowProgress = Callable[[int, int], None]

_CHUNK_SIZE = 3072


class Remote:
    """Making one refuses a board that the game can't run on."""

    def __init__(self, board: SerialTransport) -> None:
        self._board = board
        board.exec(folders.TRANSFER.read_bytes())
        self.firmware: str = self.call("describe_firmware")

    def call(self, function: str, *arguments: object) -> Any:
        """The arguments are text, numbers and lists, which Python writes as JSON does."""
        printed = self._board.exec(f"answer({function}, *{json.dumps(arguments)})")
        answer = json.loads(printed.decode(errors="replace"))
        if "refusal" in answer:
            raise UserError(answer["refusal"])
        return answer["value"]

    def outdated(self, files: Files) -> list[str]:
        return list(self.call("outdated", entries(files)))

    def read(self, entry: Entry) -> bytes:
        path, size, digest = entry
        starts = range(0, size, _CHUNK_SIZE)
        parts = [self.call("read", path, start, _CHUNK_SIZE) for start in starts]
        data = b"".join(map(base64.b64decode, parts))
        if hashlib.sha256(data).hexdigest() != digest:
            raise UserError(f"{path} was damaged on its way from the Pico: try again")
        return data

    def send(
        self, kind: Literal["install", "restore"], files: Files, show: ShowProgress | None = None
    ) -> list[str]:
        """Returns what the Pico has to tell the user."""
        wanted = self.call("begin", kind, entries(files))
        total = sum(len(files[name]) for name in wanted)
        sent = 0
        for name in wanted:
            self.call("step", "start_file", name)
            for start in range(0, len(files[name]), _CHUNK_SIZE):
                chunk = files[name][start : start + _CHUNK_SIZE]
                self.call("step", "add", base64.b64encode(chunk).decode())
                sent += len(chunk)
                if show:
                    show(sent, total)
            self.call("step", "end_file")
        return list(self.call("step", "commit"))


def entries(files: Files) -> list[Entry]:
    return [(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in files.items()]
