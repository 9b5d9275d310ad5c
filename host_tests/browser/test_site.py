"""The site, from a plain web server."""

import io
import os
import shutil
import time

import pytest
from PIL import Image

from blackjack_tools.install import stock
from blackjack_tools.page import site
from tools.test_image import firmware

from .conftest import program
from .host import Host
from .visitor import Visitor

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    firmwares = {}
    for model in ("pico", "pico-w"):
        path = tmp_path_factory.mktemp(model) / f"{model}.uf2"
        path.write_bytes(firmware(stock.MODELS[model]))
        firmwares |= site.find_firmwares(path, None)
    return site.render(None, firmwares)


@pytest.fixture
def host(tmp_path, files):
    host = Host(tmp_path, files)
    yield host
    host.stop()


def visit_once(visit, host):
    visitor = visit(address=host.address, offline=False)
    visitor.page.wait_for_selector("#offline:has-text('now works offline')")
    return visitor


def test_a_kit_and_a_pico_lead_to_their_wiring_and_their_image(visit, host, files):
    page = visit_once(visit, host).page
    assert "GP16 (pin 21), through a 220 Ω resistor" in page.inner_text(".kit:visible")
    page.get_by_label("Your kit").select_option("waveshare_oled_13")
    assert page.locator("#model option").all_text_contents() == ["Pico", "Pico W"]
    page.get_by_label("Its board").select_option(label="Pico W")
    picture = page.locator(".kit:visible img")
    picture.scroll_into_view_if_needed()
    picture.evaluate("image => image.decode()")
    assert "GP17 (pin 22)" in page.inner_text(".kit:visible")
    with page.expect_download() as started:
        page.click("#image")
    built = files["images/new-pico-only-blackjack-waveshare_oled_13-pico-w.uf2"]
    assert started.value.path().read_bytes() == built

    page.get_by_label("Your kit").select_option("macropad")
    assert not page.is_visible("#image")
    assert "no one-file UF2 for it" in page.inner_text(".kit:visible")


def test_the_official_micropython_is_offered_as_it_is(visit, host):
    page = visit_once(visit, host).page
    with page.expect_download() as started:
        page.locator("#your-pico").get_by_role("link", name="Pico W").click()
    assert started.value.path().read_bytes() == firmware(stock.MODELS["pico-w"])


def test_a_link_to_a_part_of_the_page_goes_there(visit, host):
    visitor = visit_once(visit, host)
    visitor.press("h")
    screen = visitor.text()
    visitor.page.get_by_role("link", name="Your Pico").click()
    visitor.page.wait_for_timeout(500)
    assert visitor.has_in_view("#install-or-update") and visitor.text() == screen


def test_keys_change_nothing_that_is_out_of_sight(visit, host):
    visitor = visit_once(visit, host)
    page, title = visitor.page, visitor.text()
    page.focus("#kit")
    page.keyboard.press("ArrowDown")
    kit = page.input_value("#kit")
    assert kit != "breadboard"
    page.evaluate("scrollTo(0, 0)")
    visitor.press("h")
    page.keyboard.press("ArrowDown")
    assert visitor.text() != title and page.input_value("#kit") == kit

    screen = visitor.text()
    page.focus("#stay")
    for key in ("s", "Enter"):
        page.locator("footer").scroll_into_view_if_needed()
        page.keyboard.press(key)
        visitor.settle()
        assert visitor.text() == screen and visitor.has_in_view("#handheld")


def test_a_hosts_holding_page_replaces_nothing_that_is_stored(visit, host):
    visitor = visit_once(visit, host)
    host.hold()
    for change in (lambda: None, host.stop):
        change()
        visitor.reload()
        assert visitor.page.title() == "Pico Blackjack"
        picture = visitor.page.locator(".kit:visible img")
        picture.scroll_into_view_if_needed()
        picture.evaluate("image => image.decode()")


def test_after_back_or_a_reload_the_lists_the_picture_and_the_image_agree(visit, host):
    page = visit_once(visit, host).page
    page.get_by_label("Your kit").select_option("gfx_pack")
    page.get_by_label("Its board").select_option(label="Pico W")
    page.click(".kit:visible img")
    page.wait_for_url("**/gfx_pack.svg")
    for come_back in (page.go_back, page.reload):
        come_back()
        assert page.input_value("#kit") == "gfx_pack"
        assert page.get_attribute(".kit:visible img", "src") == "wiring/gfx_pack.svg"
        assert "A is HIT and E is STAY" in page.inner_text(".kit:visible")
        assert (
            page.get_attribute("#image", "href")
            == "images/new-pico-only-blackjack-gfx_pack-pico-w.uf2"
        )


def test_chromium_would_install_it(chromium, host, files, tmp_path):
    # No app can be installed in the private windows that the other tests use.
    with chromium.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=program()
    ) as context:
        visitor = Visitor(context.new_page())
        visitor.page.goto(host.address)
        visitor.settle()
        assert visitor.devtools("Page.getAppManifest")["errors"] == []
        assert visitor.devtools("Page.getInstallabilityErrors")["installabilityErrors"] == []
        icon = visitor.page.get_attribute("[rel=apple-touch-icon]", "href")
    assert Image.open(io.BytesIO(files[icon])).size == (180, 180)


def test_after_one_visit_it_plays_with_the_network_off(visit, host):
    first = visit_once(visit, host)
    host.stop()
    first.page.context.set_offline(True)
    for address in (host.address, f"{host.address}index.html?from=a-friend"):
        visitor = visit(address=address, beside=first, wait=False)
        visitor.page.click("#play-here")
        visitor.settle()
        visitor.sit_down("Casino")
    visitor.page.get_by_label("Your kit").select_option("picobox")
    picture = visitor.page.locator(".kit:visible img")
    picture.scroll_into_view_if_needed()
    picture.evaluate("image => image.decode()")
    assert "now works offline" in visitor.page.text_content("#offline")


def test_a_new_version_is_picked_up_with_the_saves_and_a_missing_one_is_not(visit, host, files):
    visitor = visit_once(visit, host)
    visitor.sit_down("Casino")
    table, page = visitor.text(), host.folder / "index.html"
    page.write_bytes(files["index.html"].replace(b"<title>", b"<title>New "))
    # This server tells versions apart by their time, in whole seconds.
    os.utime(page, (time.time() + 2,) * 2)
    for change in (lambda: None, lambda: shutil.rmtree(host.folder), host.stop):
        change()
        visitor.reload()
        assert visitor.page.title() == "New Pico Blackjack"
    visitor.sit_down("Casino")
    assert visitor.text() == table
