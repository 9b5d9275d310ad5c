import shutil

import pytest

from .visitor import Visitor
from support import succeeds

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}


def program():
    found = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    return found or pytest.skip("no chromium on PATH: install it (apt install chromium)")


@pytest.fixture(scope="session")
def chromium():
    executable = program()
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def page_file(chromium, tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "blackjack.html"
    succeeds("build", "--page", path)
    return path


@pytest.fixture
def visit(chromium, page_file):
    """Opens the page from disk, offline, in a new browser profile or `beside` another visitor.

    `script` runs before the page's own, and `prepare` is given the tab before it opens anything.
    The test fails if the page reports any error.
    """
    contexts, visitors = [], []

    def visit(
        fragment="#seed=1",
        address=None,
        script=None,
        prepare=None,
        beside=None,
        wait=True,
        **device,
    ):
        if not beside:
            contexts.append(chromium.new_context(**{"offline": True, **device}))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        visitors.append(Visitor(page))
        if script:
            page.add_init_script(script)
        if prepare:
            prepare(page)
        page.goto((address or page_file.as_uri()) + fragment)
        if wait:
            visitors[-1].settle()
        return visitors[-1]

    yield visit
    for context in contexts:
        context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
