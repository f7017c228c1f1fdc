"""The beach games with no board: any one of them, or a cup of five."""

import random
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Final, get_args

from pygame import FRect

from game.beach.games import KEYS
from game.engine.cards import Weather
from game.engine.events import BeachPlayed
from game.i18n import _
from game.input.actions import Device, Press
from game.present.beach.podium import Outcome, draw_podium
from game.present.beach.sets import picture_of
from game.present.panels.banner import draw_banner
from game.remote.page import Chip, Page, buttons, heading, picture, text
from game.remote.phone import Phone
from game.scenes.beach import on_phones
from game.scenes.beach.cards import card_boxes, draw_card, title_of
from game.scenes.beach.choices import ChoicesSheet
from game.scenes.beach.party import Party
from game.scenes.beach.scene import BeachScene, draw_way_off_podium
from game.scenes.phones.looks import dress_for
from game.scenes.scene import Scene
from game.ui.controls import Control
from game.ui.theme import SAFE
from game.ui.widgets import Ui

CUP_GAMES: Final = 5
_CARDS: Final = FRect(SAFE.x + 8, 184, SAFE.w - 16, 726)


@dataclass
class Cup:
    """A player gets a point for each rival that they beat in a game."""

    points: list[int]
    played: list[str] = field(default_factory=list)


class BeachMenu(Scene):
    name = "beach-menu"
    music = "title"
    help_topic = "buttons"

    def __init__(self, party: Party, lobby: Scene, seed: int) -> None:
        super().__init__(party.app)
        self.party = party
        self._lobby = lobby
        self._chance = random.Random(seed)
        self._latest = ""

    def knows(self, device: Device) -> bool:
        return self.party.seat_of(device) is not None

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self._back()

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("lobby")
        draw_banner(ui.canvas, _("Beach games"))
        for key, box in card_boxes(_CARDS).items():
            control = Control(f"game-{key}", title_of(key), box, partial(self.play, key), refusal=self._why_not(key))
            control.default = key == self._latest
            draw_card(ui, key, control, self._best_text(key))
        ui.button("back", _("Back"), FRect(96, 942, 220, 84), self._back)
        ui.button("games", _("Choose the games"), FRect(340, 942, 480, 84), self._open_choices)
        cup = FRect(SAFE.right - 720, 942, 720, 84)
        label = _("Play a cup of five")
        ui.button(
            "cup", label, cup, self._start_cup, tone="main", icon="things/trophy", default=not self._latest, size=42
        )

    def phone_page(self, phone: Phone, page: Page) -> None:
        back = page.button("back", _("Back to the lobby"), self._back)
        if (seat := self.party.seat_of(phone.device)) is None:
            page.body = [
                picture("things/deckchair"),
                text(_("Ask the others to go back to the lobby, and sit down there.")),
            ]
            return
        dress_for(page, self.party.players[seat], _("Beach games"))
        games = [
            page.button(
                f"game-{key}",
                title_of(key),
                partial(self.play, key),
                chip=Chip(picture_of(key).icon),
                detail=self._best_text(key),
                barred=self._why_not(key),
            )
            for key in KEYS
        ]
        choices = page.button("games", _("Choose the games"), self._open_choices)
        page.body = [heading(_("Beach games")), buttons(games), buttons([choices, back])]
        cup = page.button("cup", _("Play a cup of five"), self._start_cup, tone="main", chip=Chip("things/trophy"))
        page.dock = [buttons([cup])]

    def phone_version(self) -> Hashable:
        return self.app.devices.has_keyboard

    def play(self, key: str, cup: Cup | None = None) -> None:
        self._latest = "" if cup else key
        weather = self._chance.choice(get_args(Weather))
        self.app.scenes.go(FreeGame(self, key, self._chance.getrandbits(32), weather, cup))

    def go_on_with(self, cup: Cup) -> None:
        self.party.pass_turns()
        if len(cup.played) < CUP_GAMES:
            self.play(self.party.call_next_game(self._chance.random(), cup.played), cup)
        else:
            self.app.scenes.go(CupScene(self, cup))

    def come_back(self) -> None:
        self.party.pass_turns()
        self.app.scenes.go(self)

    def _start_cup(self) -> None:
        self.go_on_with(Cup([0] * len(self.party.players)))

    def _why_not(self, key: str) -> str | None:
        return None if self.party.can_play(key) else _("For this game, everyone needs controls of their own.")

    def _best_text(self, key: str) -> str:
        """The family's."""
        holders = [person for person in self.app.book.family.people if person.beach_bests.get(key)]
        if not holders:
            return ""
        best = max(holders, key=lambda person: person.beach_bests[key])
        return _("Best: {name}, {score}", name=best.name, score=best.beach_bests[key])

    def _open_choices(self) -> None:
        self.app.scenes.open(ChoicesSheet(self.app))

    def _back(self) -> None:
        self.app.scenes.go(self._lobby)


class FreeGame(BeachScene):
    def __init__(self, menu: BeachMenu, key: str, seed: int, weather: Weather, cup: Cup | None) -> None:
        super().__init__(menu.party, key, seed, weather)
        self._menu = menu
        self._cup = cup

    def reward(self, scores: Sequence[int], new_bests: list[int]) -> Outcome:
        cup = self._cup
        if cup is None:
            return Outcome(self.party.players, scores, new_bests=new_bests)
        cup.played.append(self.bout.key)
        played = BeachPlayed(tuple(scores))
        cup.points = [had + played.rivals_beaten(seat) for seat, had in enumerate(cup.points)]
        totals = [str(points) for points in cup.points]
        progress = _("Game {number} of {count}", number=len(cup.played), count=CUP_GAMES)
        return Outcome(self.party.players, scores, totals, "things/trophy", new_bests=new_bests, note=progress)

    def go_on(self) -> None:
        if self._cup:
            self._menu.go_on_with(self._cup)
        else:
            self._menu.come_back()

    def way_out(self) -> tuple[str, Callable[[], object]]:
        return _("Leave the cup") if self._cup else _("Leave this game"), self._menu.come_back


class CupScene(Scene):
    name = "beach-cup"
    music = "count"
    help_topic = "buttons"

    def __init__(self, menu: BeachMenu, cup: Cup) -> None:
        super().__init__(menu.app)
        self._menu = menu
        self._outcome = Outcome(menu.party.players, cup.points, note=_("The cup"), has_trophy=True)
        self.app.audio.play("fanfare")

    def knows(self, device: Device) -> bool:
        return self._menu.knows(device)

    def draw(self, ui: Ui) -> None:
        draw_podium(ui.canvas, self._outcome, self.age, ui.still)
        draw_way_off_podium(ui, self._menu.come_back)

    def phone_page(self, phone: Phone, page: Page) -> None:
        if (seat := self._menu.party.seat_of(phone.device)) is not None:
            on_phones.show_outcome(self._menu.party, self._outcome, seat, phone, page, self._menu.come_back)
            page.view = self.name
        else:
            self._menu.phone_page(phone, page)
