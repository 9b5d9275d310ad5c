"""The rounds of a Party or Classic match, which it keeps as their cards and actions."""

from .games.classic import ClassicRound
from .games.party import MAX_CARDS, PartyRound, endless_deck
from .match import Match
from .round import Round, RuleError
from .shoe import Shoe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .chance import Random


def deal(match: Match, random: "Random") -> Round:
    """The open round of Party or Classic as it stood, or else a new one."""
    if match.champion() is not None:
        raise RuleError("the match is over")
    if match.actions is None:
        _decide_cards(match, random)
        match.actions = []
    played = replay(match)
    _keep(match, played)
    return played


def replay(match: Match) -> Round:
    """The open round, made again from its cards and actions."""
    cards = list(match.cards)
    game = PartyRound if match.game == "party" else ClassicRound
    played = game(lambda: cards.pop(0), len(match.seating()))
    for action in match.actions or ():
        played.act(action)
    return played


def act(match: Match, played: Round, action: str) -> None:
    played.act(action)
    _keep(match, played)


def _keep(match: Match, played: Round) -> None:
    if played.open:
        match.actions = list(played.actions)
        return
    match.actions = None
    # Party's unused cards open the next round, so that a number's stream has no gaps.
    used = sum(len(hand.cards) for hand in played.hands())
    match.cards = match.cards[used:] if match.game == "party" else b""
    match.settle(played)


def _decide_cards(match: Match, random: "Random") -> None:
    if match.game == "classic":
        deck = Shoe(1, random)
        deck.look_ahead(len(deck.cards))
        match.cards = bytes(deck.cards)
        return
    draw = match.deck = match.deck or endless_deck(random, match.number, match.drawn)
    more = bytes(draw() for _ in range(MAX_CARDS * len(match.names) - len(match.cards)))
    match.cards += more
    match.drawn += len(more)
