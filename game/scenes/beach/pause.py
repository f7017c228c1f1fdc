"""The menu in a beach game: who plays for themselves, who gets help, and which games the host may call."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from game.i18n import _
from game.input.actions import Press
from game.present.panels.player_panel import draw_name_tag
from game.remote.page import Caution, Page, buttons, heading
from game.remote.phone import Phone
from game.scenes.beach.bout import Bout
from game.scenes.beach.choices import ChoicesSheet
from game.scenes.scene import Overlay
from game.scenes.sheets.settings import SettingsSheet
from game.ui.layout import columns, inset, rows, strip
from game.ui.widgets import Ui
from game.wording.rule_text import on_off


class BeachPause(Overlay):
    name = "beach-pause"
    help_topic = "buttons"

    def __init__(self, bout: Bout, way_out: tuple[str, Callable[[], object]]) -> None:
        super().__init__(bout.party.app)
        self._bout = bout
        self._party = bout.party
        self._way_out = way_out

    def unhandled(self, press: Press) -> None:
        if press.action == "menu":
            self.close()

    def draw(self, ui: Ui) -> None:
        party, people = self._party, self._party.people
        room = self.sheet(ui, _("Paused"), 1728, 420 + 96 * len(people))
        first = columns(strip(room, 0, 96), 2 if self._bout.phase == "practice" else 1, 20)
        ui.button("resume", _("Play on"), first[0], self.close, tone="main", hotkey="back", default=True, size=44)
        if self._bout.phase == "practice":
            ui.button("start-now", _("Start now"), first[1], self._start_now, tone="cool", size=44)
        for seat, row in zip(people, rows(inset(room, top=120, bottom=110), len(people), 16), strict=True):
            draw_name_tag(ui.canvas, party.playing(seat), FRect(row.topleft, (380, row.h)))
            minding, help = columns(inset(row, left=400), 2, 20)
            minded = on_off(seat in party.minded)
            ui.option(f"mind-{seat}", _("A computer plays"), minded, minding, partial(party.switch_minding, seat))
            ui.option(
                f"help-{seat}", self._help_label, self._help_text(seat), help, partial(party.give_next_help, seat)
            )
        games, settings, leave = columns(strip(room, room.h - 84, 84), 3, 20)
        ui.button("games", _("Choose the games"), games, self._open_choices)
        ui.button("settings", _("Settings"), settings, lambda: self.app.scenes.open(SettingsSheet(self.app)))
        ui.button("leave", self._way_out[0], leave, self._way_out[1], commits=True)

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        party = self._party
        if (seat := party.seat_of(phone.device)) is None:
            return
        label, leave = self._way_out
        choices = [
            page.button(
                "mind", _("A computer plays"), partial(party.switch_minding, seat), value=on_off(seat in party.minded)
            ),
            page.button("help", self._help_label, partial(party.give_next_help, seat), value=self._help_text(seat)),
            page.button("games", _("Choose the games"), self._open_choices),
            page.careful_button(
                "leave", label, Caution(f"{label}?", _("The game stops for everyone."), _("Yes"), leave)
            ),
        ]
        if party.device_of(seat) != phone.device:  # the help is the teammate's
            del choices[1]
        if self._bout.phase == "practice":
            choices.insert(0, page.button("start-now", _("Start now"), self._start_now, tone="cool"))
        page.view = self.name
        page.body = [heading(_("Paused")), buttons(choices)]
        page.dock = [buttons([page.button("resume", _("Play on"), self.close, tone="main")])]

    def phone_version(self) -> Hashable:
        return tuple(map(self._party.given_help, self._party.people))

    def _help_text(self, seat: int) -> str:
        return [on_off(False), _("A little"), _("A lot")][self._party.given_help(seat)]

    @property
    def _help_label(self) -> str:
        """A game that has begun keeps its conditions."""
        return _("Extra help") if self._bout.phase in ("show", "practice") else _("Extra help, from the next game")

    def _start_now(self) -> None:
        self.close()
        self._bout.update(0)  # so that the practice takes in what was changed here
        self._bout.begin_play()

    def _open_choices(self) -> None:
        self.app.scenes.open(ChoicesSheet(self.app))
