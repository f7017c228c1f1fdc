"""How a game stands: who earns what, how long it may last, and who is close to ruin."""

from typing import Final

from game.bots.landings import next_landings
from game.bots.ledger import ledger_of
from game.bots.odds import ROLLS_A_TURN, Outcomes, scaled, upgraded
from game.engine import State
from game.engine.board import BARE, CASINO, MORTGAGED
from game.engine.coinage import PRINTED_COINAGE
from game.engine.rules.rent import landing_cost
from game.engine.rules.scoring import deed_tokens
from game.engine.steps import BANK, NOBODY, Closing

FEWEST_ROUNDS: Final = 4
MOST_ROUNDS: Final = 18
INCOME_A_TURN: Final = 20
"""START money, less taxes and events."""


class Outlook:
    def __init__(self, state: State) -> None:
        self.state = state
        ledger = ledger_of(state)
        self.ledger = ledger
        self.odds = ledger.odds
        self.rents = ledger.rents
        self.takings = ledger.takings
        self.menace = ledger.menace
        self.tourism = ledger.tourism
        coinage = state.board.coinage
        self.token = coinage.cash_per_token
        """What one is worth."""
        self.k = 1 / coinage.coin
        """What 1K comes to in the island's money. The computers' fixed sums are in K."""
        self.income_a_turn = INCOME_A_TURN * coinage.salary / PRINTED_COINAGE.salary
        self.rivals = len(state.roles) - 1
        self.means = [cash + raisable for cash, raisable in zip(state.cash, ledger.raisable, strict=True)]
        """What each seat can raise."""
        self.scores = [
            state.tokens[seat] + state.cash[seat] // self.token + ledger.tokens[seat] for seat in state.seats
        ]
        self.unowned_share = ledger.unowned / max(len(state.board.deeds), 1)
        self.rounds_left = self._rounds_left()

    def _rounds_left(self) -> float:
        state = self.state
        if isinstance(state.stack[0], Closing) or state.bankrupt != NOBODY:
            return 0
        rounds = float(MOST_ROUNDS)
        total = sum(self.takings)
        for means, takings, tourism in zip(self.means, self.takings, self.tourism, strict=True):
            drain = total - takings * (self.rivals + 1) - self.income_a_turn - tourism
            if drain > 0 and not state.rules.mercy:
                rounds = min(rounds, max(means / drain, FEWEST_ROUNDS))
        limit = state.rules.round_limit
        return rounds if limit is None else min(rounds, limit - state.round + 0.5)

    def visits(self, square: int) -> float:
        """How many more times a rival will land here."""
        return self.odds.landings[square] * self.rivals * self.rounds_left

    def tourism_ahead(self, site: int, row: int) -> float:
        """What tourists will still pay, as so much rent: rent also sets a rival back, and the bank's money does not."""
        if not self.state.rules.tourists:
            return 0
        return self.ledger.tourist_money(site, row) * max(self.rounds_left - 0.5, 0) * self.rivals / (self.rivals + 1)

    def income_when_free(self, seat: int) -> float:
        """The rent and the tourists' money of one round."""
        return self.takings[seat] * self.rivals + self.tourism[seat]

    def leads(self, seat: int) -> bool:
        return self.scores[seat] == max(self.scores)

    def worst_rent(self, seat: int) -> float:
        """The dearest square for this seat to land on."""
        owner = self.state.owner
        return max([amount for square, amount in enumerate(self.rents) if owner[square] != seat])

    def outcomes(self, deed: int) -> Outcomes:
        """The rents that it may take as it stands, over all skies and spins."""
        level, upgrades = self.state.level[deed], self.state.upgrades[deed]
        if level <= BARE:
            return ((1.0, int(self.rents[deed])),)
        return scaled(upgraded(self.odds.rents[deed][level], upgrades), self.ledger.ash_factors[deed])

    def bills_ahead(self, seat: int) -> list[tuple[float, int, int]]:
        """The chance, amount and creditor of each bill that the seat's next roll may bring."""
        state = self.state
        bills = []
        for chance, pips, route in next_landings(state, seat):
            square = route.square
            owner = state.owner[square]
            if state.level[square] == CASINO and owner != seat:  # by the wheel's usual odds, whatever the news
                bills += [(chance * share, amount, owner) for share, amount in self.outcomes(square)]
            elif cost := landing_cost(state, seat, square, pips):
                bills.append((chance, cost, owner))
        return bills

    def chance_of_ruin(self, seat: int) -> float:
        """That the seat's next turn bankrupts it."""
        if self.state.rules.mercy:
            return 0
        means = self.means[seat]
        return ROLLS_A_TURN * sum([chance for chance, amount, _ in self.bills_ahead(seat) if amount > means])

    def winner_if_ruined(self, debtor: int, creditor: int) -> int:
        """Who wins if this seat goes bankrupt now, and its creditor inherits."""
        state = self.state
        cash = state.cash[:]
        scores = self.scores[:]
        if creditor != BANK:
            tokens, mortgages = self._estate(debtor)
            cash[creditor] += self.means[debtor] - mortgages
            scores[creditor] += cash[creditor] // self.token - state.cash[creditor] // self.token
            scores[creditor] += tokens
        return max(state.others(debtor), key=lambda seat: (scores[seat], cash[seat]), default=NOBODY)

    def estate(self, seat: int) -> int:
        """The tokens that the seat's deeds are worth with their buildings gone."""
        return self._estate(seat)[0]

    def _estate(self, seat: int) -> tuple[int, int]:
        """Those tokens, and what mortgaging the deeds would bring."""
        if seat not in self.ledger.estates:
            state, tokens, mortgages = self.state, 0, 0
            for deed in state.deeds_of(seat):
                printed, level = state.board.squares[deed], state.level[deed]
                tokens += printed.tokens[BARE] if level > BARE else deed_tokens(state, deed)
                mortgages += 0 if level == MORTGAGED else printed.mortgage
            self.ledger.estates[seat] = tokens, mortgages
        return self.ledger.estates[seat]
