"""What a finished game adds to the family's records: games, wins, best figures, hats and places in a cup."""

from dataclasses import dataclass
from typing import Final

from game.match.chronicle import Chronicle, Feat
from game.match.cup.booking import CupResult, book_in_cup, cup_result_of
from game.match.match_state import MatchState
from game.storage.family import Family, Person
from game.storage.ids import id_for_name
from game.storage.records import Player

HATS: Final[dict[str, tuple[Feat | None, int]]] = {
    "crown": (None, 1), "sun": ("steps", 150), "hard": ("built", 6), "top": ("biggest_rent", 500),
    "captain": ("attractions", 3), "pirate": ("auctions_won", 3), "party": ("doubles", 5), "chef": ("hotels", 1),
    "wizard": ("comeback", 10), "convict": ("jailed", 3),
}  # fmt: skip
"""Each hat's feat, and the figure to reach in one game. The crown is for a win."""
_SUMS: Final[tuple[Feat, ...]] = ("biggest_rent", "rent_taken", "rent_paid", "richest")


@dataclass(frozen=True)
class Result:
    player: Player
    won: bool
    feats: dict[str, int]


@dataclass(frozen=True)
class Outcome:
    match_id: str
    results: dict[int, Result]
    """By seat."""
    cup: CupResult | None = None


def outcome_of(match: MatchState) -> Outcome:
    """A seat stays its person's, even if a computer was minding it at the end."""
    feats = dict(Chronicle(match.history).feats)
    if match.island.board.coinage.in_coins:  # the records are in K, which would mean nothing to whoever won these
        feats = {feat: figures for feat, figures in feats.items() if feat not in _SUMS}
    winners = match.game.winners()
    results = {
        seat: Result(player, seat in winners, {feat: figures[seat] for feat, figures in feats.items()})
        for seat, player in enumerate(match.players)
        if not player.is_rival
    }
    return Outcome(match.id, results, cup_result_of(match))


def book(outcome: Outcome, family: Family) -> dict[int, list[str]]:
    """Adds a match that has not been counted yet. Returns each seat's new hats."""
    if outcome.match_id in family.counted:
        return {}
    family.counted.add(outcome.match_id)
    hats = {seat: _credit(result, family) for seat, result in outcome.results.items()}
    if outcome.cup:
        book_in_cup(outcome.cup, family)
    return hats


def _credit(result: Result, family: Family) -> list[str]:
    """Both people of a team get all of it. Returns the hats that are new to either."""
    hats = [hat for member in result.player.members for hat in _add(result, _person_for(member, family))]
    return list(dict.fromkeys(hats))


def _person_for(player: Player, family: Family) -> Person:
    person = family.behind(player)
    if person is None:
        id = player.person or id_for_name(player.name)
        person = Person(player.name, player.piece, player.language, player.head_start, player.hat, id=id)
        family.people.insert(0, person)
    return person


def _add(result: Result, person: Person) -> list[str]:
    person.played += 1
    person.won += result.won
    for feat, figure in result.feats.items():
        person.bests[feat] = max(person.bests.get(feat, 0), figure)
    earned = [hat for hat in HATS if hat not in person.hats and _earns(result, hat)]
    person.give_hats(earned)
    return earned


def _earns(result: Result, hat: str) -> bool:
    feat, least = HATS[hat]
    return result.won if feat is None else result.feats.get(feat, 0) >= least
