"""The words of the course: for each topic, its pages. A page holds four lines."""

LESSONS = {
    "hard": (
        "A hard hand has no ace that counts 11. Play it by its total and the dealer's card.",
        "2 to 6 are weak cards: the dealer busts about 4 times in 10. 7 to ace are strong.",
        "17 or more: stay.\n13 to 16: stay against a weak card, and hit against a strong one.",
        "12 stays only against 4, 5 and 6. On 11 or less no card can bust you, so never stay.",
        "Double 10 or 11 when it beats the dealer's card, and 9 against 3 to 6. Hold ⤓ HIT to double.",
        "A few plays change with the rules. The chart and the drill follow your own table's.",
    ),
    "soft": (
        "A soft hand has an ace that counts 11. One more card can't bust it: the ace drops to 1.",
        "So never stay on soft 17 or less. Stay on soft 19 or more.",
        "Soft 18 is the tricky one. Stay against 2, 7 and 8. Hit against 9, 10 and ace.",
        "Double against weak cards:\n13 and 14 against 5 or 6,\n15 and 16 against 4 to 6,\n17 and 18 against 3 to 6.",
        "With three cards you can't double. Then hit, but stay on soft 18.",
    ),
    "pair": (
        "A pair can be split into two hands, for a second bet. Hold ⤓ STAY to split.",
        "Split aces and 8s. Never split 5s or tens: 10 and 20 are too good to break up.",
        "Split 2s, 3s and 7s against 2 to 7, 6s against 2 to 6, and 4s only against 5 or 6.",
        "Split 9s against 2 to 9, but not 7: your 18 beats the 17 that a 7 often makes.",
        "With no double after split, or no hole card, split less often. See the chart.",
    ),
    "surrender": (
        "Surrender gives up half your bet, as your first play. It is in the table menu.",
        "It pays only if playing on would lose more than half: 16 against 9, 10 or ace, and 15 against 10.",
        "Insurance is a side bet that the dealer has a ten under an ace. It pays 2 to 1.",
        "That needs over a third of the cards to be tens, and only 4 in 13 are. Say no, even to even money.",
    ),
    "count": (
        "Tens and aces help you: more blackjacks, and more dealer busts. Small cards help the dealer.",
        "So count the cards that go.\n2 to 6: add 1\n7, 8 and 9: nothing\nTens and aces: take 1",
        "That is the running count. It starts at 0 with each shuffle. High means that good cards are left.",
        "Take cards two at a time: a king and a 5 cancel out. To pass, count a whole deck against the clock.",
    ),
    "decks": (
        "+6 means a lot with one deck left, and little with six. What matters is the count for each deck.",
        "Judge the discards to the nearest half deck. What isn't there is still in the shoe.",
        "The true count is the running count over the decks left. +7 with 2 decks left is +3.",
        "Always round down. So -1 with 2 decks left is -1, and +1 is 0.",
    ),
    "bets": (
        "Each point of true count is worth about half a percent to you. By +2 you have the edge.",
        "Until then bet one unit, the least that the table takes. Most rounds are like that.",
        "From +2, take 1 from the true count and double it:\n+2: 2 units   +3: 4 units\n+4: 6 units   +5: 8 units",
        "Stop at 8 units. The edge is small, and even a perfect counter has long losing runs.",
    ),
    "index": (
        "The count changes a few plays. Each has an index: make the play at that true count or above.",
        "The best is insurance: take it at +3. Next, stay on 16 against 10 at 0 or above.",
        "Some run the other way. 13 against 2 stays at -1 or above, so below that you hit.",
        "Decide on surrender first. Insurance aside, these are for four decks or more, with a peek.",
    ),
    "exam": (
        "One whole shoe, at a table of five. No hints, and no count on the screen.",
        "Count every card, bet by the true count, and make the index plays. You will be asked the count.",
        "Every bet, play and count is marked, but you hear nothing until the end. The chips aren't your own.",
    ),
}
