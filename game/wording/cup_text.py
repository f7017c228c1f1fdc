"""The family cup in words."""

from collections.abc import Sequence
from typing import Final

from game.i18n import N_, _, counted
from game.match.cup.points import FIRST, LAST, MISSED
from game.match.cup.stakes import Stake, safe_place, stakes
from game.match.cup.standings import Standing, Table, front_runners, standings
from game.storage.cups import Cup, CupGame
from game.storage.records import Player
from game.wording.names import listed, place_name

_MARGINS: Final = {
    1: N_("{name} only has to beat {leader} to go past."),
    2: N_("{name} must beat {leader} by two places."),
    3: N_("{name} must beat {leader} by three places."),
    4: N_("{name} must beat {leader} by four places."),
}


def game_number_text(cup: Cup) -> str:
    return _("Game {number} of {length}", number=cup.next_number, length=cup.length)


def points_text(points: int) -> str:
    return counted("{count} point", "{count} points", points)


def scoring_text() -> str:
    return _(
        "A win brings {first} points, last place {last}, and a missed game {missed}. The last game counts double.",
        first=FIRST,
        last=LAST,
        missed=MISSED,
    )


def holders_text(holders: Sequence[Player]) -> str:
    return listed([player.name for player in holders])


def winner_text(winners: Sequence[Player]) -> str:
    if len(winners) > 1:
        return _("{names} win the cup!", names=holders_text(winners))
    return _("{name} wins the cup!", name=holders_text(winners))


def game_winner_text(game: CupGame) -> str:
    winners = [placing.name for placing in game.placings if placing.place == 1]
    return _("{names} won here", names=listed(winners)) if winners else _("The cup has been here already.")


def _names(ranked: Sequence[Standing]) -> str:
    return holders_text([each.player for each in ranked])


def lead_text(ranked: Sequence[Standing]) -> str:
    if not ranked or not ranked[0].points:
        return scoring_text()
    leaders = front_runners(ranked)
    level = [each for each in ranked if each.total == ranked[0].total]
    if len(level) > len(leaders):
        return _("{names} are level on points.", names=_names(level))
    gap = ranked[0].total - next((each.total for each in ranked if each not in leaders), 0)
    if len(leaders) > 1:
        return _("{names} lead by {points}.", names=_names(leaders), points=points_text(gap))
    return counted("{name} leads by {count} point.", "{name} leads by {count} points.", gap, name=_names(leaders))


def tie_break_text(ranked: Sequence[Standing]) -> str:
    """Why the leader is ahead of someone with as many points, if that is so."""
    is_tied = any(each.rank > 1 and each.total == ranked[0].total for each in ranked)
    return _("The latest game breaks a tie.") if is_tied else ""


def _stake_text(alike: Sequence[Stake], leader: str) -> str:
    stake, chasers = alike[0], _names([each.chaser for each in alike])
    if stake.kind == "place":
        place = place_name(stake.figure).lower()
        return _(
            "{leader} is away, and {place} is enough for {name} to go past.", place=place, name=chasers, leader=leader
        )
    if stake.figure == 1 and len(alike) > 1:
        return _("{names} only have to beat {leader} to go past.", names=chasers, leader=leader)
    return _(_MARGINS[stake.figure], name=chasers, leader=leader)


def _safe_place_text(place: int, seats: int, leader: str) -> str:
    if place == seats:
        return _("Nobody can take the cup from {name} now.", name=leader)
    if place == 1:
        return _("A win gives {name} the cup.", name=leader)
    return _("{place} is enough to give {name} the cup.", place=place_name(place), name=leader)


def stake_lines(cup: Cup, table: Table) -> list[str]:
    """The headline first. People come before computers, and those who need the same share a line."""
    if not cup.games:
        return [scoring_text()]
    ranked = standings(cup, table)
    leaders = _names(front_runners(ranked))
    needs: dict[int, list[Stake]] = {}
    for stake in sorted(stakes(cup, table), key=lambda stake: stake.chaser.player.is_rival):
        needs.setdefault(stake.figure, []).append(stake)
    lines = [
        _stake_text(alike, leaders if alike[0].kind == "margin" else ranked[0].player.name) for alike in needs.values()
    ]
    if place := safe_place(cup, table):
        # The headline is what a person can do.
        lines.insert(1 if ranked[0].player.is_rival else 0, _safe_place_text(place, len(table), leaders))
    return lines or [_("No opponent can pass {name} in this game.", name=leaders)]


def absent_text(absent: Sequence[Player]) -> str:
    return _(
        "Not seated yet: {names}. A missed game brings {points}.",
        names=holders_text(absent),
        points=points_text(MISSED),
    )


def cup_way_title(way: str) -> str:
    return {"quick": _("Quick games"), "junior": _("Junior games")}.get(way) or _("Each island's own way")
