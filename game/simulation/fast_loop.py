"""`play_out` for a series: the same game, but it asks only the bot whose move it is, and takes plain turns fast."""

from collections.abc import Sequence

from game.bots import Bot
from game.engine import Game, IllegalMove, Move
from game.engine.moves import Roll
from game.engine.rules.dealing import replay_deal
from game.engine.rules.turn import finish_roll
from game.engine.rules.waits import AUTOMATIC, RULES, carry_on
from game.engine.steps import AWAIT_ROLL, FINISH_ROLL, Auction, Choosing, Debt, ForSale, Interest, Over, Plea, Proposal
from game.simulation.accounts import Accounts
from game.simulation.history import History
from game.simulation.plain_turns import has_plain_turns, plain_turns
from game.simulation.playout import move_within


def play_fast(game: Game, bots: Sequence[Bot], round_cap: int, accounts: Accounts) -> History:
    """Plays a newly dealt game to the end. What is not in the history's events is already in the accounts."""
    state, stack, minds = game.state, game.state.stack, [bot.mind for bot in bots]
    state.events = replay_deal(state)[1] if state.dealt else []
    history = History(state.events, {})
    plain = plain_turns(game, bots, round_cap, accounts, history)
    # A bot that haggles may move out of turn from an answered offer to the next roll, and an expert before any roll.
    is_quiet = usually_quiet = has_plain_turns(state) and not any(bot.level == "expert" for bot in bots)
    haggles = any(bot.level != "easy" for bot in bots)
    move: Move | None
    while True:
        step = stack[-1]
        if (step is FINISH_ROLL or step is AWAIT_ROLL) and is_quiet and state.round <= round_cap:
            if (move := next(plain)) is None:
                continue
            step = stack[-1]
        elif type(step) is Auction:
            move = minds[_next_bidder(step)].decide(game)
        elif type(step) is Choosing or type(step) is ForSale:
            move = minds[state.turn].decide(game)
        elif type(step) is Debt and state.cash[step.debtor] < step.amount and not state.rules.mercy:
            move = minds[step.debtor].decide(game)
        elif step is FINISH_ROLL:
            history.round_ends[state.round] = len(state.events), state.cash + state.tokens
            del stack[-1]
            finish_roll(state, FINISH_ROLL)
            continue
        elif type(step) is Debt or type(step) in AUTOMATIC:
            carry_on(state)
            continue
        elif type(step) is Plea or type(step) is Interest:
            move = minds[game.waiting_for[0]].decide(game)
        elif type(step) is Over:
            return history
        else:
            move = move_within(game, bots, round_cap)
            if refusal := game.check(move):
                raise IllegalMove(refusal)
            told = len(state.events)
            RULES[type(step)][type(move)].play(state, move)
            carry_on(state)
            if type(step) is Proposal or type(move) is Roll:
                is_quiet, events = usually_quiet and (type(move) is Roll or not haggles), state.events[told:]
                for bot in bots:
                    bot.observe(game, events)
            continue
        # It is this seat's move, or it would not have been asked; the rest of the move's rule still holds.
        rule = RULES[type(step)][type(move)]
        check, play = rule.check, rule.play
        if check and (refusal := check(state, move)):
            raise IllegalMove(refusal)
        play(state, move)


def _next_bidder(auction: Auction) -> int:
    """The next after the leader, so that no seat always gets in first."""
    for seat in auction.bidders:
        if seat > auction.leader:
            return seat
    return auction.bidders[0]
