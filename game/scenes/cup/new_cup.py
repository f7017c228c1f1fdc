"""A new cup: three games or five, and how they are played."""

from collections.abc import Hashable
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _
from game.input.actions import Device, Press
from game.present.panels.banner import draw_banner
from game.remote.page import Chip, Page, buttons, heading, text
from game.remote.phone import Phone
from game.scenes.cup import parts
from game.scenes.cup.lobby import CupLobby
from game.scenes.lobby.chairs import Chairs
from game.scenes.scene import Scene, Services
from game.storage.cups import LENGTHS, WAYS, Cup
from game.storage.ids import new_id
from game.ui.controls import Control
from game.ui.layout import around, columns, inset, strip
from game.ui.theme import CORAL, DEEP_SEA, GOLD, INK, LAGOON, PAPER, SAFE, SAND, WHITE, mix
from game.ui.widgets import Ui
from game.wording.cup_text import cup_way_title, scoring_text

_CARDS: Final = FRect(SAFE.x + 8, 184, SAFE.w - 16, 500)
_WAYS: Final = FRect(_CARDS.x, 712, _CARDS.w, 88)
_RULES: Final = FRect(SAFE.x, 826, SAFE.w, 92)
_WAY_PICTURES: Final = {"": "things/icon", "quick": "things/stopwatch", "junior": "things/sun"}
_STOPS: Final = ("things/palm", "things/volcano-quiet", "kit/lighthouse", "things/treasure")


class NewCupScene(Scene):
    name = "cup-new"
    music = "title"

    def __init__(self, app: Services, chairs: Chairs) -> None:
        super().__init__(app)
        self._chairs = chairs
        earlier = app.book.family.cups
        self._way = earlier[-1].way if earlier else ""
        app.announcer.clear()

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self.app.go_home()

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        canvas.backdrop("lobby")
        draw_banner(canvas, _("Family cup"))
        for length, box, sky in zip(LENGTHS, columns(_CARDS, len(LENGTHS), 32), (LAGOON, CORAL), strict=True):
            self._draw_card(ui, length, box, sky)
        for way, box in zip(WAYS, columns(_WAYS, len(WAYS), 32), strict=True):
            is_chosen, choose = way == self._way, partial(self._choose_way, way)
            picture = "things/yes" if is_chosen else _WAY_PICTURES[way]
            ui.button(
                f"way-{way}", cup_way_title(way), box, choose, tone="main" if is_chosen else "plain", icon=picture
            )
        canvas.panel(_RULES, INK, 26, raised=False)
        canvas.prose(scoring_text(), _RULES.inflate(-48, -8), colour=WHITE, align="center")
        ui.button("back", _("Back"), parts.BACK_BUTTON, self.app.go_home)

    def _draw_card(self, ui: Ui, length: int, box: FRect, colour: str) -> None:
        """An islet for each game, and the trophy on the last."""
        canvas, label = ui.canvas, _length_text(length)
        begin = Control(f"games-{length}", label, box, lambda: self._begin(length, ui.latest), default=length == 3)
        ui.surface(begin, PAPER, 34)
        sky = strip(box, 16, 360, 16)
        canvas.panel(sky, mix(colour, WHITE, 0.55), 24, raised=False)
        canvas.panel(inset(sky, top=250), LAGOON, 24, raised=False)
        for number, stop in enumerate(columns(sky.inflate(-50, 0), length, 4), 1):
            x, y = stop.centerx, sky.y + 276
            canvas.panel(around((x, y), stop.w - 14, 56), SAND, 28)
            is_final = number == length
            picture, size = ("things/trophy", 1.25) if is_final else (_STOPS[number - 1], 0.95)
            canvas.image(picture, (x, y + 4), min(stop.w * size, 250), standing=True)
            tag = around((x, y + 50), 76, 50)
            canvas.panel(tag, GOLD if is_final else PAPER, 25, raised=False)
            canvas.text("×2" if is_final else str(number), tag, 34, INK)
        canvas.text(label, strip(box, 388, 92, 16), 72, DEEP_SEA)

    def phone_page(self, phone: Phone, page: Page) -> None:
        ways = [
            page.button(
                f"way-{way}",
                cup_way_title(way),
                partial(self._choose_way, way),
                chip=Chip(_WAY_PICTURES[way]),
                on=way == self._way,
            )
            for way in WAYS
        ]
        back = page.button("back", _("Back"), self.app.go_home)
        page.body = [heading(_("Family cup"), Chip("things/trophy")), text(scoring_text()), buttons([*ways, back])]
        lengths = [
            page.button(f"games-{length}", _length_text(length), partial(self._begin, length, None), tone="main")
            for length in LENGTHS
        ]
        page.dock = [buttons(lengths, 2)]

    def phone_version(self) -> Hashable:
        return self._way

    def _choose_way(self, way: str) -> None:
        self._way = way

    def _begin(self, length: int, opener: Device | None) -> None:
        self.app.scenes.go(CupLobby(self.app, Cup(new_id(), length, self._way), self._chairs, opener))


def _length_text(length: int) -> str:
    return _("{count} games", count=length)
