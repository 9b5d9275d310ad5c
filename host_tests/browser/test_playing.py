"""The handheld in the page: its buttons, its panel, its buzzer and its words."""

import os
import re

import pytest
from PIL import Image, ImageOps

from .conftest import PHONE
from support import ROOT, install_wheel, rows, succeeds

pytestmark = pytest.mark.browser

RESULTS = ("win", "lose", "push", "bust")
LOSE_FOCUS = "dispatchEvent(new Event('blur'))"
HIDE = "document.dispatchEvent(new Event('visibilitychange'))"
PRESS_H = "dispatchEvent(new KeyboardEvent('keydown', { key: 'h', code: 'KeyH' }))"
SEND_KEY = "([type, code, key]) => dispatchEvent(new KeyboardEvent(type, { code, key }))"
LISTEN = """
window.notes = [];
const { start, stop } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function () {
  notes.push(this.frequency.value);
  start.call(this);
};
OscillatorNode.prototype.stop = function () { notes.push(0); stop.call(this); };
"""


def in_the_terminal(folder, *arguments):
    succeeds("play", *arguments, "--screenshot", folder / "terminal.png")
    # The screenshot is enlarged, and has a margin of two pixels.
    picture = Image.open(folder / "terminal.png").convert("L")
    return ImageOps.crop(picture.resize((132, 68), Image.Resampling.NEAREST), 2).tobytes()


@pytest.mark.parametrize("way", ["keys", "touch", "mouse", "screen_reader"])
def test_a_hold_a_chord_and_a_round(visit, way):
    visitor = visit(**PHONE) if way == "touch" else visit()
    visitor.gesture = getattr(visitor, f"by_{way}")
    first = visitor.selected()
    visitor.press("h")
    assert visitor.selected() != first
    visitor.press("H")
    assert visitor.selected() == first

    visitor.sit_down("Classic")
    table = visitor.text()
    visitor.press("b")
    assert visitor.selected() == "hint"
    visitor.press("b")
    assert visitor.text() == table

    visitor.use("STAY")
    visitor.press_until("s", lambda: any(map(visitor.sees, RESULTS)))
    assert visitor.buttons_down() == 0


def test_the_arrows_and_a_chord_of_two_keys(visit):
    visitor = visit()
    keyboard, first = visitor.page.keyboard, visitor.selected()
    keyboard.press("ArrowLeft")
    visitor.settle()
    assert visitor.selected() != first
    visitor.sit_down("Classic")
    keyboard.down("ArrowRight")
    keyboard.down("h")
    assert visitor.buttons_down() == 2
    keyboard.up("ArrowRight")
    keyboard.up("h")
    visitor.settle()
    assert visitor.selected() == "hint"


def test_an_interrupted_press_plays_nothing(visit):
    visitor = visit(**PHONE)
    visitor.sit_down("Classic")
    page, table = visitor.page, visitor.text()
    ways = (
        (lambda: visitor.touch("touchStart", "#hit"), lambda: visitor.touch("touchCancel")),
        (lambda: page.keyboard.down("s"), lambda: page.evaluate(LOSE_FOCUS)),
        (lambda: page.keyboard.down("h"), lambda: page.keyboard.press("Meta")),
        (lambda: page.keyboard.down("s"), lambda: page.evaluate(HIDE)),
        # Both at once, before the firmware has had time to see the press.
        (lambda: None, lambda: page.evaluate(f"{PRESS_H}; {LOSE_FOCUS}")),
    )
    for press, interrupt in ways:
        press()
        page.wait_for_timeout(150)
        interrupt()
        page.wait_for_selector(".down", state="detached")
        for key in "hs":
            page.keyboard.up(key)
        visitor.settle()
        assert visitor.text() == table
    visitor.use("HIT")
    assert visitor.text() != table


