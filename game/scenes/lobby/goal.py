"""Before the first roll: how you win."""

from collections.abc import Callable
from typing import Final

from pygame import FRect

from game.engine.coinage import Coinage
from game.i18n import N_, _, money
from game.input.actions import Device, Press
from game.match import Match
from game.present.panels.banner import draw_banner
from game.present.panels.picture_words import draw_coins, draw_rebus
from game.remote.page import Chip, Page, buttons, heading, row, rows, text
from game.remote.phone import Phone
from game.scenes.lobby.setup import Setup
from game.scenes.phones.looks import dress_for
from game.scenes.scene import Scene, Services
from game.ui.layout import columns, inset, strip
from game.ui.theme import DEEP_SEA, FOAM, GOLD, PAPER, SAFE
from game.ui.tween import overshoot
from game.ui.widgets import Ui
from game.wording import names
from game.wording.island_ideas import idea_of
from game.wording.rule_text import ending_text

_SOURCES: Final = (
    (N_("Buy deeds"), N_("Each one brings a token, and counts again at the end"), "things/deed", 1),
    (N_("Build"), N_("Buildings are worth the most tokens"), "buildings/park buildings/hotel", 5),
    (N_("Keep cash"), N_("One token for every {amount} you have left"), "coins", 1),
)


class GoalScene(Scene):
    name = "goal"
    music = "title"
    help_topic = "rules"
    subtitle_box = FRect(SAFE.x, 942, 1220, 84)

    def __init__(
        self,
        app: Services,
        match: Match,
        setup: Setup,
        begin: Callable[[], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._match, self._setup, self._begin = match, setup, begin
        self._back = back
        app.announcer.say("goal")
        self._has_told_of_the_ring = idea_of(match.game_view.board) is not None
        """Any other island's idea is explained on the island itself."""

    def update(self, dt: float) -> None:
        if not self._has_told_of_the_ring and not self.app.announcer.talking:
            self._has_told_of_the_ring = True
            self.app.announcer.say("idea_ring")

    def knows(self, device: Device) -> bool:
        return device in self._setup.all_devices

    def coinage(self) -> Coinage:
        return self._match.game_view.coinage

    def phone_page(self, phone: Phone, page: Page) -> None:
        amount = money(self.coinage().cash_per_token)
        sources = [
            row(f"{_(title)}: {_(line, amount=amount)}", chip=Chip("things/coin" if art == "coins" else art.split()[0]))
            for title, line, art, _tokens in _SOURCES
        ]
        ending = text(ending_text(self._match.game_view.rules))
        page.body = [heading(_("The most tokens win!"), Chip("things/trophy")), rows(sources), ending]
        if (seat := self._setup.seat_of(phone.device)) is not None:
            dress_for(page, self._match.players[seat], _(names.ROLE_NAMES[self._match.game_view.roles[seat]]))
            page.dock = [buttons([page.button("begin", _("Let's play!"), self._begin, tone="main")])]
        if self.app.phones.first_awake(self._setup.all_devices) is phone:
            page.body.append(buttons([page.button("back", _("Back to the lobby"), self._back)]))

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self._back()

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        canvas.backdrop("lobby")
        draw_banner(canvas, _("How you win"))
        for place, box in enumerate(columns(FRect(SAFE.x, 178, SAFE.w, 490), len(_SOURCES), 28)):
            if (progress := 1 if ui.still else (self.age - place * 0.12) / 0.3) > 0:
                self._draw_source(ui, place, box.move(0, (1 - overshoot(progress)) * 700))
        box = FRect(SAFE.x, 694, SAFE.w, 222)
        canvas.panel(box, GOLD, 34)
        draw_rebus(
            canvas, "things/token things/token things/token > things/trophy", FRect(box.x + 30, box.y + 20, 640, 176)
        )
        words = inset(box, 700, 18, 30, 22)
        canvas.text(_("The most tokens win!"), strip(words, 0, 84), 68)
        ending = ending_text(self._match.game_view.rules)
        if self._match.finish_by:
            ending += " " + _("We finish by {time}.", time=f"{self._match.finish_by.deadline:%H:%M}")
        canvas.prose(ending, inset(words, top=88), 36, align="center")
        go = FRect(1344, 942, 480, 84)
        ui.button(
            "begin",
            _("Let's play!"),
            go,
            self._begin,
            tone="main",
            default=True,
            size=44,
            commits=True,
            icon="things/dice",
        )

    def _draw_source(self, ui: Ui, place: int, box: FRect) -> None:
        canvas, (title, line, picture, tokens) = ui.canvas, _SOURCES[place]
        canvas.panel(box, PAPER, 34)
        stage = strip(box, 16, 286, 16)
        canvas.panel(stage, FOAM, 24, raised=False)
        top = strip(stage, 14, 170, 20)
        if picture == "coins":
            draw_coins(canvas, self.coinage().cash_per_token, top.inflate(0, 110).move(0, -60))
        else:
            draw_rebus(canvas, picture, top)
        draw_rebus(canvas, "> " + "things/token " * tokens, strip(stage, 196, 76, 20))
        canvas.text(_(title), strip(box, 310, 64, 16), 52, DEEP_SEA)
        canvas.prose(_(line, amount=money(self.coinage().cash_per_token)), strip(box, 376, 94, 24), 34, align="center")
