"""What the title menu opens, and the one call that a host makes to start it all."""

from micropython import const

from ..runtime.engine import Engine
from ..runtime.loading import Loader
from ..runtime.stack import Stack
from ..saves import Profile
from ..ui.canvas import Canvas
from ..ui.key_row import KeyRow
from .session import Session
from .title import APPS_PACKAGE, Title

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks

    from ..core.chance import Random
    from ..saves.record import Storage


def start(
    storage: "Storage",
    random: "Random",
    now: "Ticks",
    held: int,
    keys_at: str,
    challenge: "int | None",
) -> Engine:
    """`held` is the buttons that are down already, and `keys_at` where they are on this board."""
    # The loader is made first, so that it frees any code that reads a save of an earlier format.
    loader = Loader()
    session = Session(Profile(storage), random)
    session.challenge = challenge
    canvas = Canvas()
    stack = Stack(Title(session, canvas, loader).run(), loader, APPS_PACKAGE)
    return Engine(stack, session.settings, session, canvas, KeyRow(keys_at), now, held)
