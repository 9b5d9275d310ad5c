"""The settings menus."""

from micropython import const

from ..core.rules import DECK_CHOICES, rules_from
from .menu import Menu, setting_item
from .self_test import SelfTest
from .session import Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .menu import Item

# In the order of Rules.fields(): a name, the values, and how each is shown.
_RULES = (
    ("DECKS", DECK_CHOICES, ("1", "2", "6", "8")),
    ("DEALER ON SOFT 17", (0, 1), ("STANDS", "HITS")),
    ("DOUBLE AFTER SPLIT", (0, 1), ("NO", "YES")),
    ("SURRENDER", (0, 1), ("NO", "YES")),
    ("BLACKJACK PAYS", (0, 1), ("3:2", "6:5")),
)


def start(session: Session) -> None:
    def items() -> "list[Item]":
        return [
            ("CASINO RULES", ">", lambda: _open_rules(session)),
            setting_item(session, "SOUND", "sound"),
            setting_item(session, "BRIGHTNESS", "brightness", ("LOW", "MEDIUM", "HIGH")),
            setting_item(session, "GAME SPEED", "speed", ("SLOW", "NORMAL", "FAST")),
            setting_item(session, "FLIP SCREEN", "flip"),
            ("SELF-TEST", ">", lambda: session.open(SelfTest(session))),
        ]

    session.open(Menu(session, "SETTINGS", items))


def _open_rules(session: Session) -> None:
    def item(index: int) -> "Item":
        name, values, words = _RULES[index]
        fields = session.settings.rules.fields()
        at = values.index(fields[index])

        def change() -> None:
            fields[index] = values[(at + 1) % len(values)]
            session.settings.rules = rules_from(fields)

        return name, words[at], change

    title = "NEXT ROUND" if session.player().in_round() else "RULES"
    session.open(Menu(session, title, lambda: [item(index) for index in range(len(_RULES))]))
