"""Cash and tokens changing hands, and the casino's wheel."""

from typing import Final

from game.engine import events
from game.engine.rules.rent import rent
from game.engine.steps import BANK, NOWHERE
from game.present.island.flights import draw_flight
from game.present.island.wheel import draw_wheel
from game.present.presenters.captions import MIDDLE, draw_caption
from game.present.presenters.presenter import Presenter
from game.ui.widgets import Ui

_TOLD: Final = ("rent", "casino", "tax", "event", "visit", "salary", "pot", "double_start")
_QUICK: Final = ("build", "sale", "mortgage", "lift", "dealt", "tourists")
_SOUNDS: Final = {"deed": "buy", "auction": "buy", "sale": "sell", "mortgage": "mortgage", "lift": "lift"}


class Paid(Presenter[events.Paid]):
    def prepare(self) -> None:
        why = self.event.why
        self.seconds, self.arrival = (1.4, 0.5) if why in _TOLD else (0.4, 0.9) if why in _QUICK else (0.7, 0.75)
        self.hold = self.arrival

    def cue(self) -> None:
        paid, stage = self.event, self.stage
        stage.audio.play(_SOUNDS.get(paid.why, "coin" if paid.payer == BANK else "pay"))
        if paid.why == "rent":
            stage.rumble(paid.payer, 0.9)
            stage.rumble(paid.payee, 0.4)

    def arrive(self) -> None:
        paid = self.event
        for seat, change in (paid.payer, -paid.amount), (paid.payee, paid.amount):
            if seat != BANK:
                self.stage.state.cash[seat] += change

    def draw(self, ui: Ui) -> None:
        paid, stage = self.event, self.stage
        bank = MIDDLE if paid.square == NOWHERE else stage.island.track.centres[paid.square]
        start, end = (bank if seat == BANK else stage.panels.purse(seat) for seat in (paid.payer, paid.payee))
        if paid.why in _TOLD:
            draw_caption(ui, stage, stage.narrator.caption(paid), self.elapsed, bank)
        draw_flight(ui.canvas, "things/coin", min(2 + paid.amount // 60, 8), start, end, self.flight(ui))


class TokensChanged(Presenter[events.TokensChanged]):
    seconds, hold, sound = 0.5, 0.0, "token"

    def arrive(self) -> None:
        self.stage.state.tokens[self.event.seat] += self.event.change

    def draw(self, ui: Ui) -> None:
        seat, change, stage = self.event.seat, self.event.change, self.stage
        piece, purse = stage.island.track.centres[stage.state.square[seat]], stage.panels.purse(seat)
        flown = 1 if ui.still else self.progress
        draw_flight(ui.canvas, "things/token", min(abs(change), 6), piece, purse, flown if change > 0 else 1 - flown)


class WheelSpun(Presenter[events.WheelSpun]):
    seconds, arrival, sound = 2.6, 0.8, "wheel"

    def draw(self, ui: Ui) -> None:
        if self.stage.island.camera.at_rest:
            amounts = [-rent(self.stage.state, self.event.square, wheel=spot) for spot in range(1, 7)]
            draw_wheel(ui.canvas, self.stage.island.clearings.card.center, amounts, self.event.number, self.flight(ui))


class PotChanged(Presenter[events.PotChanged]):
    def arrive(self) -> None:
        self.stage.state.pot = self.event.pot


class TouristsArrived(Presenter[events.TouristsArrived]):
    seconds, hold, sound = 2.0, 0.25, "horn"

    def draw(self, ui: Ui) -> None:
        draw_caption(ui, self.stage, self.stage.narrator.caption(self.event), self.elapsed)


class Explained(Presenter[events.RentLapsed | events.RentWaived | events.Forgiven]):
    """Why less is paid than one would think."""

    seconds, hold, sound = 2.0, 0.5, "refuse"

    def draw(self, ui: Ui) -> None:
        draw_caption(ui, self.stage, self.stage.narrator.caption(self.event), self.elapsed)
