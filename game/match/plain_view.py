"""A match's view as plain data, for a program. It is listed key by key, so that no secret gets in by default."""

from dataclasses import asdict
from typing import Any

from game.engine import steps
from game.engine.board import LEVEL_NAMES
from game.match.game_view import GameView
from game.match.match_state import MatchState
from game.match.options import without_seat


def plain_view(match: MatchState, seat: int | None) -> dict[str, Any]:
    view = match.game_view
    return {
        "players": [_player(view, number) | asdict(player) for number, player in enumerate(match.players)],
        "upgrades": {str(square): count for square, count in enumerate(view.upgrades) if count},
        "pot": view.pot,
        "round": view.round,
        "turn": view.turn,
        "waiting": view.step.waiting,
        "waiting_for": list(view.waiting_for),
        "auction": _auction(view.step),
        "bank": dict(view.stock),
        "sky": asdict(view.sky),
        "forecast": asdict(view.forecast),
        "rules": asdict(view.rules),
        "winners": list(view.winners()),
        "revision": match.revision,
        "hands": list(match.table.hands),
        "floor": match.floor,
        "finishing": sorted(match.table.finishing),
        "show_score": match.show_score,
        "junior": match.junior,
        "me": None if seat is None else _own(match, seat),
    }


def _player(view: GameView, seat: int) -> dict[str, Any]:
    return {
        "role": view.roles[seat],
        "cash": view.cash[seat],
        "tokens": view.tokens[seat],
        "tickets": view.tickets[seat],
        "square": view.square[seat],
        "jailed": view.jail[seat] is not None,
        "deeds": {str(deed): LEVEL_NAMES[view.level[deed]] for deed in view.deeds_of(seat)},
        "score": sum(view.score_parts(seat)),
    }


def _auction(step: steps.Step) -> dict[str, Any] | None:
    if isinstance(step, steps.Auction):
        return {"square": step.square, "building": step.building, "leader": step.leader, "bid": step.high_bid}
    if isinstance(step, steps.SealedAuction):
        return {"square": step.square, "sealed": [bid is not None for bid in step.bids]}
    return None


def _own(match: MatchState, seat: int) -> dict[str, Any]:
    drafts, trade = match.drafts[seat], match.trade_of(seat)
    return {
        "seat": seat,
        "plan": [without_seat(move) for move in match.plan_of(seat).moves],
        "trade": trade and without_seat(trade),
        "sent": [without_seat(move) for move in drafts.sent],
        "refused": drafts.refused,
    }