# What each layout types with the keys that an English one calls H, S and B.
@pytest.mark.parametrize(
    "keys",
    [
        {"KeyH": "р", "KeyS": "ы", "KeyB": "и"},
        {"KeyH": "η", "KeyS": "σ", "KeyB": "β"},
        {"KeyH": "י", "KeyS": "ד", "KeyB": "נ"},
        {"KeyH": "ا", "KeyS": "س", "KeyB": "لا"},
        {"KeyJ": "h", "Semicolon": "s", "KeyN": "b", "KeyH": "d", "KeyS": "o", "KeyB": "x"},
        {"KeyO": "h", "KeyM": "s", "Comma": "b", "KeyH": "t", "KeyS": "i", "KeyB": "ç"},
    ],
    ids=["Russian", "Greek", "Hebrew", "Arabic", "Dvorak", "Turkish F"],
)
def test_the_keys_work_in_other_layouts(visit, keys):
    """The first three are HIT, STAY and both. Any others must do nothing."""
    visitor = visit()
    pressed = []
    for code, key in keys.items():
        visitor.page.evaluate(SEND_KEY, ["keydown", code, key])
        pressed.append(visitor.page.locator(".switch.down").all_text_contents())
        visitor.page.evaluate(SEND_KEY, ["keyup", code, key])
    assert pressed == [["HIT"], ["STAY"], ["HIT", "STAY"]] + [[]] * (len(keys) - 3)


def test_a_screen_reader_is_told_what_the_signs_are(visit):
    visitor = visit()
    visitor.choose("How to play")
    for _ in range(60):
        if visitor.sees("means hold"):
            break
        visitor.press("h" if list(visitor.labels()) == ["HIT"] else "s")
    assert visitor.sees("the hold sign means hold")


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_a_finger_that_just_misses_a_button_doesnt_move_the_page(visit, size):
    visitor = visit(**PHONE | {"viewport": {"width": size[0], "height": size[1]}})

    def scroll_after_drag(x, y):
        for kind, rise in (("touchStart", 0), ("touchMove", 25), ("touchMove", 50)):
            finger = {"x": x, "y": y - rise}
            visitor.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=[finger])
        visitor.touch("touchEnd")
        visitor.page.wait_for_timeout(100)
        return visitor.page.evaluate("scrollY")

    for button in ("#hit", "#stay", "#both"):
        x, y, width, height = visitor.page.locator(button).bounding_box().values()
        across, down = x + width / 2, y + height / 2
        for near in ((x - 20, down), (x + width + 20, down), (across, y - 20)):
            assert scroll_after_drag(*near) == 0, (button, near)
        assert scroll_after_drag(across, min(y + height + 20, size[1] - 1)) == 0, button
    panel = visitor.page.locator("#panel").bounding_box()
    on_the_display = scroll_after_drag(size[0] / 2, panel["y"] + 30)
    if size[0] < size[1]:
        assert on_the_display == 0
        assert scroll_after_drag(size[0] / 2, size[1] - 10) > 0
    else:
        # Sideways the handheld fills the window, so some part of it must move the page.
        assert on_the_display > 0


def test_a_challenge_in_the_address_is_read_or_refused(visit):
    visitor = visit("#challenge=0042&seed=1")
    assert (visitor.sees("Number 0042"), visitor.says()) == (True, "")
    for wrong in ("123", "12345", "abcd", "", "-123", "١٢٣٤"):
        with visitor.page.expect_event("load"):
            visitor.page.evaluate("number => { location.hash = `challenge=${number}` }", wrong)
        visitor.settle()
        assert "number has four digits" in visitor.says()
        assert visitor.sees("How to play")


def test_a_challenge_in_the_address_opens_once(visit):
    visitor = visit("#challenge=1234&seed=1")
    assert visitor.sees("1234")
    visitor.reload()
    assert visitor.sees("How to play") and visitor.page.url.endswith("#seed=1")


