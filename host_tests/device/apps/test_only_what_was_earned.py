"""A player leaves, cuts the power and asks for help at random. A plain model keeps the score."""

import random

from blackjack.core.cards import VALUES
from blackjack.core.challenge import ROUNDS
from blackjack.core.coach.chart import best_action
from blackjack.core.match import DUEL_ROUNDS
from blackjack.core.player import GUEST
from blackjack.saves import Profile
from blackjack.saves.match import open_duel, open_match
from blackjack.saves.progress import open_progress
from every_screen import go_home
from hal.storage import Storage
from standin.world import world

from check import at_most, equal
from pupil import Pupil
from rig import HIT, STAY
from stacked import watch_rounds

HEAP = "3M"
_rounds = watch_rounds()


def saved():
    """All that can be earned, as it would be found after a power cut."""
    profile = Profile(Storage())
    player = profile.player()
    tally = player.overall
    with open_progress(profile) as progress:
        marks = progress.scores["table"]
    found = {
        "tally": (tally.wins, tally.losses, tally.pushes, tally.streak, tally.best_streak),
        "chips": player.chips,
        "run": player.right_plays,
        "marks": marks,
        "feats": player.feats,
        "challenge": player.last_challenge,
        "rivals": player.rivals_beaten,
    }
    dealt = len(_rounds)
    for game in profile.matches():
        with open_match(profile, game) as match:
            found[game] = match.scores
            found["seating"] = match.seating()
    with open_duel(profile) as duel:
        if duel.names:
            found["duel"] = duel.rounds, duel.scores, duel.seating()
    # Reading a match plays its round again, which isn't the one on the table.
    del _rounds[dealt:]
    return found


class Model:
    """What was earned, by the manual's rules."""

    def __init__(self):
        self.records = saved()

    def after_play(self, is_right, is_marked):
        records = dict(self.records)
        records["run"] = records["run"] + 1 if is_right else 0
        if is_marked:
            asked, right = records["marks"]
            records["marks"] = asked + 1, right + is_right
        return records

    def after_round(self, records, played):
        records, seat = dict(records), played.seats[-1]
        wins, losses, pushes, streak, best = records["tally"]
        net = seat.net()
        streak = streak + 1 if net > 0 else 0 if net < 0 else streak
        records["tally"] = (
            wins + (net > 0),
            losses + (net < 0),
            pushes + (net == 0),
            streak,
            max(best, streak),
        )
        records["chips"] += net if played.has_chips else 0
        records["feats"] |= feats_of(seat)
        return records


def feats_of(seat):
    sweeps = len(seat.hands) > 1 and all(hand.net > 0 for hand in seat.hands)
    has_five = any(hand.total == 21 and len(hand.cards) > 4 for hand in seat.hands)
    has_sevens = any([VALUES[card] for card in hand.cards] == [7] * 3 for hand in seat.hands)
    return sweeps * 1 | has_five * 2 | has_sevens * 4


class Fidget(Pupil):
    """`way_in` leads from the title back to the table."""

    def __init__(self, *way_in, **settings):
        super().__init__(**settings)
        self.way_in = way_in
        self.badges_seen = set()
        self.interruptions = 0

    def go_on_until(self, is_there):
        for _ in range(60):
            self.wait()
            if self.sees("NEW BADGE"):
                self.badges_seen.add(self.game.canvas.drawn[2])
            if is_there():
                return
            self.keys("s")
        raise AssertionError(f"stuck at {self.text()}")

    def is_asked(self):
        return self.labels().get("s") in ("STAY", "NO") and self.labels()["b"] == "MENU"

    def cut(self):
        Pupil.__init__(self, seed=random.randrange(10_000))

    def interrupt(self):
        """At a question, which must come back with nothing gained or lost. True if it got help."""
        kind = random.choice(("cut", "leave", "Hint", "Odds", "", "", "", ""))
        if not kind:
            return False
        self.interruptions += 1
        cards, before, was_helped = self.cards(), saved(), False
        if kind in ("Hint", "Odds"):
            self.use("MENU")
            was_helped = self.sees(kind)
            if was_helped:
                self.choose(kind)
                self.wait()
            self.use("BACK")
            kind = random.choice(("cut", "leave", ""))
        if kind:
            self.cut() if kind == "cut" else go_home(self)
            for row in self.way_in:
                self.choose(row)
        self.go_on_until(self.is_asked)
        equal((self.cards(), saved()), (cards, before), kind)
        return was_helped

    def play_and_cut(self, action):
        """The power goes at any moment after the tap. True if a new card had been shown."""
        key = "h" if action in ("hit", "insure") else "s"
        self.look_first(key)
        played = _rounds[-1]
        known = [card for hand in played.hands() for card in hand.cards] + [played.dealer.cards[0]]
        world.press(HIT if key == "h" else STAY, 0, 40)
        self.run(random.choice((30, 60, 120, 170, 200, 260, 400, 900)))
        faces = [card for card in self.cards() if card >= 0]
        has_shown = any(faces.count(card) > known.count(card) for card in faces)
        self.cut()
        self.interruptions += 1
        return has_shown


