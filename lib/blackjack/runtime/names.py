"""Makes MicroPython's pool of names grow while there is still room for it.

Every name that is ever loaded is kept. At about the 1,260th the pool takes another 7.7 KB in one
piece, and once apps have come and gone, the heap may have plenty free but no such piece.
"""

import gc
from micropython import const

# Enough to reach that point from where the title menu and the table leave off.
_FILLERS = const(200)
_room: "bytearray | None" = bytearray(9000)


def grow_pool() -> None:
    global _room
    # Made first, or they would be put in the room themselves.
    fillers = [str(number) for number in range(_FILLERS)]
    _room = None
    gc.collect()
    for filler in fillers:
        # Asking for an attribute is what adds its name to the pool.
        hasattr(gc, filler)
