"""The pause menu: six tiles, of which three open a short menu of their own."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _
from game.input.actions import Press
from game.match import Replay
from game.remote.page import Page, buttons
from game.remote.phone import Phone
from game.scenes.phones.join_card import JOIN_CARD, draw_join_card
from game.scenes.play.sheets.agreement import FinishSheet
from game.scenes.play.sheets.coach import ask_coach, why_no_advice
from game.scenes.play.sheets.seats import SeatsSheet, TableSheet
from game.scenes.play.sheets.so_far import DiceSheet, LogSheet
from game.scenes.scene import Overlay
from game.scenes.sheets.dialogs import YesOrNo
from game.scenes.sheets.help import HelpSheet
from game.scenes.sheets.settings import SettingsSheet
from game.ui.controls import Control
from game.ui.layout import grid, inset, rows, strip
from game.ui.theme import FOAM, GOLD
from game.ui.widgets import Ui
from game.wording.refusal_text import MATCH_REASONS

_AFTER_THE_COUNT: Final = ("time-lapse", "summary")
_ENTRY_HEIGHT: Final = 96
_GAP: Final = 20


class _Menu(TableSheet):
    """The game's own buttons for the coach, the undo and the standings work on every one of these."""

    def unhandled(self, press: Press) -> None:
        if press.action == "menu":
            self._play_on()
        elif press.action == "advice":
            self._ask_coach()
        elif press.action == "undo":
            self._undo()
        elif press.action == "scores" and not self.match.game_view.is_over:
            self._switch_scores()

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        if self is self.app.scenes.top and self.screen.seats_of(phone.device):
            page.dock.append(buttons([page.button("play-on", _("Play on"), self._play_on, tone="main")]))

    def _play_on(self) -> None:
        for menu in [sheet for sheet in self.app.scenes.overlays if isinstance(sheet, _Menu)]:
            menu.close()

    def _ask_coach(self) -> None:
        ask_coach(self.screen, self.app.ui.latest)

    def _undo(self) -> None:
        self._play_on()
        self.screen.undo(self.app.ui.latest)

    def _switch_scores(self) -> None:
        self._play_on()
        self.match.switch_scores()

    def _open(self, page: Callable[[], Overlay]) -> None:
        self.app.scenes.open(page())


class PauseSheet(_Menu):
    name = "pause"

    def draw(self, ui: Ui) -> None:
        screen, hub = self.screen, self.app.phones
        room = self.sheet(ui, _("Paused"), 1728 if hub.is_on else 1560, 800)
        if hub.is_on:
            card = FRect((0, 0), JOIN_CARD).move_to(midright=room.midright)
            draw_join_card(ui.canvas, hub, card)
            room = inset(room, right=card.w + _GAP)
        resume, *boxes = grid(room, 2, 3, _GAP)
        play_on = Control("resume", _("Play on"), resume, self.close, hotkey="back", default=True)
        _draw_tile(ui, play_on, "things/dice", "", GOLD)
        pages: list[tuple[str, str, str, str, Callable[[], Overlay]]] = [
            (
                "get-help",
                _("Help"),
                _("The rules, the coach, and taking a move back"),
                "things/bulb",
                partial(HelpMenu, screen),
            ),
            (
                "so-far",
                _("The game so far"),
                _("The standings, what happened, and the dice"),
                "things/news",
                partial(SoFarMenu, screen),
            ),
            ("seats", _("Players"), _("Controllers, phones and computers"), "things/pad", partial(SeatsSheet, screen)),
            (
                "settings",
                _("Settings"),
                _("Sound, speed, text and language"),
                "squares/utility",
                partial(SettingsSheet, self.app),
            ),
            (
                "stop",
                _("Stop playing"),
                _("Leave, or end the game and count"),
                "things/trophy",
                partial(StopMenu, screen),
            ),
        ]
        if screen.goal_sheet:  # in the place of the players, who are fixed
            goal = "goal", _("The challenge"), _("Its goal, starting again, and the chart"), "things/star"
            pages = [(*goal, screen.goal_sheet), *(page for page in pages if page[0] != "seats")]
        for box, (id, label, contents, icon, page) in zip(boxes, pages, strict=True):
            is_fixed = id == "seats" and not self.match.seats_may_change
            refusal = _("That cannot be done right now.") if is_fixed else None
            _draw_tile(ui, Control(id, label, box, partial(self._open, page), refusal=refusal), icon, contents, FOAM)


