"""The fields of the settings' record and of a player's. A tag is never changed or used again."""

from ..core.player import EMBLEMS, GUEST, IDEAS, MAX_NAME_LENGTH, RIVAL_NAMES, Tally
from ..core.round import ACTIONS
from ..core.rules import MAX_BET, MIN_BET, PERFECT_SCORE, TABLES
from ..options import OPTIONS
from .fields import CHOICE, NUMBER, pack, read_number, require, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .fields import Field, Kind

PLAYER_SLOTS = 5
# Of Party's deals, and of the Challenge.
LARGEST_NUMBER = 9999
LONGEST_GREETING = 12
# Stands for "between rounds" where a round's actions are saved.
_NO_ROUND = b"\xff"
_FIGURES = ("wins", "losses", "pushes", "naturals", "streak", "best_streak")


def _read_tally(data: bytes) -> Tally:
    tally = Tally()
    numbers = unpack(data)
    for at, figure in enumerate(_FIGURES):
        setattr(tally, figure, numbers[at])
    return tally


def _read_text(data: bytes, longest: int) -> str:
    require(len(data) <= longest and all(ord(" ") <= code <= ord("~") for code in data))
    return data.decode()


def read_name(data: bytes) -> str:
    require(data)
    return _read_text(data, MAX_NAME_LENGTH)


def read_names(data: bytes) -> "list[str]":
    return [read_name(name) for name in data.split(b"\n")]


def _read_last_game(data: bytes) -> str:
    return "match" if data == b"friends" else data.decode()


def _read_line_up(data: bytes) -> "tuple[int, ...]":
    slots = [slot for slot in data if slot != GUEST]
    require(len(data) <= PLAYER_SLOTS and len(set(slots)) == len(slots))
    return tuple(data)


def _read_ideas(data: bytes) -> "tuple[str, ...]":
    return tuple(idea for at, idea in enumerate(IDEAS) if at in list(data))


def is_a_bet(bet: int) -> bool:
    return not bet % MIN_BET and MIN_BET <= bet <= MAX_BET * TABLES[-1][0]


def _read_bet(data: bytes) -> int:
    bet = read_number(data)
    require(is_a_bet(bet))
    return bet


_TALLY: "Kind" = (lambda tally: pack(getattr(tally, figure) for figure in _FIGURES), _read_tally)

PLAYS: "Kind" = (
    lambda actions: _NO_ROUND if actions is None else bytes(map(ACTIONS.index, actions)),
    lambda data: None if data == _NO_ROUND else [ACTIONS[code] for code in data],
)
# Tags that are needed by name: in a player's record, and in a match's.
STAKES = 7
CLASSIC_CARDS = 26
MATCH_NAMES = 2

# The options have their own tags, which are below 128.
SETTINGS: "list[Field]" = [
    (128, "player", NUMBER, PLAYER_SLOTS - 1),
    (129, "last_game", (str.encode, _read_last_game)),
    (130, "line_up", (bytes, _read_line_up)),
    (131, "greeting", (str.encode, lambda data: _read_text(data, LONGEST_GREETING))),
] + [(option.tag, key, CHOICE, option.values) for key, option in OPTIONS.items()]

PLAYER: "list[Field]" = [
    (1, "name", (str.encode, read_name)),
    (2, "emblem", CHOICE, EMBLEMS),
    (3, "chips", NUMBER),
    (4, "peak_chips", NUMBER),
    (5, "fresh_starts", NUMBER),
    (6, "last_bet", (NUMBER[0], _read_bet)),
    (STAKES, "stakes", CHOICE, [stakes for stakes, _ in TABLES]),
    (8, "overall", _TALLY),
    (9, "classic", _TALLY),
    (10, "casino", _TALLY),
    (11, "explained", (lambda ideas: bytes(map(IDEAS.index, ideas)), _read_ideas)),
    (12, "feats", NUMBER),
    (13, "right_plays", NUMBER),
    (14, "best_challenge", NUMBER, PERFECT_SCORE),
    (15, "best_number", NUMBER, LARGEST_NUMBER),
    (16, "card_back", NUMBER),
    (17, "rivals_beaten", NUMBER, len(RIVAL_NAMES)),
    (24, "had_help", NUMBER),
    (25, "badges_told", (bytes, bytes)),
    (CLASSIC_CARDS, "classic_cards", (bytes, bytes)),
    (27, "last_challenge", NUMBER, PERFECT_SCORE),
    (28, "last_number", NUMBER, LARGEST_NUMBER),
]
# A table is kept in the record of whoever's chips are on it, so both are saved in one step.
# The last round is one that is settled, but whose result is still on the table.
SHOE, OPEN_ROUND, LAST_ROUND = 64, 65, 68
# The fields inside a round. Only a last one has the chips that each person had before it.
ROUND_RULES, ROUND_BETS, ROUND_ACTIONS, ROUND_CARDS, ROUND_CHIPS = 1, 2, 3, 4, 5
# The coach's grades of real play: see `progress`.
GRADES, RECENT_GRADES = 66, 67
# The fields of a training record that format 2 had.
SCORES, MISSED = 1, 2
