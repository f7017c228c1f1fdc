"""What may be known of a position, as plain data. It is listed key by key, so that no secret gets in by default."""

from dataclasses import asdict
from typing import Any

from game.engine import Game, steps
from game.engine.board import LEVEL_NAMES
from game.engine.rules.scoring import tally
from game.match.decisions import without_seat
from game.match.drafts import Drafts


def public_view(game: Game) -> dict[str, Any]:
    state, step = game.state, game.step
    players = [
        {
            "role": state.roles[seat],
            "cash": state.cash[seat],
            "tokens": state.tokens[seat],
            "square": state.square[seat],
            "jailed": state.jail[seat] is not None,
            "deeds": {str(deed): LEVEL_NAMES[state.level[deed]] for deed in state.deeds_of(seat)},
            "score": sum(tally(state, seat)),
        }
        for seat in state.seats
    ]
    auction: dict[str, Any] | None = None
    if isinstance(step, steps.Auction):
        auction = {"square": step.square, "building": step.building, "leader": step.leader, "bid": step.high_bid}
    elif isinstance(step, steps.SealedAuction):
        auction = {"square": step.square, "sealed": [bid is not None for bid in step.bids]}
    return {
        "players": players,
        "pot": state.pot,
        "round": state.round,
        "turn": state.turn,
        "waiting": step.waiting,
        "waiting_for": list(game.waiting_for),
        "auction": auction,
        "bank": dict(state.stock),
        "sky": asdict(state.sky),
        "forecast": asdict(state.forecast),
        "rules": asdict(state.rules),
        "winners": list(game.winners()),
    }


def own_view(game: Game, drafts: Drafts) -> dict[str, Any]:
    trade = drafts.trade_in(game.state)
    return {
        "seat": drafts.seat,
        "plan": list(map(without_seat, drafts.plan_in(game.state).moves)),
        "trade": trade and without_seat(trade),
        "sent": list(map(without_seat, drafts.sent)),
        "refused": drafts.refused,
    }
