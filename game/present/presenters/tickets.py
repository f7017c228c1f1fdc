"""A ticket that is spent or gained."""

from game.engine import events
from game.present.island.props.flights import draw_flight
from game.present.presenters.presenter import Presenter
from game.ui.widgets import Ui


class ShowTicketsChanged(Presenter[events.TicketsChanged]):
    """It flies between the player's plate and their piece, while the game goes on."""

    seconds, hold, sound = 0.7, 0, "card"

    def draw(self, ui: Ui) -> None:
        if ui.still:
            return
        seat, stage = self.event.seat, self.stage
        plate, piece = stage.panels.ticket_spot(seat), stage.island.spot_of(stage.view.square[seat])
        start, end = (piece, plate) if self.event.change > 0 else (plate, piece)
        ceiling = stage.panels.bottom - 16  # tickets hang over the plate's edge
        draw_flight(ui.canvas, "things/ticket", abs(self.event.change), start, end, self.progress, ceiling)
