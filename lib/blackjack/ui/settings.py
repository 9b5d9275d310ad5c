"""The settings menus."""

from micropython import const

from ..options import RULES
from .menu import Menu, setting_item
from .self_test import SelfTest
from .session import Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .menu import Item


def start(session: Session) -> None:
    def items() -> "list[Item]":
        return [
            ("CASINO RULES", ">", lambda: _open_rules(session)),
            setting_item(session, "SOUND", "sound"),
            setting_item(session, "BRIGHTNESS", "brightness"),
            setting_item(session, "GAME SPEED", "speed"),
            setting_item(session, "FLIP SCREEN", "flip"),
            ("SELF-TEST", ">", lambda: session.open(SelfTest(session))),
        ]

    session.open(Menu(session, "SETTINGS", items))


def _open_rules(session: Session) -> None:
    title = "NEXT ROUND" if session.profile.in_round() else "RULES"
    shown = [rule for rule in RULES if rule.key != "house_players"]
    session.open(
        Menu(session, title, lambda: [setting_item(session, r.label.upper(), r.key) for r in shown])
    )
