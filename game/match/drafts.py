"""One seat's unplayed plan and trade. They are private, and outlive a refusal and a restart."""

from dataclasses import dataclass, field, replace
from typing import Any

from game.engine import Game, Move, NotAMove, State, format_move, moves, parse_move, steps
from game.engine.moves import Bundle, Offer
from game.match.decisions import Barred
from game.match.plan import Plan


@dataclass
class Drafts:
    seat: int
    plan: list[list[Move]] = field(default_factory=list)
    trade: Offer | None = None
    sent: list[Move] = field(default_factory=list)
    """Confirmed, and waiting for the next moment at which the rules allow them."""
    press: int | None = None
    """Set once the first of those has been played."""
    refused: Barred | None = None
    """Why the last ones sent came back."""
    _on_paper: tuple[State, list[list[Move]], Plan] | None = field(default=None, repr=False)

    def plan_in(self, position: State) -> Plan:
        """What still holds of the plan, tried out as if the seat could manage now."""
        if not self._on_paper or self._on_paper[0] is not position or self._on_paper[1] is not self.plan:
            self._on_paper = position, self.plan, Plan(free_to_manage(position, self.seat), self.plan)
        return self._on_paper[2]

    def trade_in(self, position: State) -> Offer | None:
        """Without the deeds and the cash that have left their side since."""

        def still_there(seat: int, side: Bundle) -> Bundle:
            deeds = tuple(deed for deed in position.deeds_of(seat) if deed in side.deeds)
            return Bundle(deeds, min(max(side.cash, 0), position.cash[seat]))

        if (trade := self.trade) is None or trade.to not in position.others(self.seat):
            return None
        return replace(trade, give=still_there(trade.seat, trade.give), get=still_there(trade.to, trade.get))

    def is_due(self, game: Game) -> bool:
        return bool(self.sent) and all(game.may(self.seat, kind) for kind in {moves.Sell, *map(type, self.sent)})

    def take_back_sent(self) -> None:
        self.plan = [*([move] for move in self.sent if not isinstance(move, Offer)), *self.plan]
        self.sent, self.press = [], None

    def as_json(self) -> dict[str, Any]:
        return {
            "plan": [list(map(format_move, batch)) for batch in self.plan],
            "trade": self.trade and format_move(self.trade),
            "sent": list(map(format_move, self.sent)),
        }

    @classmethod
    def from_json(cls, seat: int, saved: Any) -> "Drafts":
        """A draft that cannot be read is no reason to refuse the game."""
        try:
            trade = parse_move(saved["trade"]) if saved["trade"] else None
            plan = [list(map(parse_move, batch)) for batch in saved["plan"]]
            return cls(seat, plan, trade if isinstance(trade, Offer) else None, list(map(parse_move, saved["sent"])))
        except (NotAMove, KeyError, TypeError):
            return cls(seat)


def free_to_manage(position: State, seat: int) -> State:
    """The position itself if the seat may manage in it, or else as it would be just before a turn's first roll."""
    if Game(position).may(seat, moves.Sell):
        return position
    free = position.copy()
    free.stack, free.rolls = [steps.AWAIT_ROLL], 0
    return free
