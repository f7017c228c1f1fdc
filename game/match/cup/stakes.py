"""What each player needs from the next game to pass the leader."""

from dataclasses import dataclass
from typing import Literal

from game.match.cup.points import MISSED, points_for, weight
from game.match.cup.standings import Standing, Table, seats_at, standings
from game.storage.cups import Cup


@dataclass(frozen=True)
class Stake:
    chaser: Standing
    leader: Standing
    kind: Literal["margin", "place"]
    """The chaser must beat the leader by `figure` places or, if the leader is away, come in that place or better."""
    figure: int


def stakes(cup: Cup, table: Table) -> list[Stake]:
    """One for each player at the table who can pass the leader in this game, the nearest first."""
    if not cup.games:
        return []
    seats = seats_at(table)
    leader, *others = standings(cup, table)
    prizes = [points_for(place, len(table)) * weight(cup, cup.next_number) for place in range(1, len(table) + 1)]
    found = []
    for chaser in others:
        if chaser.who not in seats or seats[chaser.who] == seats.get(leader.who):
            continue
        # Drawing level is enough, since the latest game breaks a tie.
        gap = leader.total - chaser.total
        if leader.who in seats:
            margins = [margin for margin in range(1, len(table)) if prizes[0] - prizes[margin] >= gap]
            found += [Stake(chaser, leader, "margin", margin) for margin in margins[:1]]
        else:
            places = [place for place, prize in enumerate(prizes, 1) if prize - MISSED >= gap]
            found += [Stake(chaser, leader, "place", place) for place in places[-1:]]
    return found


def safe_place(cup: Cup, table: Table) -> int | None:
    """The lowest place in the final that gives the leader the cup, whatever the others do."""
    seats = seats_at(table)
    leader, *others = standings(cup, table)
    if cup.to_play != [cup.length] or leader.who not in seats:
        return None
    rivals = [each for each in others if seats.get(each.who) != seats[leader.who]]

    def merit(standing: Standing, place: int) -> tuple[int, int]:
        if standing.who not in seats:
            return standing.total + MISSED, 0
        prize = points_for(place, len(table)) * weight(cup, cup.length)
        return standing.total + prize, prize

    for place in range(len(table), 1, -1):
        if all(merit(leader, place) > merit(rival, 1) for rival in rivals):
            return place
    return 1
