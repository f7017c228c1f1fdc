"""All that one person can decide now: what the rules wait for, and what the people settle among themselves."""

from collections.abc import Iterator

from game.bots import propose_buildings
from game.engine import Game, Refusal, moves, steps
from game.engine.board import BUILDINGS, MORTGAGED
from game.engine.rules.building import building_price
from game.engine.rules.mortgage import lift_price
from game.match import decisions
from game.match.decisions import Decision, asking
from game.match.ending import one_more_round
from game.match.match_state import MatchState
from game.match.options import MatchReason, Option, move_option, named_option, without_seat
from game.match.undo import Undoable
from game.match.wait_decisions import collecting, decision_at_wait


def decisions_of(match: MatchState, seat: int) -> Iterator[Decision]:
    """The most pressing first."""
    table = match.table
    if seat not in match.people or match.game.is_over:
        return
    if table.undoing and seat in table.yet_to_allow:
        yield _allow(seat, table.undoing)
    if table.finishing and seat not in table.finishing:
        yield _finish(match, seat)
    if in_play := _in_play(match, seat):
        yield in_play
    if wanted := match.undoable(seat):
        about = decisions.UndoFacts(move=without_seat(wanted.entries[0].move), touches=sorted(wanted.touched))
        yield decisions.UndoDecision(kind="undo", about=about, **asking(seat, named_option("undo")))
    yield _manage(match, seat)
    yield _table(match, seat)


def _in_play(match: MatchState, seat: int) -> Decision | None:
    if match.floor == seat:
        return _floor(match, seat)
    # A computer collects its rent first, since a quick roll would let it lapse.
    if match.floor is not None or match.computers_owed_rent() or match.needless_claim():
        return None
    return decision_at_wait(match, seat)


def _finish(match: MatchState, seat: int) -> decisions.FinishDecision:
    """Once someone wants one more round, that is what is asked."""
    table = match.table
    ways = [named_option("one_more")] if table.wanting_a_round else _ways_to_end(match)
    about = decisions.FinishFacts(agreed=sorted(table.finishing))
    return decisions.FinishDecision(kind="finish", about=about, **asking(seat, *ways, named_option("disagree")))


def _ways_to_end(match: MatchState) -> list[Option]:
    if match.is_challenge:  # or its goal could be judged at a moment of the player's choosing
        return []
    later = [named_option("one_more")] if one_more_round(match.game) else []
    return [named_option("agree"), *later]


def _allow(seat: int, undoing: Undoable) -> decisions.AllowDecision:
    move = "seal" if undoing.is_secret else without_seat(undoing.entries[0].move)
    options = named_option("allow"), named_option("deny")
    return decisions.AllowDecision(kind="allow", about={"asker": undoing.seat, "move": move}, **asking(seat, *options))


def _floor(match: MatchState, seat: int) -> decisions.FloorDecision:
    game, state = match.game, match.game.state
    about = decisions.FloorFacts(
        closing=isinstance(game.step, steps.Closing) or match.end_is_agreed,
        opening=bool(state.dealt) and state.turn_number == 1 and not state.rolls,
        countering=seat in match.table.countering,
        new_group=match.table.group_to_build_on(game, seat),
    )
    return decisions.FloorDecision(
        kind="floor", about=about, **asking(seat, *collecting(game, seat), named_option("done"))
    )


def _table(match: MatchState, seat: int) -> decisions.TableDecision:
    why_not: MatchReason | None = "no_business" if match.would_only_be_done(seat) else None
    hand = named_option("lower") if seat in match.table.hands else named_option("hand", why_not)
    ends = [named_option("disagree")] if seat in match.table.finishing else _ways_to_end(match)
    options = [hand, *collecting(match.game, seat), *ends]
    if isinstance(match.game.step, steps.Auction) and len(match.people) > 1 and not match.clock.running:
        options.append(named_option("close"))
    return decisions.TableDecision(kind="table", about={}, **asking(seat, *options))


def _manage(match: MatchState, seat: int) -> decisions.ManageDecision:
    drafts = match.drafts[seat]
    plan = match.plan_of(seat)
    trade = match.trade_of(seat)
    about = decisions.ManageFacts(
        plan=[without_seat(move) for move in plan.moves],
        cash_change=plan.after.cash[seat] - plan.before.cash[seat],
        trade=without_seat(trade) if trade else None,
        sent=[without_seat(move) for move in drafts.sent],
        refused=drafts.refused,
    )
    if match.junior:
        options = list(_proposed_buildings(match.game, seat))
    else:
        options = [
            *_managing(match.game, seat),
            named_option("plan", None if plan.moves else "nothing_drafted"),
            named_option("trade", _why_not_send(match, trade)),
            named_option("withdraw", None if drafts.sent else "nothing_drafted"),
        ]
    return decisions.ManageDecision(kind="manage", about=about, **asking(seat, *options))


def _why_not_send(match: MatchState, trade: moves.Offer | None) -> Refusal | MatchReason | None:
    if trade is None:
        return "nothing_drafted"
    if match.offer_under_way(trade.seat):
        return "already_sent"
    return match.game_view.free_to_manage(trade.seat).check(trade)


def _managing(game: Game, seat: int) -> Iterator[Option]:
    """Rule 12, for each of the seat's deeds. `offer` and `settle` take their arguments as in a scenario."""
    state = game.state
    for deed in state.deeds_of(seat):
        if deed in state.board.sites:
            for kind in BUILDINGS:
                yield move_option(game, moves.Build(seat, deed, kind), building_price(state, seat, deed, kind))
            yield move_option(game, moves.Sell(seat, deed))
            yield move_option(game, moves.Sell(seat, deed, whole=True))
        if state.level[deed] == MORTGAGED:
            yield move_option(game, moves.Lift(seat, deed), lift_price(state, deed))
        else:
            yield move_option(game, moves.Mortgage(seat, deed), state.board.squares[deed].mortgage)
    if state.roles[seat] == "artist":
        yield move_option(game, moves.BuyTokens(seat, 1), game.state.board.coinage.token_price)
    for verb, move in ("offer", moves.Offer), ("settle", moves.Settle):
        yield named_option(verb, None if game.may(seat, move) else Refusal("not_your_move"))


def _proposed_buildings(game: Game, seat: int) -> Iterator[Option]:
    """In Junior, in place of all that: the three best buildings, and the artist's token."""
    if not game.may(seat, moves.Build):
        return
    for move in propose_buildings(game, seat):
        yield move_option(game, move, building_price(game.state, seat, move.square, move.kind))
    if game.is_legal(token := moves.BuyTokens(seat, 1)):
        yield move_option(game, token, game.state.board.coinage.token_price)
