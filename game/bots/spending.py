"""What to do with cash between rolls: keep it, build, lift a mortgage, borrow to build, or buy tokens."""

from collections.abc import Iterator
from math import inf
from typing import Final

from game.bots.projects import Project, Surveyor
from game.bots.worth import Appraiser
from game.engine import State
from game.engine.board import BARE
from game.engine.moves import Build, BuyTokens, Lift, Mortgage, Sell
from game.engine.rules.roles import tokens_for

SMALL_CHANGE: Final = 60
BARGAIN: Final = 5
"""A project that brings this much for each K is worth half the reserve."""
WORTH_SAVING_FOR: Final = 0.75
"""It saves up for the best project before it settles for one that brings less than this share of that."""
LIKELY_END: Final = 0.12
IDLE_CASH: Final = 1500
"""With this much beyond the dearest rent, there is no point in waiting for a better project."""
HURDLE_FOR_IDLE_CASH: Final = 2.1

Spending = Build | Lift | Sell | Mortgage | BuyTokens


def reserve(appraiser: Appraiser, seat: int) -> int:
    """The cash to keep in hand for what the next roll may bring."""
    outlook, style = appraiser.outlook, appraiser.style
    if not outlook.rounds_left:
        return 0
    if style.looks_ahead:
        threat = max([amount * min(6 * chance, 1) for chance, amount, _ in outlook.bills_ahead(seat)], default=0)
    else:
        threat = outlook.worst_rent(seat)
    if outlook.state.rules.mercy:  # a bill that cannot be paid costs one token, however large it is
        threat = min(threat, appraiser.token)
    noted = sum(note.amount for note in outlook.state.noted_rents if note.debtor == seat)
    return int(SMALL_CHANGE * outlook.k + style.reserve * (threat + 300 * outlook.k * outlook.unowned_share)) + noted


def ways_to_spend(appraiser: Appraiser, seat: int) -> Iterator[Spending]:
    """The next step of each project that there is cash for, best first."""
    state = appraiser.state
    surveyor = Surveyor(appraiser, seat)
    kept = reserve(appraiser, seat)
    if state.cash[seat] < kept // 2 and not collateral(surveyor, inf):
        return  # it could not pay even for a bargain, so nothing need be weighed
    hurdle = _hurdle(appraiser, seat)
    projects = [
        project for project in surveyor.projects() if project.gain_per_k > hurdle + _risk(appraiser, seat, project)
    ]
    for project in projects:
        if project.gain_per_k < WORTH_SAVING_FOR * projects[0].gain_per_k and appraiser.outlook.rounds_left:
            break
        if isinstance(project.move, Lift) and state.board.family[project.move.square] not in surveyor.groups:
            # A lift can wait, so it is made only from cash that building would not borrow straight back.
            building = max([other.cost for other in projects if not isinstance(other.move, Lift)], default=0)
            to_keep = kept + building + SMALL_CHANGE * appraiser.outlook.k if kept else 0
            if state.cash[seat] - project.cost >= to_keep:
                yield project.move
            continue
        shortfall = project.cost + (kept // 2 if project.gain_per_k > BARGAIN else kept) - state.cash[seat]
        if shortfall <= 0:
            yield project.move
        elif loan := loan_for(surveyor, project.gain_per_k, shortfall, project.move.square):
            yield loan
    if state.roles[seat] == "artist" and (purchase := _buy_tokens(appraiser, seat, projects)):
        yield purchase


def _hurdle(appraiser: Appraiser, seat: int) -> float:
    """What each K that is spent must bring."""
    state, outlook = appraiser.state, appraiser.outlook
    if not outlook.rounds_left:
        return appraiser.token / state.board.coinage.token_price if _cash_limits_tokens(state, seat) else 1
    if state.cash[seat] > IDLE_CASH * outlook.k + outlook.worst_rent(seat):
        return min(appraiser.style.hurdle, HURDLE_FOR_IDLE_CASH)
    return appraiser.style.hurdle


def _cash_limits_tokens(state: State, seat: int) -> bool:
    """Whether the seat would buy one more token if it had the cash."""
    cash = state.cash[seat]
    return tokens_for(state, seat, cash + state.board.coinage.token_price) > tokens_for(state, seat, cash)


def _risk(appraiser: Appraiser, seat: int, project: Project) -> float:
    return 0 if isinstance(project.move, Lift) else appraiser.risk_of_spending(seat, project.cost)


def collateral(surveyor: Surveyor, gain_per_k: float, site: int | None = None) -> list[int]:
    """The deeds worth mortgaging for cash that brings this much, the least harmful first; none in the site's group."""
    state = surveyor.state
    # Above 1, so that it never lifts what it has just mortgaged.
    borrowing = max(surveyor.appraiser.style.borrowing, 1.1)
    deeds = [
        (surveyor.mortgage_harm(deed), deed)
        for deed in state.deeds_of(surveyor.seat)
        if state.level[deed] == BARE
        and state.board.family[deed] not in surveyor.groups
        and not (state.rules.lone_attractions and (state.is_built_up(deed) or site in state.board.family[deed]))
    ]
    return [deed for harm, deed in sorted(deeds) if harm * borrowing < gain_per_k]


def loan_for(surveyor: Surveyor, gain_per_k: float, shortfall: int, site: int | None = None) -> Mortgage | None:
    """One of the mortgages that would cover the shortfall, if they do: the last, which may spare some of the others."""
    for deed in collateral(surveyor, gain_per_k, site):
        shortfall -= surveyor.state.board.squares[deed].mortgage
        if shortfall <= 0:
            return Mortgage(surveyor.seat, deed)
    return None


def _buy_tokens(appraiser: Appraiser, seat: int, waiting: list[Project]) -> BuyTokens | None:
    """Tokens never turn back into cash, so the artist buys late: when the end is in sight, or with cash to spare."""
    state, outlook = appraiser.state, appraiser.outlook
    if not tokens_for(state, seat, state.cash[seat]):
        return None
    kept = 0.0
    if outlook.rounds_left:
        kept = max(outlook.worst_rent(seat) + SMALL_CHANGE * outlook.k - (outlook.means[seat] - state.cash[seat]), 0)
        kept = max(0 if state.rules.mercy else kept, reserve(appraiser, seat))
        if sum(outlook.chance_of_ruin(rival) for rival in state.others(seat)) < LIKELY_END:
            kept += appraiser.style.token_reserve * outlook.rounds_left + sum(project.cost for project in waiting[:1])
        if state.rules.round_limit is not None and outlook.rounds_left < 4:
            return None  # the closing is near, and there it can spend everything at no risk
    count = tokens_for(state, seat, int(state.cash[seat] - kept))
    return BuyTokens(seat, count) if count > 0 else None
