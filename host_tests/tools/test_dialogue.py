import signal
import subprocess
import time

import pytest

from support import COMMAND, DATA, hear_ctrl_c, succeeds

SAMPLE = (DATA / "party_dialogue.in").read_bytes()
EXPECTED = (DATA / "party_dialogue.out").read_text()
GOODBYE = "Thank you for using this program.\n"


@pytest.mark.parametrize(
    "typed",
    [
        SAMPLE,
        b"\xef\xbb\xbf" + SAMPLE.replace(b"\n", b" \r\n"),
        SAMPLE.rstrip(),
        SAMPLE.replace(b"\n", b"\r"),
        SAMPLE.decode().replace("\n", "\r\n").encode("utf-16"),
        SAMPLE.decode().encode("utf-16-be"),
    ],
    ids=["plain", "from Notepad", "no last newline", "carriage returns", "UTF-16", "no mark"],
)
def test_the_sample_dialogue(typed):
    assert succeeds("console", "party", stdin=typed) == EXPECTED


def test_keys_may_be_piped_in_as_utf_16():
    command = ("play", "--seed", 1, "--json")
    typed = "h s\r\n".encode("utf-16")
    assert succeeds(*command, stdin=typed) == succeeds(*command, "--keys", "h s")


def test_wrong_answers_are_asked_again():
    typed = "123\n12345\n12a4\n-123\n١٢٣٤\n1234\nmaybe\n\n YES \n0\n6\ntwo\n2\nNo\nno\nn\n"
    output = succeeds("console", "party", stdin=typed.encode())
    assert output.count("isn't four digits") == 5
    assert output.count("Please answer Y or N.") == 2
    assert output.count("from 1 to 5") == 3
    assert "Player 1 wins, with 13 points." in output


def test_ties_are_all_named_and_all_bust_is_said():
    everyone_hits = b"0000\ny\n1\n" + b"y\n" * 4
    assert "Everyone is busted" in succeeds("console", "party", stdin=everyone_hits)
    everyone_stays = b"0001\n" + b"y\n5\nn\nn\nn\nn\nn\n" * 12
    assert " win, with " in succeeds("console", "party", stdin=everyone_stays)


@pytest.mark.parametrize("game", ["party", "classic"])
@pytest.mark.parametrize("typed", [b"", b"1234\ny\n2\n", b"\xff\xfe\x00\n"])
def test_it_ends_cleanly_at_the_end_of_input(game, typed):
    assert succeeds("console", game, stdin=typed).endswith(GOODBYE)


def test_it_ends_cleanly_at_ctrl_c():
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [*COMMAND, "console", "classic"],
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        preexec_fn=hear_ctrl_c,
    ) as process:
        process.stdout.read(10)
        time.sleep(0.5)  # The prompt comes just before the wait that Ctrl-C interrupts.
        process.send_signal(signal.SIGINT)
        process.wait(10)
        output, errors = process.communicate()
    assert (process.returncode, errors) == (0, b"")
    assert output.endswith(GOODBYE.encode())
