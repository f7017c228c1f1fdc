"""Whether the floor is of any use to a person, so that nobody is stopped only to press Done."""

from game.engine import Game, moves, steps

_SPENDING = moves.Build | moves.Lift | moves.BuyTokens


def has_business(game: Game, seat: int, junior: bool) -> bool:
    """Whether a seat that has the floor would have any answer but Done."""
    if game.is_legal(moves.Collect(seat)):
        return True
    if junior:
        return any(isinstance(move, moves.Build | moves.BuyTokens) for move in game.legal_moves(seat))
    can_trade = any(owner != steps.BANK for owner in game.state.owner)
    return can_trade or game.is_legal(moves.BuyTokens(seat, 1))


def could_gain(game: Game, seat: int) -> bool:
    """Whether the seat is owed rent, is one trade from a group, or could buy something, if need be by mortgaging."""
    if _lacks_one_site_of_a_group(game, seat):
        return True
    mortgages = (move for move in game.legal_moves(seat) if isinstance(move, moves.Mortgage))
    richer = game.copy()
    richer.state.cash[seat] += sum(game.state.board.squares[move.square].mortgage for move in mortgages)
    return any(isinstance(move, _SPENDING | moves.Collect) for move in richer.legal_moves(seat))


def _lacks_one_site_of_a_group(game: Game, seat: int) -> bool:
    owner = game.state.owner
    for sites in game.state.board.groups.values():
        others = [owner[site] for site in sites if owner[site] != seat]
        if len(others) == 1 and others != [steps.BANK]:
            return True
    return False
