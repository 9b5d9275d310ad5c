"""How the dealer's hand will end, and how each card that the player draws would change that.

There are thousands of ways for a dealer to draw, but only a few dozen totals to pass through. So
this follows totals, and keeps with each the average number of each value drawn on the way there.
Those are the cards taken to be missing from the shoe at the next draw.

Say that the dealer shows a 6. Hard 12 is reached by a 6, by 2 and 4, by 3 and 3, and so on. All
those ways are added into one chance, with an average of about 0.8 sixes and 0.1 each of the twos,
threes and fours drawn. The next card comes from a shoe that is short by just those amounts.
"""

from ..outcomes import BUST, CARD_VALUES, DEALER_ENDS, NATURAL, dealer_end

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

# Averages of cards are in 256ths of a card.
_CARD = 256
# Chances are 16 times finer here than ONE, since hundreds of small ones are added up.
_FINE = 4
_CERTAIN = 1 << 22


def dealer_ends(
    unseen: "list[int]", upcard: int, hits_soft_17: bool
) -> "Generator[None, None, dict[int, list[int]]]":
    """For each end, a row: its chance, then the change in that if a card of each value goes."""
    pile = [count * _CARD for count in unseen]
    left = sum(pile)
    # Each row is a chance, then for each value that chance times the number drawn.
    ends = {end: [0] * 11 for end in DEALER_ENDS}
    hands = {2 * upcard + (upcard == 1): [_CERTAIN] + [0] * 10}
    # With any one card gone, every end that doesn't need it is this much more likely.
    gains = dict.fromkeys(DEALER_ENDS, 0)
    while hands:
        # Totals only rise, so the lowest has been reached in every way that it can be.
        key = min(hands)
        hand = hands.pop(key)
        hard = key >> 1
        has_ace = key & 1
        reached = hand[0] >> _FINE
        if not reached:
            continue
        drawn = [0] * 11
        values_drawn = []
        length = _CARD
        rest = left
        for value in range(1, min(hard - upcard, 10) + 1):
            if hand[value]:
                gone = drawn[value] = (hand[value] + (reached >> 1)) // reached
                values_drawn.append(value)
                length += gone
                rest -= gone if gone < pile[value] else pile[value]
        after = max(_CARD, left - length)
        rest = max(_CARD, rest)
        share = ((hand[0] << 7) + (rest >> 1)) // rest
        busts = 0
        for value in range(1, 11):
            chance = share * (pile[value] - drawn[value]) >> 7
            if chance <= 0:
                continue
            total = hard + value
            soft = total <= 11 and (has_ace or value == 1)
            end = dealer_end(total, soft, hits_soft_17) if soft or total > 16 else 0
            weight = chance >> _FINE
            if end:
                end = NATURAL if end == 21 and hard == upcard else end
                row = ends[end]
                gain = (weight * length + (after >> 1)) // after
                gains[end] += gain
                weight += gain
            else:
                key = 2 * total + soft
                if key not in hands:
                    hands[key] = [0] * 11
                row = hands[key]
            row[0] += chance
            row[value] += weight * _CARD
            if end == BUST:
                busts += weight
            else:
                for earlier in values_drawn:
                    row[earlier] += weight * drawn[earlier]
        row = ends[BUST]
        for earlier in values_drawn:
            row[earlier] += busts * drawn[earlier]
        yield
    for end, row in ends.items():
        row[0] >>= _FINE
        for value in CARD_VALUES:
            row[value] = gains[end] - row[value] // pile[value] if pile[value] else 0
    return ends
