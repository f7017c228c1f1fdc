"""The end of a cup: the others are called in turn, until the best two wait by the trophy and the drums roll."""

from collections.abc import Hashable
from typing import Final

from pygame import FRect

from game.i18n import _
from game.match.cup.standings import Standing, champions, standings
from game.present.cup.scoreboard import MEDALS
from game.present.cup.trophy import draw_trophy
from game.present.island.props.atmosphere import draw_confetti, draw_fireworks
from game.present.palette import piece_colour
from game.present.panels.banner import draw_banner
from game.present.panels.figure import draw_figure
from game.remote.page import Page, buttons, picture, result, text
from game.remote.phone import Phone
from game.scenes.cup import parts
from game.scenes.cup.standings import StandingsScene
from game.scenes.lobby.chairs import Chairs
from game.scenes.phones.who import own_name
from game.scenes.scene import Scene, Services
from game.storage.cups import Cup
from game.ui.layout import around, columns, strip
from game.ui.theme import GOLD, HEIGHT, INK, PAPER, WHITE, WIDTH, ink_on, readable
from game.ui.tween import ease_out, overshoot
from game.ui.widgets import Ui
from game.wording.cup_text import points_text, winner_text

REVEAL_AT: Final = 6.0
_DRUMS_AT: Final = 3.8
_FLOOR: Final = 900
_BLOCKS: Final = ((550, 250), (1370, 210), (245, 180), (1675, 180))
"""Where each runner-up's block stands, and its height."""
_FIREWORKS: Final = tuple(REVEAL_AT + 1.1 * shot for shot in range(1, 7))


class CeremonyScene(Scene):
    name = "cup-ceremony"
    music = "count"
    subtitle_box = parts.HOST_SAYS

    def __init__(self, app: Services, cup: Cup) -> None:
        super().__init__(app)
        self._cup, self._ranked = cup, standings(cup)
        self._winners = champions(cup)
        self._others = [each for each in self._ranked if each.rank > 1][: len(_BLOCKS)]
        self._second_rank = self._others[0].rank if self._others else 1
        finalists = {each.player.piece: each.player for each in self._ranked if each.rank <= self._second_rank}
        self._finalists = [finalists[piece] for piece in sorted(finalists)]  # an order that gives nothing away
        self._has_cheered = False
        app.announcer.say("cup_ceremony")

    @property
    def revealed(self) -> bool:
        return self.age >= REVEAL_AT

    def moment(self) -> Hashable:
        return self.revealed

    def _called_at(self, place: int) -> float:
        if self._others[place].rank == self._second_rank:
            return REVEAL_AT  # any sooner, and everyone would know who is left
        return 0.4 + 0.8 * (len(self._others) - 1 - place)

    def update(self, dt: float) -> None:
        app = self.app
        cues = {self._called_at(place): "swoosh" for place in range(len(self._others))}
        for at, sound in (cues | {_DRUMS_AT: "drumroll"} | dict.fromkeys(_FIREWORKS, "firework")).items():
            if self.age - dt < at <= self.age:
                app.audio.play(sound)
        if self.revealed and not self._has_cheered:
            self._has_cheered = True
            app.audio.play("fanfare")
            app.announcer.say("cup_shared" if len(self._winners) > 1 else "cup_winner")

    def draw(self, ui: Ui) -> None:
        canvas, since = ui.canvas, self.age - REVEAL_AT
        canvas.backdrop("count")
        if self.revealed and not ui.still:
            draw_fireworks(canvas, since, FRect(200, 150, 1520, 300))
            draw_confetti(canvas, since, FRect(0, 0, WIDTH, HEIGHT))
        for place, standing in enumerate(self._others):
            self._draw_runner_up(ui, place, standing)
        if not self.revealed:
            lowered = 1 if ui.still else ease_out(self.age / REVEAL_AT)
            draw_trophy(canvas, [], (WIDTH / 2, round(_FLOOR - 140 * (1 - lowered))), 460, ui.time)
            self._draw_finalists(ui)
            draw_banner(canvas, _("And the cup goes to…"), 64)
            ui.button("skip", _("Skip"), parts.MAIN_BUTTON, self._skip, default=True, commits=True)
            return
        draw_trophy(canvas, self._winners, (WIDTH / 2, _FLOOR + ui.rise(since / 2)), 460, ui.time)
        draw_banner(canvas, winner_text(self._winners), 64, GOLD)
        label, go_on = _("Final standings"), self._show_standings
        ui.button("table", label, parts.MAIN_BUTTON, go_on, tone="main", default=True, size=40, commits=True)

    def _draw_finalists(self, ui: Ui) -> None:
        """In front of the trophy, clear of the blocks."""
        room = around((WIDTH / 2, _FLOOR), 540, 0)
        for number, (player, spot) in enumerate(
            zip(self._finalists, columns(room, len(self._finalists), 0), strict=True)
        ):
            draw_figure(ui.canvas, player, (spot.centerx, _FLOOR + 24), 230, "idle", ui.time + number)

    def _show_standings(self) -> None:
        self.app.scenes.go(StandingsScene(self.app, self._cup, Chairs()))

    def _draw_runner_up(self, ui: Ui, place: int, standing: Standing) -> None:
        canvas, (x, height), since = ui.canvas, _BLOCKS[place], self.age - self._called_at(place)
        if since < 0:
            return
        drop = 0 if ui.still else round(500 * (1 - overshoot(since / 0.5)))
        block = FRect(x - 145, _FLOOR - height + drop, 290, height)
        colour = readable(piece_colour(standing.player.piece))
        canvas.panel(block, colour, 26, edge=PAPER)
        draw_figure(
            canvas, standing.player, (x, block.y + 14), 210, "cheer" if self.revealed else "idle", ui.time + place
        )
        medal = around((block.x + 34, block.y + 6), 68, 68)
        canvas.panel(medal, MEDALS[standing.rank - 1] if standing.rank <= len(MEDALS) else PAPER, 34, edge=WHITE)
        canvas.text(str(standing.rank), medal.inflate(-8, -8), 42, INK)
        canvas.text(standing.player.name, strip(block, height - 134, 62, 12), 48, ink_on(colour))
        canvas.text(points_text(standing.total), strip(block, height - 72, 54, 12), 36, ink_on(colour))

    def _skip(self) -> None:
        self.age = REVEAL_AT

    def phone_page(self, phone: Phone, page: Page) -> None:
        if not self.revealed:
            page.body = [picture("things/trophy"), text(_("Look at the TV."))]
            return
        own = own_name(self.app, phone)
        has_won = any(winner.name == own for winner in self._winners)
        page.body = [result("things/trophy", winner_text(self._winners), [], has_won)]
        page.body.append(parts.standing_rows(self._ranked, own))
        # Not under the thumb, where the last screen's button was.
        page.body.append(buttons([page.button("table", _("Final standings"), self._show_standings)]))
