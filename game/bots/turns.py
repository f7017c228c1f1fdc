"""Who moves next, among the computer players at a table."""

from collections.abc import Sequence

from game.bots.bot import Bot
from game.engine import Game, Move
from game.engine.moves import Finish
from game.engine.rules.waits import waiting_for
from game.engine.steps import Auction, AwaitRoll, Closing


def next_move(game: Game, bots: Sequence[Bot | None]) -> Move | None:
    """The move that a computer makes now, or None if only people can move. A person's seat has None for its bot.

    Asking changes nothing. The closing wait is finished only at a table with no people.
    """
    state = game.state
    step = state.stack[-1]
    if type(step) is AwaitRoll or type(step) is Closing:
        for bot in bots:
            if bot and (bot.seat != state.turn or type(step) is Closing) and (move := bot.interject(game)):
                return move
        if type(step) is Closing:
            return Finish(state.turn) if all(bots) else None
    waiting = waiting_for(state)
    if type(step) is Auction:  # from the seat after the leader, so that none always gets in first
        waiting = tuple(sorted(waiting, key=step.leader.__gt__))
    for seat in waiting:
        if bot := bots[seat]:
            return bot.decide(game)
    return None
