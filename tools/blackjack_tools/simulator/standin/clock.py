"""Stands in for `time`. The counter wraps at 2**30, as a Pico's does."""

from .world import world

_PERIOD = 1 << 30


def ticks_ms() -> int:
    return world.now_us // 1000 % _PERIOD


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) % _PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + _PERIOD // 2) % _PERIOD - _PERIOD // 2


def sleep_us(microseconds: int) -> None:
    world.elapse(microseconds)


def sleep_ms(milliseconds: int) -> None:
    world.elapse(milliseconds * 1000)
    world.on_wait()
