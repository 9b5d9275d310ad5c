"""A player's training, in a record of its own so that a round's saves stay small."""

from ..core.coach.progress import RECENT, TOPICS, Progress
from .fields import NUMBER, Kept, pack, require, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import Profile
    from .fields import Row
    from .record import Record

    Scores = dict[str, tuple[int, int]]

_HARD, _SOFT, _PAIR = 0, 1, 2
# The least and the most total of each of those.
_TOTALS = ((4, 20), (12, 20), (1, 10))


def _write_scores(scores: "Scores") -> bytes:
    return pack(number for topic in TOPICS for number in scores[topic])


def _read_scores(data: bytes) -> "Scores":
    numbers = unpack(data) + [0, 0] * len(TOPICS)
    scores = {topic: (numbers[2 * at], numbers[2 * at + 1]) for at, topic in enumerate(TOPICS)}
    require(all(right <= asked for asked, right in scores.values()))
    return scores


def _write_recent(recent: "dict[str, bytes]") -> bytes:
    """For each topic: how many answers there are, then the answers, eight to a byte."""
    data = bytearray()
    for topic in TOPICS:
        answers = recent[topic]
        data.append(len(answers))
        for at, right in enumerate(answers):
            if not at % 8:
                data.append(0)
            data[-1] |= right << at % 8
    return bytes(data)


def _read_recent(data: bytes) -> "dict[str, bytes]":
    recent = {}
    for topic in TOPICS:
        count = data[0] if data else 0
        require(count <= RECENT)
        recent[topic] = bytes(data[1 + at // 8] >> at % 8 & 1 for at in range(count))
        data = data[1 + (count + 7) // 8 :]
    return recent


def _write_bests(bests: "dict[str, int]") -> bytes:
    return bytes(bests[topic] for topic in TOPICS)


def _read_bests(data: bytes) -> "dict[str, int]":
    require(all(percent <= 100 for percent in data))
    return dict(zip(TOPICS, data + bytes(len(TOPICS))))


def _read_cells(data: bytes) -> bytes:
    for at in range(0, len(data), 3):
        kind, total, upcard = data[at : at + 3]
        require(_TOTALS[kind][0] <= total <= _TOTALS[kind][1] and 1 <= upcard <= 10)
    return data


_ROWS: "list[Row]" = [
    (1, "scores", (_write_scores, _read_scores)),
    (2, "missed", (bytes, _read_cells)),
    (3, "recent", (_write_recent, _read_recent)),
    (4, "bests", (_write_bests, _read_bests)),
    (5, "deck_time", NUMBER),
]


def open_progress(profile: "Profile", slot: "int | None" = None) -> Kept:
    """A player's `Progress`, or else the current one's: `with open_progress(...) as progress`."""
    slot = profile.settings.player if slot is None else slot
    # The earlier formats have it in the player's record, and reading that moves it here.
    profile.player(slot)
    return Kept(profile.training_record(slot), "progress", Progress(), _ROWS)


def from_release(record: "Record", scores: "Scores", hands: "list[tuple[int, int, int]]") -> None:
    """Take over format 2's scores, and its missed hands: the values of two cards and an upcard."""
    with Kept(record, "progress", Progress(), _ROWS) as progress:
        progress.scores.update(scores)
        progress.missed = b"".join(bytes(_cell(*hand)) for hand in hands)


def _cell(first: int, second: int, upcard: int) -> "tuple[int, int, int]":
    if first == second:
        return _PAIR, first, upcard
    if 1 in (first, second):
        return _SOFT, first + second + 10, upcard
    return _HARD, first + second, upcard
