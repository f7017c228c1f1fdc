"""The sea chart: a stop for each challenge, and a boat that sails to the one that is pointed at."""

import math
from collections.abc import Hashable
from functools import partial
from itertools import groupby
from typing import Final

from pygame import FRect

from game.i18n import _, language
from game.input.actions import Device, Press
from game.present.beach.sets import picture_of
from game.present.panels.figure import draw_figure
from game.present.panels.picture_words import draw_rebus
from game.present.player_names import short_title
from game.present.voyage.chart_places import ISLAND_NAMES_ABOVE, on_the_course, row_of
from game.present.voyage.goal_pictures import draw_stars
from game.remote.page import Chip, Json, Page, buttons, heading, picture, text
from game.remote.phone import Phone
from game.scenes.phones.looks import dress_for
from game.scenes.scene import Scene
from game.scenes.sheets.help import HelpSheet
from game.scenes.voyage.briefing import BriefingSheet
from game.scenes.voyage.helm import Helm
from game.scenes.voyage.own import has_own_challenges, open_own_challenges
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.layout import around, inset
from game.ui.theme import DEEP_SEA, GOLD, INK, PAPER, SAFE, STORM, WHITE
from game.ui.tween import follow
from game.ui.widgets import Ui
from game.voyage.challenge import Challenge, OnTheBeach
from game.voyage.prizes import Prize, Progress, boat_for, next_prize, stars_in, trophy_of
from game.voyage.stars import STARS
from game.wording.voyage_text import prize_picture, said, stars_text

_STOP: Final = 76
_BOAT: Final = 136
_CREW: Final = FRect(SAFE.x, SAFE.y + 8, 560, 80)
_CARD: Final = FRect(340, 922, 1484, 104)
_ARRIVES_IN: Final = 1.1
"""Seconds after which the next challenge's sheet opens by itself."""


