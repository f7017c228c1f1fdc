"""The board scene: the island, the players, and whatever is happening on it."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Final

from pygame import FRect, Vector2

from game.engine import events, steps
from game.engine.rules.rent import rent
from game.engine.steps import BANK, NOWHERE
from game.i18n import _
from game.input.actions import Press
from game.present.island.dice import draw_dice
from game.present.island.flights import draw_flight
from game.present.island.track import TRACK_BOX
from game.present.island.wheel import draw_wheel
from game.present.panels.deed_card import draw_deed_card
from game.present.panels.porthole import draw_porthole, draw_round
from game.present.playback import Beat
from game.present.studio.speakers import draw_subtitle
from game.scenes.play.play_scene import PlayScene
from game.scenes.play.prompt import BAR, current_prompt, draw_prompt
from game.ui.layout import around, inset, strip
from game.ui.theme import DEEP_SEA, PAPER, WHITE, Point
from game.ui.tween import clamp, ease
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.scenes.play.game_screen import GameScreen

_MIDDLE: Final = 1110, 480
_INLAND: Final = TRACK_BOX.inflate(-220, -220)


class BoardScene(PlayScene):
    name = "board"
    music = "board"

    def __init__(self, sitting: "GameScreen") -> None:
        super().__init__(sitting)
        self._clearings = sitting.island.clearings
        self.subtitle_box = self._clearings.bubble
        self._inspected: int | None = None
        self._card: tuple[int | None, float] = None, 0.0
        self._hops = 0
        self._announced: steps.Step | None = None

    def moment(self) -> Hashable:
        return super().moment(), self.table.floor

    def hint(self) -> str | None:
        return None if self.sitting.coach else current_prompt(self).hint

    def update(self, dt: float) -> None:
        super().update(dt)
        beat, step = self.show.beat, self.game.step
        if beat and isinstance(beat.event, events.Moved):
            self._inspected = None
            if (hops := int(beat.progress * abs(beat.event.steps))) != self._hops:
                self._hops = hops
                self.app.audio.play("hop")
        if self.sitting.idle and isinstance(step, steps.Plea) and step is not self._announced:
            self._announced = step
            self.app.announcer.say("pardon_question")
        square = self._square_in_view()
        self._card = square, 0 if (square is None) != (self._card[0] is None) else self._card[1] + dt
        self.help_topic = current_prompt(self).topic

    def unhandled(self, press: Press) -> None:
        if press.action in ("previous", "next"):
            state = self.show.state
            start = state.square[state.turn] if self._inspected is None else self._inspected
            self._inspected = (start + (1 if press.action == "next" else -1)) % state.board.size
            self.app.audio.play("focus")
        elif press.action == "back" and self._inspected is not None:
            self._inspected = None
        else:
            super().unhandled(press)

    def draw(self, ui: Ui) -> None:
        canvas, state, sitting = ui.canvas, self.show.state, self.sitting
        square, shown_for = self._card
        self.draw_island(ui, square)
        draw_porthole(canvas, state)
        draw_round(canvas, state)
        self._draw_lasting(ui)
        self._draw_dice(ui)
        if square is not None:
            corner = self._clearings.card_for(square).move(0, ui.rise(shown_for)).topleft
            draw_deed_card(canvas, state, sitting.island.livery, self.table.players, square, corner)
        if self.show.beat:
            self._draw_beat(ui, self.show.beat)
        if sitting.coach and not self.app.announcer.on_screen:
            draw_subtitle(canvas, _(sitting.coach), self._clearings.coach, ui.time, False)
        draw_prompt(ui, self, current_prompt(self))
        self.menu_button(ui, FRect(96, BAR.y + 14, 164, BAR.h - 14))
        self.help_button(ui, FRect(272, BAR.y + 14, 164, BAR.h - 14))

    def _square_in_view(self) -> int | None:
        if not self.sitting.island.camera.at_rest:
            return None  # the squares are not where the card and the mouse take them to be
        mouse, step = self.app.ui.mouse, self.game.step
        pointed = self.sitting.island.track.square_at(mouse) if mouse else self._inspected
        if pointed is not None or not self.sitting.idle:
            return pointed
        return (
            step.square
            if isinstance(step, steps.ForSale)
            else step.deeds[0]
            if isinstance(step, steps.Interest)
            else None
        )

    def _draw_lasting(self, ui: Ui) -> None:
        for place, lasting in enumerate(self.show.state.lasting[-3:]):
            box = strip(self._clearings.notes, place * 84, 76)
            ui.canvas.cover(box)
            ui.canvas.panel(box, DEEP_SEA, 20, raised=False)
            ui.canvas.image("things/news", (box.x + 34, box.centery), 48)
            ui.canvas.text(self.sitting.narrator.lasting(lasting), inset(box, 66, 2, 10, 2), 30, WHITE)

    def _draw_dice(self, ui: Ui) -> None:
        beat, dice = self.show.beat, self.show.dice
        if dice and beat and isinstance(beat.event, events.Rolled | events.Moved | events.StayedInJail):
            rolling = beat.event is dice and not ui.still
            draw_dice(ui.canvas, dice, self._clearings.dice.center, beat.progress / beat.arrival if rolling else 1)

    def _draw_beat(self, ui: Ui, beat: Beat) -> None:
        canvas, state, event = ui.canvas, self.show.state, beat.event
        flight = 1 if ui.still else beat.progress / max(beat.arrival, 0.01)
        match event:
            case events.Paid(payer, payee, amount, why, square):
                bank = _MIDDLE if square == NOWHERE else self.sitting.island.track.centres[square]
                start, end = (bank if seat == BANK else self.sitting.panels.purse(seat) for seat in (payer, payee))
                if beat.seconds > 1 or why == "salary":
                    self._draw_caption(ui, self.sitting.narrator.caption(event), bank, beat)
                draw_flight(canvas, "things/coin", min(2 + amount // 60, 8), start, end, flight)
            case events.TokensChanged(seat, change):
                piece, purse = self.sitting.island.track.centres[state.square[seat]], self.sitting.panels.purse(seat)
                draw_flight(
                    canvas, "things/token", min(abs(change), 6), piece, purse, flight if change > 0 else 1 - flight
                )
            case events.WheelSpun(square, number) if self.sitting.island.camera.at_rest:
                amounts = [-rent(state, square, wheel=spot) for spot in range(1, 7)]
                draw_wheel(canvas, self._clearings.card.center, amounts, number, flight)
            case events.Jailed(seat) | events.Freed(seat):
                shut = 1 if ui.still else ease(beat.progress * 2.5)
                card = around(self._clearings.card.center, 330, 390)
                canvas.cover(card)
                canvas.panel(card, PAPER, 30)
                canvas.image(f"pieces/{self.table.players[seat].piece}", card.center, 230)
                raised = 1 - shut if isinstance(event, events.Jailed) else shut
                canvas.image(
                    "things/jail-door",
                    (card.centerx, card.centery - 260 * raised),
                    (300, 360),
                    opacity=clamp(3 - 3 * raised),
                )
            case events.Told(line) if self.show.last_story:
                self._draw_caption(ui, self.sitting.narrator.story(line, self.show.last_story), _MIDDLE, beat)
            case events.RentLapsed():
                self._draw_caption(ui, self.sitting.narrator.caption(event), _MIDDLE, beat)

    def _draw_caption(self, ui: Ui, text: str | None, near: Point, beat: Beat) -> None:
        """A bubble on the inland side of where it happens."""
        inward = Vector2(_MIDDLE) - near
        box = around(Vector2(near) + (inward.normalize() * 200 if inward else inward), 520, 120).clamp(_INLAND)
        bubble = self._clearings.bubble.inflate(0, 16)
        if (self.app.announcer.on_screen or self.sitting.coach) and box.colliderect(bubble):
            box.midleft = self._clearings.card.midleft
        box.y += ui.rise(beat.elapsed)
        ui.canvas.cover(box)
        ui.canvas.panel(box, PAPER, 30, edge=DEEP_SEA)
        ui.canvas.text(text or "", box.inflate(-36, -18), 38)
