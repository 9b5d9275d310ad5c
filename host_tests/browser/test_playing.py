"""The handheld in the page: its buttons, its panel, its buzzer and its words."""

import os

import pytest
from PIL import Image, ImageOps

from .conftest import PHONE
from support import ROOT, install_wheel, succeeds

pytestmark = pytest.mark.browser

RESULTS = ("win", "lose", "push", "bust")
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


def test_a_lost_focus_or_a_cancelled_touch_leaves_no_button_down(visit):
    visitor = visit(**PHONE)
    for press, interrupt in (
        (lambda: visitor.touch("touchStart", "#hit"), lambda: visitor.touch("touchCancel")),
        (
            lambda: visitor.page.keyboard.down("h"),
            lambda: visitor.page.evaluate("dispatchEvent(new Event('blur'))"),
        ),
    ):
        press()
        visitor.page.wait_for_selector("#hit.down")
        interrupt()
        visitor.page.wait_for_selector(".down", state="detached")
        visitor.settle()
        # With HIT still down, this would be a chord, and choose nothing.
        before = visitor.text()
        visitor.by_mouse("s")
        visitor.settle()
        assert visitor.text() != before
        visitor.reload()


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
        visitor.sit_down("Classic")
        tables.add(visitor.pixels())
    assert len(tables) == 3
    assert "isn't a whole number" in visitor.page.text_content("#message")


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


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (844, 340), (768, 1024), (1280, 720)])
def test_the_handheld_fits_the_window(visit, size):
    width, height = size
    page = visit(**PHONE | {"viewport": {"width": width, "height": height}}).page
    box = page.locator("#handheld").bounding_box()
    assert 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("#hit").bounding_box()["width"] >= 70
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
