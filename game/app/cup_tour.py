"""The tour's visit to the family cup."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.app.app import App
from game.input.actions import KEYBOARD_MOUSE
from game.present.cup.scoreboard import SETTLED_AT
from game.present.palette import PIECES
from game.scenes.cup.ceremony import REVEAL_AT, CeremonyScene
from game.scenes.cup.island_pick import IslandPick
from game.scenes.cup.lobby import CupLobby
from game.scenes.cup.new_cup import NewCupScene
from game.scenes.cup.opening import OpeningScene
from game.scenes.cup.standings import StandingsScene
from game.scenes.lobby.chairs import Chair, Chairs
from game.storage.cups import Cup, CupGame, Placing
from game.storage.family import Person


def visit_the_cup(app: App, names: Sequence[str]) -> Iterator[tuple[str, float]]:
    """Puts up each screen, and yields its name and the seconds that it needs to settle."""
    family = app.book.family
    people = [family.person(name) or Person(name, id=name) for name in names]
    people = [replace(person, piece=piece) for person, piece in zip(people, PIECES, strict=False)]
    chairs = Chairs(Chair(person.as_player, KEYBOARD_MOUSE, named=True) for person in people)
    known, family.people = family.people, people
    won = Cup("tour", 5, games=[_game(number, people) for number in range(1, 6)])
    cup = replace(won, games=won.games[:-1])
    app.scenes.go(NewCupScene(app, chairs))
    yield NewCupScene.name, 0.5
    app.scenes.go(StandingsScene(app, cup, chairs, moves=True))
    yield StandingsScene.name, SETTLED_AT + 0.5
    lobby = CupLobby(app, cup, chairs, None)
    app.scenes.go(lobby)
    lobby.go_on()
    yield IslandPick.name, 0.5
    app.scenes.go(OpeningScene(app, lobby.setup, cup, lobby))
    yield OpeningScene.name, 5
    app.scenes.go(CeremonyScene(app, won))
    yield CeremonyScene.name, REVEAL_AT + 2
    app.book.family.people = known
    app.book.family.cups.append(won)
    app.go_home()
    yield "title-trophy", 0.5


def _game(number: int, people: list[Person]) -> CupGame:
    """The places go round, and the last person misses the second game."""
    here = people[:-1] if number == 2 and len(people) > 2 else people
    placings = [
        Placing(person.id, person.name, person.piece, place=(seat + number) % len(here) + 1)
        for seat, person in enumerate(here)
    ]
    return CupGame(number, f"tour-{number}", "fortune-isle.tmx", len(here), placings)
