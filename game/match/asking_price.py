"""What would turn a computer's no into a yes."""

from bisect import bisect_left
from dataclasses import replace
from typing import Final

from game.bots import Bot
from game.engine import Game, moves
from game.engine.moves import Offer

STEP: Final = 10


def asking_price(bot: Bot, game: Game, refused: Offer) -> Offer | None:
    """The same deeds for the least cash at which it says yes, if the proposer has that much."""

    def with_extra(extra: int) -> Offer:
        cash = refused.give.cash - refused.get.cash + extra
        return replace(
            refused, give=replace(refused.give, cash=max(cash, 0)), get=replace(refused.get, cash=max(-cash, 0))
        )

    def is_accepted(offer: Offer) -> bool:
        trial = game.copy()
        trial.play(offer)
        return isinstance(bot.decide(trial), moves.Accept)

    most = game.state.cash[refused.seat] - refused.give.cash + refused.get.cash
    offers = [offer for extra in range(STEP, most + 1, STEP) if game.is_legal(offer := with_extra(extra))]
    place = bisect_left(offers, True, key=is_accepted)
    return offers[place] if place < len(offers) and is_accepted(offers[place]) else None
