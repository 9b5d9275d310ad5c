"""Takes the course knowing only what the screen shows: its chart, its list and its cards."""

from pupil import Pupil

TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1)
UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
_LETTERS = {"H": "hit", "S": "stay", "D": "double", "P": "split", "R": "surrender"}


def count_of(cards):
    return sum(TAGS[card % 13] for card in cards if card >= 0)


def value_of(card):
    return min(10, card % 13 + 1)


def bet_at(true):
    return {2: 20, 3: 40, 4: 60}.get(true, 10 if true < 2 else 80)


def halves_in_tray(canvas, decks):
    """By eye: how much of the tray's 89 columns the discards leave empty."""
    filled = sum(canvas.frame.pixel(x, 47) for x in range(37, 126))
    return round(2 * decks * (89 - filled) / 89)


def _named(word):
    return 1 if word == "A" else int(word)


class Student(Pupil):
    def __init__(self, seed=1, **settings):
        super().__init__(seed, **settings)
        self.chart, self.indices = {}, {}
        # Each is taken when its words are first on the screen.
        self.pictures = {}

    def open_step(self, title, *rows):
        self.choose("Training", "Course", title, *rows)
        return self

    def wait(self):
        super().wait()
        for words in [words for words in self.pictures if self.sees(words)][:1]:
            self.look(self.pictures.pop(words))

    def pages(self, picture="", of_page=1):
        """The text of each page, up to the last, which is left on the screen."""
        pages = []
        while True:
            self.wait()
            pages.append(self.text())
            self.look(picture if len(pages) == of_page else "")
            if self.labels()["s"] != "MORE":
                return pages
            self.use("MORE")

    def start_drill(self, row="Drill", picture=""):
        self.choose(row)
        text = " ".join(self.pages(picture))
        self.may_surrender = "choose Surrender" in text
        self.use("START")
        return text

    def read_chart(self, picture=""):
        self.choose("Chart")
        self.chart = {}
        for page in self.pages(picture, 4):
            words = page.replace(" s", "s").replace(" p", "p").split()
            for at in range(11, len(words) if words[0] in ("hard", "soft", "pair") else 0, 11):
                self.chart[words[0], words[at]] = dict(zip(UPCARDS, words[at + 1 : at + 11]))
        self.use("OK")

    def read_indices(self, picture=""):
        self.choose("The list")
        for page in self.pages(picture):
            words = page.split("above")[1].split()
            for at in range(0, len(words), 5):
                hand, _, upcard, index, play = words[at : at + 5]
                self.indices[hand, _named(upcard), play] = int(index)
        self.use("OK")

    def hand(self):
        """The dealer's card and the player's, as values."""
        upcard, *cards = [value_of(card) for card in self.cards() if card >= 0]
        return upcard, cards

    def best_play(self, true=None):
        """By the chart, and by the list too if there is a true count."""
        (upcard, cards), labels = self.hand(), self.labels()
        if labels["s"] == "NO":
            insures = true is not None and true >= self.indices["Any", 1, "insure"]
            return "insure" if insures else "decline"
        is_open = [label.lower() for label in labels.values()]
        if self.may_surrender and len(cards) == 2 and not self.sees("Hand "):
            is_open.append("surrender")
        is_soft = 1 in cards and sum(cards) <= 11
        total = sum(cards) + (10 if is_soft else 0)
        row = "4-7" if total <= 7 else "18+" if total >= 18 and not is_soft else str(total)
        rows = [("soft" if is_soft else "hard", row)]
        if len(cards) == 2 and cards[0] == cards[1]:
            rows.insert(0, ("pair", ("A" if is_soft else str(cards[0])) + "'S"))
        codes = [self.chart[row][upcard] for row in rows if row in self.chart]
        codes = [code for code in codes if code != "P" or "split" in is_open]
        play = [_LETTERS[each] for each in codes[0].upper() + "HS" if _LETTERS[each] in is_open][0]
        if true is None or is_soft or codes[0] != codes[-1]:
            return play
        for other in ("surrender", "stay", "double", "split"):
            index = self.indices.get(("10,10" if total == 20 else str(total), upcard, other))
            if index is not None and other in is_open:
                if play == "surrender" != other:
                    break
                if true >= index:
                    return other
                play = "stay" if other == "split" else "hit"
        return play

    def count_passing_cards(self, key=""):
        while not self.cards():
            self.run(100)
        count = self.number_after("From ")
        while shown := self.cards():
            self.wait()
            count += count_of(shown)
            if key:
                self.use(key)
            while self.cards() == shown:
                self.run(100)
        return count

    def best_answer(self):
        """To any drill's question."""
        self.wait()
        if self.sees("From "):
            return self.count_passing_cards()
        if self.sees("Decks left?"):
            return halves_in_tray(self.game.canvas, self.number_after("USED OF ")) / 2
        if self.sees("True count?"):
            halves = int(2 * float(self.text().split("Decks left ")[1].split()[0]))
            return 2 * self.number_after("Running ") // halves
        true = self.number_after("True count ") if self.sees("True count") else None
        return bet_at(true) if self.sees("Your bet?") else self.best_play(true)

    def give(self, answer):
        (self.play if isinstance(answer, str) else self.dial)(answer)

    def answer_rightly(self, questions):
        for _ in range(questions):
            answer = self.best_answer()
            self.give(answer)
            assert self.sees("Right"), f"{answer}: {self.text()}"

    def answer_wrongly(self):
        """Stops on the page that gives the reason, and returns the right answer."""
        right = self.best_answer()
        wrong = {"hit": "stay", "decline": "insure", "insure": "decline"}.get(right, "hit")
        if not isinstance(right, str):
            wrong = (right % 80 + 10) if self.sees("Your bet?") else right + 1
        self.give(wrong)
        self.wait()
        return right

    def count_a_deck(self, error=0):
        self.wait()
        self.use("GO")
        self.dial(self.count_passing_cards("NEXT") + error)

    def true_count(self, running, x, y):
        """By the gauge whose top left is given, to the nearest half deck."""
        decks, pixel = self.settings.decks, self.game.canvas.frame.pixel
        lit = [column for column in range(33) if pixel(x + column, y)]
        halves = max(1, round(2 * (33 - lit[0]) / (33 // decks))) if lit else 1
        return 2 * running // halves

    def take_the_exam(self, change=lambda part, answer: answer):
        """Up to its report. `change` may spoil an answer. Returns how many rounds it had."""
        self.start_drill("Take the exam")
        before = others = rounds = 0
        while True:
            while self.game.busy or not self.labels():
                before = 0 if self.sees("Count from 0") else before
                self.run(100)
            self.wait()
            stay = self.labels()["s"]
            if self.sees("Running count?"):
                self.dial(change("running", before))
            elif self.sees("True count?"):
                self.dial(change("true", self.true_count(self.number_after("RC "), 70, 48)))
            elif self.sees("Your bet?"):
                self.dial(change("bet", bet_at(self.true_count(before, 70, 48))))
                others, rounds = None, rounds + 1
            elif self.sees("back in the shoe"):
                before = 0
                told = self.number_after("Count: ")
                self.pages()
                self.use("OK")
                self.wait()
                if self.sees("All hands"):
                    assert told == count_of(self.cards())
            elif self.sees("All hands"):
                others = self._count_rows("Seat")
                self.use("GO ON")
            elif stay in ("GO ON", "REPORT", "MORE"):
                before += others + self._count_rows("")
                if self.labels()["s"] == "REPORT":
                    self.use("REPORT")
                    self.wait()
                    return rounds
                self.use("GO ON")
            else:
                own = count_of(self.cards())
                if self.sees("Hand "):
                    self.use("MENU")
                    self.choose("All hands")
                    own = self._count_rows("") - others
                    self.use("OK")
                true = self.true_count(before + others + own, 95, 9)
                self.play(change("play", self.best_play(true)))

    def _count_rows(self, name):
        """The cards on these pages in the rows that have that name."""
        count, row = 0, ""
        # Each page of a split's result shows the dealer again.
        is_first_page = True
        while True:
            for part in self.game.canvas.drawn:
                if isinstance(part, int):
                    is_again = row == "DEALER" and not is_first_page
                    count += count_of([part]) if name in row and not is_again else 0
                elif part == "DEALER" or any(word in part for word in ("Seat", "You", "Dealer")):
                    row = part
                elif row == "DEALER" and " " in part:
                    row = "You"
            if self.labels()["s"] != "MORE":
                return count
            self.use("MORE")
            is_first_page = False
