import json
import os

import pytest

from blackjack.options import Rules
from blackjack_tools.analysis.simulate import simulate

from support import refused, rows, rules_of, succeeds

EDGES = {",".join(list(row.values())[:5]): row for row in rows("house_edge.csv")}
TABLES = ["6,stand,yes,yes,3:2", "6,hit,no,no,3:2", "1,stand,yes,no,3:2", "1,hit,no,no,6:5"]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("rounds", [300_000, pytest.param(10_000_000, marks=pytest.mark.slow)])
def test_the_house_edge_matches_exact_analysis(table, rounds):
    result = simulate(rules_of(EDGES[table]), rounds, 1, lambda done: None)
    print(result.as_text())
    error = result.standard_error_percent()
    assert error == pytest.approx(114 / rounds**0.5, rel=0.05)
    assert result.house_edge_percent() == pytest.approx(
        float(EDGES[table]["house_edge_percent"]), abs=3 * error
    )


def test_a_seed_repeats_on_any_number_of_processors(monkeypatch):
    results = set()
    for processors in (1, 3):
        monkeypatch.setattr(os, "cpu_count", lambda processors=processors: processors)
        progress = []
        results.add(simulate(Rules(), 45_000, 7, progress.append))
        assert sorted(progress) == [5000, 20_000, 20_000]
    assert len(results) == 1
    assert simulate(Rules(), 45_000, 8, progress.append) not in results


def test_the_command():
    result = json.loads(succeeds("simulate", "--rounds", "1,000", "--seed", "1", "--json"))
    assert list(result) == ["rounds", "house_edge_percent", "standard_error_percent"]
    assert result["rounds"] == 1000
    assert "1 or more" in refused("simulate", "--rounds", "0")
