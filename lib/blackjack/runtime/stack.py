"""The flows that are under way, each started by a `Run` in the one before it."""

from micropython import const

from .flow import Run

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .flow import Flow
    from .loading import Loader


class Stack:
    """Only the last flow is ever resumed, so the C stack is no deeper for those before it."""

    def __init__(self, first: "Flow", loader: "Loader", prefix: str) -> None:
        """`prefix` is the package in which a `Run` names its flow, and a dot."""
        self._loader = loader
        self._prefix = prefix
        # Each flow, and whether its code was loaded for it.
        self._flows: list[tuple[Any, bool]] = [(first, False)]

    def push(self, flow: "Flow") -> None:
        """What this flow returns will be the answer that the one before it is waiting for."""
        self._flows.append((flow, False))

    def resume(self, answer: object) -> "Any":
        """Give the last flow its answer, and return the next request that isn't a `Run`."""
        error = None
        while True:
            flow = self._flows[-1][0]
            try:
                request = flow.throw(error) if error else flow.send(answer)
            except StopIteration as ending:
                answer = ending.value
                error = None
                self._pop()
            except Exception as raised:
                if len(self._flows) == 1:
                    raise
                error = raised
                self._pop()
            else:
                if not isinstance(request, Run):
                    return request
                answer = error = None
                self._start(request)

    def _start(self, run: Run) -> None:
        make: Any = run.flow
        is_named = isinstance(make, str)
        if is_named:
            make = self._loader.begin(self._prefix + make)
        self._flows.append((iter(make(*run.arguments)), is_named))

    def _pop(self) -> None:
        _, was_loaded = self._flows.pop()
        if was_loaded:
            self._loader.end()
