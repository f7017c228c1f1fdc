"""The QR code, called up from a phone. The game waits while someone scans it."""

from typing import Final

from pygame import FRect

from game.i18n import _
from game.remote.page import Page, buttons
from game.remote.phone import Phone
from game.scenes.phones.join_card import JOIN_CARD, draw_join_card
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.sheets.seats import TableSheet
from game.ui.layout import inset, strip
from game.ui.widgets import Ui

SECONDS: Final = 60.0
"""Whoever called it up may have put their phone down."""


class JoinSheet(TableSheet):
    name = "join"

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._devices = screen.all_devices

    def update(self, dt: float) -> None:
        if self.screen.all_devices != self._devices or self.age > SECONDS or not self.app.phones.is_on:
            self.close()

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        if self.screen.seats_of(phone.device):
            page.dock.append(buttons([page.button("play-on", _("Play on"), self.close, tone="main")]))

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, _("Join the game"), 1300, 164 + JOIN_CARD[1])
        draw_join_card(ui.canvas, self.app.phones, FRect(room.topleft, JOIN_CARD))
        side = inset(room, JOIN_CARD[0] + 50)
        ui.canvas.image("things/phone", (side.centerx, side.y + 120), 230, angle=-8)
        words = _("Scan the code to take a computer's seat, or to get your own back.")
        ui.canvas.prose(words, strip(side, 260, 170), 42, align="center")
        self.back_button(ui, room, default=True)
