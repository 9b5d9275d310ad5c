"""A match: two to five people or rivals play one game, round after round, until one is champion."""

from .cards import DECK_SIZE
from .games.classic import ClassicRound
from .games.party import MAX_CARDS, PartyRound, endless_deck
from .player import FIRST_RIVAL, GUEST, GUEST_NAMES, Player
from .rivals import RIVALS, Race, Rival
from .round import Round, RuleError
from .rules import MIN_BET, STARTING_CHIPS
from .shoe import Shoe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .chance import Random
    from .round import Draw

FOR_EVER = 0
DUEL_ROUNDS = 10


class Match:
    """Each entrant is an index into `slots`, `names`, `emblems`, `scores` and `bets`.

    A score is wins, and `goal` is the wins needed, unless the match is `for_chips`.
    """

    game: str
    for_chips = False
    has_dealer = True
    takes_a_number = False
    # The option that chooses the goal.
    goal_key = "match_wins"

    def __init__(self) -> None:
        # Where each is saved, a rival's number, or GUEST. A guest has no emblem.
        self.slots: list[int] = []
        self.names: list[str] = []
        self.emblems: list[str] = []
        # Party's four-digit number, if it has one.
        self.number: int | None = None
        self.start(FOR_EVER)

    def enter(self, slots: "list[int]", players: "dict[int, Player]") -> None:
        self.slots = slots
        self.names = [""] * len(slots)
        self.emblems = [""] * len(slots)
        self.follow(players)

    def follow(self, players: "dict[int, Player]") -> None:
        """Take these slots' present names. Anyone who has gone plays on as a guest."""
        for who, slot in enumerate(self.slots):
            if slot in players:
                self.names[who] = players[slot].name
                self.emblems[who] = players[slot].emblem
            elif rival := self.rival(who):
                self.names[who] = self.emblems[who] = rival.name
            elif slot != GUEST:
                self.slots[who] = GUEST
                self.emblems[who] = ""
        for who, emblem in enumerate(self.emblems):
            if not emblem and self.names[who] not in GUEST_NAMES:
                self.names[who] = [name for name in GUEST_NAMES if name not in self.names][0]

    def rival(self, entrant: int) -> "Rival | None":
        """None for a person."""
        place = self.slots[entrant] - FIRST_RIVAL
        return RIVALS[place] if 0 <= place < len(RIVALS) else None

    def start(self, goal: int) -> None:
        self.goal = goal
        self.scores = [STARTING_CHIPS if self.for_chips else 0] * len(self.names)
        self.rounds = 0
        # Empty until the goal is reached. Then those who lead, till a play-off leaves one.
        self.finalists: list[int] = []
        # Who played the round whose result is still on the table, if one is.
        self.seated: list[int] = []
        # Casino: each entrant's last bet, and the bets placed so far for the next round.
        self.bets = [MIN_BET] * len(self.names)
        self.placed: list[int] = []
        # Party and Classic: the cards are decided in advance, so that a round can be resumed.
        self.cards = b""
        self.actions: list[str] | None = None
        # How many cards Party's deck has given, and that deck.
        self.drawn = 0
        self.deck: Draw | None = None

    def champion(self) -> "int | None":
        return self.finalists[0] if len(self.finalists) == 1 else None

    def is_play_off(self) -> bool:
        return len(self.finalists) > 1

    def is_out(self, entrant: int) -> bool:
        """Whether they play no more: left out of the play-off, or with too few chips to bet."""
        if self.finalists:
            return entrant not in self.finalists
        return self.for_chips and self.scores[entrant] < MIN_BET

    def seating(self) -> "list[int]":
        """Who plays the round on the table, or else the next. The first seat moves round."""
        if self.seated:
            return self.seated
        playing = [entrant for entrant in range(len(self.names)) if not self.is_out(entrant)]
        first = self.rounds % len(playing)
        return playing[first:] + playing[:first]

    def standings(self) -> "list[tuple[int, int]]":
        """(place, entrant), best first. Equal scores share a place, but for a play-off."""
        marks = [(score, who in self.finalists) for who, score in enumerate(self.scores)]
        return sorted(
            (1 + sum(other > mark for other in marks), who) for who, mark in enumerate(marks)
        )

    def settle(self, played: Round) -> None:
        self.seated = self.seating()
        results = list(zip(self.seated, played.seats))
        self.rounds += 1
        if self.finalists:
            best = max(seat.net() for seat in played.seats)
            self.finalists = sorted(who for who, seat in results if seat.net() == best)
            return
        for who, seat in results:
            if self.for_chips:
                self.scores[who] += seat.net()
                self.bets[who] = seat.bet
            elif seat.net() > 0:
                self.scores[who] += 1
        if self.has_reached_its_goal():
            best = max(self.scores)
            self.finalists = [who for who, score in enumerate(self.scores) if score == best]

    def clear_table(self) -> None:
        """Everyone has seen the result."""
        self.seated = []

    def has_reached_its_goal(self) -> bool:
        return self.goal != FOR_EVER and max(self.scores) >= self.goal