def _draw_tile(ui: Ui, control: Control, icon: str, contents: str, fill: str) -> None:
    canvas, box = ui.canvas, control.rect
    ink = ui.surface(control, fill, 28)
    canvas.image(icon, (box.x + 92, box.centery - 2), 124, opacity=0.4 if control.refusal else 1)
    words = inset(box, 180, 12, 20, 18)
    if control.hotkey:
        words = inset(words, ui.prompt(control.hotkey, words.midleft) + 12)
    canvas.text(control.label, strip(words, 0, 66) if contents else words, 48 if contents else 60, ink, "left")
    canvas.prose(contents, inset(words, top=68), colour=ink, top=True)


class _Submenu(_Menu):
    def entries(self, ui: Ui, title: str, count: int) -> list[FRect]:
        """Draws the sheet, and returns a box for each entry."""
        height = count * (_ENTRY_HEIGHT + _GAP)
        room = self.sheet(ui, title, 900, 246 + height)
        self.back_button(ui, room)
        return rows(strip(room, 0, height - _GAP), count, _GAP)

    def _open(self, page: Callable[[], Overlay]) -> None:
        """In this sheet's place, so that Back leads straight to the pause menu."""
        self.close()
        super()._open(page)


class HelpMenu(_Submenu):
    name = "help-menu"

    def draw(self, ui: Ui) -> None:
        app, screen = self.app, self.screen
        rules, coach, undo = self.entries(ui, _("Help"), 3)
        button = partial(ui.button, size=40)
        read = partial(self._open, partial(HelpSheet, app, app.scenes.base.help_topic))
        button("help", _("Rules"), rules, read, icon="things/question", default=True)
        no_advice = why_no_advice(screen, ui.latest)
        button("advice", _("What would you do?"), coach, self._ask_coach, hotkey="advice", refusal=no_advice)
        nothing = _(MATCH_REASONS["nothing_to_undo"]) if screen.last_to_move(ui.latest) is None else None
        button("take-back", _("Take my move back"), undo, self._undo, hotkey="undo", refusal=nothing, commits=True)


class SoFarMenu(_Submenu):
    name = "so-far"

    def draw(self, ui: Ui) -> None:
        match, screen = self.match, self.screen
        log, dice, scores = self.entries(ui, _("The game so far"), 3)
        button = partial(ui.button, size=40)
        read_log = partial(self._open, partial(LogSheet, screen))
        button("log", _("What happened"), log, read_log, icon="squares/chance", default=True)
        check_dice = partial(self._open, partial(DiceSheet, screen))
        button("dice", _("Are the dice fair?"), dice, check_dice, icon="things/dice")
        label = _("Hide the standings") if match.shows_standings else _("Show the standings")
        counting = _("The game is over, so the count shows the standings.") if match.game_view.is_over else None
        button("scores", label, scores, self._switch_scores, hotkey="scores", refusal=counting)


class StopMenu(_Submenu):
    name = "stop"

    def draw(self, ui: Ui) -> None:
        match = self.match
        away, finish = self.entries(ui, _("Stop playing"), 2)
        button = partial(ui.button, size=40)
        button("leave", self._leave_label(), away, self._leave, tone="cool", default=True, commits=True)
        may_end = match.people and not match.game_view.is_over and not match.is_challenge
        not_in_play = None if may_end else _("That cannot be done right now.")
        ask_all = partial(self._open, partial(FinishSheet, self.screen))
        button("finish", _("End the game"), finish, ask_all, icon="things/trophy", refusal=not_in_play)

    def _leave_label(self) -> str:
        autosave = self.match.autosave
        if self.match.game_view.is_over:
            return _("Leave")
        if autosave and autosave.failure:
            return _("Leave")  # the game is kept in memory until the disk takes it
        return _("Save and leave") if autosave else _("Leave without saving")

    def _leave(self) -> None:
        """A finished game cannot be continued, so leaving its count is asked about."""
        app, match = self.app, self.match
        is_count_over = app.scenes.base.name in _AFTER_THE_COUNT
        if not match.game_view.is_over or is_count_over or match.is_challenge or isinstance(match, Replay):
            app.go_home()
            return
        if match.autosave and not match.autosave.failure:
            text = _("The game is over and cannot be continued. The Hall of fame has its winner and its replay.")
        else:
            text = _("This game is not saved, so its result may be lost.")
        app.scenes.open(YesOrNo(app, _("Leave the count?"), text, app.go_home))
