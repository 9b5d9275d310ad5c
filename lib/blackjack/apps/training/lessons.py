"""The words of the course, a page at a time. After ">" comes an example, with ranks as cards."""

from micropython import const

from ...core.cards import RANK_NAMES
from ...ui.canvas import WIDTH, Canvas, line_y
from ...ui.font import TEXT
from ...ui.table.cards import paint_tile
from ...ui.widgets.pages import page_number, turn_pages
from .activity import Activity

LESSONS = {
    "hard": (
        "A hand is hard if no ace in it counts as 11. Look at its total and at the dealer's card.\n"
        "> 10 6 is hard 16",
        "These dealer cards are weak:\n> 2 3 4 5 6\nWith them, the dealer goes over 21 very often.",
        '"Against 6" means that the dealer shows a 6.\nThe short form is "v 6".',
        "17 or more: stay.\n13 to 16: stay against a weak card. If not, hit.\n"
        "> 10 4 against 6 → stay",
        "12: stay against 4, 5 or 6.\nIf not, hit.\n11 or less: never stay.\n"
        "> 10 2 against 3 → hit",
        "Hold HIT to double:\n11 against 2 to 10,\n10 against 2 to 9,\n9 against 3 to 6.",
        "You can double only on two cards. With more, hit instead.\n"
        "> 6 5 against 4 → double\n> 2 4 5 against 4 → hit",
        "Other table rules change a few plays. The chart and the drill use your own rules.",
    ),
    "soft": (
        "A hand is soft if an ace in it counts as 11. A hit is safe: the ace can count as 1.\n"
        "> A 6 is soft 17",
        "Soft 17 or less: never stay.\nSoft 19 or more: stay.\n"
        "> A 6 against 7 → hit\n> A 8 against 10 → stay",
        "Soft 18:\nstay against 2, 7 or 8,\nhit against 9, 10 or ace.\n> A 7 against 9 → hit",
        "Double these soft hands:\n13 and 14 against 5 or 6,\n15 and 16 against 4 to 6,\n"
        "17 and 18 against 3 to 6.",
        "You can double only on two cards. With more, hit instead, but stay on soft 18.\n"
        "> A 3 4 against 5 → stay",
        "Other table rules change a few plays. The chart and the drill use your own rules.",
    ),
    "pair": (
        "Hold STAY to split a pair into two hands, each with a bet.\nSplit aces, and split 8s.\n"
        "> 8 8 against 9 → split",
        "Never split 5s or tens: 10 and 20 are good totals.\n"
        "> 5 5 against 6 → double\n> K Q against 6 → stay",
        "Split these pairs:\n2s, 3s and 7s against 2 to 7,\n6s against 2 to 6,\n4s against 5 or 6.",
        "Split 9s against 2 to 9, but stay against 7: the dealer then often ends on only 17.\n"
        "> 9 9 against 7 → stay",
        "Other table rules change a few plays. The chart and the drill use your own rules.",
    ),
    "surrender": (
        "To surrender is to give up your first two cards. You lose only half of your bet.",
        "To do it, press both buttons. Then choose Surrender, at the end of the menu.",
        "Surrender these hard totals:\n16 against 9, 10 or ace,\n15 against 10.\n"
        "Your chart may differ a little.",
        "Insurance is an extra bet. It wins if the dealer shows an ace, and has a ten with it.\n"
        "It pays 2 to 1.",
        "It is a good bet only if over a third of the cards are tens.\n"
        "Only 4 in 13 are, so say no.",
        '"Even money" is insurance when you have a blackjack. Say no to that too.',
    ),
    "count": (
        "The shoe holds the cards that are not dealt yet. Counting tells you if they are good.",
        "Tens and aces in the shoe are good for you: they make blackjacks. Small cards are good "
        "for the dealer.",
        "Count each card that you see:\n> 2 3 4 5 6 add one\n> 7 8 9 no change\n"
        "> 10 J Q K A subtract one",
        "The total is the running count, or RC. It starts from 0 after each shuffle.",
        "A high count means that many small cards are gone. So more tens and aces are left.",
        "It is faster to count two cards at a time.\n> K 5 together are 0\n> 3 6 together are +2",
    ),
    "decks": (
        "A count of +6 is strong with one deck left, but weak with six. So you need the count for "
        "each deck.",
        "Estimate the used cards, to the nearest half deck.\nIf 2 of 6 decks are used,\n"
        "4 decks are left.",
        "Divide the running count by the decks left. That is the true count, or TC.\n"
        "+6 with 2 decks left is +3.",
        "Round to the lower number:\n+7 with 2 decks left is +3.\n+1 with 2 decks left is 0.\n"
        "-1 with 2 decks left is -1.",
        "Halves work the same way:\n+6 with 1.5 decks left is +4.\n+2 with 0.5 decks left is +4.",
    ),
    "bets": (
        "The higher the true count, the better for you. From about +2, you win on average.",
        "One unit is the table's smallest bet. If the true count is below +2, bet 1 unit.\n"
        "Most rounds are like that.",
        "True count +2: bet 2 units.\nTrue count +3: bet 4 units.\nTrue count +4: bet 6 units.\n"
        "+5 or more: bet 8 units.",
        "The rule: subtract 1 from the true count, then multiply by 2.\n"
        "At +4, (4 - 1) x 2 = 6 units.\nNever bet more than 8 units.",
        "Your advantage is small. Even a perfect counter often loses for a long time.",
    ),
    "index": (
        "The true count changes a few plays. Each has a number, its index. Make the play at that "
        "true count or above.",
        "Insurance matters most.\nTake it at +3 or above.\n"
        "With one or two decks, take it at +2 or above.",
        "An example, with six decks:\n> 10 3 against 2\nAt -1 or above, stay.\nBelow -1, hit.",
        "If you can surrender, decide that first. The list in this step has every index for your "
        "own table's rules.",
    ),
    "exam": (
        "You play a whole shoe, with four other players and no hints. If the shoe is short, you "
        "play more than one.",
        "Count every card, from all the hands. They are shown together before your turn.",
        "Bet by the true count, with a unit of ◎10. Use the index plays. The cards are arranged "
        "so that the count gets high.",
        "Sometimes you are asked for the running count. Then you see the right one, as RC, and "
        "give the true count.",
        "You get your score at the end. Your own chips are not used.",
    ),
}
_EXAMPLE = "> "
_TILE_STEP = const(10)
_SPACE = const(3)


class Lesson(Activity):
    async def run(self) -> None:
        pages = LESSONS[self.topic]

        def draw(canvas: Canvas, page: int) -> None:
            canvas.heading(self.title, page_number(page, len(pages)))
            for number, line in enumerate(TEXT.wrap(pages[page], WIDTH)):
                if line.startswith(_EXAMPLE):
                    _draw_example(canvas, line[len(_EXAMPLE) :], line_y(number))
                else:
                    canvas.text(line, 0, line_y(number))

        await turn_pages(draw, len(pages))


def _draw_example(canvas: Canvas, line: str, y: int) -> None:
    x = 0
    for word in line.split():
        if word in RANK_NAMES:
            canvas.drawn.append(RANK_NAMES.index(word))
            paint_tile(canvas, RANK_NAMES.index(word), x, y, _TILE_STEP)
            x += _TILE_STEP
        else:
            x += canvas.text(word, x + _SPACE - 1, y) + _SPACE + 2
