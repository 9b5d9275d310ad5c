"""The menus for choosing, naming, resetting and deleting players."""

from micropython import const

from ..core.player import EMBLEMS, Player
from ..saves.rows import PLAYER_SLOTS
from .canvas import RIGHT, WIDTH, Canvas
from .gestures import BOTH, HOLD_HIT, TAP_HIT, TAP_STAY
from .menu import Menu, Notice
from .naming import Naming
from .session import Screen, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from .menu import Item


def start(session: Session) -> None:
    profile = session.profile

    def item(slot: int, player: Player) -> "Item":
        mark = "> " if slot == profile.settings.player else ""
        return (
            mark + player.name.upper(),
            f"o{player.chips}",
            lambda: _open(session, slot, player),
        )

    def add(name: str) -> None:
        profile.settings.player = profile.add(EMBLEMS[len(profile.slots())])
        profile.player().name = name or profile.player().emblem

    def items() -> "list[Item]":
        found = [item(slot, profile.player(slot)) for slot in profile.slots()]
        if len(found) < PLAYER_SLOTS:
            found.append(("NEW PLAYER", "", lambda: session.open(Naming(session, "", add))))
        return found

    session.open(Menu(session, "PLAYERS", items))


def _open(session: Session, slot: int, player: Player) -> None:
    profile = session.profile

    def switch() -> None:
        profile.settings.player = slot
        session.back()

    def rename(name: str) -> None:
        player.name = name or player.emblem
        menu.title = player.name.upper()

    def ask_first(verb: str, loses: str, change: "Callable[[int], None]") -> "Item":
        def go_ahead() -> None:
            change(slot)
            session.back()

        question = Confirmation(session, verb, f"{player.name.upper()}\n{loses}", go_ahead)
        return verb, "", lambda: session.open(question)

    def items() -> "list[Item]":
        found: list[Item] = [
            ("STATISTICS", "", lambda: session.open(Statistics(session, menu.title, player))),
            ("RENAME", "", lambda: session.open(Naming(session, player.name.upper(), rename))),
            ask_first("RESET", "GOES BACK TO 1000 CHIPS,\nWITH NO STATISTICS.", profile.reset),
        ]
        if slot != profile.settings.player:
            found.insert(0, ("PLAY AS " + player.name.upper(), "", switch))
        if len(profile.slots()) > 1:
            found.append(ask_first("DELETE", "WILL BE GONE,\nCHIPS AND ALL.", profile.delete))
        return found

    menu = Menu(session, player.name.upper(), items)
    session.open(menu)


class Statistics(Screen):
    labels = ("MORE", "BACK", "", "", "")

    def __init__(self, session: Session, name: str, player: Player) -> None:
        super().__init__(session)
        self._name = name
        self._page = 0
        self._pages = (
            (
                ("ROUNDS", player.overall.rounds()),
                ("WINS", player.overall.wins),
                ("LOSSES", player.overall.losses),
                ("PUSHES", player.overall.pushes),
            ),
            (
                ("BLACKJACKS", player.overall.naturals),
                ("BEST STREAK", player.overall.best_streak),
                ("PEAK CHIPS", player.peak_chips),
                ("FRESH STARTS", player.fresh_starts),
            ),
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self._name, f"{self._page + 1}/{len(self._pages)}")
        for row, (name, figure) in enumerate(self._pages[self._page]):
            canvas.text(name, 3, 18 + 9 * row)
            canvas.text(str(figure), WIDTH - 3, 18 + 9 * row, RIGHT)

    def on(self, gesture: int) -> None:
        if gesture == TAP_HIT:
            self._page = (self._page + 1) % len(self._pages)
        else:
            self.session.back()


class Confirmation(Notice):
    """Going ahead takes a hold, so that no run of taps can wipe a player."""

    def __init__(self, session: Session, verb: str, text: str, then: "Callable[[], None]") -> None:
        super().__init__(session, verb + "?", text, then)
        self.labels = ("", "KEEP", verb, "", "")

    def on(self, gesture: int) -> None:
        if gesture != TAP_HIT:
            super().on(TAP_STAY if gesture == HOLD_HIT else BOTH)
