"""Finds what has changed since a frame was last sent. A whole frame takes 24 ms over I2C."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .paged import Paged

# A frame is 8 pages, each a row of 128 bytes that are 8 pixels tall.
_WIDTH = const(128)
_PAGES = const(8)
_TILE = const(8)
_TILES_A_PAGE = const(_WIDTH // _TILE)


class Changes:
    """Compares through views that are made once, since comparing is fast and slicing is not."""

    def __init__(self) -> None:
        self.frame = self._sent_frame = bytearray(_WIDTH * _PAGES)
        self._pages = self._sent = _views(self.frame, _WIDTH)
        # The page being compared, as wanted and then as sent.
        pair = bytearray(2 * _WIDTH)
        self._pair = _views(pair, _WIDTH)
        self._tiles = _views(pair, _TILE)

    def watch(self, frame: bytearray) -> None:
        self.frame = frame
        self._pages = _views(frame, _WIDTH)

    def send(self, controller: "Paged", everything: bool = False) -> None:
        """Give the controller each changed page, from its first changed tile to its last."""
        if self.frame == self._sent_frame and not everything:
            return
        for page in range(_PAGES):
            if everything:
                controller.write(page, 0, self._pages[page])
            elif self._pages[page] != self._sent[page]:
                self._send_part(controller, page)
            else:
                continue
            self._sent[page][:] = self._pages[page]
        controller.flush(self.frame)

    def _send_part(self, controller: "Paged", page: int) -> None:
        self._pair[0][:] = self._pages[page]
        self._pair[1][:] = self._sent[page]
        tiles = self._tiles
        first = 0
        last = _TILES_A_PAGE - 1
        while tiles[first] == tiles[_TILES_A_PAGE + first]:
            first += 1
        while tiles[last] == tiles[_TILES_A_PAGE + last]:
            last -= 1
        first *= _TILE
        controller.write(page, first, self._pages[page][first : (last + 1) * _TILE])


def _views(buffer: bytearray, size: int) -> "list[memoryview]":
    whole = memoryview(buffer)
    return [whole[start : start + size] for start in range(0, len(buffer), size)]
