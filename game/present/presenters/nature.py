"""What the island does by itself: the tide, the volcano and the treasure.

The island's picture shows the water and the lava, and the prompt tells of them, so no caption need hide them.
"""

from typing import Final

from pygame import Vector2

from game.engine import events
from game.present.island.direction import Direction
from game.present.island.moving.lava import FLOW_SECONDS
from game.present.island.moving.wonders import TIDE_SECONDS
from game.present.island.props.plume import draw_plume
from game.present.presenters.captions import draw_caption
from game.present.presenters.money import TIME_TO_TAKE_IN
from game.present.presenters.presenter import Presenter
from game.ui.tween import arch, between, clamp, ease, overshoot
from game.ui.widgets import Ui
from game.wording import names

_ROUNDS_OF_TELLING: Final = 3
"""The host tells of the tide only until everyone has seen it turn both ways."""


class ShowTideTurned(Presenter[events.TideTurned]):
    """It comes every round, so it is short."""

    seconds, hold, sound = TIDE_SECONDS, 0.7, "tide"

    def cue(self) -> None:
        super().cue()
        if self.stage.view.round <= _ROUNDS_OF_TELLING:
            self.stage.say("low_tide" if self.event.low else "high_tide")

    def direct(self, direction: Direction) -> None:
        direction.shot = None  # the whole shore is the show


class ShowRumbled(Presenter[events.Rumbled]):
    seconds, hold, sound, stops_skipping = 2.6, 0.7, "rumble", True

    def cue(self) -> None:
        super().cue()
        self.stage.say("rumble")
        for seat in self.stage.view.seats:
            self.stage.rumble(seat, 0.5)


class ShowErupted(Presenter[events.Erupted]):
    seconds, sound = FLOW_SECONDS + 1.0, "eruption"

    def prepare(self) -> None:
        if self.event.caught:
            self.seconds += 0.8

    def cue(self) -> None:
        super().cue()
        self.stage.say("eruption")
        for seat in self.stage.view.seats:
            self.stage.rumble(seat, 1.0 if seat in self.event.caught else 0.6)

    def direct(self, direction: Direction) -> None:
        direction.shot = None
        for seat in self.event.caught:  # it hops from foot to foot once the lava is there
            is_hot = self.elapsed > FLOW_SECONDS / 2
            direction.poses[seat] = ("hop", self.elapsed * 3 % 1) if is_hot else ("sulk", self.elapsed)

    def draw(self, ui: Ui) -> None:
        island = self.stage.island
        if island.layout.crater and not ui.still:
            draw_plume(ui.canvas, island.camera.to_screen(island.layout.crater), self.progress)


class ShowLavaCooled(Presenter[events.LavaCooled]):
    seconds, hold, sound = 2.2, 0.7, "sizzle"

    def cue(self) -> None:
        super().cue()
        if self.event.enriched:
            self.stage.say("lava_cooled")

    def direct(self, direction: Direction) -> None:
        direction.figures.update(self.event.enriched)


class ShowFoundShut(Presenter[events.FoundShut]):
    seconds = TIME_TO_TAKE_IN

    def prepare(self) -> None:
        self.hold = 0.9 if self.stage.is_person(self.event.seat) else 0.3

    def cue(self) -> None:
        self.stage.audio.play("splash" if self.event.by == "tide" else "sizzle")

    def draw(self, ui: Ui) -> None:
        island = self.stage.island
        line = self.stage.narrator.line(self.event)
        draw_caption(ui, line, self.elapsed, island.spot_of(self.event.square), island.camera.zoom)


class ShowTreasureFound(Presenter[events.TreasureFound]):
    """The chest leaps to its finder, spills its tokens, and flies on to the cross."""

    sound = "treasure"
    _AT_THE_FINDER, _LEAVES = 0.2, 0.65

    def prepare(self) -> None:
        self.seconds = 2.6 if self.stage.is_watched(self.event.seat) else 1.6

    def cue(self) -> None:
        super().cue()
        self.stage.say("treasure", self.event.seat)
        self.stage.rumble(self.event.seat, 0.7)

    def direct(self, direction: Direction) -> None:
        direction.treasure_is_away = True
        direction.poses[self.event.seat] = "cheer", self.elapsed
        direction.shot = None  # everyone must see where it goes

    def draw(self, ui: Ui) -> None:
        island = self.stage.island
        piece = island.spot_of(self.stage.view.square[self.event.seat])
        draw_caption(ui, names.token_change(self.stage.view.board.terms.treasure_tokens), self.elapsed, piece)
        ui.canvas.image("things/treasure-next", island.spot_of(self.event.treasure.square), 64)
        if ui.still:
            return
        finder = piece - (0, 170)
        if self.progress < self._LEAVES:
            share = clamp(self.progress / self._AT_THE_FINDER)
            start, end, size = island.spot_of(self.event.square), finder, 90 + 60 * overshoot(share)
        else:
            share = (self.progress - self._LEAVES) / (1 - self._LEAVES)
            start, end, size = finder, island.spot_of(self.event.treasure.square), 150 - 60 * share
        x, y = between(start, end, ease(share))
        ui.canvas.image("things/treasure", (x, max(y - 120 * arch(share), 220)), round(size / 10) * 10)
        self._spill(ui, finder)

    def _spill(self, ui: Ui, source: Vector2) -> None:
        share = (self.progress - self._AT_THE_FINDER) / (self._LEAVES - self._AT_THE_FINDER)
        count = min(self.stage.view.board.terms.treasure_tokens, 8)
        for token in range(count if 0 < share < 1 else 0):
            across = (token - (count - 1) / 2) * 80 * share
            ui.canvas.image("things/token", source + Vector2(across, 110 * share - 130 * arch(share)), 64)
