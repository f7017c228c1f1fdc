"""Who stands where in a cup, and who holds the trophy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.match.cup.points import MISSED, points_in
from game.storage.cups import Cup, Placing
from game.storage.family import Family
from game.storage.ids import id_for_name
from game.storage.records import Player

Table = Sequence[Mapping[str, Player]]
"""For each seat, its contestants by their ids."""


@dataclass(frozen=True)
class Standing:
    who: str
    player: Player
    points: tuple[int | None, ...]
    """For each of the cup's games. None is a game that was missed."""
    rank: int = 1

    @property
    def total(self) -> int:
        return sum(MISSED if points is None else points for points in self.points)

    @property
    def merit(self) -> tuple[int, int]:
        """The latest game breaks a tie. Someone who missed it loses that."""
        return self.total, (self.points[-1] or 0) if self.points else 0


def table_of(players: Sequence[Player], family: Family) -> Table:
    """Both of a team are contestants. A computer is known by its piece, as its name changes with the language."""
    return [
        {f"computer-{player.piece}": player}
        if player.is_rival
        else {_id_of(member, family): member for member in player.members}
        for player in players
    ]


def _id_of(member: Player, family: Family) -> str:
    person = family.behind(member)
    return person.id if person else id_for_name(member.name)


def standings(cup: Cup, table: Table = ()) -> list[Standing]:
    """The leader first. Those at the `table` are in it even if they have not played yet."""
    players = {placing.who: player_of(placing) for game in cup.games for placing in game.placings}
    for seat in table:
        players.update(seat)
    unranked = [
        Standing(who, player, tuple(points_in(cup, game, who) for game in cup.games)) for who, player in players.items()
    ]
    ranked = [replace(each, rank=1 + sum(other.merit > each.merit for other in unranked)) for each in unranked]
    return sorted(ranked, key=lambda standing: standing.rank)


def player_of(placing: Placing) -> Player:
    level: Any = placing.computer  # the file's reader has checked it
    return Player(placing.name, placing.piece, level, hat=placing.hat)


def seats_at(table: Table) -> dict[str, int]:
    """The seat of everyone who is here."""
    return {who: number for number, seat in enumerate(table) for who in seat}


def picker(cup: Cup, table: Table) -> tuple[int, Player] | None:
    """The seat and the person who pick the island: the lowest of the people who are here. Anyone picks the first."""
    if not cup.games:
        return None
    seats = seats_at(table)
    here = [each for each in standings(cup, table) if each.who in seats and not each.player.is_rival]
    return (seats[here[-1].who], here[-1].player) if here else None


def front_runners(ranked: Sequence[Standing]) -> list[Standing]:
    """The leader, and a teammate who has shared every game."""
    leader = ranked[0]
    return [each for each in ranked if (each.player.piece, each.points) == (leader.player.piece, leader.points)]


def champions(cup: Cup) -> list[Player]:
    return [each.player for each in standings(cup) if each.rank == 1 and each.player.name]


def trophy_holders(family: Family) -> list[Player]:
    return next((champions(cup) for cup in reversed(family.cups) if cup.is_won), [])
