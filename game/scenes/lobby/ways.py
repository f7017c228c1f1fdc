"""The lobby's first screen: a picture card for each way to play."""

import math
from dataclasses import replace
from functools import partial
from typing import Final

from pygame import FRect

from game import background
from game.i18n import _
from game.input.actions import Device, Press
from game.present.panels.banner import draw_banner
from game.remote.page import Page, buttons, heading
from game.remote.phone import Phone
from game.scenes.lobby.lobby import LobbyScene
from game.scenes.lobby.own_ways import MOST_OWN_WAYS
from game.scenes.lobby.phone.choices import BEACH_PICTURE, beach_looks, cup_button, way_key, way_looks
from game.scenes.lobby.setup import Setup
from game.scenes.lobby.stray_files import draw_strays_button, find_strays
from game.scenes.scene import Scene, Services
from game.storage.ways import CLASSIC, Way, load_ways, way_problems
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.layout import around, columns, inset, rows, strip
from game.ui.theme import CORAL, DEEP_SEA, GOLD, LAGOON, PALM, PAPER, SAFE, SAND, WHITE, mix
from game.ui.widgets import Ui
from game.wording.rule_text import way_line, way_title

_Thing = tuple[str, float, float, float]
"""A picture, where its foot is from the middle of the card's sand, and its size."""
_Picture = tuple[str, tuple[_Thing, ...]]
_PICTURES: Final[dict[str, _Picture]] = {
    "classic": (LAGOON, (
        ("buildings/hotel", 10, -30, 230), ("buildings/house", -120, -10, 110), ("buildings/house", 130, -14, 100),
        ("things/gavel", 110, 44, 90), ("things/dice", -60, 48, 110),
    )),
    "tycoon": (CORAL, (
        ("buildings/park", -70, -34, 230), ("buildings/casino", 100, -16, 160), ("buildings/restaurant", -116, 40, 120),
        ("pieces/toucan", 24, 48, 130), ("things/ticket", 126, 46, 80),
    )),
    "quick": (GOLD, (
        ("things/stopwatch", 0, -44, 220), ("buildings/pier", -116, 30, 130), ("pieces/parrot", 104, 46, 150),
        ("things/dice", 0, 50, 80),
    )),
    "party": ("#A55BE0", (
        ("kit/balloons", -104, -30, 240), ("kit/sandcastle", 86, -20, 200), ("pieces/octopus", -44, 46, 160),
        ("kit/ring", 110, 50, 100),
    )),
    "junior": (PALM, (
        ("things/sun", 100, -150, 130), ("pieces/pineapple", -20, -10, 190), ("pieces/crab", -116, 46, 130),
        ("pieces/turtle", 108, 48, 140),
    )),
}  # fmt: skip
_SPARE_PICTURES: Final[tuple[_Picture, ...]] = (
    (CORAL, (("kit/balloons", -70, 10, 260), ("pieces/octopus", 60, 46, 190))),
    (LAGOON, (("kit/lighthouse", 70, 10, 260), ("pieces/crab", -64, 46, 180))),
    (PALM, (("kit/sandcastle", -60, 20, 220), ("pieces/turtle", 76, 48, 170))),
    (GOLD, (("kit/chest", 64, 26, 200), ("pieces/parrot", -76, 46, 210))),
)
"""For ways that are added to the file."""
_CARDS: Final = FRect(SAFE.x + 8, 184, SAFE.w - 16, 630)
_WIDEST: Final = 404
_MOST_TALL: Final = 5
_PER_PAGE: Final = 8


