"""What the scenes of a game in progress have in common."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from pygame import FRect

from game.engine import Move
from game.i18n import _
from game.input.actions import KEYBOARD_MOUSE, Device, Pointer, Press, Signal
from game.match import Replay
from game.scenes.scene import Scene
from game.scenes.sheets.dialogs import Picker
from game.scenes.sheets.help import HelpSheet
from game.scenes.sheets.pause import PauseSheet
from game.ui.controls import Control
from game.ui.widgets import Ui
from game.wording.refusal_text import refusal_text

if TYPE_CHECKING:
    from game.scenes.play.game_screen import GameScreen


class PlayScene(Scene):
    backdrops: ClassVar[tuple[str, ...]] = ("studio", "auction", "build", "trade")

    def __init__(self, sitting: "GameScreen") -> None:
        super().__init__(sitting.app)
        self.sitting, self.table, self.game, self.show = sitting, sitting.table, sitting.game, sitting.show

    def update(self, dt: float) -> None:
        self.sitting.update(dt)

    def knows(self, device: Device) -> bool:
        return device in self.table.devices

    def moment(self) -> Hashable:
        return self.sitting.idle, self.sitting.moves_played

    def name_of(self, seat: int) -> str:
        return self.table.players[seat].name

    def intercept(self, signal: Signal) -> bool:
        """While the show runs, a press or a click on nothing skips ahead."""
        if not self.show.busy or isinstance(self.table, Replay):
            return False
        pressed = isinstance(signal, Press) and signal.action in ("confirm", "alt") and not signal.repeat
        clicked = isinstance(signal, Pointer) and signal.clicked and not self.controls.at(self.app.ui.mouse or (0, 0))
        if pressed or clicked:
            if self.show.on_air:
                self.app.announcer.hush()
            self.show.skip()
            self.sitting.stage()
        return pressed or clicked

    def unhandled(self, press: Press) -> None:
        if press.action == "menu" or press.button == "escape":
            self.pause()
        elif press.action == "hand":
            seats = self.table.seats_of(press.device)
            if len(seats) == 1:
                self.toggle_hand(seats[0])
            elif seats:
                players = self.table.players
                options: list[tuple[str, str, Callable[[], object]]] = [
                    (players[seat].name, f"pieces/{players[seat].piece}", partial(self.toggle_hand, seat))
                    for seat in seats
                ]
                self.app.scenes.open(Picker(self.app, _("Whose hand?"), options, press.device))
        elif isinstance(self.table, Replay) and press.action == "confirm":
            self.table.paused = not self.table.paused
        elif isinstance(self.table, Replay) and press.action == "alt":
            self.step_replay(self.table)

    def pause(self) -> None:
        self.app.announcer.hush()
        self.app.scenes.open(PauseSheet(self.sitting))

    def step_replay(self, replay: Replay) -> None:
        self.show.skip()
        replay.step()

    def toggle_hand(self, seat: int) -> None:
        self.app.audio.play("hand")
        if seat in self.table.hands:
            self.table.lower_hand(seat)
        else:
            self.table.raise_hand(seat)

    def move_button(self, ui: Ui, id: str, label: str, box: FRect, move: Move, **looks: Any) -> None:
        """A button that only the move's own seat can press, greyed with the engine's reason if the move is refused."""
        owner, refusal = self.table.devices[move.seat], refusal_text(self.game.check(move))
        if owner is not None:
            ui.button(id, label, box, partial(self.sitting.play, move), owner=owner, refusal=refusal, **looks)

    def draw_island(self, ui: Ui, lit: int | None = None, dim: bool = False) -> None:
        """The island with the player panels beside it."""
        sitting, show = self.sitting, self.show

        def paint() -> None:
            sitting.island.draw(ui.canvas, show.state, show.beat, ui.time, lit, whole=dim)
            if dim:
                ui.canvas.tint("#6E7F99")

        if dim:
            ui.canvas.frozen(self.controls, paint)
        else:
            paint()
        sitting.panels.draw(ui.canvas, show.state, self.table.players, self.table.hands, self.table.show_score)
        for seat in self.table.seats_of(KEYBOARD_MOUSE):
            box, raise_hand = sitting.panels.boxes[seat], partial(self.toggle_hand, seat)
            if ui.mouse and not dim and seat not in self.table.hands:
                ui.canvas.image("things/hand", (box.right + 16, box.y + 30), 46, opacity=0.8)
            self.controls.all.append(
                Control(f"hand-{seat}", self.name_of(seat), box, raise_hand, KEYBOARD_MOUSE, focusable=False)
            )

    def help_button(self, ui: Ui, box: FRect) -> None:
        """Where there is little room, it is only a question mark."""
        roomy = box.w > 150
        ui.button(
            "help",
            _("Help") if roomy else "?",
            box,
            self._open_help,
            hotkey="help",
            focusable=False,
            size=30 if roomy else 48,
            glyph=roomy,
        )

    def _open_help(self) -> None:
        self.app.scenes.open(HelpSheet(self.app, self.help_topic))

    def menu_button(self, ui: Ui, box: FRect) -> None:
        ui.button("menu", _("Menu"), box, self.pause, hotkey="menu", focusable=False, size=30)