def test_a_challenge_in_the_address_has_the_deals_that_a_pico_has(visit):
    visitor = visit("#challenge=1234")
    pinned = [row for row in rows("challenge_deals.csv") if row["number"] == "1234"]
    assert len(pinned) == 20
    for row in pinned:
        visitor.press_until("s", lambda row=row: visitor.sees(f"ROUND {row['round']}/20"))
        first, upcard, second = row["cards"].split()[:3]
        shown = re.findall(r"^(\w+) of (\w)", visitor.text(), re.MULTILINE)
        names = [
            (rank if rank.isdigit() else rank[0]).upper() + suit.upper() for rank, suit in shown
        ]
        assert (names[0], names[-2:]) == (upcard, [first, second])


def test_a_seed_gives_the_terminals_panel(visit, tmp_path):
    visitor = visit("#seed=7")
    visitor.sit_down("Casino")
    visitor.use("HIT")
    assert visitor.pixels() == in_the_terminal(tmp_path, "--seed", 7, "--keys", visitor.presses)
    assert 500 < visitor.pixels().count(255) < 6000


def test_without_a_seed_the_deals_differ(visit):
    tables = set()
    for fragment in ("", "", "#seed=seven"):
        visitor = visit(fragment)
        assert ("isn't a whole number" in visitor.says()) == bool(fragment)
        visitor.sit_down("Classic")
        assert visitor.says() == ""
        tables.add(visitor.pixels())
    assert len(tables) == 3


@pytest.mark.parametrize("board", ["waveshare_oled_13", "gfx_pack"])
def test_another_boards_panel_is_the_terminals_too(visit, tmp_path, board):
    succeeds("build", "--page", tmp_path / "kit.html", "--board", board)
    visitor = visit(address=(tmp_path / "kit.html").as_uri())
    visitor.press("h")
    assert visitor.pixels() == in_the_terminal(tmp_path, "--board", board, "--keys", "h")


def test_the_buzzer_sounds_and_stops(visit):
    visitor = visit(script=LISTEN)
    visitor.sit_down("Classic")
    visitor.use("STAY")
    visitor.page.wait_for_function("notes.some(Boolean) && notes.at(-1) === 0")


@pytest.mark.parametrize(
    "size", [(320, 568), (568, 320), (390, 664), (844, 340), (768, 1024), (1280, 720)]
)
def test_the_handheld_fits_the_window(visit, size):
    width, height = size
    page = visit(**PHONE | {"viewport": {"width": width, "height": height}}).page
    box = page.locator("#handheld").bounding_box()
    assert 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("#hit").bounding_box()["width"] >= 70
    both, panel = page.locator("#both").bounding_box(), page.locator("#panel").bounding_box()
    assert min(both["width"], both["height"]) >= 44 and both["y"] > panel["y"] + panel["height"]
    display_pixels = page.locator("#panel").bounding_box()["width"] * 3 / 128
    assert display_pixels == pytest.approx(round(display_pixels), abs=0.01)


def test_a_wheel_outside_the_checkout_builds_a_page_that_plays(visit, tmp_path):
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(install_wheel(tmp_path))}}
    succeeds("build", "--page", "wheel.html", **outside)
    visitor = visit(address=(tmp_path / "wheel.html").as_uri())
    visitor.sit_down("Casino")
    assert visitor.sees("face-down card")


def test_the_picture_in_the_docs(visit, request):
    """Taken only with --record, since fonts differ from one computer to the next."""
    visitor = visit("#seed=8", viewport={"width": 1120, "height": 680})
    visitor.sit_down("Casino")
    assert visitor.sees("face-down card")
    if request.config.getoption("record"):
        visitor.page.locator("#table").screenshot(path=ROOT / "docs" / "page.jpg", quality=88)


@pytest.mark.parametrize(("held_ms", "bet"), [(0, "20"), (100, "20"), (700, "10")])
def test_a_press_keeps_its_length_when_the_browser_gives_no_frames(visit, held_ms, bet):
    """On the bet, a tap of HIT goes up and a hold goes down."""
    visitor = visit(prepare=lambda page: page.clock.install())
    visitor.choose("Casino")
    page = visitor.page
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.keyboard.down("h")
    page.clock.fast_forward(held_ms)
    page.keyboard.up("h")
    page.clock.fast_forward(2000)
    page.clock.run_for(1000)
    assert visitor.selected() == bet
