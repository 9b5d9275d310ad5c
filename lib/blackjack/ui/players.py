"""The menus for choosing, naming, resetting and deleting players."""

from ..core.player import Player
from .gestures import BOTH, HOLD_HIT, TAP_HIT, TAP_STAY
from .menu import Figures, Menu, Notice
from .naming import Naming
from .session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .menu import Item


def start(session: Session) -> None:
    profile = session.profile

    def item(slot: int, player: Player) -> "Item":
        mark = "> " if slot == profile.settings.player else ""
        return mark + profile.name(slot), f"o{player.chips}", lambda: _open(session, slot, player)

    def add() -> None:
        profile.settings.player = profile.players.index(None)
        profile.players[profile.settings.player] = Player()
        session.open(Naming(session, session.player()))

    def items() -> "list[Item]":
        found = [item(slot, player) for slot, player in enumerate(profile.players) if player]
        return found + [("NEW PLAYER", "", add)] if None in profile.players else found

    session.open(Menu(session, "PLAYERS", items))


def _open(session: Session, slot: int, player: Player) -> None:
    profile = session.profile

    def switch() -> None:
        profile.settings.player = slot
        session.back()

    def ask_first(verb: str, loses: str, change: "Callable[[int], None]") -> "Item":
        def go_ahead() -> None:
            change(slot)
            session.back()

        question = Confirmation(session, verb, f"{profile.name(slot)} {loses}", go_ahead)
        return verb, "", lambda: session.open(question)

    def items() -> "list[Item]":
        menu.title = profile.name(slot)
        found: list[Item] = [
            ("STATISTICS", "", lambda: session.open(_statistics(session, slot, player))),
            ("RENAME", "", lambda: session.open(Naming(session, player))),
            ask_first("RESET", "GOES BACK TO 1000 CHIPS, WITH NO STATISTICS.", profile.reset),
        ]
        if slot != profile.settings.player:
            found.insert(0, ("PLAY AS " + profile.name(slot), "", switch))
        if profile.players.count(None) < len(profile.players) - 1:
            found.append(ask_first("DELETE", "WILL BE GONE, CHIPS AND ALL.", profile.delete))
        return found

    menu = Menu(session, profile.name(slot), items)
    session.open(menu)


def _statistics(session: Session, slot: int, player: Player) -> Figures:
    figures = (
        ("ROUNDS", player.rounds()),
        ("WINS", player.wins),
        ("LOSSES", player.losses),
        ("PUSHES", player.pushes),
        ("BLACKJACKS", player.naturals),
        ("BEST STREAK", player.best_streak),
        ("PEAK CHIPS", player.peak_chips),
        ("FRESH STARTS", player.fresh_starts),
    )
    rows = [(name, str(figure)) for name, figure in figures]
    return Figures(session, session.profile.name(slot), rows)


class Confirmation(Notice):
    """Going ahead takes a hold, so that no run of taps can wipe a player."""

    def __init__(self, session: Session, verb: str, text: str, then: "Callable[[], None]") -> None:
        super().__init__(session, verb + "?", text, then)
        self.labels = ("", "KEEP", verb, "", "")

    def on(self, gesture: int) -> None:
        if gesture != TAP_HIT:
            super().on(TAP_STAY if gesture == HOLD_HIT else BOTH)
