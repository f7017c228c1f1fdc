"""What the scenes of a game in progress have in common."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, Final

from pygame import FRect

from game.audio.mixer import Theme
from game.bidi import isolated
from game.engine.coinage import Coinage
from game.i18n import _
from game.input.actions import KEYBOARD_MOUSE, Action, Device, Pointer, Press, Signal
from game.match import GameView, Replay
from game.present.island.direction import Marks, Shot
from game.present.island.props.small_map import draw_small_map
from game.present.player_names import short_title
from game.questions.question import Answer, Question, Role
from game.remote.page import Page
from game.remote.phone import Phone
from game.scenes.play import phone_room
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.sheets.coach import ask_coach
from game.scenes.play.sheets.pause import PauseSheet
from game.scenes.scene import Scene
from game.scenes.sheets.dialogs import Picker
from game.scenes.sheets.help import HelpSheet
from game.ui.controls import Control
from game.ui.theme import INK
from game.ui.widgets import Ui

HOTKEYS: Final[dict[Role, Action | None]] = {"plain": None, "second": "alt", "way_out": "back", "danger": None}


class PlayScene(Scene):
    live = True

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen.app)
        self.screen, self.match = screen, screen.match
        self.playback, self.stage = screen.playback, screen.stage

    @property
    def latest(self) -> GameView:
        """The game as it stands. `playback.view` is the game as far as it has been shown."""
        return self.match.game_view

    def update(self, dt: float) -> None:
        self.screen.island.shot = self.shot()
        self.screen.update(dt)

    def shot(self) -> Shot | None:
        """What the scene wants the camera on, whatever is happening."""
        return None

    def knows(self, device: Device) -> bool:
        return device in self.screen.all_devices

    def teammates(self, device: Device) -> Sequence[Device]:
        return self.screen.teammates(device)

    def welcome_back(self, pad: Device) -> bool:
        return not isinstance(self.match, Replay) and self.screen.welcome_back(pad)

    def moment(self) -> Hashable:
        return self.screen.idle, self.screen.changes

    def phone_page(self, phone: Phone, page: Page) -> None:
        phone_room.fill(self.screen, phone, page)

    def phone_version(self) -> Hashable:
        screen = self.screen
        missing = tuple(screen.seats_without_device), tuple(screen.sleepers.awaited), tuple(screen.all_devices)
        return self.moment(), self.match.revision, self.playback.events_to_come, screen.idle, missing

    def theme(self) -> Theme | None:
        if self.music != "board":
            return self.music
        return "tension" if self.playback.commentary.tension.is_high else self.match.island.character.music or "board"

    def coinage(self) -> Coinage:
        return self.latest.coinage

    def name_of(self, seat: int) -> str:
        return isolated(self.match.players[seat].title)

    def tag_of(self, seat: int) -> str:
        """The name for a tight place."""
        return isolated(short_title(self.match.players[seat]))

    def intercept(self, signal: Signal) -> bool:
        """While the show runs, a press or a click on nothing skips ahead."""
        if not self.playback.busy or isinstance(self.match, Replay):
            return False
        pressed = isinstance(signal, Press) and signal.action in ("confirm", "alt") and not signal.repeat
        clicked = isinstance(signal, Pointer) and signal.clicked and not self.controls.at(self.app.ui.mouse or (0, 0))
        if pressed or clicked:
            if self.stage.on_air:
                self.app.announcer.hush()
            self.playback.skip()
            self.screen.put_up_scene()
        return pressed or clicked

    def unhandled(self, press: Press) -> None:
        if press.action == "menu" or press.button == "escape":
            self.pause()
        elif press.action == "undo":
            self.screen.undo(press.device)
        elif press.action == "advice":
            ask_coach(self.screen, press.device)
        elif press.action == "scores":
            self.match.switch_scores()
        elif press.action == "hand":
            seats = self.screen.seats_of(press.device)
            if len(seats) == 1:
                self.toggle_hand(seats[0])
            elif seats:
                players = self.match.players
                options: list[tuple[str, str, Callable[[], object]]] = [
                    (players[seat].title, f"pieces/{players[seat].piece}", partial(self.toggle_hand, seat))
                    for seat in seats
                ]
                self.app.scenes.open(Picker(self.app, _("Whose hand?"), options, press.device))
        elif isinstance(self.match, Replay) and press.action == "confirm":
            self.match.paused = not self.match.paused
        elif isinstance(self.match, Replay) and press.action == "alt":
            self.step_replay(self.match)

    def pause(self) -> None:
        self.app.announcer.hush()
        self.app.scenes.open(PauseSheet(self.screen))

    def step_replay(self, replay: Replay) -> None:
        self.playback.skip()
        replay.step()

    def toggle_hand(self, seat: int) -> None:
        self.app.audio.play("hand")
        self.screen.say(seat, "lower" if seat in self.match.table.hands else "hand")

    def answer_control(self, seat: int, answer: Answer, box: FRect) -> Control:
        """For an answer that the scene draws in its own way. Only its seat's device can press it."""
        choose = partial(self.screen.choose, seat, answer)
        owner = self.screen.owner_of(seat)
        return Control(
            answer.key, answer.label, box, choose, owner, refusal=answer.barred, seat=seat, commits=answer.commits
        )

    def tile(self, ui: Ui, control: Control, fill: str) -> str:
        """Returns the ink for its face. While a phone answers, the TV shows the tile and nobody there can press it."""
        if control.owner is not None:
            return ui.surface(control, fill)
        ui.canvas.panel(control.rect, fill, 22, raised=False)
        return INK

    def answer_button(self, ui: Ui, seat: int, answer: Answer, box: FRect, **changes: Any) -> None:
        """An answer as a plain button, if its seat is at the TV. `changes` are more of `Ui.button`'s arguments."""
        owner = self.screen.owner_of(seat)
        if owner is None:
            return
        usual: dict[str, Any] = {
            "id": answer.key,
            "label": answer.label,
            "act": partial(self.screen.choose, seat, answer),
            "hotkey": HOTKEYS[answer.role],
        }
        ui.button(box=box, owner=owner, refusal=answer.barred, seat=seat, commits=answer.commits, **usual | changes)

    def focused_answer(self, question: Question) -> Answer | None:
        owner = self.screen.owner_of(question.seat)
        focus = self.controls.focused(owner) if owner is not None else None
        return question.answer(focus.id) if focus else None

    def draw_island(self, ui: Ui, marks: Marks | None = None, dim: bool = False, beside: bool = False) -> None:
        """The island with the players' plates above it or, for a tall sheet, `beside` that."""
        screen, playback = self.screen, self.playback
        screen.island.draw(ui.canvas, playback.view, marks, whole=dim, dim=dim)
        screen.panels.fit_text(ui.canvas.large_text)
        match = self.match
        boxes = screen.panels.beside_a_sheet if beside else screen.panels.boxes
        ui.canvas.cover(boxes[0].unionall(boxes))
        screen.panels.draw(ui.canvas, playback.view, match.players, match.table.hands, match.shows_standings, boxes)
        for seat in self.screen.seats_of(KEYBOARD_MOUSE):
            box, raise_hand = boxes[seat], partial(self.toggle_hand, seat)
            if ui.mouse and box.collidepoint(ui.mouse) and seat not in self.match.table.hands:
                ui.canvas.image("things/hand", (box.x + 44, box.bottom + 26), 46, opacity=0.8)
            self.controls.all.append(
                Control(f"hand-{seat}", self.name_of(seat), box, raise_hand, KEYBOARD_MOUSE, focusable=False)
            )

    def draw_small_map(self, ui: Ui, box: FRect, lit: Sequence[int]) -> None:
        island = self.screen.island
        draw_small_map(ui.canvas, island.layout, island.styles, self.playback.view, island.pieces, box, lit)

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

    def undo_button(self, ui: Ui, box: FRect) -> None:
        """It is there only while someone at the TV has a move to take back."""
        if self.screen.last_to_move() is not None:
            act = partial(self._take_back, ui)
            ui.button("take-back", _("Undo"), box, act, hotkey="undo", focusable=False, symbol="undo", commits=True)

    def _take_back(self, ui: Ui) -> None:
        self.screen.undo(ui.latest)

    def menu_button(self, ui: Ui, box: FRect) -> None:
        ui.button("menu", _("Menu"), box, self.pause, hotkey="menu", focusable=False, size=30)
