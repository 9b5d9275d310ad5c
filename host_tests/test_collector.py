"""The runner of the device tests must notice every way that one can go wrong."""

import pytest

from conftest import run_in_micropython


@pytest.mark.parametrize(
    ("script", "report"),
    [
        ("from check import equal; equal(1, 2)", "1 != 2"),
        ("import sys; sys.exit(0)", "exit status 0"),
        ("bytearray(500_000)", "MemoryError"),
        ("while True: pass", "no result after 2 s"),
    ],
)
def test_a_failure_is_reported(pytestconfig, script, report):
    with pytest.raises(pytest.fail.Exception, match=report):
        run_in_micropython(pytestconfig, script, timeout=2)
