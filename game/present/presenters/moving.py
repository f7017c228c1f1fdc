"""Dice, pieces on the move, and jail."""

from typing import Final

from game.engine import events
from game.present.island.dice import draw_dice
from game.present.presenters.presenter import Presenter
from game.ui.layout import around
from game.ui.theme import PAPER
from game.ui.tween import clamp, ease
from game.ui.widgets import Ui

HOP_SECONDS: Final = 0.12
LONGEST_WALK: Final = 2.0


class Rolled(Presenter[events.Rolled]):
    """The dice lie there while the piece sets off."""

    seconds, arrival, hold, sound = 1.9, 0.36, 0.42, "dice"

    def prepare(self) -> None:
        self.stage.dice = self.event

    def draw(self, ui: Ui) -> None:
        if self.stage.dice is self.event:
            draw_dice(ui.canvas, self.event, self.stage.island.clearings.dice.center, self.flight(ui))


class Moved(Presenter[events.Moved]):
    arrival = 1.0

    def prepare(self) -> None:
        self.seconds = min(abs(self.event.steps) * HOP_SECONDS, LONGEST_WALK) + 0.1
        self._hops = 0

    def update(self, dt: float) -> None:
        if (hops := int(self.progress * abs(self.event.steps))) != self._hops:
            self._hops = hops
            self.stage.audio.play("hop")

    def arrive(self) -> None:
        self.stage.state.square[self.event.seat] = self.event.square


class Jailed(Presenter[events.Jailed]):
    seconds, arrival, sound = 1.6, 0.5, "jail"

    def cue(self) -> None:
        super().cue()
        self.stage.say("jailed", self.event.seat)

    def arrive(self) -> None:
        state, seat = self.stage.state, self.event.seat
        state.square[seat], state.jail[seat] = state.board.jail, 0

    def draw(self, ui: Ui) -> None:
        _draw_cell(ui, self, 0 if ui.still else 1 - ease(self.progress * 2.5))


class Freed(Presenter[events.Freed]):
    seconds, arrival, sound = 1.0, 0.3, "free"

    def cue(self) -> None:
        super().cue()
        if self.event.why == "pardon":
            self.stage.say("pardoned", self.event.seat)

    def arrive(self) -> None:
        state, seat = self.stage.state, self.event.seat
        state.square[seat], state.jail[seat] = state.board.jail, None

    def draw(self, ui: Ui) -> None:
        _draw_cell(ui, self, 1 if ui.still else ease(self.progress * 2.5))


class KeptInJail(Presenter[events.StayedInJail | events.PardonRefused]):
    seconds, sound = 0.9, "refuse"


def _draw_cell(ui: Ui, clip: Jailed | Freed, raised: float) -> None:
    canvas, card = ui.canvas, around(clip.stage.island.clearings.card.center, 330, 390)
    canvas.cover(card)
    canvas.panel(card, PAPER, 30)
    canvas.image(f"pieces/{clip.stage.players[clip.event.seat].piece}", card.center, 230)
    door = card.centerx, card.centery - 260 * raised
    canvas.image("things/jail-door", door, (300, 360), opacity=clamp(3 - 3 * raised))
