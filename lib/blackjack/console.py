"""Party and Classic as text dialogues, for a terminal or a Pico's USB serial port."""

import os

from .core.cards import Hand, rank
from .core.chance import from_bytes
from .core.games.classic import ClassicRound
from .core.games.party import PartyRound, endless_deck
from .core.player import Tally
from .core.round import HIT, MAX_PLAYERS, STAY, Round
from .core.shoe import Shoe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .core.chance import Random

    Ask = Callable[[str], str]

_RANK_WORDS = [
    "Ace",
    "Two",
    "Three",
    "Four",
    "Five",
    "Six",
    "Seven",
    "Eight",
    "Nine",
    "Ten",
    "Jack",
    "Queen",
    "King",
]
_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}


def party(ask: "Ask" = input, random: "Random | None" = None) -> None:
    """Play Party until the players stop, the input ends, or Ctrl-C."""
    _until_stopped(_play_party, ask, random)


def classic(ask: "Ask" = input, random: "Random | None" = None) -> None:
    """Play Classic until the players stop, the input ends, or Ctrl-C."""
    _until_stopped(_play_classic, ask, random)


def _until_stopped(
    play: "Callable[[Ask, Random], None]", ask: "Ask", random: "Random | None"
) -> None:
    try:
        play(ask, random or from_bytes(os.urandom))
    except (EOFError, KeyboardInterrupt):
        print()
    print("\nThank you for using this program.")


def _play_party(ask: "Ask", random: "Random") -> None:
    draw = endless_deck(random, _ask_number(ask))
    for players in _rounds(ask):
        played = PartyRound(draw, players)
        _take_turns(ask, played)
        winners = played.winners()
        if not winners:
            print("Everyone is busted, so nobody wins.\n")
            continue
        names = [str(seat + 1) for seat in winners]
        points = played.hands()[winners[0]].total
        if len(names) == 1:
            print(f"Player {names[0]} wins, with {points} points.\n")
        else:
            others = ", ".join(names[:-1])
            print(f"Players {others} and {names[-1]} win, with {points} points.\n")


def _play_classic(ask: "Ask", random: "Random") -> None:
    tallies = [Tally() for _ in range(MAX_PLAYERS)]
    for players in _rounds(ask):
        played = ClassicRound(Shoe(1, random).draw, players)
        _take_turns(ask, played)
        dealer = played.dealer
        if not all(hand.is_bust() or hand.is_natural() for hand in played.hands()):
            print("Dealer:", _words(dealer.cards))
            print(f"The dealer has {dealer.total} points.")
            print("The dealer is busted!\n" if dealer.is_bust() else "")
        for seat, tally in zip(played.seats, tallies):
            tally.count(seat)
            score = f"(Won {tally.wins}, lost {tally.losses}, pushed {tally.pushes})"
            print(f"Player {seat.index + 1}", _verdict(seat.hands[0]), score)
        print()


def _verdict(hand: Hand) -> str:
    if hand.is_natural():
        return "wins, with a blackjack."
    outcome = {-1: "loses", 0: "pushes", 1: "wins"}[hand.net or 0]
    return f"{outcome}, with {hand.total} points."


def _rounds(ask: "Ask") -> "Iterator[int]":
    """The number of players, for as long as another round is wanted."""
    choices = [str(count + 1) for count in range(MAX_PLAYERS)]
    while _ask_yes_or_no(ask, "Would you like to play a round (Y/N)? "):
        while True:
            answer = ask("How many players will be in this round? ").strip()
            if answer in choices:
                break
            print(f"Please enter a number from 1 to {MAX_PLAYERS}.")
        yield int(answer)


def _take_turns(ask: "Ask", played: Round) -> None:
    print()
    _show_table(played)
    while not played.is_over():
        hand = played.hand
        name = f"Player {played.seat.index + 1}"
        which = "a" if len(hand.cards) == 2 else "another"
        wants_card = _ask_yes_or_no(ask, f"{name}, do you want {which} hit (Y/N)? ")
        played.act(HIT if wants_card else STAY)
        print()
        if wants_card:
            print("New card:", _words(hand.cards[-1:]))
            print(f"{name} has {hand.total} points.")
            if hand.is_bust():
                print(f"{name}, you are busted!")
            print()
            _show_table(played)


def _show_table(played: Round) -> None:
    if played.dealer:
        print("Dealer:", _words(played.dealer.cards[:1]), "(and one face down)")
    for seat, hand in enumerate(played.hands()):
        soft = "soft " if hand.soft else ""
        total = f" ({soft}{hand.total})" if played.dealer else ""
        print(f"Player {seat + 1}:", _words(hand.cards) + total)
    print()


def _words(cards: "list[int]") -> str:
    return " ".join(_RANK_WORDS[rank(card)] for card in cards)


def _ask_number(ask: "Ask") -> int:
    while True:
        answer = ask("Please enter a four digit number: ").strip()
        if len(answer) == 4 and all(digit in "0123456789" for digit in answer):
            return int(answer)
        print("That isn't four digits. Try something like 1234.")


def _ask_yes_or_no(ask: "Ask", question: str) -> bool:
    while True:
        answer = ask(question).strip().lower()
        if answer in _ANSWERS:
            return _ANSWERS[answer]
        print("Please answer Y or N.")
