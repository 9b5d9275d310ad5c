"""Who won a round, and why. One hand's result is shown on the felt, and several in a list."""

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
from .overview import Overview, has_insurance_row, outcome

# What is left beside the number of the page.
_HEADLINE_WIDTH = const(113)


async def announce(felt: Felt) -> None:
    """Mark the end of a round, and put its result on the felt."""
    played = felt.round
    people = played.people()
    seat, is_listed = people[-1], _is_listed(played)
    await Scene(felt.draw, READING_MS if is_listed else GLANCE_MS, keys=SCENE_KEYS)
    felt.look_at(seat.index)
    # A rival's win is nothing to cheer.
    cheered = [each for each in people if felt.sitters[each.index][0] not in RIVALS]
    best = max([person.net() for person in cheered or people])
    hand = seat.hands[0]
    # Twice the bet, or a bet won that was a quarter of all their chips.
    is_big = best >= min(2 * seat.bet, max(seat.bet, seat.chips // 4))
    if not is_listed and (hand.is_bust() or (hand.is_natural() and best > 0)):
        pass  # It had its moment when it was dealt.
    elif is_big and felt.has_stakes and len(people) == 1:
        await big_win(felt, best, SCENE_KEYS)
    else:
        await Sound(sounds.WIN if best > 0 else sounds.LOSS if best else sounds.PUSH)
    felt.is_settled = True
    felt.news = _verdict(played, seat)
    felt.stamp = outcome(seat, 0, felt.has_stakes)


async def show_results(felt: Felt, keys: Keys) -> str:
    """The gesture that ended them."""
    played = felt.round
    if not _is_listed(played):
        return await turn_pages(lambda canvas, _: felt.draw(canvas), 1, keys)
    headline = _headline(played, [name for _, name in felt.sitters], felt.has_stakes)
    overview = Overview(felt, played.people(), felt.headline or headline)
    return await turn_pages(overview.draw, overview.pages, keys)


def _is_listed(played: Round) -> bool:
    people = played.people()
    return len(people) > 1 or len(people[0].hands) > 1 or has_insurance_row(people[0])


def _verdict(played: Round, seat: Seat) -> str:
    """On the hand of a player who is alone."""
    hand, dealer = seat.hands[0], played.dealer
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


def _headline(played: Round, names: "list[str]", in_chips: bool) -> str:
    """Who won, over all the hands."""
    people = played.people()
    if len(people) == 1:
        net = people[0].net()
        if not net:
            return "You break even"
        amount = f" {abs(net)}" if in_chips else ""
        return ("You win" if net > 0 else "You lose") + amount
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
