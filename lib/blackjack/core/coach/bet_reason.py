"""Why the count calls for a bet, in words."""

from .counting import SPREAD, bet_units, signed


def bet_reason(true: int) -> str:
    if true < 2:
        return f"At a true count of {signed(true)} you have no edge to speak of: bet 1 unit."
    if 2 * (true - 1) > SPREAD:
        return f"At a true count of {signed(true)}, bet the most: {SPREAD} units."
    return f"At a true count of {signed(true)}, take 1 and double it: {bet_units(true)} units."
