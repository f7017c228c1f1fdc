"""The board scene: the island, the players, and whatever is happening on it."""

from collections.abc import Hashable

from pygame import FRect

from game.engine import events, steps
from game.i18n import _
from game.input.actions import Press
from game.present.panels.deed_card import draw_deed_card
from game.present.panels.porthole import draw_porthole, draw_round
from game.present.studio.speakers import draw_subtitle
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.scenes.play.prompt import current_prompt
from game.scenes.play.prompt_bar import BAR, draw_prompt
from game.ui.layout import inset, strip
from game.ui.theme import DEEP_SEA, WHITE
from game.ui.widgets import Ui


class BoardScene(PlayScene):
    name = "board"
    music = "board"

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._clearings = screen.island.clearings
        self.subtitle_box = self._clearings.bubble
        self._inspected: int | None = None
        self._card: tuple[int | None, float] = None, 0.0
        self._announced: steps.Step | None = None

    def moment(self) -> Hashable:
        return super().moment(), self.match.floor

    def hint(self) -> str | None:
        return None if self.screen.coach else current_prompt(self).hint

    def update(self, dt: float) -> None:
        super().update(dt)
        step = self.game.step
        if isinstance(self.playback.event, events.Moved):
            self._inspected = None
        if self.screen.idle and isinstance(step, steps.Plea) and step is not self._announced:
            self._announced = step
            self.app.announcer.say("pardon_question")
        square = self._square_in_view()
        self._card = square, 0 if (square is None) != (self._card[0] is None) else self._card[1] + dt
        self.help_topic = current_prompt(self).topic

    def unhandled(self, press: Press) -> None:
        if press.action in ("previous", "next"):
            state = self.playback.state
            start = state.square[state.turn] if self._inspected is None else self._inspected
            self._inspected = (start + (1 if press.action == "next" else -1)) % state.board.size
            self.app.audio.play("focus")
        elif press.action == "back" and self._inspected is not None:
            self._inspected = None
        else:
            super().unhandled(press)

    def draw(self, ui: Ui) -> None:
        canvas, state, screen = ui.canvas, self.playback.state, self.screen
        square, shown_for = self._card
        self.draw_island(ui, square)
        draw_porthole(canvas, state)
        draw_round(canvas, state)
        self._draw_lasting(ui)
        if square is not None:
            corner = self._clearings.card_for(square).move(0, ui.rise(shown_for)).topleft
            draw_deed_card(canvas, state, screen.island.livery, self.match.players, square, corner)
        self.playback.draw(ui)
        if screen.coach and not self.app.announcer.on_screen:
            draw_subtitle(canvas, _(screen.coach), self._clearings.coach, ui.time, False)
        draw_prompt(ui, self, current_prompt(self))
        self.menu_button(ui, FRect(96, BAR.y + 14, 148, BAR.h - 14))
        self.help_button(ui, FRect(252, BAR.y + 14, 72, BAR.h - 14))
        self.undo_button(ui, FRect(332, BAR.y + 14, 114, BAR.h - 14))

    def _square_in_view(self) -> int | None:
        if not self.screen.island.camera.at_rest:
            return None  # the squares are not where the card and the mouse take them to be
        mouse, step = self.app.ui.mouse, self.game.step
        pointed = self.screen.island.track.square_at(mouse) if mouse else self._inspected
        if pointed is not None or not self.screen.idle:
            return pointed
        return (
            step.square
            if isinstance(step, steps.ForSale)
            else step.deeds[0]
            if isinstance(step, steps.Interest)
            else None
        )

    def _draw_lasting(self, ui: Ui) -> None:
        for place, lasting in enumerate(self.playback.state.lasting[-3:]):
            box = strip(self._clearings.notes, place * 84, 76)
            ui.canvas.cover(box)
            ui.canvas.panel(box, DEEP_SEA, 20, raised=False)
            ui.canvas.image("things/news", (box.x + 34, box.centery), 48)
            ui.canvas.text(self.screen.narrator.lasting(lasting), inset(box, 66, 2, 10, 2), 30, WHITE)
