"""The family cup in words."""

from collections.abc import Sequence
from typing import Final

from game.i18n import N_, _, counted
from game.match.cup.points import FIRST, LAST, MISSED
from game.match.cup.stakes import Stake, stakes
from game.match.cup.standings import Table, standings
from game.storage.cups import Cup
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


def lead_text(cup: Cup) -> str:
    ranked = standings(cup)
    if not ranked:
        return scoring_text()
    leaders = [each for each in ranked if each.total == ranked[0].total]
    if len(leaders) > 1:
        return _("{names} are level on points.", names=holders_text([each.player for each in leaders]))
    gap = ranked[0].total - (ranked[1].total if len(ranked) > 1 else 0)
    return counted("{name} leads by {count} point.", "{name} leads by {count} points.", gap, name=ranked[0].player.name)


def stake_text(stake: Stake) -> str:
    who = {"name": stake.chaser.player.name, "leader": stake.leader.player.name}
    if stake.kind == "place":
        place = place_name(stake.figure).lower()
        return _("{leader} is away, and {place} is enough for {name} to go past.", place=place, **who)
    return _(_MARGINS[stake.figure], **who)


def stake_lines(cup: Cup, table: Table) -> list[str]:
    if not cup.games:
        return [scoring_text()]
    leader = standings(cup, table)[0].player.name
    lines = [stake_text(stake) for stake in stakes(cup, table)]
    return lines or [_("No opponent can pass {name} in this game.", name=leader)]


def cup_way_title(way: str) -> str:
    return {"quick": _("Quick games"), "junior": _("Junior games")}.get(way) or _("Each island's own way")
