"""What the computer players can tell a person: advice, why they said no, and what would make it a yes."""

from bisect import bisect_left
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from game import background
from game.bots import Advice, Bot, Objection, advise
from game.engine import Game, Move, Refusal, moves, steps
from game.engine.moves import Offer
from game.match.game_view import GameView
from game.match.match_state import MatchState


def ask_for_advice(match: MatchState, seat: int) -> Future[Advice | None]:
    """The coach thinks on another thread."""
    return background.start(partial(advise, match.game.copy(), seat, match.computers.bots[seat]))


def objection_of(match: MatchState, seat: int) -> Objection | None:
    """Why that seat's computer refused the last offer."""
    return match.computers.bots[seat].objection if match.players[seat].computer else None


def deeds_worth_lifting(match: MatchState, seat: int) -> dict[int, bool]:
    """For each mortgaged deed that the seat is about to be asked about, whether a good player would lift it."""
    trial, adviser = match.game.copy(), Bot("hard", seat, 0)
    lift = {}
    while isinstance(trial.step, steps.Interest) and trial.waiting_for == (seat,):
        move = adviser.decide(trial)
        assert isinstance(move, moves.Lift | moves.Keep)
        lift[move.square] = isinstance(move, moves.Lift)
        trial.play(move)
    return lift


def try_out(match: MatchState, answers: Iterable[Move]) -> tuple[GameView, Refusal | None]:
    """How those moves would leave the game, as far as the rules allow them, and why they go no further."""
    trial = match.game.seen_by(None)
    for move in answers:
        if refusal := trial.check(move):
            return GameView.of(trial.state), refusal
        trial.play(move)
    return GameView.of(trial.state), None


def ask_for_price(match: MatchState, refused: Offer) -> Future[Offer | None]:
    """What the computer that has just refused would take, worked out on another thread."""
    bot = match.computers.bots[refused.to]
    twin = bot.at_level(bot.level, bot.taste)
    return background.start(partial(asking_price, twin, match.game.seen_by(refused.to), refused))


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
    step = game.state.board.coinage.round_figure
    offers = [offer for extra in range(step, most + 1, step) if game.is_legal(offer := with_extra(extra))]
    place = bisect_left(offers, True, key=is_accepted)
    return offers[place] if place < len(offers) and is_accepted(offers[place]) else None
