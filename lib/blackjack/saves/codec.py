"""The payloads of the records, as docs/saves.md describes them."""

from ..core.player import TOPICS, Player
from ..core.profile import PLAYER_SLOTS, Settings
from ..core.rules import rules_from

# Version 2 only added to the end of each payload, so what version 1 lacks takes its default.
VERSION = 2

_RULES_SIZE = 5
# Each setting, and how many values it has.
_SETTINGS = (
    ("player", PLAYER_SLOTS),
    ("last_game", 3),
    ("sound", 2),
    ("brightness", 3),
    ("speed", 3),
    ("flip", 2),
    ("coach", 2),
    ("show_count", 2),
    ("count_pace", 3),
    ("count_length", 3),
)
_FIGURES = (
    "chips",
    "peak_chips",
    "last_bet",
    "wins",
    "losses",
    "pushes",
    "naturals",
    "streak",
    "best_streak",
    "fresh_starts",
)


def encode_settings(settings: Settings) -> bytes:
    return bytes(settings.rules.fields() + [getattr(settings, name) for name, _ in _SETTINGS])


def decode_settings(payload: bytes) -> Settings:
    settings = Settings()
    settings.rules = rules_from(list(payload[:_RULES_SIZE]))
    for (name, count), value in zip(_SETTINGS, payload[_RULES_SIZE:]):
        if value >= count:
            raise ValueError(name)
        setattr(settings, name, value)
    return settings


def encode_player(player: Player) -> bytes:
    sections = (
        player.name.encode(),
        _pack([getattr(player, name) for name in _FIGURES]),
        player.table,
        _pack([number for topic in TOPICS for number in player.scores[topic]] + player.missed),
    )
    return b"".join(bytes((len(section),)) + section for section in sections)


def decode_player(payload: bytes) -> Player:
    sections = []
    while payload:
        end = 1 + payload[0]
        sections.append(payload[1:end])
        payload = payload[end:]
    player = Player(sections[0].decode())
    figures = _unpack(sections[1])
    for index, name in enumerate(_FIGURES):
        setattr(player, name, figures[index])
    player.table = sections[2]
    if len(sections) > 3:
        training = _unpack(sections[3])
        for topic in TOPICS:
            player.scores[topic] = training.pop(0), training.pop(0)
        player.missed = training
    return player


def _pack(numbers: "list[int]") -> bytes:
    """Seven bits a byte, lowest first. A small record takes one flash page to write."""
    packed = bytearray()
    for number in numbers:
        while number >= 0x80:
            packed.append(number & 0x7F | 0x80)
            number >>= 7
        packed.append(number)
    return bytes(packed)


def _unpack(packed: bytes) -> "list[int]":
    numbers = []
    number = shift = 0
    for byte in packed:
        number |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            numbers.append(number)
            number = shift = 0
    return numbers