def choose_a_play(played):
    """The chart's, or now and then one that is plainly wrong. Returns it, and which it is."""
    hand = played.hand
    if "hit" in played.open and not hand.soft and random.randrange(3) == 0:
        if hand.total >= 19:
            return "hit", False
        if hand.total <= 11:
            return "stay", False
    return best_action(played), True


def play_alone(game, plays, **settings):
    fidget = Fidget(game, **settings)
    fidget.run(500)
    model, is_open = Model(), False
    fidget.choose(game)
    for _ in range(plays):
        while not is_open:
            # Coming back to Classic deals by itself.
            if game == "Casino" or not _rounds or getattr(_rounds[-1], "is_counted", False):
                fidget.go_on_until(lambda: fidget.labels()["s"].startswith("DEAL"))
                fidget.use("DEAL")
            is_open = bool(_rounds[-1].open)
            if not is_open:
                model.records = model.after_round(model.records, _rounds[-1])
                _rounds[-1].is_counted = True
        fidget.go_on_until(fidget.is_asked)
        equal(saved(), model.records)
        was_helped = fidget.interrupt()
        action, is_right = choose_a_play(_rounds[-1])
        while True:
            played, made = _rounds[-1], len(_rounds[-1].actions)
            is_cut = action in ("hit", "stay") and random.randrange(4) == 0
            has_shown = fidget.play_and_cut(action) if is_cut else fidget.play(action) or True
            earned = model.records
            if game == "Casino" and not was_helped:
                earned = model.after_play(is_right, settings["coach"] != "off")
            if played.is_over():
                earned = model.after_round(earned, played)
            is_made = len(played.actions) > made and saved() == earned
            if is_cut:
                fidget.choose(game)
                # A play that changes no record is known to be saved only by coming back to it.
                is_made = is_made and (played.is_over() or len(_rounds[-1].actions) > made)
            if is_made:
                break
            equal((has_shown, saved()), (False, model.records), action)
            fidget.go_on_until(fidget.is_asked)
        model.records, is_open = earned, bool(played.open)
        played.is_counted = True
        del _rounds[:-1]
    fidget.go_on_until(lambda: fidget.labels()["s"].startswith("DEAL") or fidget.is_asked())
    at_most(plays // 3, fidget.interruptions)
    has_streak = model.records["tally"][-1] >= 5
    equal("Hot streak" in fidget.badges_seen, has_streak)


def play_a_match(way_in, plays, **settings):
    """Its scores are those of the rounds that were dealt, each counted once."""
    game = settings.get("match_game", "casino")
    fidget = Fidget("Match", "Resume " + game, **settings)
    fidget.choose(*way_in)
    fidget.go_on_until(fidget.is_asked)
    for _ in range(plays):
        fidget.interrupt()
        played, before = _rounds[-1], saved()
        fidget.play(random.choice(played.open[:2]))
        after, scores = saved(), list(before[game])
        for who, seat in zip(before["seating"], played.seats) if played.is_over() else ():
            scores[who] += seat.net() if played.has_chips else seat.net() > 0
        before[game] = scores
        equal(after, before)
        fidget.go_on_until(fidget.is_asked)
        del _rounds[:-1]
    at_most(plays // 4, fidget.interruptions)


def play_the_tour(plays):
    """A rival is beaten only by ending a duel ahead, and nothing else of the player's changes."""
    fidget = Fidget("Tour", speed=60)
    fidget.choose("Tour")
    for _ in range(plays):
        fidget.go_on_until(fidget.is_asked)
        fidget.interrupt()
        played, expected = _rounds[-1], saved()
        rounds, scores, seating = expected.pop("duel")
        fidget.play(best_action(played))
        nets = {who: seat.net() for who, seat in zip(seating, played.seats) if played.is_over()}
        is_play_off = rounds >= DUEL_ROUNDS
        if nets and not is_play_off:
            scores = [scores[who] + nets[who] for who in (0, 1)]
        if nets and rounds + 1 >= DUEL_ROUNDS:
            mine, theirs = (nets[0], nets[1]) if is_play_off else scores
            expected["rivals"] += mine > theirs
        after = saved()
        equal((after.pop("duel")[1], after), (scores, expected))
        del _rounds[:-1]
    at_most(plays // 4, fidget.interruptions)
    return saved()["rivals"]


def play_party_alone(rounds):
    """A round that is left is gone, and only one that was played out can earn a badge."""
    way_in = "Party", "Start"
    fidget = Fidget(speed=60, line_up=(0,))
    expected = saved()
    fidget.choose(*way_in)
    for _ in range(rounds):
        fidget.go_on_until(fidget.is_asked)
        played = _rounds[-1]
        while played.open and random.randrange(8):
            fidget.play("hit")
        if played.is_over():
            expected["feats"] |= feats_of(played.seat)
        if played.open or random.randrange(2):
            fidget.cut() if random.randrange(2) else go_home(fidget)
            fidget.choose(*way_in)
        equal(saved(), expected)
        del _rounds[:-1]
    return expected["feats"]


def take_a_challenge(is_first_try):
    fidget = Fidget("Challenge", "Resume")
    fidget.choose("Challenge", "Enter a number")
    for digit in "0818":
        fidget.choose(digit)
    fidget.choose("Start")
    expected = saved()
    for _ in range(ROUNDS * 6):
        fidget.go_on_until(lambda: fidget.is_asked() or fidget.sees("Your best"))
        if not fidget.is_asked():
            break
        fidget.interrupt()
        played = _rounds[-1]
        is_two_sevens = [VALUES[card] for card in played.hand.cards] == [7, 7]
        fidget.play("hit" if is_two_sevens else best_action(played))
        if played.is_over() and is_first_try:
            expected["feats"] |= feats_of(played.seat)
        del _rounds[:-1]
    if is_first_try:
        expected["challenge"] = fidget.number_after("SCORE ")
    equal(saved(), expected)
    return fidget.number_after("SCORE " if is_first_try else "PRACTICE ")


def start_afresh(seed):
    random.seed(seed)
    _rounds.clear()
    profile = Profile(Storage())
    profile.reset(0)
    for game in profile.matches():
        profile.match_record(game).clear()
    profile.write()


def play_everything(seed, plays):
    for game, coach in (("Classic", "off"), ("Casino", "off"), ("Casino", "chart")):
        start_afresh(seed)
        play_alone(game, plays, coach=coach)
    for game in ("classic", "casino", "party"):
        start_afresh(seed)
        terms = {"match_game": game, "match_wins": 0, "match_rounds": 20, "line_up": (0, GUEST)}
        play_a_match(("Match", "Start", "Start"), min(20, plays // 2), **terms)


def test_the_games_and_their_matches():
    play_everything(1, 30)


def test_the_games_and_their_matches_at_length():
    for seed in range(2, 8):
        play_everything(seed, 200)


def test_the_tour():
    start_afresh(1)
    at_most(1, play_the_tour(60))


def test_party_alone():
    start_afresh(1)
    at_most(1, play_party_alone(60))


def test_a_challenge_and_then_its_practice():
    start_afresh(1)
    score = take_a_challenge(is_first_try=True)
    profile = Profile(Storage())
    profile.player().feats = 0
    profile.write()
    equal(take_a_challenge(is_first_try=False), score)
