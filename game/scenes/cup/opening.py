"""The host opens a game of the cup, with the standings and what is at stake."""

from collections.abc import Hashable
from functools import partial
from typing import Final

from pygame import FRect

from game.engine.coinage import Coinage
from game.i18n import _
from game.input.actions import Device, Press
from game.match.cup.standings import standings, table_of
from game.present.cup.scoreboard import draw_scoreboard
from game.present.panels.banner import draw_banner
from game.remote.page import Chip, Page, buttons, heading, text
from game.remote.phone import Phone
from game.scenes.cup import parts
from game.scenes.lobby.house_rules import HouseRulesSheet
from game.scenes.lobby.lobby import LobbyScene
from game.scenes.lobby.phone.choices import house_rules
from game.scenes.lobby.setup import Setup
from game.scenes.phones.looks import dress_for
from game.scenes.phones.who import own_name
from game.scenes.scene import Scene, Services
from game.storage.cups import Cup
from game.storage.files import FileProblem
from game.ui.layout import inset
from game.ui.theme import GOLD, INK
from game.ui.widgets import Ui
from game.wording.cup_text import game_number_text, stake_lines
from game.wording.rule_text import way_title

_BOARD: Final = inset(parts.BOARD, bottom=112)
_HEADLINE: Final = FRect(_BOARD.x, _BOARD.bottom + 16, _BOARD.w, 100)
_STAKES_IN_THE_BUBBLE: Final = 2


class OpeningScene(Scene):
    name = "cup-opening"
    music = "title"

    def __init__(self, app: Services, setup: Setup, cup: Cup, lobby: LobbyScene) -> None:
        super().__init__(app)
        self.setup, self._cup, self._lobby = setup, cup, lobby
        self._table = table_of([chair.seated for chair in setup.chairs], app.book.family)
        self._ranked = standings(cup, self._table)
        is_final = cup.next_number == cup.length
        self._line = app.announcer.lines.first("cup_final" if is_final else "cup_next" if cup.games else "cup_first")
        self._stakes = stake_lines(cup, self._table)
        self._is_greeting = True
        app.announcer.reads_aloud = setup.junior
        app.announcer.speak(self._line)

    def knows(self, device: Device) -> bool:
        return device in self.setup.all_devices

    def coinage(self) -> Coinage:
        return self.setup.coinage

    def update(self, dt: float) -> None:
        self.setup.get_ready(self.app.ui.canvas)
        if self._is_greeting and not self.app.announcer.talking:
            self._is_greeting = False
            self.app.announcer.speak(self._stakes[0])  # it has names in it, so only the system's voice can say it

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self._back()

    @property
    def _title(self) -> str:
        return f"{game_number_text(self._cup)} · {self.setup.island_title}"

    @property
    def _rules_label(self) -> str:
        return _("{way}: house rules", way=way_title(self.setup.way))

    def draw(self, ui: Ui) -> None:
        app, canvas = self.app, ui.canvas
        canvas.backdrop("lobby")
        draw_banner(canvas, self._title)
        draw_scoreboard(canvas, _BOARD, self._cup, self._ranked, time=ui.time)
        headline, *others = self._stakes
        canvas.panel(_HEADLINE, INK, 30)
        canvas.text(headline, _HEADLINE.inflate(-48, -10), 48, GOLD)
        has_more_to_say = others and not self._is_greeting
        parts.draw_host(app, ui, others[:_STAKES_IN_THE_BUBBLE] if has_more_to_say else [_(self._line)])
        ui.button("back", _("Back"), parts.BACK_BUTTON, self._back)
        ui.button("options", self._rules_label, parts.SECOND_BUTTON, self._open_rules)
        ui.button("go", _("Let's play!"), parts.MAIN_BUTTON, self._go, tone="main", default=True, size=44, commits=True)

    def _open_rules(self) -> None:
        self.app.scenes.open(HouseRulesSheet(self.app, self.setup))

    def phone_page(self, phone: Phone, page: Page) -> None:
        app, chair = self.app, self.setup.chairs.of(phone.device)
        page.body = [heading(self._title, Chip("things/trophy")), *map(text, self._stakes)]
        page.body.append(parts.standing_rows(self._ranked, own_name(app, phone)))
        if chair is None:
            return
        dress_for(page, chair.seated, _("Family cup"))
        page.dock = [buttons([page.button("go", _("Let's play!"), self._go, tone="main")])]
        if app.phones.first_awake(self.setup.all_devices) is phone:
            is_open = phone.chosen.get("cup-rules") == "open"
            unfold = partial(phone.choose, "cup-rules", "" if is_open else "open")
            page.body.append(buttons([page.button("options", self._rules_label, unfold, on=is_open)]))
            page.body += house_rules(app, self.setup, phone, page) if is_open else []
            page.body.append(buttons([page.button("back", _("Back to the lobby"), self._back)]))

    def phone_version(self) -> Hashable:
        return self.setup.chosen_way, self.setup.choose_roles, self.setup.finish_by

    def _back(self) -> None:
        self.app.announcer.clear()
        self.app.scenes.go(self._lobby)

    def _go(self) -> None:
        app = self.app
        self.setup.occasion = self._cup.occasion
        try:
            app.scenes.go(self._lobby.roles_scene())
        except FileProblem as problem:
            app.tell(_("The game cannot start"), str(problem))
