"""The cup between two games. Straight after one, its points come in and the standings move."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Final

from game.i18n import _
from game.input.actions import Device, Press
from game.match.cup.booking import give_up
from game.match.cup.standings import Standing, champions, picker, standings, table_of
from game.present.cup import scoreboard
from game.present.panels.banner import draw_banner
from game.remote.page import Caution, Chip, Page, buttons, heading, picture, text
from game.remote.phone import Phone
from game.scenes.cup import parts
from game.scenes.cup.lobby import CupLobby
from game.scenes.lobby.chairs import Chairs
from game.scenes.menus.saved_games import ContinueSheet
from game.scenes.phones.who import own_name
from game.scenes.scene import Scene, Services
from game.scenes.sheets.dialogs import YesOrNo
from game.storage.cups import Cup
from game.storage.saves import SavedGame
from game.ui.widgets import Ui
from game.wording.cup_text import game_number_text, lead_text, tie_break_text, winner_text

_SOUNDS: Final = {scoreboard.POINTS_AT: "sparkle", scoreboard.COUNT_AT: "token", scoreboard.MOVE_AT: "swoosh"}


class StandingsScene(Scene):
    name = "cup-standings"
    music = "title"

    def __init__(
        self,
        app: Services,
        cup: Cup,
        chairs: Chairs,
        moves: bool = False,
        saved: SavedGame | None = None,
        note: str = "",
    ) -> None:
        """`saved` is the cup's next game, if that has been begun. The host says the `note`."""
        super().__init__(app)
        self._cup, self._chairs, self._saved, self._note = cup, chairs, saved, note
        players = saved.summary.players if saved and saved.summary else [chair.seated for chair in chairs]
        table = table_of(players, app.book.family)
        self._ranked = standings(cup, table if saved or not cup.games else ())
        self._picker = picker(cup, table) if moves else None
        self._before = _before_the_latest(cup, self._ranked) if moves else []
        self._line = app.announcer.lines.first("cup_points")
        app.announcer.clear()
        if moves:
            app.announcer.speak(self._line)

    @property
    def _is_moving(self) -> bool:
        return bool(self._before) and self.age < scoreboard.SETTLED_AT

    def knows(self, device: Device) -> bool:
        return self._chairs.of(device) is not None

    def moment(self) -> Hashable:
        return self._is_moving

    def update(self, dt: float) -> None:
        for at, sound in _SOUNDS.items():
            if self._is_moving and self.age - dt < at <= self.age:
                self.app.audio.play(sound)

    def unhandled(self, press: Press) -> None:
        if press.action == "back" and not self._is_moving:
            self.app.go_home()

    def draw(self, ui: Ui) -> None:
        app, canvas = self.app, ui.canvas
        canvas.backdrop("lobby")
        draw_banner(canvas, _("Family cup"))
        before = [] if ui.still else self._before
        scoreboard.draw_scoreboard(canvas, parts.BOARD, self._cup, self._ranked, before, self.age, ui.time)
        parts.draw_host(app, ui, [_(self._line)] if self._is_moving else self._lines())
        if self._is_moving:
            ui.button("skip", _("Skip"), parts.MAIN_BUTTON, self._skip, default=True, commits=True)
            return
        if self._cup.is_under_way:
            ui.button("home", _("Title screen"), parts.BACK_BUTTON, app.go_home)
            question = YesOrNo(app, _("Give up the cup?"), _giving_up_text(), self._give_up)
            ui.button("give-up", _("Give up the cup"), parts.SECOND_BUTTON, partial(app.scenes.open, question))
        go_on = partial(self._go_on_from_the_tv, ui)
        ui.button(
            "next", self._next_label(), parts.MAIN_BUTTON, go_on, tone="main", default=True, size=40, commits=True
        )

    def _lines(self) -> list[str]:
        if self._cup.is_won:
            lines = [winner_text(champions(self._cup)), tie_break_text(self._ranked)]
        else:
            picks = _("{name} picks the next island.", name=self._picker[1].name) if self._picker else ""
            lines = [self._note, lead_text(self._ranked), picks]
        return list(filter(None, lines))

    def _next_label(self) -> str:
        if self._cup.is_won:
            return _("Title screen")
        return _("Continue game {number}", number=self._cup.next_number) if self._saved else game_number_text(self._cup)

    def phone_page(self, phone: Phone, page: Page) -> None:
        app = self.app
        if self._is_moving:
            page.body = [picture("things/trophy"), text(_("Look at the TV."))]
            return
        page.body = [heading(_("Family cup"), Chip("things/trophy")), *map(text, self._lines())]
        page.body.append(parts.standing_rows(self._ranked, own_name(app, phone)))
        if self._cup.is_under_way:
            caution = Caution(_("Give up the cup?"), _giving_up_text(), _("Yes"), self._give_up)
            home = page.button("home", _("Title screen"), app.go_home)
            page.body.append(buttons([home, page.careful_button("give-up", _("Give up the cup"), caution)]))
        go_on = partial(self._go_on, phone.device)
        page.dock = [buttons([page.button("next", self._next_label(), go_on, tone="main")])]

    def _skip(self) -> None:
        self.age = scoreboard.SETTLED_AT

    def _go_on_from_the_tv(self, ui: Ui) -> None:
        """Whoever presses for a table that is already seated needs no chair of their own."""
        is_seated = any(chair.devices for chair in self._chairs)
        self._go_on(None if is_seated else ui.latest)

    def _go_on(self, opener: Device | None) -> None:
        app = self.app
        app.announcer.clear()
        if self._cup.is_won:
            app.go_home()
        elif self._saved:
            ContinueSheet(app, [self._saved]).open_for(opener, self._saved)
        else:
            app.scenes.go(CupLobby(app, self._cup, self._chairs, opener))

    def _give_up(self) -> None:
        self.app.book.change(partial(give_up, self._cup.fixture))
        self.app.book.save()
        self.app.go_home()


def _before_the_latest(cup: Cup, now: list[Standing]) -> list[Standing]:
    everyone = [{each.who: each.player for each in reversed(now)}]
    return standings(replace(cup, games=cup.games[:-1]), everyone)


def _giving_up_text() -> str:
    return _("Nobody wins it, and its points are gone. The games stay in the Hall of fame.")
