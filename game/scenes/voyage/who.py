"""Asks who is sailing, or who comes along."""

from collections.abc import Hashable
from functools import partial
from math import ceil
from typing import Final

from pygame import FRect

from game.i18n import _, language
from game.input.actions import Device, Press
from game.present.island.direction import Pose
from game.present.palette import PIECE_COLOURS, PIECES
from game.present.panels.banner import draw_banner
from game.present.panels.figure import draw_figure
from game.present.player_names import BadName, name_meant
from game.remote.page import Page, buttons, heading, picture, text
from game.remote.phone import Phone
from game.scenes.phones.who import ask_who, own_name
from game.scenes.scene import Scene
from game.scenes.sheets.name import NameSheet
from game.scenes.voyage.helm import Helm
from game.storage.records import Player
from game.ui.controls import Control
from game.ui.layout import around, columns, strip
from game.ui.theme import PAPER, SAFE, WHITE, ink_on, mix, readable
from game.ui.widgets import Ui
from game.voyage.prizes import boat_for, stars_in
from game.wording.common_names import common_names
from game.wording.names import named_after

_CARDS: Final = FRect(SAFE.x, 300, SAFE.w, 480)
_A_PAGE: Final = 6


class WhoScene(Scene):
    name = "voyage-who"
    music = "title"

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm.app)
        self._helm = helm
        self._page = 0

    def knows(self, device: Device) -> bool:
        return device in self._helm.crew.devices

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self._back()

    @property
    def _question(self) -> str:
        crew = self._helm.crew
        return _("Who sails with {name}?", name=crew.sailor.name) if crew.members else _("Who is sailing?")

    def _on_offer(self) -> list[Player]:
        """The family, and then pieces, so that a child who can neither read nor spell can set off."""
        family, aboard = self.app.book.family, [player.name for player in self._helm.crew.players]
        people = [person.as_player for person in family.people if person.name not in aboard]
        pieces = [named_after(piece) for piece in PIECES if all(piece != each.piece for each in family.people)]
        return people + [each for each in pieces if each.name not in family.names][: max(_A_PAGE - len(people), 0)]

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("lobby")
        draw_banner(ui.canvas, self._question)
        players = self._on_offer()
        pages = max(ceil(len(players) / _A_PAGE), 1)
        shown = players[self._page % pages * _A_PAGE :][:_A_PAGE]
        for player, box in zip(shown, columns(_CARDS, len(shown), 24, 300), strict=True):
            self._draw_card(ui, player, box, is_first=player is shown[0])
        if self._helm.crew.members:
            note = around((960, 212), 1240, 72)
            ui.canvas.panel(note, PAPER, 36)
            ui.canvas.prose(
                _("Pick yourself with the pad or keys that you will use."), note.inflate(-40, -6), 34, align="center"
            )
        ui.button("back", _("Back"), FRect(96, 942, 220, 84), self._back)
        ui.button("name", _("Someone new"), FRect(1404, 942, 420, 84), self._ask_name, tone="cool")
        if pages > 1:
            turn = partial(setattr, self, "_page", self._page + 1)
            ui.button("more", _("More"), around((960, 984), 300, 84), turn, tone="cool")

    def _draw_card(self, ui: Ui, player: Player, box: FRect, is_first: bool) -> None:
        canvas, colour = ui.canvas, readable(PIECE_COLOURS[player.piece])
        control = Control(f"person-{player.name}", player.name, box, lambda: self._join(player, ui.latest))
        control.default = is_first
        ui.surface(control, PAPER, 34)
        canvas.panel(strip(box, 14, 270, 14), mix(colour, WHITE, 0.6), 24, raised=False)
        pose: Pose = "cheer" if control.id in self.controls.lit else "idle"
        draw_figure(canvas, player, (box.centerx, box.y + 272), 190, pose, ui.time)
        canvas.panel(strip(box, 294, 72, 14), colour, 22, raised=False)
        canvas.text(player.name, strip(box, 294, 72, 24), 42, ink_on(colour))
        person = self.app.book.family.person(player.name)
        stars = stars_in(person.voyage) if person else 0
        canvas.image(f"things/boat-{boat_for(stars)}", (box.x + 62, box.y + 414), 84)
        canvas.image("things/star", (box.right - 122, box.y + 420), 54)
        canvas.text(str(stars), FRect(box.right - 92, box.y + 386, 80, 68), 44, align="left")

    def phone_page(self, phone: Phone, page: Page) -> None:
        page.view = self.name
        back = buttons([page.button("back", _("Back"), self._back)])
        if self.knows(phone.device):
            page.body = [picture("things/phone"), text(_("Your friend picks a name on their own phone, or on the TV."))]
            page.dock = [back]
            return
        page.body = [heading(self._question), back]
        offered = {
            player.name: player.piece for player in self._on_offer() if player.name in self.app.book.family.names
        }
        ask_who(page, own_name(self.app, phone), offered, partial(self._join_as, phone.device))

    def phone_version(self) -> Hashable:
        return tuple(self.app.book.family.names)

    def _ask_name(self) -> None:
        device = self.app.ui.latest

        def join(typed: str) -> None:
            if refusal := self._join_as(device, typed):
                self.app.deny(refusal)

        self.app.scenes.open(NameSheet(self.app, _("What is your name?"), "", join, dict, common_names()))

    def _join_as(self, device: Device, typed: str) -> str | None:
        """Returns why the name will not do, if it will not."""
        family = self.app.book.family
        try:
            name = name_meant(typed, family.names)
        except BadName as bad:
            return str(bad)
        if any(player.name == name for player in self._helm.crew.players):
            return _("Someone already has that name.")
        known = family.person(name)
        piece = min(PIECES, key=lambda piece: sum(person.piece == piece for person in family.people))
        self._join(known.as_player if known else Player(name, piece, language=language()), device)
        return None

    def _join(self, player: Player, device: Device) -> None:
        if self.app.scenes.base is self:  # and not a second pick in the same moment
            self._helm.crew.join(player, device)
            self.app.audio.play("join")
            self._helm.show_chart()

    def _back(self) -> None:
        if self._helm.crew.members:
            self._helm.show_chart()
        else:
            self.app.go_home()