class CasinoMatch(Match):
    """Its `goal` is the rounds to play. They are played at a `Table`, with it as the bettors."""

    game = "casino"
    for_chips = True
    goal_key = "match_rounds"
    stakes = 1

    def purses(self) -> "list[int]":
        """A play-off has chips of its own, since those who tied may have none left."""
        return [STARTING_CHIPS if self.finalists else self.scores[who] for who in self.seating()]

    def place_rivals_bets(self) -> bool:
        """Of those who bet next, up to the next person. False if there are none."""
        before = len(self.placed)
        for who in self.seating()[before:]:
            rival = self.rival(who)
            if not rival:
                break
            self.placed.append(rival.bet(self.race()))
        return len(self.placed) > before

    def race(self) -> Race:
        """How things look to whoever bets next."""
        seat = len(self.placed)
        purses = self.purses()
        bets = self.placed + [self.bets[who] for who in self.seating()[seat:]]
        others = list(zip(purses, bets))
        del others[seat]
        their_chips, their_bet = max(others)
        rounds_left = 1 if self.finalists else self.goal - self.rounds
        return Race(purses[seat], their_chips, their_bet, rounds_left)

    def has_reached_its_goal(self) -> bool:
        return self.rounds >= self.goal or sum(chips >= MIN_BET for chips in self.scores) < 2


class Duel(CasinoMatch):
    """A stop of the Tour. The player is the first entrant, so they bet last in the last round."""

    def __init__(self, slot: int) -> None:
        super().__init__()
        self._slot = slot
        # Each player's duel has a record of its own.
        self.game = f"tour{slot + 1}"

    def begin(self, player: Player, stop: int) -> None:
        self.enter([self._slot, FIRST_RIVAL + stop], {self._slot: player})
        self.start(DUEL_ROUNDS)

    def stop(self) -> int:
        """The rival's place in RIVALS."""
        return self.slots[1] - FIRST_RIVAL

    def is_won(self) -> bool:
        return self.champion() == 0

    def lead_in_words(self) -> str:
        lead = self.scores[0] - self.scores[1]
        if self.champion() is not None:
            winner = "You win" if self.is_won() else self.names[1] + " wins"
            return f"{winner} by {abs(lead)}" if lead else winner + " the play-off"
        leader = "You lead" if lead > 0 else self.names[1] + " leads"
        return f"{leader} by {abs(lead)}" if lead else "You are level"


class PlainMatch(Match):
    """A match with no chips, which keeps the round on the table as its cards and actions."""

    kind_of_round: "type[ClassicRound | PartyRound]"
    round: Round

    def deal(self, random: "Random") -> Round:
        if self.champion() is not None:
            raise RuleError("the match is over")
        self._decide_cards(random)
        self.actions = []
        self.replay()
        if self.round.is_over():
            self.settle(self.round)
        return self.round

    def replay(self) -> Round:
        """The round on the table, made again."""
        cards = list(self.cards)
        self.round = self.kind_of_round(lambda: cards.pop(0), len(self.seating()))
        for action in self.actions or ():
            self.round.act(action)
        return self.round

    def act(self, action: str) -> None:
        self.round.act(action)
        self.actions = list(self.round.actions)
        if self.round.is_over():
            self.settle(self.round)

    def clear_table(self) -> None:
        super().clear_table()
        self.cards = self._cards_kept()
        self.actions = None

    def cards_needed(self) -> int:
        """Enough for any round."""
        raise NotImplementedError

    def _decide_cards(self, random: "Random") -> None:
        raise NotImplementedError

    def _cards_kept(self) -> bytes:
        return b""


class ClassicMatch(PlainMatch):
    game = "classic"
    kind_of_round = ClassicRound

    def cards_needed(self) -> int:
        return DECK_SIZE

    def _decide_cards(self, random: "Random") -> None:
        deck = Shoe(1, random)
        deck.look_ahead(DECK_SIZE)
        self.cards = bytes(deck.cards)


class PartyMatch(PlainMatch):
    game = "party"
    kind_of_round = PartyRound
    has_dealer = False
    takes_a_number = True

    def cards_needed(self) -> int:
        return MAX_CARDS * len(self.names)

    def _decide_cards(self, random: "Random") -> None:
        draw = self.deck = self.deck or endless_deck(random, self.number, self.drawn)
        more = bytes(draw() for _ in range(self.cards_needed() - len(self.cards)))
        self.cards += more
        self.drawn += len(more)

    def _cards_kept(self) -> bytes:
        """The unused cards open the next round, so that a number's stream has no gaps."""
        return self.cards[sum(len(hand.cards) for hand in self.round.hands()) :]


MATCHES = {kind.game: kind for kind in (ClassicMatch, CasinoMatch, PartyMatch)}
