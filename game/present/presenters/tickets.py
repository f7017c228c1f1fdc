"""A ticket that is spent or gained."""

from typing import Final

from game.engine import events
from game.present.island.props.flights import draw_flight
from game.present.presenters.captions import draw_caption
from game.present.presenters.presenter import Presenter
from game.ui.widgets import Ui

_FLIGHT_SECONDS: Final = 0.7


class ShowTicketsChanged(Presenter[events.TicketsChanged]):
    """It flies between the player's plate and their piece, while the game goes on."""

    sound = "card"

    def prepare(self) -> None:
        # Without a word, a computer that goes fewer steps than it rolled would seem to cheat.
        self._is_explained = self.event.change < 0 and not self.stage.is_person(self.event.seat)
        self.seconds, self.hold = (1.4, 0.35) if self._is_explained else (_FLIGHT_SECONDS, 0)
        self._square = self.stage.view.square[self.event.seat]

    def draw(self, ui: Ui) -> None:
        if self._is_explained:
            draw_caption(
                ui, self.stage.narrator.line(self.event), self.elapsed, self.stage.island.spot_of(self._square)
            )
        if ui.still:
            return
        seat, stage = self.event.seat, self.stage
        plate, piece = stage.panels.ticket_spot(seat), stage.island.spot_of(stage.view.square[seat])
        start, end = (piece, plate) if self.event.change > 0 else (plate, piece)
        flown = self.elapsed / _FLIGHT_SECONDS
        ceiling = stage.panels.bottom - 16  # tickets hang over the plate's edge
        draw_flight(ui.canvas, "things/ticket", abs(self.event.change), start, end, flown, ceiling)
