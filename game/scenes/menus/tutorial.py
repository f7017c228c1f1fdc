"""The guided first game: a few short scenarios, each with a line from the host."""

from typing import Final

from game import paths
from game.engine.cards import Decks
from game.input.actions import Device
from game.match import Match
from game.present.palette import PIECES
from game.scenes.play.by_name import PLAY_SCENES
from game.scenes.play.game_screen import GameScreen
from game.scenes.scene import Services
from game.scenes.sheets.dialogs import Loading
from game.storage.decks import load_decks
from game.storage.islands import Island, load_island
from game.storage.scenarios import load_scenario
from game.wording.names import named_after

LESSONS: Final = sorted((paths.ASSETS / "tutorial").glob("*.json"))


def start_tutorial(app: Services, device: Device) -> None:
    app.scenes.open(Loading(app, read_standard_game, lambda read: Lesson(app, *read, 0, device).begin()))


def read_standard_game() -> tuple[Island, Decks]:
    return load_island(paths.DEFAULT_MAP), load_decks()


class Lesson(GameScreen):
    """The learner has seat 0, and plays freely. A lesson ends when the learner's turn has been played."""

    def __init__(self, app: Services, island: Island, decks: Decks, number: int, device: Device | None) -> None:
        scenario = load_scenario(LESSONS[number], island.board, decks)
        game = scenario.play()
        players = [
            named_after(piece, "easy" if seat else None) for seat, piece in zip(game.state.seats, PIECES, strict=False)
        ]
        match, devices = Match(island, game, players, number), [device, *[None] * (len(players) - 1)]
        super().__init__(app, match, devices, PLAY_SCENES, lambda screen: start_tutorial(app, app.ui.latest))
        self.number, self.coach = number, scenario.about
        self._last_turn = game.state.turn_number + (-game.state.turn) % len(players)

    def update(self, dt: float) -> None:
        if self.idle and self.game.state.turn_number > self._last_turn and self.number + 1 < len(LESSONS):
            Lesson(self.app, self.match.island, self.game.state.decks, self.number + 1, self.devices[0]).begin()
        else:
            super().update(dt)
