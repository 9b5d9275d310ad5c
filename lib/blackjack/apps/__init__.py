"""What the title menu opens, and the one call that a host makes to start it all."""

from micropython import const

from ..runtime.engine import Engine
from ..runtime.loading import Scope
from ..saves import Profile
from ..ui.canvas import Canvas
from ..ui.key_row import KeyRow
from . import title
from .saver import Saver
from .session import Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks

    from ..core.chance import Random
    from ..saves.protocols import Storage


def start(
    storage: "Storage", random: "Random", picture: bytearray, now: "Ticks", held: int, keys_at: str
) -> Engine:
    """`held` is the buttons that are down already, and `keys_at` where they are on this board."""
    # A save in an earlier format brings in the code that reads it.
    with Scope():
        profile = Profile(storage)
    saver = Saver(profile)

    async def play() -> None:
        await saver.warn()
        await title.run(Session(profile, random), picture)

    return Engine(play(), profile.settings, saver, Canvas(), KeyRow(keys_at), now, held)
