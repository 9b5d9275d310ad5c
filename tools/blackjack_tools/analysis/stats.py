"""Each player's chips, record and training, read by the device's own code. Nothing is written."""

import random
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, NoReturn

from blackjack.core.badges import BADGES, earned
from blackjack.core.cards import Hand
from blackjack.core.player import RIVAL_NAMES, Tally
from blackjack.options import OPTIONS, RULES, Option, Rules
from blackjack.saves import Profile
from blackjack.saves.match import open_match
from blackjack.saves.progress import open_progress
from blackjack.saves.table import open_table

from ..errors import UserError, warn
from .notation import names

_HEADINGS = {
    "wins": "Won",
    "losses": "Lost",
    "pushes": "Pushed",
    "naturals": "Blackjacks",
    "best_streak": "Best streak",
}
_NARROWEST_COLUMN = 7


@dataclass
class SaveFiles:
    """A saves folder that can only be read. `fetch` gets up to so many bytes of a file."""

    listing: Collection[str]
    fetch: Callable[[str, int], bytes]

    def exists(self, name: str) -> bool:
        return name in self.listing

    def read(self, name: str, most: int) -> bytes | None:
        try:
            data = self.fetch(name, most + 1)
        except OSError as error:
            raise UserError(f"can't read the save {name}: {error.strerror or error}") from None
        return data if len(data) <= most else None

    def write(self, *_: object) -> NoReturn:
        raise OSError("stats changes nothing")

    rename = remove = write


def as_json(files: SaveFiles) -> dict[str, Any]:
    profile = Profile(files)
    # With no players saved, a profile starts one.
    saved = [
        slot
        for slot in profile.slots()
        if any(files.exists(f"player{slot + 1}.{copy}") for copy in "ab")
    ]
    games = OPTIONS["match_game"].values
    stats = {
        "rules": _rules(profile.settings.rules),
        "players": [_player(profile, slot) for slot in saved],
        "matches": [match for game in games if (match := _match(profile, game))],
    }
    if profile.too_new:
        raise UserError("these saves are from a newer version of the game: update this command")
    if profile.damaged:
        warn("a save is damaged, so this shows what the game can still use of it")
    return stats


def as_text(stats: dict[str, Any]) -> str:
    blocks = [_player_text(player) for player in stats["players"]] or ["No players are saved."]
    for match in stats["matches"]:
        scores = ", ".join(f"{each['name']} {each['score']:,}" for each in match["standings"])
        blocks.append(f"{match['game'].title()} match, after round {match['rounds']}: {scores}")
    rules = (f"{key} {_shown(value)}" for key, value in stats["rules"].items())
    return "\n\n".join([*blocks, "Rules: " + ", ".join(rules).replace("_", " ")])


def _rules(rules: Rules) -> dict[str, Any]:
    return {
        option.flag.replace("-", "_") or option.key: _as_flag(option, getattr(rules, option.key))
        for option in RULES
    }


def _as_flag(option: Option, value: object) -> object:
    """Numbers and switches as they are, and the rest as their flags spell them."""
    word = option.word(value).lower()
    return value if type(value) is int or word in ("yes", "no") else word


def _player(profile: Profile, slot: int) -> dict[str, Any]:
    profile.settings.player = slot
    player = profile.player()
    with open_progress(profile) as progress, open_table(profile, random.randrange) as table:
        open_round = table.in_round() and {
            "up": names(table.round.dealer.cards)[0],
            "insurance": table.round.seats[-1].insurance,
            "hands": [_hand(hand) for hand in table.round.seats[-1].hands],
        }
        return {
            "name": player.name,
            "emblem": player.emblem,
            "chips": player.chips,
            "peak_chips": player.peak_chips,
            **_tally(player.overall),
            "fresh_starts": player.fresh_starts,
            "classic": _tally(player.classic),
            "casino": _tally(player.casino),
            "training": {topic: list(score) for topic, score in progress.scores.items()},
            "open_round": open_round or None,
            "badges": [BADGES[badge][0] for badge in earned(player, progress)],
            "best_challenge": player.best_challenge,
            "rivals_beaten": player.rivals_beaten,
        }


def _tally(tally: Tally) -> dict[str, int]:
    return {figure: number for figure, number in vars(tally).items() if figure != "streak"}


def _hand(hand: Hand) -> dict[str, Any]:
    return {"cards": names(hand.cards), "stake": hand.stake}


def _match(profile: Profile, game: str) -> dict[str, Any] | None:
    with open_match(profile, game) as match:
        standings = [
            {"name": match.names[who], "place": place, "score": match.scores[who]}
            for place, who in match.standings()
        ]
        return {"game": game, "rounds": match.rounds, "standings": standings} if standings else None


def _player_text(player: dict[str, Any]) -> str:
    lines = [
        f"{player['name']}: {player['chips']:,} chips "
        f"(peak {player['peak_chips']:,}, fresh starts {player['fresh_starts']:,})",
        *_record_table({"Classic": player["classic"], "Casino": player["casino"], "All": player}),
    ]
    tried = [
        f"{topic} {right:,} of {asked:,}"
        for topic, (asked, right) in player["training"].items()
        if asked
    ]
    if tried:
        lines.append("  Right in training: " + ", ".join(tried))
    if player["badges"]:
        lines.append("  Badges: " + ", ".join(player["badges"]))
    if player["best_challenge"] is not None:
        lines.append(f"  Best challenge: {player['best_challenge']:,}")
    if player["rivals_beaten"]:
        lines.append(f"  Rivals beaten: {player['rivals_beaten']} of {len(RIVAL_NAMES)}")
    if played := player["open_round"]:
        hands = ", ".join(f"{' '.join(h['cards'])} for {h['stake']:,}" for h in played["hands"])
        insured = f", insured for {played['insurance']:,}" if played["insurance"] else ""
        lines.append(f"  Open round: {hands}, against {played['up']}{insured}")
    return "\n".join(lines)


def _record_table(games: dict[str, dict[str, int]]) -> list[str]:
    lines = [f"  {game:10}" for game in ("", *games)]
    for figure, heading in _HEADINGS.items():
        cells = [heading, *(f"{tally[figure]:,}" for tally in games.values())]
        width = max(_NARROWEST_COLUMN, *map(len, cells))
        lines = [f"{line}  {cell:>{width}}" for line, cell in zip(lines, cells)]
    return lines


def _shown(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value
