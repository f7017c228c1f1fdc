"""What the deeds on the board come to for each seat. It changes less often than cash does, so the last is kept."""

from game.bots.odds import odds_of, rent_level
from game.engine import State
from game.engine.board import BARE, CASINO, HOTEL, MORTGAGED
from game.engine.nature import ASH_PERCENT
from game.engine.rules.debt import raisable_on
from game.engine.rules.rent import TOURISTS_WHEEL, usual_rent
from game.engine.rules.scoring import deed_tokens
from game.engine.rules.upgrades import rent_factor
from game.engine.rules.volcano import ash_on
from game.engine.steps import BANK

Family = tuple[int, ...]


class Ledger:
    """Read it, but never change it: it is shared."""

    def __init__(self, state: State) -> None:
        seats, board = len(state.roles), state.board
        self.basis = state.owner[:], state.level[:], state.upgrades[:], state.lasting, state.volcano.cooled, seats
        self.board, self.rules = board, state.rules
        self.odds = odds_of(board)
        self.ash_factors = [1.0] * board.size
        """What the volcano has made of each square's rent."""
        for squares in board.flows.values():
            for square in squares:
                self.ash_factors[square] = 1 + ash_on(state, square) * ASH_PERCENT / 100
        self.rents = [0.0] * board.size
        """What each square earns from a visit, over all skies and spins."""
        self.takings = [0.0] * seats
        """What each seat earns from one turn of one rival."""
        self.menace = [0.0] * seats
        """The same with each rent squared, since it is the large ones that ruin."""
        self.tourism = [0.0] * seats
        """What tourists pay each seat in a round."""
        self.raisable = [0] * seats
        self.tokens = [0] * seats
        self.holdings: list[dict[Family, tuple[int, ...]]] = [{} for _ in range(seats)]
        """Each seat's deeds by family."""
        self.unowned = 0
        self.estates: dict[int, tuple[int, int]] = {}
        """Filled in by `Outlook` as it needs them."""
        for deed in board.deeds:
            if state.owner[deed] == BANK:
                self.unowned += 1
            else:
                self._enter(state, deed)

    def _enter(self, state: State, deed: int) -> None:
        owner, level, family = state.owner[deed], state.level[deed], state.board.family[deed]
        held = self.holdings[owner]
        held[family] = (*held.get(family, ()), deed)
        self.tokens[owner] += deed_tokens(state, deed)
        if level == MORTGAGED:
            return
        if level == BARE:
            rent = float(usual_rent(state, deed))
        else:
            row = rent_level(state, deed, level)
            grandeur = rent_factor(state.upgrades[deed])
            rent = self.odds.mean_rents[deed][row] * grandeur * self.ash_factors[deed]
            self.tourism[owner] += self.tourist_money(deed, row) * grandeur
        landings = self.odds.landings[deed]
        self.rents[deed] = rent
        self.takings[owner] += rent * landings
        self.menace[owner] += rent * rent * landings
        self.raisable[owner] += raisable_on(state, deed)

    def tourist_money(self, site: int, row: int) -> float:
        """In an average round, for a row of `Odds.rents`."""
        if row <= HOTEL:
            return 0
        rent = self.odds.rents[site][row][TOURISTS_WHEEL - 1][1] if row == CASINO else self.odds.mean_rents[site][row]
        share = rent * self.ash_factors[site] * (self.rules.tourists / 100)
        if self.board.coinage.in_coins and share:  # it is never rounded to nothing
            share = max(share, 1)
        return share * self.odds.time_open[site]


_last: Ledger | None = None


def ledger_of(state: State) -> Ledger:
    global _last
    ledger = _last  # read once, as another thread may be thinking too
    if (
        ledger is None
        or ledger.basis
        != (state.owner, state.level, state.upgrades, state.lasting, state.volcano.cooled, len(state.roles))
        or ledger.board is not state.board
        or ledger.rules is not state.rules
    ):
        ledger = Ledger(state)
        _last = ledger
    return ledger
