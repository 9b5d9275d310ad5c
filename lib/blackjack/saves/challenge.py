"""A player's unfinished Challenge, their last finished one, and the numbers they have played."""

from ..core.challenge import ROUNDS, Challenge
from . import Profile
from .fields import NUMBER, require
from .record import Binding, PlayBinding, Record
from .rows import LARGEST_NUMBER, PLAYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .fields import Field

_FIELDS: "list[Field]" = [
    (1, "number", NUMBER, LARGEST_NUMBER),
    (2, "is_first_try", NUMBER),
    (3, "actions", PLAYS),
    (4, "finished", NUMBER, ROUNDS),
]
# The record of what was played is apart, since it is large and seldom changes. It has a bit for
# each number, and the last Challenge that was finished.
_PLAYED = 1
_RESULT_FIELDS: "list[Field]" = [
    (2, "number", NUMBER, LARGEST_NUMBER),
    (3, "is_first_try", NUMBER),
    (4, "actions", PLAYS),
]


def challenge_record(profile: Profile, slot: int) -> Record:
    """Its `clear` ends the Challenge."""
    return profile.record(f"challenge{slot + 1}")


def open_challenge(profile: Profile, slot: int) -> PlayBinding:
    """`with open_challenge(...) as challenge`. With none to resume, it has no `number`."""
    return PlayBinding(challenge_record(profile, slot), Challenge, _FIELDS, _check)


def _check(challenge: Challenge) -> None:
    require(challenge.number is not None and challenge.actions is not None)


def open_result(profile: Profile, slot: int) -> Binding:
    """The same for the last one that was finished."""
    result = Challenge()
    result.finished = ROUNDS
    return Binding(_played_record(profile, slot), "result", result, _RESULT_FIELDS)


def lose_result(profile: Profile, slot: int) -> None:
    _played_record(profile, slot).lose(*[row[0] for row in _RESULT_FIELDS])


def has_played(profile: Profile, slot: int, number: int) -> bool:
    bits = _played_record(profile, slot).fields.get(_PLAYED, b"")
    at, bit = divmod(number, 8)
    return at < len(bits) and bool(bits[at] & 1 << bit)


def note_played(profile: Profile, slot: int, number: int) -> None:
    record = _played_record(profile, slot)
    bits = bytearray(record.fields.get(_PLAYED, b""))
    at, bit = divmod(number, 8)
    bits.extend(bytes(max(0, at + 1 - len(bits))))
    bits[at] |= 1 << bit
    record.fields[_PLAYED] = bytes(bits)
    record.wanted = True


def _played_record(profile: Profile, slot: int) -> Record:
    return profile.record(f"played{slot + 1}")
