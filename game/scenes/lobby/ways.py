"""The lobby's first screen: a picture card for each way to play."""

import math
from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _
from game.input.actions import Device, Press
from game.present.panels.banner import draw_banner
from game.scenes.lobby.house_rules import MOST_OWN_WAYS
from game.scenes.lobby.lobby import LobbyScene
from game.scenes.lobby.setup import Setup
from game.scenes.scene import Scene, Services
from game.storage.ways import Way, load_ways
from game.ui.controls import Control
from game.ui.layout import around, columns, inset, strip
from game.ui.theme import CORAL, DEEP_SEA, GOLD, LAGOON, PALM, PAPER, SAFE, SAND, WHITE, mix
from game.ui.widgets import Ui
from game.wording.rule_text import WAYS, way_title

_Thing = tuple[str, float, float, float]
"""A picture, where its foot is from the middle of the card's sand, and its size."""
_PICTURES: Final[dict[str, tuple[str, tuple[_Thing, ...]]]] = {
    "classic": (LAGOON, (
        ("buildings/hotel", 10, -30, 230), ("buildings/house", -120, -10, 110), ("buildings/house", 130, -14, 100),
        ("things/gavel", 110, 44, 90), ("things/dice", -60, 48, 110),
    )),
    "tycoon": (CORAL, (
        ("buildings/park", -70, -34, 230), ("buildings/casino", 100, -16, 160), ("buildings/restaurant", -116, 40, 120),
        ("pieces/toucan", 24, 48, 130), ("things/coin", 126, 46, 60),
    )),
    "quick": (GOLD, (
        ("things/stopwatch", 0, -44, 220), ("buildings/pier", -116, 30, 130), ("pieces/parrot", 104, 46, 150),
        ("things/dice", 0, 50, 80),
    )),
    "junior": (PALM, (
        ("things/sun", 100, -150, 130), ("pieces/pineapple", -20, -10, 190), ("pieces/crab", -116, 46, 130),
        ("pieces/turtle", 108, 48, 140),
    )),
}  # fmt: skip


class WaysScene(Scene):
    name = "ways"
    music = "title"
    subtitle_box = FRect(360, 942, 1464, 84)

    def __init__(self, app: Services, setup: Setup) -> None:
        super().__init__(app)
        self.setup = setup
        app.announcer.say("welcome")

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self.app.go_home()

    def update(self, dt: float) -> None:
        self.setup.get_ready(self.app.ui.canvas)

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("lobby")
        draw_banner(ui.canvas, _("How shall we play?"))
        ways = load_ways().values()
        for way, box in zip(ways, columns(FRect(SAFE.x + 8, 184, SAFE.w - 16, 630), len(ways), 32), strict=True):
            self._draw_card(ui, way, box)
        own = list(self.app.book.family.ways.values())[:MOST_OWN_WAYS]
        for place, box in enumerate(columns(FRect(SAFE.x + 8, 840, SAFE.w - 16, 80), len(own), 32, 404)):
            choose = partial(self._choose, own[place])
            ui.button(f"own-{place}", own[place].name, box, choose, tone="cool", icon="things/token")
        ui.button("back", _("Back"), FRect(96, 942, 220, 84), self.app.go_home)

    def _draw_card(self, ui: Ui, way: Way, box: FRect) -> None:
        canvas, (title, line), (colour, things) = ui.canvas, WAYS[way.name], _PICTURES[way.name]
        control = Control(
            f"way-{way.name}", _(title), box, partial(self._choose, way), default=way.name == self.setup.way
        )
        ui.surface(control, PAPER, 34)
        sky = strip(box, 16, 330, 16)
        canvas.panel(sky, mix(colour, WHITE, 0.45), 24, raised=False)
        canvas.panel(inset(sky, top=230), SAND, 24, raised=False)
        for place, (picture, across, down, size) in enumerate(things):
            alive = control.id in self.controls.lit and picture.startswith(("pieces", "things"))
            hop = 14 * abs(math.sin(ui.time * 4 + place)) * alive
            canvas.image(picture, (sky.centerx + across, sky.bottom - 60 + down - hop), size, standing=True)
        canvas.text(_(title), strip(box, 352, 76, 16), 64, DEEP_SEA)
        canvas.prose(_(line), strip(box, 428, 112, 20), 34, align="center")
        length = around((box.centerx, box.bottom - 52), 320, 60)
        canvas.panel(length, DEEP_SEA, 30, raised=False)
        canvas.image("things/stopwatch", (length.x + 36, length.centery - 2), 46)
        canvas.text(_("About {minutes} min", minutes=way.minutes), inset(length, 66, 2, 14, 2), 34, WHITE)

    def phone_actions(self, device: Device) -> list[tuple[str, str, Callable[[], object]]]:
        return [(f"way-{way.name}", way_title(way.name), partial(self._choose, way)) for way in load_ways().values()]

    def _choose(self, way: Way) -> None:
        self.setup.choose_way(way)
        self.app.scenes.go(LobbyScene(self.app, self.setup, self.app.ui.latest))
