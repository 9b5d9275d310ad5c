"""Format 2, turned into today's fields. Loaded only when such a save is found.

A value that makes no sense is passed on to the field's own check, and costs only that field.
"""

from ..options import OPTIONS
from . import rows
from .fields import as_text, join_fields, pack, require, unpack
from .record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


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
# Asked and right: for the hard, soft, pair and count drills, and then for real play.
_DRILLS_END = 8
_SCORES_END = 10
_HARD = 0
_SOFT = 1
_PAIR = 2
_SHOE_END = len(_RULES) + 26


def migrate(record: Record, payload: bytes, record_named: "Callable[[str], Record]") -> None:
    """Format 2 has records only for the settings and the players."""
    if record.name == "settings":
        _migrate_settings(record, payload)
    else:
        require(record.name.startswith("player"))
        _migrate_player(record, payload, record_named(record.name.replace("player", "training")))


def _migrate_settings(record: Record, payload: bytes) -> None:
    require(len(payload) == len(_RULES) + len(_SETTINGS))
    writers = {name: (tag, kind[0]) for tag, name, kind, *_ in rows.SETTINGS}
    for (name, values), index in zip(_RULES + _SETTINGS, payload):
        tag, write = writers[name]
        if index >= len(values):
            record.lose(tag)
        elif name not in OPTIONS or values[index] != OPTIONS[name].values[0]:
            record.fields[tag] = write(values[index])


def _migrate_player(record: Record, payload: bytes, training: Record) -> None:
    """The payload is the name, the figures, the table and the training, each after its length."""
    sections = []
    while payload:
        end = 1 + payload[0]
        sections.append(payload[1:end])
        payload = payload[end:]
    name, figures, table, old_training = sections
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
    record.fields = {tag: found[name] for tag, name, *_ in rows.PLAYER if name in found}
    try:
        if table:
            _migrate_table(record, table, numbers[2])
    except (ValueError, IndexError):
        record.lose()
    _migrate_training(record, old_training, training)


def _split_numbers(packed: bytes) -> "list[bytes]":
    ends = [at + 1 for at, byte in enumerate(packed) if byte < 0x80]
    return [packed[start:end] for start, end in zip([0] + ends, ends)]


def _migrate_table(record: Record, table: bytes, bet: bytes) -> None:
    """The rules, the discards, then any open round: its number of actions, those, its cards."""
    require(table[0] in (1, 2, 6, 8) and len(table) >= _SHOE_END)
    record.fields[rows.SHOE] = table[:1] + table[len(_RULES) : _SHOE_END]
    played = table[_SHOE_END:]
    if played:
        rules = {
            OPTIONS[name].tag: as_text(values[index])
            for (name, values), index in zip(_RULES, table)
        }
        cards_start = 1 + played[0]
        record.fields[rows.OPEN_ROUND] = join_fields(
            {
                rows.ROUND_RULES: join_fields(rules),
                rows.ROUND_BETS: bet,
                rows.ROUND_ACTIONS: played[1:cards_start],
                rows.ROUND_CARDS: played[cards_start:],
            }
        )


def _migrate_training(record: Record, packed: bytes, training: Record) -> None:
    """The scores, then each missed hand: the values of two cards and the upcard, in base 11."""
    numbers = []
    for number in _split_numbers(packed):
        try:
            numbers += unpack(number)
        except ValueError:
            break
    cells = [_cell(hand // 121, hand // 11 % 11, hand % 11) for hand in numbers[_SCORES_END:]]
    if pack(numbers) != packed or len(numbers) < _SCORES_END or not all(cells):
        record.lose()
    record.fields[rows.GRADES] = pack(numbers[_DRILLS_END:_SCORES_END])
    training.fields[rows.SCORES] = pack(numbers[:_DRILLS_END])
    training.fields[rows.MISSED] = b"".join(cells)
    training.wanted = True


def _cell(first: int, second: int, upcard: int) -> bytes:
    """The chart's cell for a hand, or nothing if no drill could have asked it."""
    are_cards = all(1 <= value <= 10 for value in (first, second, upcard))
    is_natural = sorted((first, second)) == [1, 10]
    if is_natural or not are_cards:
        return b""
    if first == second:
        return bytes((_PAIR, first, upcard))
    if 1 in (first, second):
        return bytes((_SOFT, first + second + 10, upcard))
    return bytes((_HARD, first + second, upcard))
