"""What a flow can wait for. A flow is an `async def` that reads from top to bottom.

There is no scheduler: `await` hands one of these to the engine, which resumes the flow with the
answer. Everything else that a flow awaits is another flow.
"""

from micropython import const

from .gestures import Keys

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine, Generator, Iterator
    from typing import Any

    Flow = Coroutine[Any, Any, object]
    # Paints on the canvas that the engine was given.
    Draw = Callable[[Any], None]
    Move = Callable[[Any, int], None]

# A scene's progress runs from 0 to this.
DONE = 256
NO_KEYS = Keys()


class Request:
    def __iter__(self) -> "Generator[Request, Any, Any]":
        return (yield self)

    # MicroPython awaits through __iter__, and the type checker through __await__.
    __await__ = __iter__


class Question(Request):
    """Shows `draw(canvas)`, and gives the first gesture that `keys` has a label for.

    A press that began before the question appeared never answers it. Awaiting the same question
    again, as a menu does after moving its cursor, redraws it and keeps the presses made meanwhile.

    `meanwhile` is slow work, as a generator that yields every few milliseconds. It runs while the
    player thinks. With `timeout_ms` the answer is None once that time is up and the work is done.

    `moving` is a flourish, painted as a `Scene`'s is. The player needn't wait for it to answer.
    """

    # How long a flourish lasts.
    ms = 700

    def __init__(
        self,
        draw: "Draw",
        keys: Keys,
        meanwhile: "Iterator[object] | None" = None,
        timeout_ms: "int | None" = None,
        moving: "Move | None" = None,
    ) -> None:
        self.draw = draw
        self.keys = keys
        self.meanwhile = meanwhile
        self.timeout_ms = timeout_ms
        self.moving = moving


class Pause(Question):
    """Shows something that no press can answer or skip, for `ms` and until any `work` is done."""

    def __init__(self, draw: "Draw", ms: int = 0, work: "Iterator[object] | None" = None) -> None:
        super().__init__(draw, NO_KEYS, work, ms)


class Scene(Request):
    """Shows `draw(canvas)` for `ms` at the normal game speed.

    For every frame, `moving(canvas, progress)` paints over what `draw` left. A press skips this
    scene and all that follow, up to the next question. With no `keys` it has the whole screen.
    If its keys label both buttons, that chord answers the next question with the same label.
    """

    meanwhile = None

    def __init__(
        self,
        draw: "Draw",
        ms: int,
        moving: "Move | None" = None,
        keys: "Keys | None" = NO_KEYS,
    ) -> None:
        self.draw = draw
        self.ms = ms
        self.moving = moving
        self.keys = keys


class Run(Request):
    """Runs `flow(*arguments)`, and gives back what it returns or raises.

    The flow may be given by its place under apps/, as in `Run("table.odds.show_hint", felt)`.
    Its module is then loaded for it, and is freed when the room is needed.
    """

    def __init__(self, flow: "str | Callable[..., object]", *arguments: object) -> None:
        self.flow = flow
        self.arguments = arguments


class Sound(Request):
    """Starts a tune, as pairs of hertz and milliseconds, and goes straight on."""

    def __init__(self, tune: "tuple[int, ...]", even_if_muted: bool = False) -> None:
        self.tune = tune
        self.even_if_muted = even_if_muted


class Save(Request):
    """Saves before going on. Otherwise, changes are saved at the next quiet moment."""
