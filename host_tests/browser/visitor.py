"""Someone at the page, who finds the way by the words that a screen reader would say."""

import re

GESTURES = {"Tap HIT": "h", "Tap STAY": "s", "Hold HIT": "H", "Hold STAY": "S", "Both": "b"}
HOLD_MS = 750
_MOST_PRESSES = 30
_PIXELS = """() => {
  const { data } = document.getElementById("panel").getContext("2d").getImageData(0, 0, 128, 64);
  return Array.from(data.filter((_, at) => at % 4 === 3));
}"""


class Visitor:
    """`presses` is every gesture made so far, as `play --keys` takes them."""

    def __init__(self, page):
        self.page = page
        self.presses = ""
        self.errors = []
        self.gesture = self.by_keys
        self._devtools = page.context.new_cdp_session(page)
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_error)

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def devtools(self, command, **arguments):
        return self._devtools.send(command, arguments)

    def settle(self):
        self.page.wait_for_selector(
            "#screen-text[data-ready], #stopped:not([hidden])", state="attached"
        )
        assert self.errors == []

    def reload(self):
        self.page.reload()
        self.settle()

    def text(self):
        return self.page.text_content("#screen-text")

    def sees(self, words):
        return words.lower() in self.text().lower()

    def labels(self):
        """For each label on offer, its key."""
        lines = (line.partition(": ") for line in self.text().splitlines())
        return {label: GESTURES[name] for name, _, label in lines if name in GESTURES}

    def selected(self):
        found = re.match("Selected: (.*)", self.text())
        return found[1].lower() if found else ""

    def pixels(self):
        """A byte for each of the panel's pixels, row by row: 255 if it is lit."""
        return bytes(self.page.evaluate(_PIXELS))

    def buttons_down(self):
        return self.page.locator(".switch.down").count()

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def by_keys(self, key):
        self.page.keyboard.press(key.lower(), delay=HOLD_MS * key.isupper())

    def by_mouse(self, key):
        button = {"h": "#hit", "s": "#stay", "b": "#both"}[key.lower()]
        self.page.click(button, delay=HOLD_MS * key.isupper())

    def by_touch(self, key):
        if key == "b":
            # One finger lands before the other.
            self.touch("touchStart", "#stay")
            self.touch("touchStart", "#stay", "#hit")
        else:
            self.touch("touchStart", "#hit" if key in "hH" else "#stay")
        self.page.wait_for_timeout(HOLD_MS * key.isupper())
        self.touch("touchEnd")

    def by_screen_reader(self, key):
        """Which clicks a button, with no press or release."""
        name = {"h": "HIT", "s": "STAY", "b": "BOTH", "H": "Hold HIT", "S": "Hold STAY"}[key]
        self.page.get_by_role("button", name=name, exact=True).dispatch_event("click")
        self.page.wait_for_selector(".down", state="detached")

    def says(self):
        """The page's own notes, by the handheld."""
        return self.page.inner_text("#notes")

    def has_in_view(self, part):
        box, window = self.page.locator(part).bounding_box(), self.page.viewport_size
        return 0 <= box["y"] <= window["height"] - box["height"]

    def touch(self, kind, *buttons):
        boxes = [self.page.locator(button).bounding_box() for button in buttons]
        fingers = [
            {"id": number, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            for number, box in enumerate(boxes)
        ]
        self.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)

    def press(self, key):
        self.presses += key
        self.gesture(key)
        self.settle()

    def use(self, label):
        assert label in self.labels(), self.text()
        self.press(self.labels()[label])

    def press_until(self, key, is_there):
        for _ in range(_MOST_PRESSES):
            if is_there():
                return
            self.press(key)
        raise AssertionError(f"still at {self.text()!r}")

    def point_at(self, item):
        self.press_until("h", lambda: item.lower() in self.selected())

    def choose(self, item):
        self.point_at(item)
        self.press("s")

    def has_the_turn(self):
        return {"HIT", "STAY"} <= self.labels().keys()

    def sit_down(self, game):
        """From the title to the first choice of hit or stay. STAY alone always moves a game on."""
        self.choose(game)
        self.press_until("s", self.has_the_turn)
