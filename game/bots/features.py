"""A position as a few figures a seat, which mean the same on any island and under any house rules."""

from math import log1p, sqrt
from typing import Final

from game.bots.odds import ROLLS_A_TURN
from game.bots.outlook import Outlook
from game.bots.styles import NORMAL
from game.bots.worth import Appraiser
from game.engine import State
from game.engine.board import MORTGAGED
from game.engine.rules.roles import tokens_for
from game.engine.steps import BANK

FAR_OFF: Final = 30
"""A round limit further away than this is as good as none."""
NEAR_RUIN: Final = 0.3
"""The least share of a seat's means at which a rent counts towards ruining it."""


def features(state: State, moved_on: bool = False) -> tuple[list[list[float]], list[float]]:
    """Each seat's figures, and the table's. All are scaled to about 1.

    With `moved_on`, they are those of a few rolls later: the pieces may be anywhere, and so may the odd change.
    """
    outlook = Outlook(state)
    appraiser = Appraiser(outlook, NORMAL)
    rules, seats = state.rules, len(state.roles)
    to_go = FAR_OFF if rules.round_limit is None else min(rules.round_limit - state.round + 1, FAR_OFF)
    nearness = 1 / sqrt(outlook.rounds_left + 1)
    table = [
        outlook.rounds_left / 10,
        nearness,
        1 / to_go,
        outlook.unowned_share,
        seats / 4,
        float(rules.mercy),
        min(rules.catch_up * outlook.rounds_left / 10, 4.0),
        min(state.stock["park"], 3) / 3,
        float(rules.upgrades),
    ]
    scores: list[float] = list(outlook.scores)
    if moved_on:
        for seat, cash in enumerate(state.cash):
            scores[seat] += cash % outlook.token / outlook.token - 0.5
    rows = [_holdings(appraiser, seat, nearness, scores) for seat in state.seats]
    for row, dangers in zip(rows, _dangers(outlook, moved_on), strict=True):
        row += dangers
    return rows, table


def _holdings(appraiser: Appraiser, seat: int, nearness: float, scores: list[float]) -> list[float]:
    outlook, state = appraiser.outlook, appraiser.state
    cash, role, rounds = state.cash[seat], state.roles[seat], outlook.rounds_left / 10
    portfolio = appraiser.portfolio(seat)
    budget = max(cash + portfolio.raisable // 3 - portfolio.locked, 0)
    funded = unfunded = 0.0
    for profit_per_k, cost in portfolio.investments:
        spent = min(cost, budget)
        budget -= spent
        funded += profit_per_k * spent
        unfunded += profit_per_k * (cost - spent)
    groups = nearly = blocked = mortgaged = deeds = 0
    for family, held in appraiser.holdings(seat).items():
        deeds += len(held)
        mortgaged += sum([state.level[deed] == MORTGAGED for deed in held])
        if state.board.squares[family[0]].kind == "site":
            lacks = len(family) - len(held)
            if lacks == 0:
                groups += 1
            elif lacks == 1 and any(state.owner[site] == BANK for site in family):
                nearly += 1
            elif lacks == 1:
                blocked += 1
    coin = state.board.coinage.coin  # the network has learnt its sums in K
    best_other = max([score for other, score in enumerate(scores) if other != seat])
    lead = outlook.scores[seat] + cash % outlook.token / outlook.token + tokens_for(state, seat, cash) / 2 - best_other
    return [
        _squashed(lead / 10),
        _squashed(lead * nearness / 2),
        _squashed((scores[seat] - sum(scores) / len(scores)) / 10),
        log1p(max(cash, 0) * coin / 300),
        log1p(max(outlook.means[seat], 0) * coin / 500),
        log1p(outlook.takings[seat] * outlook.rivals * coin / 100),
        log1p(outlook.tourism[seat] * rounds * coin / 200),
        log1p(sqrt(outlook.menace[seat]) * coin / 100),
        log1p(max(portfolio.standing, 0) * coin / 5000),
        log1p(funded * coin / 2000),
        log1p(unfunded * coin / 4000),
        min(groups, 4) / 2,
        min(nearly, 4) / 2,
        min(blocked, 4) / 2,
        log1p(mortgaged / 3),
        log1p(deeds / 4),
        (seat - state.turn) % len(state.roles) / len(state.roles),
        float(state.jail[seat] is not None),
        (outlook.odds.lap - outlook.odds.to_start[state.square[seat]]) / outlook.odds.lap,
        rounds if role == "mayor" else 0.0,
        rounds if role == "developer" else 0.0,
        rounds if role == "surfer" else 0.0,
        log1p(tokens_for(state, seat, state.board.coinage.of(1000)) / 10),
        state.tickets[seat] / 2,
    ]


def _dangers(outlook: Outlook, moved_on: bool) -> list[list[float]]:
    """By seat: its risk of ruin, and of winning by another's, over the next roll of each and then over a lap."""
    state = outlook.state
    rows = [[0.0] * 6 for _ in state.seats]
    if state.rules.mercy or not outlook.rounds_left:
        return rows
    least = NEAR_RUIN * min(outlook.means)
    bills = [
        (outlook.odds.landings[deed] * chance, amount, state.owner[deed])
        for deed in state.board.deeds
        if outlook.rents[deed]
        for chance, amount in outlook.outcomes(deed)
        if amount > least
    ]
    for seat in state.seats:
        means = max(outlook.means[seat], 1)
        heirs: dict[int, int] = {}
        next_roll = [] if moved_on else outlook.bills_ahead(seat)
        for column, ahead in (0, next_roll), (3, bills):
            for chance, amount, creditor in ahead:
                if creditor != seat and amount > NEAR_RUIN * means:
                    risk = chance * min(amount / means, 1.0) ** 3
                    if creditor not in heirs:
                        heirs[creditor] = outlook.winner_if_ruined(seat, creditor)
                    rows[seat][column] += risk
                    rows[heirs[creditor]][column + 1] += risk
                    if creditor != BANK:
                        rows[creditor][column + 2] += risk
    if moved_on:
        rows = [[risk / ROLLS_A_TURN for risk in row[3:]] + row[3:] for row in rows]
    return [[log1p(10 * risk) for risk in row] for row in rows]


def _squashed(value: float) -> float:
    return log1p(value) if value > 0 else -log1p(-value)
