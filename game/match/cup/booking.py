"""The changes to the family's cups. Each may be made twice, or on what another copy of the game has saved."""

from dataclasses import dataclass

from game.match.cup.standings import table_of
from game.match.match_state import MatchState
from game.storage.cups import Cup, CupGame, Fixture, Placing, fixture_of
from game.storage.family import Family
from game.storage.map_names import stored_name
from game.storage.records import Player


@dataclass(frozen=True)
class CupResult:
    fixture: Fixture
    match_id: str
    island: str
    players: tuple[Player, ...]
    places: tuple[int, ...]


def cup_result_of(match: MatchState) -> CupResult | None:
    fixture, view = fixture_of(match.occasion), match.game_view
    if fixture is None:
        return None
    places = tuple(map(view.place, view.seats))
    return CupResult(fixture, match.id, stored_name(match.island.path), tuple(match.players), places)


def _cup_of(fixture: Fixture, family: Family) -> Cup:
    cup = family.cup(fixture.cup_id)
    if cup is None:
        cup = fixture.new_cup()
        family.cups.append(cup)
    return cup


def book_in_cup(result: CupResult, family: Family) -> None:
    """If two matches were started as the same game of a cup, the one that ends first counts."""
    cup, number = _cup_of(result.fixture, family), result.fixture.number
    if cup.given_up or number not in cup.to_play:
        return
    placings = [
        Placing(who, player.name, player.piece, player.hat, player.computer, place)
        for seat, place in zip(table_of(result.players, family), result.places, strict=True)
        for who, player in seat.items()
    ]
    cup.games.append(CupGame(number, result.match_id, result.island, len(result.players), placings))
    family.cups = [*(other for other in family.cups if other is not cup), cup]


def give_up(fixture: Fixture, family: Family) -> None:
    """It stays in the file, or a saved game of it would bring it back."""
    cup = _cup_of(fixture, family)
    if cup.is_under_way:
        cup.given_up = True


def forget_in_cups(who: str, family: Family) -> None:
    """The others keep their points. A cup that is won loses only the name, so that it never passes to the runner-up."""
    for cup in family.cups:
        for game in cup.games:
            if not cup.is_won:
                game.placings = [placing for placing in game.placings if placing.who != who]
            for placing in game.placings:
                if placing.who == who:
                    placing.name = ""
