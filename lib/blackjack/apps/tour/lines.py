"""What each rival says. A form feed starts a new bubble."""

ROOM, GREETING, BEATEN, LESSON, TOAST = range(5)


def line(stop: int, occasion: int) -> str:
    """The greeting gives away how they bet, and the lesson how to beat that."""
    return (
        (
            "Kitchen table",
            "Sit down, dear. I only ever bet 20, and I never risk going bust.",
            "Oh, well played, dear! Now go and see the world. Take a coat.",
            "Have a biscuit. When you're behind, bet more than the gap.\f"
            "Then one win puts you in front, and you can bet small like me.",
            "I taught you all you know, dear. Are you eating properly?",
        ),
        (
            "Street cafe",
            "(Mimi mirrors your every move. What you bet, she bets.)",
            "(Mimi weeps, dries her eyes, and hands you an invisible rose.)",
            "(She holds up a card: TWO HANDS OFTEN WIN OR LOSE TOGETHER.)\f"
            "(It turns over: TO CATCH UP, BET BIG WHEN I HAVE BET FIRST.)",
            "(Mimi takes a deep breath.)\nBRAVO!",
        ),
        (
            "Arcade",
            "HELLO, HUMAN. I BET 100. I PLAY THE CHART. I DO NOT BLINK.",
            "ERROR 21: DEFEAT. PLEASE TURN ME OFF AND ON AGAIN.",
            "TIP: WHEN YOU LEAD, BET WHAT I BET.\fIF WE BOTH WIN OR BOTH LOSE, YOU STILL LEAD.",
            "I HAVE SAVED THIS DAY TO FLASH. TWICE.",
        ),
        (
            "Saloon",
            "Howdy! I bet 300 a hand, and I hit till 17, same as the dealer.",
            "Well, dang. There goes the ranch. And the horse.",
            "Yee-haw! Free advice: when I bet big, you bet small.\f"
            "I lose more hands than I win. Let the dealer do your work.",
            "Fastest chips in the West. I'm naming my next horse after you.",
        ),
        (
            "Riverboat",
            "Calm water for seven rounds, matey. Then I bring the storm.",
            "Sunk, by thunder! I'll put you ashore at the Baron's door.",
            "Har! The last three rounds decide it. Save your chips for them.\f"
            "If you lead then, bet big with me, so my wins can't pass you.",
            "Three cheers! They'll sing of this all down the river.",
        ),
        (
            "Grand casino",
            "So you are the one. I watch the lead, and I never lose. Shall we?",
            "Impossible! My monocle! The cup... the cup is yours.",
            "Naturally. Yet you bet after me in the last round. Use that.\f"
            "Behind? Bet my bet, plus the gap, plus 10. Then win with me.",
            "Forty years I kept that cup. Do polish it on Sundays.",
        ),
    )[stop][occasion]
