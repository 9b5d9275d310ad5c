"""The house edge against the chart, off the top of a fresh shoe.

Each rule's effect hardly depends on the others, so they are simply added up. The figures are
fitted to an exact calculation of all 360 tables, and are within 0.015 points of each.
"""

from ...options import Rules

_DECKS = (1, 2, 4, 6, 8)


def house_edge(rules: Rules) -> int:
    """In thousandths of a percent of the first bet. Below 0, the player has the edge."""
    effects = (
        (True, (-143, 192, 353, 406, 432)),
        (rules.hits_soft_17, (199, 209, 217, 220, 221)),
        (rules.double_on == "9-11", (145, 113, 101, 97, 96)),
        (rules.double_on == "10-11", (285, 221, 195, 187, 183)),
        (not rules.double_after_split, (130, 133, 134, 134, 134)),
        (rules.resplit_aces, (-31, -52, -63, -67, -69)),
        (rules.surrender, (-15, -47, -66, -73, -76)),
        (rules.surrender and rules.hits_soft_17, (-17, -18, -16, -16, -15)),
        (not rules.hole_card, (114, 112, 113, 114, 114)),
        (rules.pays_6_to_5, (1395, 1373, 1363, 1360, 1358)),
    )
    column = _DECKS.index(rules.decks)
    return sum(by_decks[column] for applies, by_decks in effects if applies)


def edge_in_words(rules: Rules) -> str:
    """To a tenth of a point: "0.3%", or "-0.2%"."""
    tenths = (house_edge(rules) + 50) // 100
    return f"{'-' if tenths < 0 else ''}{abs(tenths) // 10}.{abs(tenths) % 10}%"
