"""The lobby of a cup's game. The cup says how it is played, and the island is picked once all have sat down."""

from collections.abc import Hashable
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _
from game.input.actions import Device
from game.match.cup.standings import player_of, table_of
from game.remote.page import Page, text
from game.remote.phone import Phone
from game.scenes.cup.island_pick import IslandPick
from game.scenes.cup.opening import OpeningScene
from game.scenes.lobby.chairs import Chair, Chairs
from game.scenes.lobby.lobby import LobbyScene
from game.scenes.lobby.setup import Setup
from game.scenes.scene import Services
from game.storage.cups import Cup, Placing
from game.storage.ways import CLASSIC, load_ways
from game.ui.theme import INK, SAFE, WHITE
from game.ui.widgets import Ui
from game.wording.cup_text import absent_text, game_number_text

_ABSENT: Final = FRect(SAFE.x, 834, SAFE.w, 80)


class CupLobby(LobbyScene):
    def __init__(self, app: Services, cup: Cup, chairs: Chairs, opener: Device | None) -> None:
        setup = Setup(chairs=chairs)
        setup.set_way(load_ways().get(cup.way) or load_ways()[CLASSIC])
        _bring_computers_back(cup, chairs)
        super().__init__(app, setup, opener)
        chairs.sort(key=lambda chair: chair.device is None)
        self._cup = cup
        self._know_a_lone_player()

    def _people_of_the_last_game(self) -> list[Placing]:
        return [placing for game in self.cup.games[-1:] for placing in game.placings if not placing.computer]

    def _know_a_lone_player(self) -> None:
        """Or after a restart they would sit down as a stranger, with none of their points."""
        people = self._people_of_the_last_game()
        seated = [chair for chair in self.chairs.everyone if chair.device is not None]
        if len(people) != 1 or len(seated) != 1 or seated[0].named:
            return
        if person := next((each for each in self.app.book.family.people if each.id == people[0].who), None):
            self.chairs.rename(seated[0], person.name, person)

    def _warning(self) -> str:
        table = table_of([chair.seated for chair in self.chairs], self.app.book.family)
        here = {who for seat in table for who in seat}
        absent = [player_of(placing) for placing in self._people_of_the_last_game() if placing.who not in here]
        return absent_text(absent) if absent else ""

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if warning := self._warning():
            ui.canvas.panel(_ABSENT, INK, 26, raised=False)
            ui.canvas.prose(warning, _ABSENT.inflate(-48, -4), colour=WHITE, align="center")

    def phone_page(self, phone: Phone, page: Page) -> None:
        super().phone_page(phone, page)
        if self.knows(phone.device) and (warning := self._warning()):
            page.body.append(text(warning))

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
    if not cup.games:
        return
    rivals = {placing.piece for placing in cup.games[-1].placings if placing.computer}
    # Any others are left over from an ordinary game.
    chairs[:] = [chair for chair in chairs if chair.device is not None or chair.player.piece in rivals]
    for placing in cup.games[-1].placings:
        is_free = all(chair.player.piece != placing.piece for chair in chairs)
        if placing.computer and is_free and len(chairs) < cup.games[-1].seats:
            chairs.append(Chair(player_of(placing), None))
    chairs.name_after_pieces()