class WaysScene(Scene):
    name = "ways"
    music = "title"
    subtitle_box = FRect(296, 942, 832, 84)

    def __init__(self, app: Services, setup: Setup) -> None:
        super().__init__(app)
        self.setup = setup
        setup.forget_decks()
        self._page = 0
        self._untold = way_problems()
        self._strays = background.start(find_strays)
        app.announcer.say("welcome")

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self.app.go_home()

    def update(self, dt: float) -> None:
        self.setup.get_ready(self.app.ui.canvas)
        if self._untold:
            self.app.tell(_("A way to play is left out"), str(self._untold[0]))
            self._untold = []

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("lobby")
        draw_banner(ui.canvas, _("How shall we play?"))
        self._draw_ways(ui)
        self._draw_other_rules(ui)
        ui.button("back", _("Back"), FRect(96, 942, 184, 84), self.app.go_home)
        cup = FRect(1144, 942, 332, 84)
        is_under_way = self.app.book.family.cup_under_way is not None
        label = _("Go on with the cup") if is_under_way else _("Family cup")
        ui.button("cup", label, cup, self.app.open_cup, tone="main", icon="things/trophy")
        beach = FRect(SAFE.right - 332, 942, 332, 84)
        ui.button(
            "beach", _("Beach games"), beach, lambda: self._open_beach(ui.latest), tone="cool", icon=BEACH_PICTURE
        )
        draw_strays_button(self.app, self._strays, FRect(_CARDS.right - 332, SAFE.top + 4, 332, 94))

    def _draw_other_rules(self, ui: Ui) -> None:
        """A row under the cards: Classic with asking for rent, and then the family's own sets."""
        own = list(self.app.book.family.ways.values())[:MOST_OWN_WAYS]
        count = max(len(own) + 1, min(len(load_ways()), _MOST_TALL))
        first, *others = columns(FRect(_CARDS.x, 840, _CARDS.w, 80), count, 32, _WIDEST)
        for asking in filter(None, map(_with_asking_for_rent, load_ways().values())):
            ui.button("ask-for-rent", _("Ask for rent yourself"), first, partial(self._choose, asking), size=32)
        for place, (way, box) in enumerate(zip(own, others, strict=False)):
            ui.button(f"own-{place}", way.name, box, partial(self._choose, way), tone="cool", icon="things/token")

    def _draw_ways(self, ui: Ui) -> None:
        """Tall cards in one row, or else low ones in two rows a page."""
        ways = list(load_ways().values())
        if len(ways) <= _MOST_TALL:
            for way, box in zip(ways, columns(_CARDS, len(ways), 32, _WIDEST), strict=True):
                self._draw_tall_card(ui, way, box)
            return
        pages = math.ceil(len(ways) / _PER_PAGE)
        shown = ways[self._page * _PER_PAGE :][:_PER_PAGE]
        above = math.ceil(len(shown) / 2)
        for row, some in zip(rows(_CARDS, 2, 26), (shown[:above], shown[above:]), strict=True):
            for way, box in zip(some, columns(row, len(some), 32, _WIDEST), strict=True):
                self._draw_low_card(ui, way, box)
        if pages > 1:
            box = FRect(_CARDS.x, SAFE.top + 14, 332, 72)
            ui.stepper("page", f"{self._page + 1} / {pages}", box, partial(self._turn, pages), pages=True)

    def _turn(self, pages: int, change: int) -> None:
        self._page = (self._page + change) % pages

    def _draw_tall_card(self, ui: Ui, way: Way, box: FRect) -> None:
        self._draw_face(ui, way, box, strip(box, 16, 330, 16))
        ui.canvas.text(way_title(way.name), strip(box, 352, 76, 16), 64, DEEP_SEA)
        ui.canvas.prose(way_line(way), strip(box, 428, 112, 20), 34, align="center")
        _draw_length(ui.canvas, way, around((box.centerx, box.bottom - 52), min(320, box.w - 24), 60))

    def _draw_low_card(self, ui: Ui, way: Way, box: FRect) -> None:
        sky = FRect(box.x + 14, box.y + 14, 140, 124)
        self._draw_face(ui, way, box, sky)
        ui.canvas.text(way_title(way.name), FRect(sky.right + 10, sky.y, box.w - 178, sky.h), 56, DEEP_SEA)
        ui.canvas.prose(way_line(way), strip(box, 144, 80, 12), align="center")
        _draw_length(ui.canvas, way, around((box.centerx, box.bottom - 44), 320, 52))

    def _draw_face(self, ui: Ui, way: Way, box: FRect, sky: FRect) -> None:
        """The card as a control, and its picture."""
        canvas, (colour, things) = ui.canvas, _picture_of(way)
        choose = partial(self._choose, way)
        scale = min(sky.h / 330, sky.w / 372)
        control = Control(f"way-{way.name}", way_title(way.name), box, choose, default=way.name == self.setup.way)
        ui.surface(control, PAPER, 34)
        canvas.panel(sky, mix(colour, WHITE, 0.45), 24, raised=False)
        canvas.panel(inset(sky, top=sky.h - max(100 * scale, 48)), SAND, 24, raised=False)
        for place, (art, across, down, size) in enumerate(things):
            alive = control.id in self.controls.lit and art.startswith(("pieces", "things"))
            hop = 14 * abs(math.sin(ui.time * 4 + place)) * alive
            foot = sky.centerx + across * scale, sky.bottom + (down - 60 - hop) * scale
            canvas.image(art, foot, size * scale, standing=True)

    def phone_page(self, phone: Phone, page: Page) -> None:
        cards = [
            page.button(way_key(way), way_title(way.name), partial(self._open_lobby, way, None), **way_looks(way))
            for way in (*load_ways().values(), *self.app.book.family.ways.values())
        ]
        cards.append(page.button("beach", _("Beach games"), partial(self._open_beach, None), **beach_looks()))
        cards.append(cup_button(self.app, page))
        page.body = [heading(_("How shall we play?")), buttons(cards)]

    def _open_beach(self, opener: Device | None) -> None:
        self.setup.beach_only = True
        self.app.scenes.go(LobbyScene(self.app, self.setup, opener))

    def _choose(self, way: Way) -> None:
        self._open_lobby(way, self.app.ui.latest)

    def _open_lobby(self, way: Way, opener: Device | None) -> None:
        self.setup.choose_way(way)
        self.app.scenes.go(LobbyScene(self.app, self.setup, opener))


def _with_asking_for_rent(way: Way) -> Way | None:
    """In the rulebook an owner must ask for rent. Only Classic's card offers that."""
    if way.name != CLASSIC or way.rules.ask_for_rent:
        return None
    return replace(way, rules=replace(way.rules, ask_for_rent=True))


def _picture_of(way: Way) -> _Picture:
    if way.name in _PICTURES:
        return _PICTURES[way.name]
    added = [name for name in load_ways() if name not in _PICTURES]
    return _SPARE_PICTURES[added.index(way.name) % len(_SPARE_PICTURES)]


def _draw_length(canvas: Canvas, way: Way, box: FRect) -> None:
    if way.minutes:
        canvas.panel(box, DEEP_SEA, box.h / 2, raised=False)
        canvas.image("things/stopwatch", (box.x + 36, box.centery - 2), box.h - 14)
        canvas.text(_("About {minutes} min", minutes=way.minutes), inset(box, 66, 2, 14, 2), 34, WHITE)
