"""Rules 39 and 40: the count in fortune tokens."""

from typing import NamedTuple

from game.engine.board import MORTGAGED, PARK
from game.engine.rules.upgrades import upgrade_tokens
from game.engine.rules.volcano import ash_on
from game.engine.state import State
from game.engine.steps import BANK, NOBODY


class ScoreParts(NamedTuple):
    """A score by where it comes from."""

    held: int
    cash: int
    deeds: int


def site_tokens(state: State, site: int, level: int) -> int:
    """What a site would be worth at the count at this level, from BARE up, under the table's rules."""
    tokens = state.board.squares[site].tokens
    if level > PARK and state.rules.rich_attractions:
        return max(tokens[level], (tokens[PARK] + 1) // 2)
    return tokens[level]


def deed_tokens(state: State, square: int) -> int:
    """What a deed, as it stands, is worth at the count."""
    tokens = _tokens_without_ash(state, square)
    if state.volcano.cooled and state.level[square] != MORTGAGED:
        tokens += ash_on(state, square)
    return tokens


def _tokens_without_ash(state: State, square: int) -> int:
    printed, level = state.board.squares[square], state.level[square]
    if state.upgrades[square]:
        return site_tokens(state, square, level) + upgrade_tokens(state, printed, state.upgrades[square])
    if printed.kind == "site":
        return printed.tokens_mortgaged if level == MORTGAGED else site_tokens(state, square, level)
    if printed.kind == "transport":
        return 1 if level == MORTGAGED else 2
    if level == MORTGAGED:
        return 0
    return 2 if state.owner[square] != BANK and state.owned_in_family(square) > 1 else 1


def score_parts(state: State, seat: int) -> ScoreParts:
    if seat == state.bankrupt:
        return ScoreParts(0, 0, 0)
    deeds = sum([deed_tokens(state, square) for square in state.deeds_of(seat)])
    return ScoreParts(state.tokens[seat], state.cash[seat] // state.board.coinage.cash_per_token, deeds)


def scores(state: State) -> list[int]:
    """Every seat's score, as if the game ended now."""
    totals, owner = state.tokens.copy(), state.owner
    for seat, cash in enumerate(state.cash):
        totals[seat] += cash // state.board.coinage.cash_per_token
    for square in state.board.deeds:
        if owner[square] != BANK:
            totals[owner[square]] += deed_tokens(state, square)
    if state.bankrupt != NOBODY:
        totals[state.bankrupt] = 0
    return totals


def winners(state: State, bankrupt: int = NOBODY) -> tuple[int, ...]:
    """Who would win if the game ended now, leaving out the seat that is, or is about to be, bankrupt."""
    standings = {
        seat: (score, state.cash[seat])
        for seat, score in enumerate(scores(state))
        if seat not in (state.bankrupt, bankrupt)
    }
    best = max(standings.values())
    return tuple(seat for seat, standing in standings.items() if standing == best)
