import json
import multiprocessing
import os

import pytest

from blackjack.core.coach import indices
from blackjack.options import Rules
from blackjack_tools.analysis.simulate import Plan, Result, simulate

from support import refused, rows, rules_of, succeeds

EDGES = {
    ",".join(list(row.values())[:-1]): row
    for row in rows("house_edge.csv") + rows("house_edge_more_rules.csv")
}
TABLES = [
    "6,stand,yes,yes,3:2",
    "1,hit,no,no,6:5",
    "4,stand,yes,no,any,no,peek,3:2",
    "2,stand,yes,no,9-11,no,peek,3:2",
    "6,stand,yes,no,10-11,no,peek,3:2",
    "6,stand,yes,yes,any,yes,peek,3:2",
    "6,stand,yes,no,any,no,none,3:2",
]


def run(plan, rounds):
    result = simulate(plan, rounds, 1, lambda done: None)
    print(result.as_text())
    return result.house_edge_percent(), result.standard_error_percent()


@pytest.mark.parametrize(
    ("table", "rounds"),
    [(TABLES[1], 200_000)]
    + [pytest.param(table, 10_000_000, marks=pytest.mark.slow) for table in TABLES],
)
def test_the_house_edge_matches_exact_analysis(table, rounds):
    edge, error = run(Plan(rules_of(EDGES[table])), rounds)
    assert error == pytest.approx(113 / rounds**0.5, rel=0.05)
    assert edge == pytest.approx(float(EDGES[table]["house_edge_percent"]), abs=3 * error)


@pytest.mark.slow
def test_a_counter_is_ahead():
    edge, error = run(Plan(Rules(), 75, 8), 20_000_000)
    # A separately written simulation of as many rounds gave -0.64, with a standard error of 0.04.
    assert edge == pytest.approx(-0.64, abs=3 * (error**2 + 0.04**2) ** 0.5)


@pytest.mark.slow
def test_at_two_decks_the_indices_gain(monkeypatch):
    plan = Plan(Rules(decks=2), 75, 8)
    edge, error = run(plan, 20_000_000)
    monkeypatch.setattr(indices, "_TOTALS", ())
    monkeypatch.setattr(indices, "insurance_index", lambda rules: 3)
    # Only a forked worker inherits those changes.
    forking = multiprocessing.get_context("fork")
    monkeypatch.setattr("blackjack_tools.analysis.simulate.Pool", forking.Pool)
    edge_without, error_without = run(plan, 20_000_000)
    assert edge_without - edge > 3 * (error**2 + error_without**2) ** 0.5


def test_a_counter_beats_a_deeply_dealt_single_deck():
    edge, error = run(Plan(Rules(decks=1), 95, 8), 100_000)
    assert edge < -3 * error


def test_a_seed_repeats_on_any_number_of_processors(monkeypatch):
    results = set()
    for processors in (1, 3):
        monkeypatch.setattr(os, "cpu_count", lambda processors=processors: processors)
        progress = []
        results.add(simulate(Plan(Rules()), 21_000, 7, progress.append))
        assert sorted(progress) == [1000, 20_000]
    assert len(results) == 1
    assert simulate(Plan(Rules()), 21_000, 8, progress.append) not in results


@pytest.mark.parametrize(("rounds", "said"), [(1, "1 round:"), (2, "2 rounds:")])
def test_a_few_rounds_give_no_error(rounds, said):
    all_won = Result(rounds, *[10 * rounds] * 2, *[100 * rounds] * 3)
    assert f"{said} -100.000% of the first bet (too few to give an error)" in all_won.as_text()
    assert all_won.as_json()["standard_error_percent"] is None


@pytest.mark.parametrize(
    ("net", "said"), [(10, "1 unit ahead."), (-15, "1.5 units behind."), (0, "ended level.")]
)
def test_how_a_counter_ended(net, said):
    assert Result(rounds=2, net=net, bet=30).as_text().endswith(said)


def test_the_command():
    result = json.loads(succeeds("simulate", "--rounds", "1,000", "--seed", "1", "--json"))
    assert list(result) == ["rounds", "house_edge_percent", "standard_error_percent"]
    assert result["rounds"] == 1000
    assert "average bet" in succeeds("simulate", "--rounds", "2000", "--count", "--depth", "85%")
    assert "1 or more" in refused("simulate", "--rounds", "0")
    assert "at most" in refused("simulate", "--rounds", "1" * 25)
    assert "isn't a whole number" in refused("simulate", "--depth", "7,5")
    assert "too long" in refused("simulate", "--seed", "7" * 300)
    assert "over 1 round: " in succeeds("simulate", "--rounds", "1")
    assert "at most 99" in refused("simulate", "--depth", "100")
