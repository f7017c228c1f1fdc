"""Whoever is last picks the next island, from those that the cup has not been to."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.i18n import _, language
from game.input.actions import KEYBOARD_MOUSE, Device, Press, Signal, is_phone
from game.match.cup.standings import picker, table_of
from game.remote.page import Chip, Json, Page, buttons, heading, picture, text
from game.remote.phone import Phone
from game.scenes.lobby.islands import IslandSheet, Previews, island_files
from game.scenes.lobby.phone.island_list import IslandList
from game.scenes.lobby.setup import Setup
from game.scenes.scene import Services
from game.storage.cups import Cup, CupGame
from game.storage.files import FileProblem
from game.storage.islands import Island
from game.storage.map_names import stored_name
from game.storage.ways import CLASSIC, load_ways
from game.ui.controls import Control
from game.ui.layout import around
from game.ui.theme import GOLD, INK, WHITE
from game.ui.widgets import Ui
from game.wording.cup_text import game_winner_text
from game.wording.island_ideas import island_icon, island_line
from game.wording.rule_text import way_title


class IslandPick(IslandSheet):
    name = "cup-island"

    def __init__(self, app: Services, setup: Setup, cup: Cup, then: Callable[[], object]) -> None:
        visited, files = {game.island: game for game in cup.games}, island_files(setup.map_file)
        self._visited = {file: visited[stored_name(file)] for file in files if stored_name(file) in visited}
        suggested = [load_ways()[cup.way].map_file] if cup.way in load_ways() else []
        self._first = next((file for file in [*suggested, *files] if file not in self._visited), files[0])
        setup.use_map(self._first)
        super().__init__(app, setup, Previews(self._first))
        self._cup, self._then = cup, then
        self._on_phones = IslandList()
        self._picker = picker(cup, table_of([chair.seated for chair in setup.chairs], app.book.family))
        self._devices: list[Device] = setup.chairs[self._picker[0]].devices if self._picker else []

    def title(self) -> str:
        if self._picker is None:
            return _("Choose the first island")
        return _("{name} picks the next island", name=self._picker[1].name)

    def intercept(self, signal: Signal) -> bool:
        """A pad that is still pressing Start must not take the pick from a phone or the keyboard."""
        if not isinstance(signal, Press) or signal.action != "confirm" or signal.device not in self.app.devices.pads:
            return super().intercept(signal)
        focus = self.controls.focused(signal.device)
        is_on_an_island = focus is not None and Path(focus.id) in self._previews.files
        can_pick = KEYBOARD_MOUSE in self._devices or self.app.phones.first_awake(self._devices)
        if is_on_an_island and can_pick and signal.device not in self._devices:
            self.app.deny(self.title())
            return True
        return super().intercept(signal)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        for control in self.controls.all:
            if game := self._visited.get(Path(control.id)):
                _draw_stamp(ui, game, control.rect)

    def way_on(self, island: Island) -> str:
        return self._cup.way or island.character.way or CLASSIC

    def card(self, ui: Ui, file: Path, usual: Control) -> Control:
        """Other pads keep their hands off. The mouse may help anyone."""
        holder = ui.holder_among(self._devices)
        owner = holder if holder in self.app.devices.pads and ui.latest != KEYBOARD_MOUSE else None
        return replace(usual, refusal=usual.refusal or self._why_not(file), owner=owner, commits=True)

    def _why_not(self, file: Path) -> str | None:
        return _("The cup has been here already.") if file in self._visited else None

    def _choose(self, island: Island | FileProblem) -> None:
        if isinstance(island, Island):
            self.setup.choose_island(island)
            self.setup.set_way(self.setup.suited(load_ways().get(self.way_on(island)) or self.setup.chosen_way))
            self._then()

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        page.view, page.tabs, page.dock = self.name, [], []
        page.actions.clear()  # the chairs must not change now
        page.warnings.clear()
        page.body = [heading(self.title())]
        if self._may_pick(phone):
            islands = self._on_phones.read_so_far(self._first)
            page.asking = self.name
            page.body.append(buttons([self._button(page, *each) for each in islands.items()]))
        else:
            page.body += [picture("things/icon"), text(_("Look at the TV."))]
        page.body.append(buttons([page.button("back", _("Back to the lobby"), self.close)]))

    def phone_version(self) -> Hashable:
        return len(self._on_phones.read_so_far(self._first)), self.app.phones.first_awake(self._devices)

    def _may_pick(self, phone: Phone) -> bool:
        """If the picker's phone is asleep, another may pick for them."""
        is_asleep = all(map(is_phone, self._devices)) and not self.app.phones.first_awake(self._devices)
        return phone.device in self._devices or (is_asleep and phone.device in self.setup.all_devices)

    def _button(self, page: Page, file: Path, island: Island | FileProblem) -> Json:
        key = f"island-{file.parent.name}/{file.name}"
        if isinstance(island, FileProblem):
            return page.button(key, file.name, None, barred=island.cause)
        return page.button(
            key,
            island.title_in(language()),
            partial(self._choose, island),
            chip=Chip(island_icon(island)),
            detail=f"{island_line(island)}\n{way_title(self.way_on(island))}",
            barred=self._why_not(file),
        )


def _draw_stamp(ui: Ui, game: CupGame, card: FRect) -> None:
    stamp = around((card.centerx, card.y + 110), card.w - 70, 110)
    ui.canvas.panel(stamp, INK, 24, edge=GOLD)
    ui.canvas.text(game_winner_text(game), stamp.inflate(-28, -12), 40, WHITE)
