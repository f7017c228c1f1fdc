"""The sheet that asks whom to team up with."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import _
from game.input.actions import KEYBOARD_MOUSE
from game.present.palette import PIECE_COLOURS
from game.present.panels.figure import draw_figure
from game.scenes.lobby.chairs import Chair, Chairs
from game.scenes.scene import Overlay, Services
from game.ui.controls import Control
from game.ui.layout import columns, inset, strip
from game.ui.theme import FOAM, ink_on, readable
from game.ui.widgets import Ui


class TeamSheet(Overlay):
    """With no `joiner`, it is for a newcomer who has found every chair taken."""

    name = "team"

    def __init__(self, app: Services, chairs: Chairs, joiner: Chair | None, join: Callable[[Chair], object]) -> None:
        super().__init__(app)
        self.owner = app.ui.latest
        self._chairs, self._joiner, self._join = chairs, joiner, join

    @property
    def _hosts(self) -> list[Chair]:
        """Phones can change the chairs while it is open."""
        joiner = self._joiner
        is_free = joiner is None or (joiner in self._chairs and joiner.partner is None)
        return self._chairs.open_to(joiner) if is_free else []

    def moment(self) -> tuple[Chair, ...]:
        return tuple(self._hosts)

    def update(self, dt: float) -> None:
        if not self._hosts:
            self.close()

    def draw(self, ui: Ui) -> None:
        title = _("Team up with someone") if self._joiner else _("The chairs are full, so join a team!")
        room = self.sheet(ui, title, 1728, 660)
        # The mouse may help anyone.
        owner = None if ui.mouse is not None and ui.latest == KEYBOARD_MOUSE else self.owner
        hosts = self._hosts
        for host, box in zip(hosts, columns(strip(room, 10, 370), max(len(hosts), 1), 22, 340), strict=False):
            pick = partial(self._pick, host)
            control = Control(f"team-{self._chairs.index(host)}", host.player.name, box, pick, owner, commits=True)
            ui.surface(control, FOAM, 30)
            self._draw_host(ui, host, box, is_lit=control.id in self.controls.lit)
        back = FRect(room.right - 280, room.bottom - 72, 280, 72)
        ui.button("back", _("Back"), back, self.close, hotkey="back")
        words = _("You share one piece. Either of you can answer, and you take turns at the beach games.")
        ui.canvas.prose(words, inset(strip(room, room.h - 92, 104), right=310), 34)

    def _draw_host(self, ui: Ui, host: Chair, box: FRect, is_lit: bool) -> None:
        canvas, colour = ui.canvas, readable(PIECE_COLOURS[host.player.piece])
        canvas.image("things/deckchair", (box.centerx, box.y + 160), 260)
        draw_figure(canvas, host.player, (box.centerx, box.y + 240), 180, "cheer" if is_lit else "idle", ui.time)
        tag = strip(box, 286, 66, 14)
        canvas.panel(tag, colour, 20, raised=False)
        canvas.text(host.player.name, tag.inflate(-16, -4), 40, ink_on(colour))

    def _pick(self, host: Chair) -> None:
        self.close()
        if host in self._hosts:
            self._join(host)
            self.app.audio.play("join")
