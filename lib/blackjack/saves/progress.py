"""A player's training, in a record of its own so that a round's saves stay small.

The grades of real play are the exception. They change with every play, so they go in the player's
record, which is being written anyway: a second write each time would wear the flash faster.
"""

from ..core.coach.progress import RECENT, TOPICS, TOTALS, Progress
from . import Profile
from .fields import NUMBER, pack, require, unpack
from .record import Binding, Record
from .rows import GRADES, LARGEST_NUMBER, MISSED, RECENT_GRADES, SCORES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .fields import Field, Kind

    Scores = dict[str, tuple[int, int]]

_DRILLED = [topic for topic in TOPICS if topic != "table"]
_LOW_BIT_OF_EACH_CELL = 0b01010101


def _scores(topics: "list[str]", others: "Scores") -> "Kind":
    """Asked and right for each of these topics. The rest are left as they are in `others`."""

    def read(data: bytes) -> "Scores":
        numbers = unpack(data)
        pairs = zip(numbers[::2], numbers[1::2])
        scores = dict(zip(topics, pairs))
        require(all(right <= asked for asked, right in scores.values()))
        return dict(others, **scores)

    def write(scores: "Scores") -> bytes:
        return b"".join(pack(scores[topic]) for topic in topics)

    return write, read


def _recent(topics: "list[str]", others: "dict[str, bytes]") -> "Kind":
    """For each of these topics: how many answers there are, then the answers, eight to a byte."""

    def write(recent: "dict[str, bytes]") -> bytes:
        data = bytearray()
        for topic in topics:
            answers = recent[topic]
            data.append(len(answers))
            for at, right in enumerate(answers):
                bit = at % 8
                if bit == 0:
                    data.append(0)
                data[-1] |= right << bit
        return bytes(data)

    def read(data: bytes) -> "dict[str, bytes]":
        recent = dict(others)
        for topic in topics:
            count = data[0] if data else 0
            require(count <= RECENT)
            end = 1 + (count + 7) // 8
            recent[topic] = bytes(_bit(data[1:end], at) for at in range(count))
            data = data[end:]
        return recent

    return write, read


def _bit(data: bytes, at: int) -> int:
    byte, bit = divmod(at, 8)
    return (data[byte] >> bit) & 1


def _write_bests(bests: "dict[str, int]") -> bytes:
    return bytes(bests[topic] for topic in TOPICS)


def _read_bests(data: bytes) -> "dict[str, int]":
    require(all(percent <= 100 for percent in data))
    return dict(zip(TOPICS, data + bytes(len(TOPICS))))


def _read_cells(data: bytes) -> bytes:
    require(len(data) == len(Progress().missed))
    # A cell's two bits hold 0, 1 or 2, so they are never both set.
    require(not any(byte & (byte >> 1) & _LOW_BIT_OF_EACH_CELL for byte in data))
    return data


def _read_listed_cells(data: bytes) -> bytes:
    """Earlier versions list a cell's kind, total and upcard once for each right answer it needs."""
    progress = Progress()
    for at in range(0, len(data), 3):
        kind, total, upcard = data[at : at + 3]
        require(total in TOTALS[TOPICS[:3][kind]] and 1 <= upcard <= 10)
        cell = TOPICS[kind], total, upcard
        is_first = not progress.answers_needed(cell)
        progress.mark_cell(cell, False)
        if is_first:
            progress.mark_cell(cell, True)
    return progress.missed


class ProgressBinding:
    def __init__(self, player: Record, training: Record) -> None:
        progress = Progress()
        self._progress = progress
        rows: list[Field] = [
            (SCORES, "scores", _scores(_DRILLED, progress.scores)),
            # The list is emptied as soon as field 6 takes its place.
            (MISSED, "missed", (lambda _: b"", _read_listed_cells)),
            (3, "recent", _recent(_DRILLED, progress.recent)),
            (4, "bests", (_write_bests, _read_bests)),
            (5, "deck_time", NUMBER),
            (6, "missed", (bytes, _read_cells)),
            (7, "streak", NUMBER),
            (8, "best_streak", NUMBER),
            (9, "cells_done", NUMBER),
            (10, "daily_number", NUMBER, LARGEST_NUMBER),
        ]
        self._drills = Binding(training, "progress", progress, rows)
        rows = [
            (GRADES, "scores", _scores(["table"], progress.scores)),
            (RECENT_GRADES, "recent", _recent(["table"], progress.recent)),
        ]
        self._grades = Binding(player, "progress", progress, rows)

    def __enter__(self) -> Progress:
        return self._progress

    def __exit__(self, *_: object) -> None:
        self._drills.unbind()
        self._grades.unbind()


def open_progress(profile: Profile, slot: "int | None" = None) -> ProgressBinding:
    """A player's `Progress`, or else the current one's: `with open_progress(...) as progress`."""
    slot = profile.settings.player if slot is None else slot
    return ProgressBinding(profile.player_record(slot), profile.training_record(slot))
