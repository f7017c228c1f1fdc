"""Rule 52: an island's scale of money, and the rules' own sums in it."""

from dataclasses import dataclass, replace
from typing import Final, Self

from game.engine import cards
from game.engine.cards import AnyEffect, Effects

MOST_K_A_COIN: Final = 1000


@dataclass(frozen=True, slots=True)
class Coinage:
    """With nothing given it is the printed game's, which counts in K."""

    coin: int = 1
    """How many K one coin stands for."""
    salary: int = 200
    mayors_bonus: int = 100
    fine: int = 50
    visit_fee: int = 50
    """What the chief gets for a visitor to the jail."""
    discount: int = 25
    """The developer's."""
    cash_per_token: int = 200
    """At the count."""
    token_price: int = 100
    """What the artist pays for one."""
    transport_rents: tuple[int, ...] = (25, 50, 100, 200)

    @classmethod
    def scaled(cls, coin: int, salary: int | None = None, fine: int | None = None) -> Self:
        """A salary or a fine that is given is in coins already."""
        printed = cls(coin)
        return cls(
            coin=coin,
            salary=printed.of(printed.salary) if salary is None else salary,
            mayors_bonus=printed.of(printed.mayors_bonus),
            fine=printed.of(printed.fine) if fine is None else fine,
            visit_fee=printed.of(printed.visit_fee),
            discount=printed.of(printed.discount),
            cash_per_token=printed.of(printed.cash_per_token),
            token_price=printed.of(printed.token_price),
            transport_rents=tuple(map(printed.of, printed.transport_rents)),
        )

    @property
    def in_coins(self) -> bool:
        return self.coin != 1

    def of(self, k: int) -> int:
        """So many K, in this money."""
        return _rounded(k, self.coin)

    @property
    def round_figure(self) -> int:
        """What bids and offers go up by."""
        return self.of(10)

    def rounded_down(self, amount: int) -> int:
        return amount // self.round_figure * self.round_figure

    def rounded_up(self, amount: int) -> int:
        return self.rounded_down(amount + self.round_figure - 1)

    def as_drawn(self, amount: int, k_a_picture: int) -> int:
        """How many pictures of a coin show the amount. Where the money is coins, each is drawn, to be counted."""
        if self.in_coins or amount <= 0:
            return max(amount, 0)
        return max(round(amount / k_a_picture), 1)

    def percent(self, amount: int, percent: int) -> int:
        """K are rounded down, as printed. That would often leave nothing of a few coins."""
        return amount * percent // 100 if self.coin == 1 else _rounded(amount * percent, 100)

    def convert(self, effects: Effects) -> Effects:
        """A story's effects, whose sums are in K."""
        return tuple(map(self._convert, effects))

    def _convert(self, effect: AnyEffect) -> AnyEffect:
        match effect:
            case cards.Cash() | cards.Each() | cards.ChangeSalary():
                return replace(effect, amount=self.of(effect.amount))
            case cards.Repairs(house, hotel, attraction, who):
                return cards.Repairs(self.of(house), self.of(hotel), self.of(attraction), who)
            case cards.Choice():
                return replace(effect, options=tuple(map(self.convert, effect.options)))
            case cards.Gamble():
                return cards.Gamble(tuple(map(self.convert, effect.outcomes)))
            case _:
                return effect


def _rounded(amount: int, divisor: int) -> int:
    """To the nearest whole number, with a half away from nothing. Only nothing comes to nothing."""
    if amount == 0:
        return 0
    size = max((2 * abs(amount) + divisor) // (2 * divisor), 1)
    return size if amount > 0 else -size


PRINTED_COINAGE: Final = Coinage()
