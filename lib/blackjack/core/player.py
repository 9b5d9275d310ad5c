"""A player's name, chips and statistics."""

from .cards import VALUES
from .rules import MIN_BET, MOST_CHIPS, STARTING_CHIPS, TABLE_NAMES, TABLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .round import Round, Seat

MAX_NAME_LENGTH = 8
# A new player takes one, and its name with it.
EMBLEMS = ("Fox", "Owl", "Cat", "Bear", "Frog", "Hare", "Panda", "Crab")
# Stands in a line-up or a match for someone who isn't saved.
GUEST = 255
# A rival stands there as this, plus their place in the Tour.
FIRST_RIVAL = 128
# In the order of the Tour. Saves name one by its place here, so add only at the end.
RIVAL_NAMES = ("Nana", "Mimi", "Bolt", "Tex", "Salty", "Baron")
# Letters, since a digit beside a total would be read as part of it.
GUEST_NAMES = ("Guest A", "Guest B", "Guest C", "Guest D", "Guest E")
# The bits of `Player.feats`, which earn badges.
CLEAN_SWEEP, FIVE_CARDS, THREE_SEVENS, LONG_RUN = 1, 2, 4, 8
RIGHT_PLAYS = 50
# Each is explained to a player once. Saves name one by its place here, so add only at the end.
IDEAS = ("push", "soft", "double", "split", "insurance", "shoe", "High", "Royal", "natural", "peek")


class Tally:
    """How some rounds came out."""

    def __init__(self) -> None:
        self.wins = 0
        self.losses = 0
        self.pushes = 0
        self.naturals = 0
        self.streak = 0
        self.best_streak = 0

    def rounds(self) -> int:
        return self.wins + self.losses + self.pushes

    def count(self, seat: "Seat") -> None:
        """Count a seat's finished round. A push neither extends nor ends a streak."""
        net = seat.net()
        if seat.hands[0].is_natural():
            self.naturals += 1
        if net > 0:
            self.wins += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        elif net < 0:
            self.losses += 1
            self.streak = 0
        else:
            self.pushes += 1


class Player:
    """`overall` is `classic` and `casino` together, and rounds from before they were apart."""

    def __init__(self, emblem: str = EMBLEMS[0]) -> None:
        self.emblem = emblem
        self.name = emblem
        self.chips = STARTING_CHIPS
        self.peak_chips = STARTING_CHIPS
        self.fresh_starts = 0
        self.last_bet = MIN_BET
        # Which of TABLES they play at.
        self.stakes = 1
        self.overall = Tally()
        self.classic = Tally()
        self.casino = Tally()
        self.explained: tuple[str, ...] = ()
        self.feats = 0
        # How many in a row, in Casino.
        self.right_plays = 0
        # 1 if they have seen a hint or the odds for the Casino choice that is open.
        self.had_help = 0
        # The badges that they have been told of. It is None until they first play.
        self.badges_told: bytes | None = None
        # The cards dealt so far in a Classic round that is open.
        self.classic_cards = b""
        # Their best score in a Challenge, and its number.
        self.best_challenge: int | None = None
        self.best_number = 0
        # The same for their latest first try.
        self.last_challenge: int | None = None
        self.last_number = 0
        self.card_back = 0
        # They are beaten in order, so this is also the next stop of the Tour.
        self.rivals_beaten = 0

    def is_new(self) -> bool:
        """Whether nobody has played as them yet."""
        has_played = self.overall.rounds() or self.explained or self.rivals_beaten
        return not has_played and self.best_challenge is None

    def learn(self, idea: str) -> None:
        """One of IDEAS has been explained to them."""
        if idea not in self.explained:
            self.explained += (idea,)

    def open_stakes(self) -> "list[int]":
        """The stakes of the tables that they have opened, and can pay for now."""
        return [
            stakes
            for stakes, opens_at in TABLES
            if self.peak_chips >= opens_at and self.chips >= MIN_BET * stakes
        ]

    def new_tables(self) -> "list[int]":
        """The places in TABLES of those that they have opened, and not been told of."""
        return [
            place
            for place, name in enumerate(TABLE_NAMES)
            if self.peak_chips >= TABLES[place][1] > 0 and name not in self.explained
        ]

    def is_broke(self) -> bool:
        return self.chips < MIN_BET

    def start_afresh(self) -> None:
        self.chips = STARTING_CHIPS
        self.fresh_starts += 1

    def count(self, seat: "Seat", game: Tally) -> None:
        """Count a finished round that was played alone. `game` is `classic` or `casino`."""
        self.overall.count(seat)
        game.count(seat)
        self.note_feats(seat)

    def note_feats(self, seat: "Seat") -> None:
        if len(seat.hands) > 1 and all((hand.net or 0) > 0 for hand in seat.hands):
            self.feats |= CLEAN_SWEEP
        for hand in seat.hands:
            if hand.total == 21 and len(hand.cards) >= 5:
                self.feats |= FIVE_CARDS
            if [VALUES[card] for card in hand.cards] == [7, 7, 7]:
                self.feats |= THREE_SEVENS

    def note_first_try(self, number: int, score: int) -> None:
        """Of a Challenge."""
        self.last_challenge = score
        self.last_number = number
        if self.best_challenge is None or score > self.best_challenge:
            self.best_challenge = score
            self.best_number = number

    def count_play(self, is_right: bool) -> None:
        """A play made in Casino without help."""
        self.right_plays = self.right_plays + 1 if is_right else 0
        if self.right_plays >= RIGHT_PLAYS:
            self.feats |= LONG_RUN

    def purses(self) -> "list[int]":
        return [self.chips]

    def settle(self, played: "Round") -> None:
        """Take the result of a Casino round. Short of the table's least bet, move down."""
        seat = played.seats[-1]
        self.chips += min(seat.net(), MOST_CHIPS - self.chips)
        self.peak_chips = max(self.peak_chips, self.chips)
        self.last_bet = seat.bet
        self.stakes = min(self.stakes, max(self.open_stakes() or [1]))
        self.count(seat, self.casino)
