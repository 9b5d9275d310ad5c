"""How one handheld is wired."""


class Board:
    """A board file's settings. They can be trusted only if `problems` is empty.

    `panel_usable` says that the panel can still be reached, to show what the problems are.
    """

    sda: int
    scl: int
    hit: int
    stay: int
    buzzer: "int | None"
    reset: "int | None"
    panel: str
    address: "int | None"
    buttons_active_high: bool
    i2c_khz: int
    i2c_bus: int
    panel_usable: bool

    def __init__(self) -> None:
        self.problems: list[str] = []
