"""Plays basic strategy on the real rules, with a fresh shoe every round."""

import math
import os
import random
import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from multiprocessing import Pool
from typing import Any

from blackjack.core.cards import VALUES
from blackjack.core.games.casino import CasinoRound
from blackjack.core.round import Seat
from blackjack.core.rules import MAX_BET, MIN_BET
from blackjack.core.shoe import Shoe
from blackjack.core.strategy import best_action
from blackjack.options import Rules

# Each batch has a seed of its own, so the result doesn't depend on the number of processors.
_BATCH = 20_000
_BATCHES_IN_FLIGHT = 64


@dataclass(frozen=True)
class Result:
    """Sums of each round's net chips, at the smallest bet."""

    rounds: int = 0
    net: int = 0
    net_squared: int = 0

    def __add__(self, other: "Result") -> "Result":
        return Result(
            self.rounds + other.rounds, self.net + other.net, self.net_squared + other.net_squared
        )

    def house_edge_percent(self) -> float:
        return -100 * self.net / self.rounds / MIN_BET

    def standard_error_percent(self) -> float:
        variance = (self.net_squared - self.net**2 / self.rounds) / max(1, self.rounds - 1)
        return 100 * math.sqrt(variance / self.rounds) / MIN_BET

    def as_json(self) -> dict[str, Any]:
        return {
            "rounds": self.rounds,
            "house_edge_percent": round(self.house_edge_percent(), 5),
            "standard_error_percent": round(self.standard_error_percent(), 5),
        }

    def as_text(self) -> str:
        return (
            f"House edge over {self.rounds:,} rounds: {self.house_edge_percent():.3f}% "
            f"of the first bet (standard error {self.standard_error_percent():.3f}%)"
        )


def simulate(rules: Rules, rounds: int, seed: int | None, advance: Callable[[int], None]) -> Result:
    """`advance` is told of each batch of rounds as it finishes."""
    seed = random.getrandbits(128) if seed is None else seed
    total = Result()
    for result in _run_batches(rules, rounds, seed):
        total += result
        advance(result.rounds)
    return total


def _run_batches(rules: Rules, rounds: int, seed: int) -> Iterator[Result]:
    starts = range(0, rounds, _BATCH)
    workers = min(len(starts), os.cpu_count() or 1)
    # Ctrl-C is left to the parent, which ends the workers quietly.
    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        # A pool would queue every batch at once, and memory would grow with the rounds.
        for first in range(0, len(starts), _BATCHES_IN_FLIGHT):
            group = starts[first : first + _BATCHES_IN_FLIGHT]
            jobs = [(rules, min(_BATCH, rounds - start), f"{seed} {start}") for start in group]
            yield from pool.imap_unordered(_play_batch, jobs)


def _play_batch(job: tuple[Rules, int, str]) -> Result:
    rules, rounds, seed = job
    fraction = random.Random(seed).random
    # Twice as fast as randrange, with a bias below one part in 10**13.
    shoe = Shoe(rules.decks, lambda limit: int(fraction() * limit))
    # The chart is stored for size, not speed, so each position is looked up once.
    plays: dict[object, str] = {}
    total = squared = 0
    for _ in range(rounds):
        shoe.shuffle()
        played = CasinoRound(shoe.draw, rules, [Seat(MIN_BET, MAX_BET)])
        while played.open:
            hand = played.hand
            position = hand.total, hand.soft, VALUES[played.dealer.cards[0]], played.open
            if position not in plays:
                plays[position] = best_action(played)
            played.act(plays[position])
        net = played.seat.net()
        total += net
        squared += net * net
    return Result(rounds, total, squared)
