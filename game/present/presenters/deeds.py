"""Deeds changing hands, and buildings going up and down."""

from game.engine import events
from game.engine.board import BARE, HOTEL
from game.engine.steps import BANK, NOBODY
from game.present.island.buildings.works import OPENING
from game.present.island.direction import BuildingWorks, Direction
from game.present.presenters.presenter import Presenter


class ShowDeedMoved(Presenter[events.DeedMoved]):
    """The jungle is cleared, or the roofs are painted anew."""

    seconds = 0.9

    def prepare(self) -> None:
        dealt = self.event.giver == BANK and self.stage.dice is None
        self.hold = 0.15 if dealt else 0

    def direct(self, direction: Direction) -> None:
        stage, moved = self.stage, self.event
        level, upgrades = stage.view.level[moved.square], stage.view.upgrades[moved.square]
        direction.works[moved.square] = BuildingWorks(level, moved.giver, self.progress, upgrades)
        direction.poses[moved.taker] = "cheer", self.elapsed
        if moved.giver == BANK and stage.is_watched(moved.taker) and stage.island.camera.aims_close:
            direction.shot = stage.island.shot_of(moved.square)

    def cue(self) -> None:
        view, square, taker = self.stage.view, self.event.square, self.event.taker
        rest = [other for other in view.board.family[square] if other != square]
        has_the_rest = all(view.owner[other] == taker != BANK for other in rest)
        completes = square in view.board.sites and has_the_rest
        if completes and view.bankrupt == NOBODY:
            self.stage.say("group_complete", taker)


class ShowBuilding(Presenter[events.LevelChanged | events.Upgraded]):
    """Anything that is built, upgraded, sold, mortgaged or lifted."""

    def prepare(self) -> None:
        before, after, square, stage = self.event.before, self.event.after, self.event.square, self.stage
        self._owner = stage.view.owner[square]
        self._was = BuildingWorks(stage.view.level[square], self._owner, 0, stage.view.upgrades[square])
        if isinstance(self.event, events.Upgraded):
            self._builds = self._grand = after > before
        else:
            self._builds, self._grand = after > max(before, BARE), before < HOTEL <= after
        self._opened = False
        is_person = stage.is_person(self._owner)
        if self._grand:
            self.seconds = 2.2 if is_person else 1.6
            self.hold = 0.85 if stage.is_watched(self._owner) else 0.4
        elif self._builds:
            self.seconds = 0.9
            self.hold = 0.45 if is_person else 0.12
        else:
            self.seconds = 0.5
            self.hold = 0

    def update(self, dt: float) -> None:
        if self._grand and self.progress > OPENING and not self._opened:
            self._opened = True
            self.stage.audio.play("firework")

    def direct(self, direction: Direction) -> None:
        direction.works[self.event.square] = self._was._replace(progress=self.progress)
        if self._opened:
            direction.poses[self._owner] = "cheer", self.elapsed
        stage = self.stage
        if (self._grand and stage.is_watched(self._owner)) or (self._builds and stage.is_person(self._owner)):
            direction.shot = stage.island.shot_of(self.event.square)

    def cue(self) -> None:
        if self._builds:
            self.stage.audio.play("build")
        if (
            isinstance(self.event, events.LevelChanged)
            and self.event.after == HOTEL
            and HOTEL not in self.stage.view.level
        ):
            self.stage.say("hotel")
