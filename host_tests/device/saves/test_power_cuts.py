"""Power cuts at every write and erase of real littlefs, and how fast play wears the flash."""

import random

from blackjack.core.coach.chart import best_action
from blackjack.core.player import GUEST
from blackjack.core.rules import largest_bet
from blackjack.saves.match import open_match
from blackjack.saves.progress import open_progress
from blackjack.saves.table import open_match_table, open_table

from check import at_most, equal
from flash_chip import FlashChip, mount, new_flash
from saved import figures, flash_with, restart

# The flash and its copies live on the heap here.
HEAP = "16M"


def any_action(played):
    return "split" if "split" in played.open else random.choice(played.open)


def table_state(table):
    """Chips in play, every card that has been dealt, and the next few."""
    played, shoe = table.round, table.shoe
    if not table.in_round():
        return sorted(shoe.cards[: shoe.dealt])
    seats = [(seat.bet, seat.spare) for seat in played.seats]
    return list(played.events), seats, bytes(shoe.cards[shoe.dealt : shoe.fixed])


def player_state(player, table):
    return player.name, player.chips, figures(player.overall), table_state(table)


def match_state(match, table):
    return list(match.scores), match.rounds, list(match.finalists), table_state(table)


def saved_player(profile):
    with open_table(profile, None) as table:
        return player_state(profile.player(), table)


def saved_match(profile):
    with open_match(profile, "casino") as match, open_match_table(profile, match, None) as table:
        return match_state(match, table)


class Cutter:
    """Each `write` checks that a cut at any point leaves the state before it or after it."""

    def __init__(self, chip, profile, saved_state):
        self.chip, self.profile, self.saved_state = chip, profile, saved_state
        self.before = saved_state(restart())
        self.outcomes = [0, 0]

    def write(self, after):
        self.chip.cuts = []
        equal(self.profile.write(), True)
        for blocks in self.chip.cuts:
            mount(FlashChip(blocks), "/cut")
            restarted = restart("/cut/saves")
            found = self.saved_state(restarted)
            equal((restarted.damaged, found in (self.before, after)), (False, True))
            self.outcomes[found == after] += 1
            # The flash is still good to write to.
            restarted.settings.sound = not restarted.settings.sound
            equal(restarted.write(), True)
        equal(self.saved_state(restart()), after)
        self.before = after

    def report(self, at_least):
        before, after = self.outcomes
        print(f"{before + after} cuts: {before} restarted before the save, {after} after")
        at_most(at_least, min(self.outcomes))


def play(table, bets, choose, save):
    """One round, saved after every step as the game does."""
    table.prepare(table.rules)
    played = table.deal(*bets)
    save()
    while played.open:
        table.act(choose(played))
        save()


def cut_a_lone_players_rounds(rounds):
    random.seed(1)
    chip, profile = new_flash(), restart()
    cutter, player = Cutter(chip, profile, saved_player), profile.player()
    with open_table(profile, random.randrange) as table:
        for _ in range(rounds):
            play(table, [10], any_action, lambda: cutter.write(player_state(player, table)))
            player.chips = max(player.chips, 500)
    cutter.report(2 * rounds)


def test_a_lone_players_rounds():
    cut_a_lone_players_rounds(30)


def test_a_lone_players_rounds_at_length():
    cut_a_lone_players_rounds(200)


def test_a_five_seat_casino_match():
    random.seed(2)
    chip, profile = new_flash(), restart()
    profile.settings.decks = 1
    cutter = Cutter(chip, profile, saved_match)
    with open_match(profile, "casino") as match:
        match.enter([GUEST] * 5, {})
        match.start(10)
        with open_match_table(profile, match, random.randrange) as table:
            while match.champion() is None:
                bets = [largest_bet(min(chips, 150)) for chips in match.purses()]
                play(table, bets, any_action, lambda: cutter.write(match_state(match, table)))
                match.clear_table()
    cutter.report(50)
    equal(restart().player().chips, 1000)


def everything(profile):
    found = [getattr(profile.settings, key) for key in ("decks", "sound", "speed", "coach")]
    current = profile.settings.player
    for slot in profile.slots():
        profile.settings.player = slot
        with open_progress(profile) as progress:
            found.append((saved_player(profile), progress.scores, progress.missed))
    profile.settings.player = current
    return found, current


def test_migration():
    for sample in ("saves_v2", "saves_v2_rounds"):
        chip = flash_with(sample)
        profile = restart()
        cutter = Cutter(chip, profile, everything)
        cutter.write(everything(profile))
        print(sum(cutter.outcomes), "cuts while migrating", sample)
        at_most(15, sum(cutter.outcomes))


def test_a_cut_while_deleting_never_brings_back_an_older_state():
    chip, profile = new_flash(), restart()
    doomed = profile.player(profile.add("Owl"))
    for doomed.chips in (10, 20, 30):
        profile.write()
    profile.delete(1)
    chip.cuts = []
    profile.write()
    found = set()
    for blocks in chip.cuts:
        mount(FlashChip(blocks), "/cut")
        restarted = restart("/cut/saves")
        found.add(restarted.player(1).chips if 1 in restarted.slots() else None)
    equal(found, {30, None})


def fill_every_record(profile):
    """Five players of long standing, and a match in each game, with both copies of each."""
    for copy in range(2):
        for slot in range(5):
            player = profile.player(slot)
            player.name, player.chips, player.peak_chips = "WWWWWWWW", 8_888_888 + copy, 9_999_999
            for tally in (player.overall, player.classic, player.casino):
                tally.wins = tally.losses = tally.pushes = tally.naturals = 50_000
            with open_progress(profile, slot) as progress:
                progress.scores = dict.fromkeys(progress.scores, (5000, 4000 + copy))
                progress.missed = b"\xaa" * len(progress.missed)
                progress.recent = dict.fromkeys(progress.recent, b"\1" * 50)
                progress.bests = dict.fromkeys(progress.bests, 100)
        for game in ("party", "classic", "casino"):
            with open_match(profile, game) as match:
                match.enter(profile.slots(), profile.players())
                match.start(10)
                match.rounds = copy
        profile.write()


def erases_in_1000_rounds(full, coached):
    random.seed(3)
    chip, profile = new_flash(), restart()
    if full:
        fill_every_record(profile)
    chip.erases = 0
    with open_table(profile, random.randrange) as table, open_progress(profile) as progress:

        def choose(played):
            if coached:
                is_right = random.randrange(10) > 0
                progress.score("table", is_right)
                progress.mark_cell(("hard", random.randrange(5, 20), 10), is_right)
            return best_action(played)

        for _ in range(1000):
            play(table, [10], choose, profile.write)
    print(f"{chip.erases} erases in 1000 rounds. Every record full: {full}. Coached: {coached}")
    return chip.erases


def test_wear_for_a_new_player():
    at_most(erases_in_1000_rounds(full=False, coached=False), 300)


def test_wear_with_every_record_full_and_the_coach_on():
    at_most(erases_in_1000_rounds(full=True, coached=True), 350)
