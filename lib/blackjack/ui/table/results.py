"""Who won a round, and why.

One hand's result is shown on the felt, a split's or a duel's side by side, and more in a list.
"""

from micropython import const

from ...core.round import Round, Seat
from ...runtime.flow import Scene, Sound
from ...runtime.gestures import Keys
from .. import sounds
from ..font import TEXT
from ..icons import RIVALS
from ..widgets.pages import turn_pages
from .felt import GLANCE_MS, READING_MS, SCENE_KEYS, Felt
from .moments import big_win
from .outcomes import in_a_word, is_insured
from .overview import Overview
from .payout import Payout
from .showdown import Showdown

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...runtime.flow import Move

# What is left beside the number of the page.
_HEADLINE_WIDTH = const(113)
_STAKE_X = const(108)


async def announce(felt: Felt) -> None:
    """Mark the end of a round, and put its result on the felt."""
    played = felt.round
    people = played.people()
    seat = people[-1]
    is_one_hand = _is_one_hand(played)
    await Scene(felt.draw, GLANCE_MS if is_one_hand else READING_MS, keys=SCENE_KEYS)
    felt.look_at(seat.index)
    # A rival's win is nothing to cheer.
    cheered = [each for each in people if felt.name_tags[each.index][0] not in RIVALS]
    best = max([person.net() for person in cheered or people])
    hand = seat.hands[0]
    # Twice the bet, or a bet won that was a quarter of all their chips.
    is_big = best >= min(2 * seat.bet, max(seat.bet, seat.chips // 4))
    if is_one_hand and (hand.is_bust() or (hand.is_natural() and best > 0)):
        pass  # It had its moment when it was dealt.
    elif is_big and felt.has_stakes and len(people) == 1:
        await big_win(felt, best, SCENE_KEYS)
    else:
        await Sound(sounds.WIN if best > 0 else sounds.LOSS if best else sounds.PUSH)
    felt.is_settled = True
    felt.is_won = is_one_hand and best > 0
    felt.banner = ""
    felt.news = _verdict(played, seat)
    felt.stamp = in_a_word(seat.net(), felt.has_stakes, hand.is_bust())


async def show_results(felt: Felt, keys: Keys) -> str:
    """The gesture that ended them."""
    played = felt.round
    people = played.people()
    if _is_one_hand(played):
        payout = _payout(felt, [(_STAKE_X, people[0].net())])
        return await turn_pages(lambda canvas, _: felt.draw(canvas), 1, keys, moving=payout)
    headline = felt.headline or _headline(played, [name for _, name in felt.name_tags])
    if played.dealer and len(people) <= 2:
        showdown = Showdown(felt, headline)
        payout = _payout(felt, showdown.stakes())
        return await turn_pages(showdown.draw, showdown.pages, keys, moving=payout)
    overview = Overview(felt, people, headline)
    return await turn_pages(overview.draw, overview.pages, keys)


def _payout(felt: Felt, nets: "list[tuple[int, int]]") -> "Move | None":
    """Only the first time that the result is shown."""
    if felt.is_paid or not felt.has_stakes or not any(net for _, net in nets):
        return None
    felt.is_paid = True
    seat, *others = felt.round.people()
    counts_up = seat.net() > 0 and not others
    return Payout(nets, seat.spare, seat.chips + seat.net() if counts_up else 0).paint


def _is_one_hand(played: Round) -> bool:
    people = played.people()
    return len(people) == 1 and len(people[0].hands) == 1 and not is_insured(people[0])


def _verdict(played: Round, seat: Seat) -> str:
    """On the hand of a player who is alone."""
    hand = seat.hands[0]
    dealer = played.dealer
    if not dealer:
        return "Over 21: bust" if hand.is_bust() else f"You win with {hand.total}"
    if seat.took_even_money:
        return "You took even money"
    if hand.surrendered:
        return "Surrendered: half back"
    if hand.is_bust():
        return "Over 21: the dealer wins"
    if not hand.net:
        return "Push: two blackjacks" if hand.is_natural() else f"Push: both have {hand.total}"
    if hand.net < 0:
        reason = "blackjack" if dealer.is_natural() else f"{dealer.total} beats {hand.total}"
        return "Dealer wins: " + reason
    if hand.is_natural():
        return "Blackjack! You win"
    if dealer.is_bust():
        return "Dealer busts. You win!"
    return f"You win: {hand.total} beats {dealer.total}"


def _headline(played: Round, names: "list[str]") -> str:
    """Who won, over all the hands."""
    people = played.people()
    winners = [seat for seat in people if seat.net() > 0]
    if not winners:
        if not played.dealer:
            return "All bust: nobody wins"
        return "Nobody wins" if any(not seat.net() for seat in people) else "The dealer wins"
    total = "" if played.dealer else f" with {winners[0].hands[0].total}"
    last = names[winners[-1].index]
    if len(winners) == 1:
        who = last + " wins"
    else:
        who = ", ".join([names[seat.index] for seat in winners[:-1]]) + f" and {last} win"
    for words in (who + total, who):
        if TEXT.width(words) <= _HEADLINE_WIDTH:
            return words
    return f"{len(winners)} players win{total}"
