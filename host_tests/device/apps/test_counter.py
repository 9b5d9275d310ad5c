"""A player who counts only what the screen shows, and follows the lessons, is never marked wrong.

They read cards from screens that wait for a press, and decks from the pixels of the gauge. They
forget the count whenever they leave or the power is cut.
"""

import random

from blackjack.core.cards import VALUES, Hand
from blackjack.core.coach.indices import count_advice
from blackjack.options import RULES
from standin.world import world

from check import equal
from pupil import HastyPupil, Pupil

# Sharing a Pico's heap with this player would take five times as long.
HEAP = "1M"
HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1)
GAUGE_WIDTH = 33
# The gauge's right edge and its top, on each screen that has one.
AT_THE_TABLE, AT_THE_BET, AT_THE_QUESTION = (128, 9), (128, 31), (103, 48)
# Decks, other seats and the hole card.
TABLES = [
    (decks, seats, hole_card)
    for seats in (4, 0, 2, 3, 1)
    for decks in (8, 2, 4, 6, 1)
    for hole_card in (True, False)
]


class PowerCut(Exception):  # noqa: N818 (it is no error)
    pass


class Counter(HastyPupil):
    """One power-on. `met` counts what they have met, over all of them."""

    # They leave at one question in so many. The power is cut at one press in five times as many.
    patience = 40

    def __init__(self, met):
        super().__init__(seed=random.getrandbits(20), coach="count")
        self.met = met
        self.forget()

    def note(self, what):
        self.met[what] = self.met.get(what, 0) + 1

    def forget(self):
        # The count of the discards, a count that the coach has just given, and the cards in view.
        self.before = self.given = None
        self.table = {}

    def running(self):
        on_table = sum(HI_LO[card % 13] for cards in self.table.values() for card in cards)
        if self.given is not None:
            self.before, self.given = self.given - on_table, None
        return self.before + on_table

    def true(self, gauge):
        if self.sees(" TC "):
            return self.number_after(" TC ")
        right, top = gauge
        picture = world.panel.picture()
        lit = sum(
            picture[top // 8 * 128 + x] >> top % 8 & 1 for x in range(right - GAUGE_WIDTH, right)
        )
        block = GAUGE_WIDTH // self.settings.decks - 1
        halves = max(1, round(2 * lit / block))
        return 2 * self.running() // halves

    def read_the_felt(self):
        drawn = self.game.canvas.drawn
        for name, part in (
            ("Dealer", drawn[: drawn.index("YOU")]),
            ("You", drawn[drawn.index("YOU") :]),
        ):
            self.table[name] = [card for card in part if isinstance(card, int) and card >= 0]

    def read_the_list(self):
        """Every page but the last is turned."""
        rows, name = {}, ""
        while True:
            for part in self.game.canvas.drawn:
                # A split's result has the dealer on every page, and then a label for each hand.
                if part == "DEALER":
                    name = "Dealer"
                    rows[name] = []
                elif name == "Dealer" and ": " in str(part):
                    name = "You"
                elif isinstance(part, tuple):
                    pass
                elif isinstance(part, int):
                    rows[name] = rows.get(name, []) + ([part] if part >= 0 else [])
                elif part == "Dealer" or "Seat" in part:
                    name = part if part == "Dealer" else "Others"
                elif part.endswith("You") or part.startswith("Hand"):
                    name = "You"
            if self.labels()["s"] != "MORE":
                self.table.update(rows)
                return
            self.use("MORE")

    def press(self, key, bounce_ms=0):
        super().press(key)
        if not random.randrange(5 * self.patience):
            self.run(random.choice((1, 100, 400, 1500)))
            raise PowerCut

    def step(self):
        """Deal with one screen. A correction, or any other that isn't expected, fails the test."""
        self.wait()
        text, labels = self.text(), self.labels()
        if self.at_title():
            self.sit_down()
        elif self.sees("NEW BADGE"):
            self.run(500)
        elif text.startswith("Count: "):
            self.note("dry shoes" if self.sees("discards are back") else "counts given")
            self.given = self.number_after("Count: ")
            self.use("OK")
        elif self.sees("All hands"):
            self.read_the_list()
            self.keys("s")
        elif self.sees("Running count?"):
            self.note("counts asked")
            self.dial(self.running())
        elif self.sees("True count?"):
            self.dial(self.true(AT_THE_QUESTION))
        elif "Your bet" in self.game.canvas.drawn:
            self.bet()
        elif self.sees("Near enough") or self.sees("OUT OF CHIPS"):
            self.keys("s")
        elif labels.get("b") == "MENU" and not random.randrange(self.patience):
            self.leave()
        elif labels.get("h") == "BET":
            self.go_on()
        else:
            equal(labels.get("b"), "MENU", text)
            self.choose_a_play()

    def sit_down(self):
        self.forget()
        if not self.profile.in_round():
            settings = self.settings
            for rule in RULES:
                setattr(settings, rule.key, random.choice(rule.values))
            self.note("sittings")
            turn, is_odd = divmod(self.met["sittings"], 2)
            if is_odd:
                # The table whose shoe runs dry most often.
                settings.decks, settings.house_players, settings.shuffle_at = 1, 4, 85
            else:
                table = TABLES[turn % len(TABLES)]
                settings.decks, settings.house_players, settings.hole_card = table
            settings.show_count = ("shown", "hidden", "asked")[self.met["sittings"] % 3]
        self.choose("Casino")

    def right_bet(self, gauge):
        true = self.true(gauge)
        units = min(8, 2 * (true - 1)) if true >= 2 else 1
        return 10 * min(units, self.number_after("◎") // 10)

    def bet(self):
        if self.sees("NEW SHOE"):
            self.forget()
            self.before = 0
        wanted = self.right_bet(AT_THE_BET)
        while (now := int(self.game.canvas.chosen)) != wanted:
            self.use("MORE" if now < wanted else "LESS")
        self.use("DEAL")

    def choose_a_play(self):
        self.read_the_felt()
        mine, labels, is_split = self.table["You"], self.labels(), self.sees("Hand ")
        if is_split:
            self.use("MENU")
            self.choose("All hands")
            self.read_the_list()
            self.keys("s")
        hand, rules = Hand(), self.settings.rules
        for card in mine:
            hand.add(card)
        plays = [label.lower() for label in labels.values()]
        if labels["s"] == "NO":
            plays = ["insure", "decline"]
        elif rules.surrender and len(mine) == 2 and not is_split:
            plays.append("surrender")
        upcard = VALUES[self.table["Dealer"][0]]
        self.note("plays")
        self.play(count_advice(rules, hand, upcard, tuple(plays), self.true(AT_THE_TABLE))[0])

    def go_on(self):
        same_bet = False
        if "YOU" in self.game.canvas.drawn:
            self.read_the_felt()
            same_bet = self.labels()["s"] == f"DEAL {self.right_bet(AT_THE_TABLE)}"
        else:
            self.read_the_list()
        if self.settings.show_count != "shown":
            self.before, self.table = self.running(), {}
        self.use("DEAL" if same_bet else "BET")

    def leave(self):
        self.note("leavings in mid-round" if self.profile.in_round() else "leavings")
        self.use("MENU")
        self.choose("Leave table")
        while not self.at_title():
            if self.sees("THE COACH"):
                self.expect("What mistakes cost 0")
            self.keys("s")


def play(rounds, to_meet=()):
    """That many rounds, and on until each of those things has been met."""
    random.seed(1)
    met = {}
    counter = Counter(met)
    while counter.player().casino.rounds() < rounds or not all(map(met.get, to_meet)):
        try:
            counter.step()
        except PowerCut:
            counter.note("power cuts")
            counter = Counter(met)
    with Pupil().progress() as progress:
        for topic in ("table", "count", "decks"):
            asked, right = progress.scores[topic]
            equal(right, asked, topic)
            met["marks for " + topic] = asked
    print(sorted(met.items()))
    return met


def test_a_counter_is_never_marked_wrong():
    Counter.patience = 8
    met = play(40, ("dry shoes", "power cuts", "leavings", "counts given", "counts asked"))
    assert met["marks for decks"]


def test_a_counter_is_never_marked_wrong_at_length():
    assert play(5000)["sittings"] >= 2 * len(TABLES)
