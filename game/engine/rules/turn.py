"""Rules 9 to 11, 20, 36 and 38: rolling, passing the turn, new rounds and the end."""

from dataclasses import replace
from typing import Final

from game.engine.events import (
    ClosingBegan,
    GameEnded,
    LastingEnded,
    LastRoundCalled,
    Rolled,
    RoundStarted,
    SkyChanged,
    StayedInJail,
    TideTurned,
    TurnStarted,
)
from game.engine.luck import NEWS, pips_of
from game.engine.moves import CallLastRound, Finish, Roll
from game.engine.refusals import Refusal
from game.engine.rules import beach, volcano
from game.engine.rules.jail import TRIES_IN_JAIL, arrest, release
from game.engine.rules.money import change_tokens, charge
from game.engine.rules.rent import let_rents_lapse, welcome_tourists
from game.engine.rules.roles import jail_fine, reward_surfer_for_double
from game.engine.rules.routes import dice_for_a_ticket, set_off
from game.engine.rules.scoring import scores, winners
from game.engine.rules.shutting import is_low_tide
from game.engine.state import State
from game.engine.steps import AWAIT_ROLL, BANK, Beach, Broadcast, Closing, EndGame, FinishRoll, LeaveJail, Over

DOUBLES_TO_JAIL: Final = 3


def roll(state: State, move: Roll) -> None:
    seat = move.seat
    if state.noted_rents and not state.rolls:
        let_rents_lapse(state)
    first, second = state.luck.roll()
    state.events.append(Rolled(seat, first, second))
    state.rolls += 1
    state.rolls_again = False
    state.pips = pips_of(first, second)
    state.stack[-1] = FinishRoll()
    if first == NEWS:
        state.stack.append(Broadcast())
    double = first == second and first != NEWS

    failures = state.jail[seat]
    if failures is not None:
        _roll_in_jail(state, seat, double, failures)
    elif not double:
        set_off(state, dice_for_a_ticket(state, seat, first, second))
    elif state.rolls == DOUBLES_TO_JAIL:
        arrest(state, third_double=True)
    else:
        state.rolls_again = True
        reward_surfer_for_double(state, seat)
        set_off(state)


def _roll_in_jail(state: State, seat: int, double: bool, failures: int) -> None:
    if double:
        reward_surfer_for_double(state, seat)
        release(state, seat, "double")
        set_off(state)
    elif failures + 1 < TRIES_IN_JAIL:
        state.jail[seat] = failures + 1
        state.events.append(StayedInJail(seat, failures + 1))
    else:
        state.stack.append(LeaveJail())
        charge(state, seat, BANK, jail_fine(state, seat), "fine", state.board.jail)


def leave_jail(state: State) -> None:
    release(state, state.turn, "fine")
    set_off(state)


def finish_roll(state: State) -> None:
    state.stack.append(AWAIT_ROLL)
    if state.rolls_again:
        return
    state.rolls = 0
    state.asked_chief = False
    seat = (state.turn + 1) % len(state.roles)
    # All last equally long, so the oldest ends first.
    while state.lasting and state.lasting[0].last_turn <= state.turn_number:
        state.events.append(LastingEnded(state.lasting[0]))
        state.lasting = state.lasting[1:]
    if seat == state.first:
        if state.round == state.rules.round_limit:
            state.stack[-1] = Closing()
            state.events.append(ClosingBegan())
            return
        _start_round(state)
    state.turn = seat
    state.turn_number += 1
    if seat == state.first and beach.is_due(state):
        state.stack.append(Beach((None,) * len(state.roles)))  # the turn is called once that is over
    else:
        state.events.append(TurnStarted(seat))


def _start_round(state: State) -> None:
    state.round += 1
    state.sky = state.forecast
    state.forecast = state.luck.sky()
    state.events.append(RoundStarted(state.round, state.round == state.rules.round_limit))
    state.events.append(SkyChanged(state.sky, state.forecast))
    if state.board.has_tide:
        state.events.append(TideTurned(is_low_tide(state.round)))
    if state.board.flows:
        volcano.stir(state)
    if state.rules.tourists:
        welcome_tourists(state)
    if state.rules.catch_up:
        _help_those_behind(state)


def _help_those_behind(state: State) -> None:
    """Nobody is lifted past the leader, so it never pays to fall behind."""
    standings = scores(state)
    for seat, score in enumerate(standings):
        change_tokens(state, seat, min(max(standings) - score, state.rules.catch_up), "catch_up")


def check_last_round(state: State, move: CallLastRound) -> Refusal | None:
    """The end can only be brought nearer."""
    if move.round < state.round:
        return Refusal("round_is_over")
    limit = state.rules.round_limit
    return Refusal("ends_sooner") if limit is not None and limit <= move.round else None


def call_last_round(state: State, move: CallLastRound) -> None:
    state.rules = replace(state.rules, round_limit=move.round)
    state.limit_called = True
    state.events.append(LastRoundCalled(move.round))


def end_game(state: State, cause: Finish | EndGame) -> None:
    state.stack[:] = [Over()]
    state.events.append(GameEnded(winners(state)))