class ChartScene(Scene):
    name = "chart"
    music = "title"

    def __init__(self, helm: Helm, at: Challenge | None, opens: Challenge | None) -> None:
        super().__init__(helm.app)
        self._helm = helm
        self._opens = opens
        ids = [challenge.id for challenge in helm.challenges]
        progress = helm.crew.progress
        next_to_do = min(ids, key=lambda id: (bool(progress.get(id)), progress.get(id) == STARS))
        self._boat = float(ids.index(at.id if at and at.id in ids else next_to_do))
        """How far along the course it is."""
        self._first = self._bound_for = ids.index(opens.id) if opens else round(self._boat)
        self._has_own = has_own_challenges()

    def knows(self, device: Device) -> bool:
        return device in self._helm.crew.devices

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self.app.go_home()

    def update(self, dt: float) -> None:
        focus = self.controls.focused(self.app.ui.latest)
        if focus and focus.id.startswith("stop-") and not self._opens:
            self._bound_for = int(focus.id.removeprefix("stop-"))
        self._boat = self._bound_for if self.app.ui.still else follow(self._boat, self._bound_for, dt, 4.5)
        if self._opens and self.age > _ARRIVES_IN:
            self._brief(self._opens)

    def draw(self, ui: Ui) -> None:
        canvas, progress = ui.canvas, self._helm.crew.progress
        canvas.backdrop("chart")
        for stops in self._islands():
            self._draw_islands_name(canvas, stops, progress)
        for stop, challenge in enumerate(self._helm.challenges):
            self._draw_stop(ui, stop, challenge, progress.get(challenge.id, 0))
        self._draw_boat(ui, stars_in(progress))
        self._draw_crew(ui, stars_in(progress))
        self._draw_card(canvas, self._helm.challenges[self._bound_for])
        ui.button("back", _("Back"), FRect(SAFE.x, 932, 220, 84), self.app.go_home)

    def _islands(self) -> list[list[int]]:
        """The stops of each."""
        challenges = self._helm.challenges
        return [list(stops) for _path, stops in groupby(range(len(challenges)), lambda at: challenges[at].island.path)]

    def _draw_islands_name(self, canvas: Canvas, stops: list[int], progress: Progress) -> None:
        champion = self._helm.challenges[stops[-1]]
        x = on_the_course((stops[0] + stops[-1]) / 2)[0]
        plate = around((x, row_of(stops[0]) - ISLAND_NAMES_ABOVE), 330, 50)
        boat = around(on_the_course(self._boat), _BOAT - 30, _BOAT).move(0, -_BOAT * 0.75)
        if not boat.colliderect(plate):  # the card below then says where this is
            canvas.panel(plate, DEEP_SEA, 25)
            canvas.text(champion.island.title_in(language()), plate.inflate(-28, 0), 32, WHITE)
        if trophy := trophy_of(champion, self._helm.challenges, progress):
            canvas.image(prize_picture(Prize("trophy", trophy)), (plate.right + 34, plate.centery - 34), 120)

    def _draw_stop(self, ui: Ui, stop: int, challenge: Challenge, stars: int) -> None:
        canvas, box = ui.canvas, around(on_the_course(stop), _STOP, _STOP)
        title = said(challenge, challenge.title)
        control = Control(f"stop-{stop}", title, box, partial(self._brief, challenge), default=stop == self._first)
        ink = ui.surface(control, GOLD if stars else PAPER, _STOP / 2)
        if art := _art_of(challenge):
            canvas.image(art, box.move(0, -3).center, 62)
        else:
            canvas.text(str(stop + 1), box.move(0, -2), 40, ink)
        if challenge.has_champion:
            canvas.image("things/crown", (box.right - 8, box.y + 2), 42, angle=-20)
        draw_stars(canvas, stars, (box.centerx, box.bottom + 16), 36)

    def _draw_boat(self, ui: Ui, stars: int) -> None:
        x, y = on_the_course(self._boat)
        ahead = on_the_course(self._boat + math.copysign(0.01, self._bound_for - self._boat + 0.001))[0]
        side = 1 if ahead >= x else -1
        foot = x, y - 34 + round(4 * math.sin(ui.time * 2.2))
        ui.canvas.image(f"things/boat-{boat_for(stars)}", foot, _BOAT, standing=True, stretch=(side, 1))
        for place, player in enumerate(self._helm.crew.players):
            draw_figure(ui.canvas, player, (x + side * (place * 52 - 26), foot[1] - 26), 62, "idle", ui.time + place)

    def _draw_crew(self, ui: Ui, stars: int) -> None:
        canvas, crew = ui.canvas, self._helm.crew
        canvas.panel(_CREW, INK, 40)
        canvas.text(short_title(crew.sailor), inset(_CREW, 30, 0, 230, 4), 40, WHITE, "left")
        canvas.image("things/star", (_CREW.right - 202, _CREW.centery - 2), 56)
        total = STARS * len(self._helm.challenges)
        canvas.text(f"{stars} / {total}", inset(_CREW, _CREW.w - 166, 0, 22, 4), 40, GOLD, "left")
        if prize := next_prize(stars):
            plate = FRect(_CREW.right + 12, _CREW.y, 210, _CREW.h)
            canvas.panel(plate, DEEP_SEA, 40)
            canvas.image(prize_picture(prize), (plate.x + 52, plate.centery - 14), 76)
            canvas.image("things/star", (plate.x + 114, plate.centery - 2), 40)
            canvas.text(str(prize.stars), inset(plate, 136, 0, 10, 4), 36, WHITE, "left")
        entries = [("together", self._company_label, self._change_company, 330), ("rules", _("Rules"), self._read, 220)]
        if self._has_own:
            entries.append(("own", _("Your own"), partial(open_own_challenges, self._helm), 260))
        right = SAFE.right
        for id, label, act, width in entries:
            ui.button(id, label, FRect(right - width, _CREW.y, width, _CREW.h), act, tone="cool")
            right -= width + 16

    def _draw_card(self, canvas: Canvas, challenge: Challenge) -> None:
        canvas.panel(_CARD, PAPER, 30)
        draw_rebus(canvas, challenge.picture, FRect(_CARD.x + 16, _CARD.y + 12, 290, 76))
        canvas.text(said(challenge, challenge.title), FRect(_CARD.x + 320, _CARD.y + 4, 430, 52), 42, DEEP_SEA, "left")
        canvas.prose(challenge.island.title_in(language()), FRect(_CARD.x + 320, _CARD.y + 56, 430, 42), 30, STORM)
        canvas.prose(said(challenge, challenge.goal), inset(_CARD, 764, 2, 24, 6))

    @property
    def _company_label(self) -> str:
        return _("Sail alone") if len(self._helm.crew.members) > 1 else _("Sail together")

    def _change_company(self) -> None:
        members = self._helm.crew.members
        if len(members) > 1:
            members.pop()
        else:
            self._helm.ask_who()

    def _read(self) -> None:
        self.app.scenes.open(HelpSheet(self.app, "goal"))

    def _brief(self, challenge: Challenge) -> None:
        self._opens = None
        if self.app.scenes.top is self:
            self._bound_for = [each.id for each in self._helm.challenges].index(challenge.id)
            self.controls.focus(self.app.ui.latest, f"stop-{self._bound_for}")
            self.app.scenes.open(BriefingSheet(self._helm, challenge))

    def phone_page(self, phone: Phone, page: Page) -> None:
        crew, page.view = self._helm.crew, self.name
        if not self.knows(phone.device):
            page.body = [picture("things/boat-raft"), text(_("{name} is on the Voyage.", name=crew.sailor.title))]
            if len(crew.members) == 1:
                page.dock = [buttons([page.button("together", _("Sail together"), self._helm.ask_who, tone="main")])]
            return
        progress, challenges = crew.progress, self._helm.challenges
        dress_for(page, crew.sailor, stars_text(stars_in(progress)))
        for stops in self._islands():
            page.body.append(heading(challenges[stops[0]].island.title_in(language())))
            page.body.append(buttons([self._phone_button(page, f"stop-{stop}", challenges[stop]) for stop in stops]))
        others = [page.button("together", self._company_label, self._change_company)]
        if self._has_own:
            others.append(page.button("own", _("Your own"), partial(open_own_challenges, self._helm)))
        page.body.append(buttons([*others, page.button("back", _("Title screen"), self.app.go_home)]))
        page.dock = [buttons([self._phone_button(page, "here", challenges[self._bound_for], tone="main")])]

    def _phone_button(self, page: Page, key: str, challenge: Challenge, **looks: object) -> Json:
        stars = self._helm.crew.progress.get(challenge.id, 0)
        chip = Chip("things/star" if stars else "things/no-star")
        open_sheet = partial(self._brief, challenge)
        title = said(challenge, challenge.title)
        return page.button(key, title, open_sheet, chip=chip, value=f"{stars} / {STARS}", **looks)

    def phone_version(self) -> Hashable:
        return self._bound_for, len(self._helm.crew.members)


def _art_of(challenge: Challenge) -> str:
    """What stands on its stop in place of a number, if anything."""
    if challenge.has_champion:
        return f"pieces/{challenge.rival.piece}"
    return picture_of(challenge.play.key).icon if isinstance(challenge.play, OnTheBeach) else ""
