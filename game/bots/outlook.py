"""How a game stands: who earns what, how long it may last, and who is close to ruin."""

from typing import Final

from game.bots.odds import ROLLS_A_TURN, STEP_CHANCES, odds_of, rent_level
from game.engine import State
from game.engine.board import BARE, CASINO, HOTEL, MORTGAGED
from game.engine.rules.debt import raisable_on
from game.engine.rules.rent import TOURISTS_WHEEL, rent, usual_rent
from game.engine.rules.scoring import CASH_PER_TOKEN, deed_tokens
from game.engine.steps import BANK, NOBODY, Closing

FEWEST_ROUNDS: Final = 4
MOST_ROUNDS: Final = 18
INCOME_A_TURN: Final = 20
"""START money, less taxes and events."""


class Outlook:
    def __init__(self, state: State) -> None:
        self.state = state
        self.odds = odds = odds_of(state.board)
        self.rivals = len(state.roles) - 1
        self._tourist_share = state.rules.tourists / 100
        self.rents = [0.0] * state.board.size
        """What each square earns from a visit, over all skies and spins."""
        self.takings = [0.0] * len(state.roles)
        """What each seat earns from one turn of one rival."""
        self.menace = [0.0] * len(state.roles)
        """The same with each rent squared, since it is the large ones that ruin."""
        self.tourism = [0.0] * len(state.roles)
        """What tourists pay each seat in a round."""
        self.means = state.cash[:]
        """What each seat can raise."""
        self.scores = [tokens + cash // CASH_PER_TOKEN for tokens, cash in zip(state.tokens, state.cash, strict=True)]
        unowned = 0
        for deed in state.board.deeds:
            owner, level = state.owner[deed], state.level[deed]
            if owner == BANK:
                unowned += 1
                continue
            self.scores[owner] += deed_tokens(state, deed)
            if level != MORTGAGED:
                amount = (
                    odds.mean_rents[deed][rent_level(state, deed, level)] if level > BARE else usual_rent(state, deed)
                )
                self.rents[deed] = amount
                self.takings[owner] += amount * odds.landings[deed]
                self.menace[owner] += amount * amount * odds.landings[deed]
                self.means[owner] += raisable_on(state, deed)
                if level > HOTEL:
                    self.tourism[owner] += self.tourist_money(deed, rent_level(state, deed, level))
        self.unowned_share = unowned / max(len(state.board.deeds), 1)
        self.rounds_left = self._rounds_left()

    def _rounds_left(self) -> float:
        state = self.state
        if isinstance(state.stack[0], Closing) or state.bankrupt != NOBODY:
            return 0
        rounds = float(MOST_ROUNDS)
        total = sum(self.takings)
        for means, takings, tourism in zip(self.means, self.takings, self.tourism, strict=True):
            drain = total - takings * (self.rivals + 1) - INCOME_A_TURN - tourism
            if drain > 0 and not state.rules.mercy:
                rounds = min(rounds, max(means / drain, FEWEST_ROUNDS))
        limit = state.rules.round_limit
        return rounds if limit is None else min(rounds, limit - state.round + 0.5)

    def visits(self, square: int) -> float:
        """How many more times a rival will land here."""
        return self.odds.landings[square] * self.rivals * self.rounds_left

    def tourist_money(self, site: int, row: int) -> float:
        """In an average round, for a row of `Odds.rents`."""
        if row <= HOTEL:
            return 0
        rents = self.odds.rents[site][row]
        return (
            rents[TOURISTS_WHEEL - 1][1] if row == CASINO else self.odds.mean_rents[site][row]
        ) * self._tourist_share

    def tourism_ahead(self, site: int, row: int) -> float:
        """What tourists will still pay, as so much rent: rent also sets a rival back, and the bank's money does not."""
        if not self._tourist_share:
            return 0
        return self.tourist_money(site, row) * max(self.rounds_left - 0.5, 0) * self.rivals / (self.rivals + 1)

    def income_when_free(self, seat: int) -> float:
        """The rent and the tourists' money of one round."""
        return self.takings[seat] * self.rivals + self.tourism[seat]

    def leads(self, seat: int) -> bool:
        return self.scores[seat] == max(self.scores)

    def worst_rent(self, seat: int) -> float:
        """The dearest square for this seat to land on."""
        owner = self.state.owner
        return max([amount for square, amount in enumerate(self.rents) if owner[square] != seat])

    def bills_ahead(self, seat: int, start: int | None = None) -> list[tuple[float, int, int]]:
        """The chance, amount and creditor of each bill that the seat's next roll may bring."""
        state = self.state
        board = state.board
        here = state.square[seat] if start is None else start
        bills = []
        for steps, chance in STEP_CHANCES:
            square = (here + steps) % board.size
            owner = state.owner[square]
            if board.squares[square].kind == "tax":
                bills.append((chance, board.squares[square].price, BANK))
            elif owner in (BANK, seat):
                continue
            elif state.level[square] == CASINO:
                bills += [(chance * share, amount, owner) for share, amount in self.odds.rents[square][CASINO]]
            else:
                bills.append((chance, rent(state, square, steps), owner))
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
            deeds = state.deeds_of(debtor)
            unmortgaged = [deed for deed in deeds if state.level[deed] != MORTGAGED]
            cash[creditor] += self.means[debtor] - sum(state.board.squares[deed].mortgage for deed in unmortgaged)
            scores[creditor] += cash[creditor] // CASH_PER_TOKEN - state.cash[creditor] // CASH_PER_TOKEN
            scores[creditor] += self.estate(debtor)
        return max(state.others(debtor), key=lambda seat: (scores[seat], cash[seat]), default=NOBODY)

    def estate(self, seat: int) -> int:
        """The tokens that the seat's deeds are worth with their buildings gone."""
        state = self.state
        return sum(
            state.board.squares[deed].tokens[BARE] if state.level[deed] > BARE else deed_tokens(state, deed)
            for deed in state.deeds_of(seat)
        )
