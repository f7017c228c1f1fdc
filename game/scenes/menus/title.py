"""The title screen."""

import math
from collections.abc import Hashable
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _
from game.input.actions import Device
from game.match.cup.standings import trophy_holders
from game.present.cup.trophy import draw_trophy_islet
from game.present.island.props.atmosphere import draw_glints, draw_gulls
from game.remote.page import Chip, Page, buttons, picture, result, text
from game.remote.phone import Phone
from game.scenes.lobby.lobby import LobbyScene
from game.scenes.lobby.setup import Setup
from game.scenes.lobby.ways import WaysScene
from game.scenes.menus.hall_of_fame import open_hall_of_fame
from game.scenes.menus.saved_games import has_unfinished, open_unfinished
from game.scenes.phones.join_card import JOIN_CARD, draw_join_card, draw_phones_button
from game.scenes.phones.who import own_name
from game.scenes.scene import Scene, Services
from game.scenes.sheets.settings import SettingsSheet
from game.scenes.voyage.voyage import open_voyage
from game.ui.layout import columns, rows
from game.ui.widgets import Ui
from game.wording.cup_text import holders_text

_LOGO: Final = 900, 378


class TitleScene(Scene):
    name = "title"
    music = "title"

    def __init__(self, app: Services, setup: Setup) -> None:
        super().__init__(app)
        self.setup = setup
        app.ui.canvas.prepare_art("things/logo", _LOGO)
        self.saved = has_unfinished(app)

    def update(self, dt: float) -> None:
        if self.age > 0.1:
            self.setup.get_ready(self.app.ui.canvas)

    def draw(self, ui: Ui) -> None:
        canvas, app = ui.canvas, self.app
        canvas.backdrop("title")
        draw_glints(canvas, ui.time, FRect(-200, 800, 1700, 280), "#FFD9A8")
        draw_gulls(canvas, ui.time, FRect(-400, 120, 2720, 300))
        canvas.image("things/logo", (540, 270 + 7 * math.sin(ui.time * 1.3)), _LOGO)

        if holders := trophy_holders(app.book.family):
            draw_trophy_islet(canvas, holders, (1090, 914), ui.time)

        main = [("new", _("New game"), self._new_game)]
        if self._can_continue:
            main.insert(0, ("continue", _("Continue"), self._continue))
        boxes = rows(FRect(250, 520, 580, 470), 4, 22, tallest=100)
        places = columns(boxes[0], len(main), 22)
        for place, (box, (key, label, act)) in enumerate(zip(places, main, strict=True)):
            ui.button(key, label, box, act, tone="main", default=place == 0, size=46 if len(main) == 1 else 38)
        ui.button("voyage", _voyage_label(app), boxes[1], partial(open_voyage, app), size=40)
        ui.button("fame", _("Hall of fame"), boxes[2], lambda: open_hall_of_fame(app), size=40)
        ui.button("settings", _("Settings"), boxes[3], lambda: app.scenes.open(SettingsSheet(app)), size=40)
        ui.button("quit", _("Quit"), FRect(1644, 958, 180, 68), app.quit)
        draw_phones_button(app, self.setup.phone_players, FRect(1290, 958, 330, 68))
        if app.phones.is_on:
            draw_join_card(canvas, app.phones, FRect((0, 0), JOIN_CARD).move_to(bottomright=(1824, 934)))

    def phone_page(self, phone: Phone, page: Page) -> None:
        name = own_name(self.app, phone)
        page.body = [
            picture("things/icon"),
            text(_("Welcome back, {name}!", name=name) if name else _("Welcome to the island!")),
        ]
        if holders := trophy_holders(self.app.book.family):
            page.body[0] = result("things/trophy", holders_text(holders), [_("Family cup")], has_won=False)
        ways_in = [page.button("new", _("New game"), self._open_lobby, tone="main", chip=Chip("things/dice"))]
        if self._can_continue:
            go_on = partial(self._continue, phone.device)
            ways_in.insert(0, page.button("continue", _("Continue"), go_on, tone="main", chip=Chip("things/deckchair")))
        ways_in.append(page.button("voyage", _("The Voyage"), partial(open_voyage, self.app), chip=Chip("things/star")))
        page.dock = [buttons(ways_in)]

    def _open_lobby(self) -> None:
        """A phone chooses the way to play in there."""
        self.app.scenes.go(LobbyScene(self.app, self.setup, None))

    def _new_game(self) -> None:
        app, setup = self.app, self.setup
        app.scenes.go(LobbyScene(app, setup, app.ui.latest) if setup.way_given else WaysScene(app, setup))
        setup.way_given = False

    def phone_version(self) -> Hashable:
        return self._can_continue, tuple(trophy_holders(self.app.book.family))

    @property
    def _can_continue(self) -> bool:
        return self.saved or self.app.book.family.cup_under_way is not None

    def _continue(self, phone: Device | None = None) -> None:
        if self.saved:
            open_unfinished(self.app, straight_in=True, opener=phone)
        else:
            self.app.open_cup()


def _voyage_label(app: Services) -> str:
    """It is also where the game is taught, which a new family must be able to find."""
    return _("The Voyage") if app.book.family.people else _("Voyage: learn to play")
