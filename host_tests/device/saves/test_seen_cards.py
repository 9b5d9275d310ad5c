"""The power is cut at every frame, and no card whose face was shown is ever undealt.

All that outlives a cut is the files, so each frame is tried once for each state of them.
"""

import random

from blackjack.core.games.classic import ClassicRound
from blackjack.core.player import GUEST
from blackjack.core.round import DEALT, TURNED_UP
from blackjack.saves.challenge import open_challenge
from blackjack.saves.match import open_match
from blackjack.saves.table import open_match_table, open_table
from blackjack.ui.table import felt
from standin.world import world

from check import at_most, equal
from flash_chip import FlashChip, mount, new_flash
from rig import HIT, STAY, Rig, seasoned
from saved import restart
from stacked import stack_shoes

# The flash lives on the heap here.
HEAP = "8M"


class Watcher:
    """Notes each face that is drawn, sliding and turning ones too, and checks every frame."""

    def __init__(self, rig, chip, resume):
        self.frames = self.cuts = self.rounds = 0
        self._rig, self._chip, self._resume = rig, chip, resume
        self._round, self._shown, self._tried = None, set(), None
        begin, turn = felt.Felt.__init__, rig.handheld.turn

        def begin_watched(table, played, *more, **named):
            begin(table, played, *more, **named)
            self._round, self._shown, self._before = played, set(), resume(restart())[0]
            self.rounds += 1

        def turn_watched():
            wait = turn()
            self._check()
            return wait

        felt.Felt.__init__, rig.handheld.turn = begin_watched, turn_watched
        felt.paint_card, felt.paint_tile = map(self._noting, (felt.paint_card, felt.paint_tile))

    def _noting(self, paint):
        return lambda canvas, card, *place: self._shown.add(card) or paint(canvas, card, *place)

    def _check(self):
        self.frames += 1
        self._shown.update(self._rig.cards())
        self._shown.discard(-1)
        state = dict(self._chip.blocks), set(self._shown)
        if not self._shown or state == self._tried:
            return
        self._tried = state
        self.cuts += 1
        mount(FlashChip(dict(self._chip.blocks)), "/cut")
        settled, played = self._resume(restart("/cut/saves"))
        if played:
            same = played.events == self._round.events[: len(played.events)]
            dealt = {card for kind, _, _, card in played.events if kind in (DEALT, TURNED_UP)}
            if same and self._shown <= dealt:
                return
        # Otherwise that round must have been settled, and cleared away.
        equal((self._round.is_over(), settled), (True, self._before + 1), self._rig.text())
        self._shown.clear()


def press_at_random(rig):
    """Quick and slow, into animations too, and often with a thumb left on a button."""
    is_betting = rig.labels().get("h") in ("MORE", "BET", "PREV")
    button = STAY if is_betting else random.choice((HIT, STAY, STAY))
    length = random.choice((40, 40, 40, 700, 2500))
    world.press(button, 0, length)
    rig.run(length + random.choice((30, 100, 400, 1500)))


def cut_every_frame(rounds, route, resume, **settings):
    random.seed(1)
    chip, rig = new_flash(), Rig()
    seasoned(rig.player()).chips = 100_000
    for key, value in settings.items():
        setattr(rig.settings, key, value)
    watcher = Watcher(rig, chip, resume)
    rig.choose(*route)
    while watcher.rounds <= rounds:
        press_at_random(rig)
    print(watcher.frames, "frames,", watcher.cuts, "different cuts,", rounds, "rounds")
    at_most(2 * rounds, watcher.cuts)


def resume_alone(profile):
    """The rounds that have been settled, and the one on the table."""
    with open_table(profile, None) as table:
        return profile.player().casino.rounds(), table.round


def resume_match(profile):
    game = profile.settings.match_game
    with open_match(profile, game) as match:
        if match.for_chips and match.names:
            with open_match_table(profile, match, None) as table:
                return match.rounds, table.round
        return match.rounds, None if match.actions is None else match.replay()


def resume_challenge(profile):
    with open_challenge(profile, 0) as challenge:
        return challenge.finished, None if challenge.number is None else challenge.round_on_table()


def test_alone():
    cut_every_frame(20, ["Casino"], resume_alone)


def test_alone_at_a_full_table_with_no_hole_card_and_a_deck_that_runs_dry():
    table = {"house_players": 4, "hole_card": False, "decks": 1, "shuffle_at": 85}
    cut_every_frame(8, ["Casino"], resume_alone, **table)


def cut_a_match(game):
    terms = {"match_game": game, "match_wins": 0, "match_rounds": 20, "line_up": (0, GUEST, GUEST)}
    cut_every_frame(8, ["Match", "Start", "Start"], resume_match, **terms)


def test_a_casino_match():
    cut_a_match("casino")


def test_a_classic_match():
    cut_a_match("classic")


def test_a_party_match():
    cut_a_match("party")


def resume_classic(profile):
    player = profile.player()
    cards = list(player.classic_cards)
    played = ClassicRound(lambda: cards.pop(0)) if cards else None
    while cards:
        played.act("hit")
    return player.classic.rounds(), played


def test_classic():
    cut_every_frame(20, ["Classic"], resume_classic)


def test_a_challenge():
    cut_every_frame(15, ["Challenge", "Start", "Fox"], resume_challenge)


def test_a_bust_that_was_seen_stands_and_its_result_is_shown_after_the_cut():
    new_flash()
    rig = Rig()
    seasoned(rig.player()).last_bet = 500
    stack_shoes("10 9 9 9 KH")
    rig.choose("Casino")
    rig.use("DEAL")
    rig.run(500)
    world.press(HIT, 0, 40)
    while len(rig.cards()) < 5:
        rig.run(1)
    rig = Rig(seed=2)
    rig.keys("s")
    rig.expect("Over 21")
    equal(rig.player().chips, 500)
