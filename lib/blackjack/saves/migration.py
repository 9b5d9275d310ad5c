"""Formats 1 and 2, turned into today's fields. Loaded only when such a save is found.

Format 2 only added to the end of each payload, so one reader serves both. A value that makes no
sense is passed on where the field's own check will find it, and costs only that field.
"""

from ..options import OPTIONS, Rules
from . import rows
from .fields import pack, require, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .record import Record

_OFF_ON = (False, True)
# One byte each, in this order: an index into these values.
_RULES = (
    ("decks", range(9)),
    ("hits_soft_17", _OFF_ON),
    ("double_after_split", _OFF_ON),
    ("surrender", _OFF_ON),
    ("pays_6_to_5", _OFF_ON),
)
_SETTINGS = (
    ("player", range(4)),
    ("last_game", ("classic", "casino", "party")),
    ("sound", _OFF_ON),
    ("brightness", (0x20, 0x7F, 0xFF)),
    ("speed", (133, 100, 60)),
    ("flip", _OFF_ON),
    ("coach", ("off", "chart")),
    ("show_count", ("hidden", "shown")),
    ("count_pace", ("slow", "steady", "fast")),
    ("count_length", (10, 20, 40)),
)
_TOPICS = ("hard", "soft", "pair", "count", "table")
_SHOE_END = len(_RULES) + 26


def migrate_settings(record: "Record", payload: bytes) -> None:
    require(len(payload) >= len(_RULES))
    writers = {name: (tag, kind[0]) for tag, name, kind in rows.SETTINGS}
    for (name, values), index in zip(_RULES + _SETTINGS, payload):
        tag, write = writers[name]
        if index >= len(values):
            record.lose(tag)
        elif name not in OPTIONS or values[index] != OPTIONS[name].values[0]:
            record.fields[tag] = write(values[index])


def migrate_player(record: "Record", payload: bytes, training: "Record") -> None:
    """The payload is the name, the figures, the table and the training, each after its length."""
    sections = []
    while payload:
        sections.append(payload[1 : 1 + payload[0]])
        payload = payload[1 + payload[0] :]
    name, figures, table, old_training = (sections + [b""] * 3)[:4]
    numbers = _split_numbers(figures)
    require(numbers)
    # A figure that is missing is left empty, and so found bad.
    numbers += [b""] * 10
    found = {
        "chips": numbers[0],
        "peak_chips": numbers[1],
        "last_bet": numbers[2],
        "overall": b"".join(numbers[3:9]),
        "fresh_starts": numbers[9],
    }
    if name:
        found["name"] = name
    record.fields = {tag: found[name] for tag, name, _ in rows.PLAYER if name in found}
    try:
        if table:
            _migrate_table(record, table, unpack(numbers[2]))
    except (ValueError, IndexError):
        record.lose()
    if old_training:
        _migrate_training(record, old_training, training)


def _split_numbers(packed: bytes) -> "list[bytes]":
    ends = [at + 1 for at, byte in enumerate(packed) if byte < 0x80]
    return [packed[start:end] for start, end in zip([0] + ends, ends)]


def _migrate_table(record: "Record", table: bytes, bets: "list[int]") -> None:
    """The rules, the discards, then any open round: its number of actions, those, its cards."""
    require(table[0] in (1, 2, 6, 8) and len(table) >= _SHOE_END)
    record.fields[rows.SHOE] = table[:1] + table[len(_RULES) : _SHOE_END]
    played = table[_SHOE_END:]
    if played:
        from .table import write_round

        rules = Rules(**{name: values[index] for (name, values), index in zip(_RULES, table)})
        cards_start = 1 + played[0]
        record.fields[rows.OPEN_ROUND] = write_round(
            rules, bets, played[1:cards_start], played[cards_start:]
        )


def _migrate_training(record: "Record", packed: bytes, training: "Record") -> None:
    """Asked and right for each topic, then each missed hand as three values in base 11."""
    from .progress import from_release

    numbers = []
    for number in _split_numbers(packed):
        try:
            numbers += unpack(number)
        except ValueError:
            break
    scores = dict(zip(_TOPICS, zip(numbers[::2], numbers[1::2])))
    hands = [(hand // 121, hand // 11 % 11, hand % 11) for hand in numbers[2 * len(_TOPICS) :]]
    good_scores = {topic: score for topic, score in scores.items() if score[0] >= score[1]}
    good_hands = [hand for hand in hands if _is_a_question(*hand)]
    if pack(numbers) != packed or len(good_scores) < len(_TOPICS) or good_hands != hands:
        record.lose()
    from_release(record, training, good_scores, good_hands)


def _is_a_question(first: int, second: int, upcard: int) -> bool:
    is_natural = sorted((first, second)) == [1, 10]
    return min(first, second, upcard) >= 1 and first <= 10 and not is_natural
