"""A match: two to five people play one game, round after round, until one is champion."""

from .rules import MIN_BET, STARTING_CHIPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .round import Draw, Round

FOR_EVER = 0


class Match:
    """Each entrant is an index into `names`, `emblems`, `scores` and `bets`.

    `goal` is the wins needed, or in Casino the rounds to play. A score is wins, or in
    Casino match chips. Casino's rounds are played at a `Table`, with the match as its bettors. The
    other games' are played through `plain_match`.
    """

    stakes = 1

    def __init__(self, game: str) -> None:
        self.game = game
        self.goal = FOR_EVER
        self.names: list[str] = []
        self.emblems: list[str] = []
        # The slots of the saved players among them, who come before any guests.
        self.slots: list[int] = []
        self.scores: list[int] = []
        self.bets: list[int] = []
        self.rounds = 0
        # Empty until the goal is reached. Then those who lead, till a play-off leaves one.
        self.finalists: list[int] = []
        # Party's four-digit number, if it has one, and how many cards that has given.
        self.number: int | None = None
        self.drawn = 0
        # Decided in advance, so a round that is resumed goes on with the same cards.
        self.cards = b""
        # Those of the open round of Party or Classic, or None between rounds.
        self.actions: list[str] | None = None
        self.deck: Draw | None = None

    def start(self, names: "list[str]", emblems: "list[str]", goal: int) -> None:
        self.names, self.emblems, self.goal = names, emblems, goal
        self.scores = [STARTING_CHIPS if self.game == "casino" else 0] * len(names)
        self.bets = [MIN_BET] * len(names)
        self.rounds, self.finalists = 0, []

    def champion(self) -> "int | None":
        return self.finalists[0] if len(self.finalists) == 1 else None

    def is_play_off(self) -> bool:
        return len(self.finalists) > 1

    def is_out(self, entrant: int) -> bool:
        """Whether they play no more: left out of the play-off, or with too few chips to bet."""
        if self.finalists:
            return entrant not in self.finalists
        return self.game == "casino" and self.scores[entrant] < MIN_BET

    def seating(self) -> "list[int]":
        """Who plays the open or next round, in order. The first seat moves round each time."""
        playing = [entrant for entrant in range(len(self.names)) if not self.is_out(entrant)]
        first = self.rounds % len(playing)
        return playing[first:] + playing[:first]

    def standings(self) -> "list[tuple[int, int]]":
        """(place, entrant), best first. Equal scores share a place, but for a play-off."""
        marks = [(score, who in self.finalists) for who, score in enumerate(self.scores)]
        return sorted(
            (1 + sum(other > mark for other in marks), who) for who, mark in enumerate(marks)
        )

    def purses(self) -> "list[int]":
        """A play-off has chips of its own, since those who tied may have none left."""
        return [STARTING_CHIPS if self.finalists else self.scores[who] for who in self.seating()]

    def settle(self, played: "Round") -> None:
        results = list(zip(self.seating(), played.seats))
        self.rounds += 1
        if self.finalists:
            best = max(seat.net() for seat in played.seats)
            self.finalists = sorted(who for who, seat in results if seat.net() == best)
            return
        for who, seat in results:
            if self.game == "casino":
                self.scores[who] += seat.net()
                self.bets[who] = seat.bet
            elif seat.net() > 0:
                self.scores[who] += 1
        if self._has_reached_its_goal():
            best = max(self.scores)
            self.finalists = [who for who, score in enumerate(self.scores) if score == best]

    def _has_reached_its_goal(self) -> bool:
        if self.game != "casino":
            return self.goal != FOR_EVER and max(self.scores) >= self.goal
        return self.rounds >= self.goal or sum(chips >= MIN_BET for chips in self.scores) < 2
