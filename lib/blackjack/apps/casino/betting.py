"""What comes between Casino rounds: a fresh start, a new table, the shuffle and the bet."""

from micropython import const

from ...core.coach.counting import bet_reason, bet_units, working
from ...core.player import Player
from ...core.rules import (
    MAX_BET,
    MIN_BET,
    STARTING_CHIPS,
    TABLE_NAMES,
    TABLES,
    largest_bet,
    signed,
)
from ...core.table import Table
from ...runtime.flow import Pause, Save, Sound
from ...runtime.gestures import TAP_STAY
from ...ui import sounds
from ...ui.canvas import Canvas
from ...ui.icons import CHIP, CROSS, TICK
from ...ui.widgets.menu import Menu, Row
from ...ui.widgets.pages import tell
from ..session import Leave
from ..table.betting import RUNGS, BetDial, show_shuffle
from ..table.dials import CountCheck
from .coach import Coach

# The bets that the count calls for, and the table's largest.
_COUNTERS_RUNGS = (1, 2, 4, 6, 8, 20, 50)
_PRAISE_MS = const(600)


async def take_bet(table: Table, coach: Coach, same_bet: bool) -> int:
    """Get the table ready, and return the bet. Going back raises `Leave`."""
    session = coach.session
    player = session.profile.player()
    await _announce_new_table(player)
    if player.is_broke():
        text = f"Take a fresh {STARTING_CHIPS} chips? Your statistics will show a fresh start."
        if not await tell("OUT OF CHIPS", text, "TAKE THEM", is_guarded=True):
            raise Leave
        player.start_afresh()
    if table.prepare(session.settings.rules):
        await show_shuffle(table.shoe.decks)
    if coach.is_time_to_check():
        await _check_count(coach, CountCheck(table.shoe, may_skip=True))
    bet = player.last_bet if same_bet else await _ask_bet(player, table, coach)
    if coach.counts and not await _mark_bet(bet, player, table, coach):
        bet = await _ask_bet(player, table, coach)
    return bet


async def _ask_bet(player: Player, table: Table, coach: Coach) -> int:
    while True:
        rungs = _COUNTERS_RUNGS if coach.counts else RUNGS
        dial = BetDial("Your bet", player.chips, player.last_bet, table.shoe, player.stakes, rungs)
        dial.note = coach.words_at_the_bet()
        if await dial.ask() == TAP_STAY:
            return dial.at
        # Going back passes the choice of tables, for a player who has one.
        stakes = player.open_stakes()
        rows = [
            Row(name + " table", times, f"{MIN_BET * times}-{MAX_BET * times}")
            for name, times in zip(TABLE_NAMES, stakes)
        ]
        menu = Menu("TABLES", at=stakes.index(player.stakes))
        chosen = await menu.choose(rows) if len(rows) > 1 else None
        if not chosen:
            raise Leave
        player.stakes = chosen


async def _check_count(coach: Coach, check: CountCheck) -> None:
    """Each question is marked by itself, and may be skipped."""
    answer = await check.ask_running(coach.known_count)
    if answer is None:
        return
    coach.known_count = check.running
    coach.progress.score("count", answer == check.running)
    await Save()
    if answer == check.running:
        await _praise("Running count", answer)
    else:
        text = f"You said {signed(answer)}.\nCarry on from {signed(check.running)}."
        await tell(f"No, it is {signed(check.running)}", text, is_guarded=True)
    answer = await check.ask_true()
    if answer is None:
        return
    coach.progress.score("decks", answer in check.fair)
    await Save()
    if answer == check.true:
        await _praise("True count", answer)
    else:
        title = "Near enough" if answer in check.fair else f"No, it is {signed(check.true)}"
        why = working(check.running, check.halves)
        await tell(title, f"You said {signed(answer)}.\n{why}", is_guarded=True)


async def _praise(name: str, count: int) -> None:
    def draw(canvas: Canvas) -> None:
        canvas.heading("RIGHT", TICK)
        canvas.row(1, name, signed(count))

    await Sound(sounds.WIN)
    await Pause(draw, _PRAISE_MS)


async def _mark_bet(bet: int, player: Player, table: Table, coach: Coach) -> bool:
    """False if the player, told of a better one, goes back to change it."""
    check = CountCheck(table.shoe)
    unit = MIN_BET * player.stakes
    most = largest_bet(player.chips, player.stakes)
    is_right = any(bet == min(most, unit * bet_units(true)) for true in check.fair)
    coach.progress.score("table", is_right)
    coach.sitting.add_mark(is_right)
    if is_right:
        return True
    await Save()
    better = unit * bet_units(check.true)
    limit = f" You can bet only {CHIP}{most}." if most < better else ""
    text = f"{bet_reason(check.true)}{limit}\n{CROSS} Your bet: {CHIP}{bet}"
    return await tell(f"Better: {min(most, better)}", text, "DEAL", is_guarded=True)


async def _announce_new_table(player: Player) -> None:
    for place in player.new_tables():
        name = TABLE_NAMES[place]
        times = TABLES[place][0]
        player.learn(name)
        text = f"The {name} table is open to you for good, with bets of {MIN_BET * times} to "
        await tell("NEW TABLE!", f"{text}{MAX_BET * times}. To move, go back from the bet.")
