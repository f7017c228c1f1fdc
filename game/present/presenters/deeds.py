"""Deeds changing hands, and buildings going up and down."""

from game.engine import events
from game.engine.board import BARE, HOTEL, MORTGAGED
from game.engine.rules.building import take_from_stock
from game.engine.steps import BANK, NOBODY
from game.present.presenters.presenter import Presenter


class DeedMoved(Presenter[events.DeedMoved]):
    seconds, hold = 0.25, 0.0

    def cue(self) -> None:
        state, square, taker = self.stage.state, self.event.square, self.event.taker
        rest = [other for other in state.board.family[square] if other != square]
        completes = square in state.board.sites and all(state.owner[other] == taker != BANK for other in rest)
        if completes and state.bankrupt == NOBODY:
            self.stage.say("group_complete", taker)

    def arrive(self) -> None:
        self.stage.state.owner[self.event.square] = self.event.taker


class LevelChanged(Presenter[events.LevelChanged]):
    def prepare(self) -> None:
        self.seconds = 0.4 if self.event.after > max(self.event.before, BARE) else 0.0

    def cue(self) -> None:
        if self.seconds and self.event.before != MORTGAGED:
            self.stage.audio.play("build")
        if self.event.after == HOTEL and HOTEL not in self.stage.state.level:
            self.stage.say("hotel")

    def arrive(self) -> None:
        state = self.stage.state
        take_from_stock(state.stock, self.event.before, times=-1)
        take_from_stock(state.stock, self.event.after)
        state.level[self.event.square] = self.event.after
