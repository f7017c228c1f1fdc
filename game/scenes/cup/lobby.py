"""The lobby of a cup's game. The cup says how it is played, and the island is picked once all have sat down."""

from collections.abc import Hashable
from functools import partial

from game.i18n import _
from game.input.actions import Device
from game.match.cup.standings import player_of
from game.scenes.cup.island_pick import IslandPick
from game.scenes.cup.opening import OpeningScene
from game.scenes.lobby.chairs import Chair, Chairs
from game.scenes.lobby.lobby import LobbyScene
from game.scenes.lobby.setup import Setup
from game.scenes.scene import Services
from game.storage.cups import Cup
from game.storage.ways import CLASSIC, load_ways
from game.wording.cup_text import game_number_text


class CupLobby(LobbyScene):
    def __init__(self, app: Services, cup: Cup, chairs: Chairs, opener: Device | None) -> None:
        setup = Setup(chairs=chairs)
        setup.set_way(load_ways().get(cup.way) or load_ways()[CLASSIC])
        _bring_computers_back(cup, chairs)
        super().__init__(app, setup, opener)
        chairs.sort(key=lambda chair: chair.device is None)
        self._cup = cup

    @property
    def cup(self) -> Cup:
        """A new one is not in the family's book until its first game is over."""
        return self.app.book.family.cup(self._cup.id) or self._cup

    def fixture(self) -> str:
        return f"{_('Family cup')} · {game_number_text(self.cup)}"

    def phone_version(self) -> Hashable:
        return super().phone_version(), self.cup.next_number

    def go_on(self) -> None:
        self.app.scenes.close_all()  # a phone can start while a sheet is open
        self.app.scenes.open(IslandPick(self.app, self.setup, self.cup, partial(self._open_game, self.cup)))

    def _open_game(self, cup: Cup) -> None:
        self.app.scenes.go(OpeningScene(self.app, self.setup, cup, self))


def _bring_computers_back(cup: Cup, chairs: Chairs) -> None:
    """Those of the last game have points to defend. They make room for people, as any computer does."""
    if not cup.games or any(chair.player.computer for chair in chairs):
        return
    for placing in cup.games[-1].placings:
        is_free = all(chair.player.piece != placing.piece for chair in chairs)
        if placing.computer and is_free and len(chairs) < cup.games[-1].seats:
            chairs.append(Chair(player_of(placing), None))
    chairs.name_after_pieces()
