"""The levels, and the weights by which all but `easy` judge a position. Worth is in K, a token being 200K."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Final, Literal, get_args

from game.engine import HouseRules
from game.engine.board import Building

Level = Literal["easy", "normal", "hard", "expert"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)


@dataclass(frozen=True, slots=True)
class Style:
    looks_ahead: bool
    """Whether it works through the next rolls, builds out of turn, and shops round the whole table."""
    rent: float
    """The worth of 1K of rent to come, in pricing deeds."""
    built_rent: float
    """The same, in choosing what to build."""
    knockout: float
    """How much it counts on inheriting the deeds of a rival whom a rent would ruin."""
    thrift: float
    """The extra worth of the last K in hand."""
    land_rush: float
    """The same again, while the bank still has all its deeds."""
    caution: float
    """What certain ruin would cost it."""
    stake: float
    """The share of a group's promise that it sees in holding part of it."""
    credit: float
    """The cash it expects to find for building, beyond what it has."""
    reserve: float
    """The share of the rents it may soon owe that it keeps in hand."""
    hurdle: float
    """What 1K spent on building must bring."""
    borrowing: float
    """How many times its harm the cash from a mortgage must bring."""
    rivalry: float
    """How much a trading partner's gain counts against its own."""
    margin: float
    """The least gain for which it trades."""
    generosity: float
    """The share of the room for haggling that its offers give away."""
    top_bid: float
    """About the most it bids, in list prices, for a deed that neither makes nor blocks a group."""
    token_reserve: float
    """What the artist keeps in hand for each round that the game may still last."""
    ticket: float = 250
    """What its last ticket is worth while no rent is dear."""
    ticket_dread: float = 0.5
    """The share of the dearest rent that it adds to that."""
    timing: float = 0
    """How much it makes of the roll that a rival is about to make, in choosing what to build."""
    victory: float = 0
    """What it is worth to win by that roll, through the rival's ruin."""
    steadiness: float = 0
    """What each 1,000K of a trade's or a building's worth adds to the logarithm of the odds that the network gives."""
    least_gain: float = 0
    """The least rise in that logarithm for which it makes an offer."""
    least_to_accept: float = 0
    """The same, for saying yes."""
    favourite: Building | None = None
    fondness: float = 0
    """What each building of its favourite kind is worth to it, beyond what it brings."""
    thrill: float = 0
    """The same for a gamble."""
    haggles: bool = False
    """Whether it shops round the whole table for deals, as one that looks ahead always does."""
    heeds_tourists: bool = False
    """Whether it knows that cash need not be hoarded where tourists pay every round."""
    coin: int = 1
    """How many K its sums are counted in."""

    def suited_to(self, rules: HouseRules) -> "Style":
        if not (self.heeds_tourists and rules.tourists):
            return self
        return replace(self, heeds_tourists=False, rent=1.9, thrift=0.9, land_rush=1.9, stake=0.45, hurdle=3.3)


_SUMS: Final = (
    "caution", "credit", "margin", "token_reserve", "ticket", "victory", "fondness", "thrill",
)  # fmt: skip


@lru_cache(64)
def in_coins(style: Style, coin: int) -> Style:
    """For an island with that scale of money."""
    sums: dict[str, Any] = {name: getattr(style, name) * style.coin / coin for name in _SUMS}
    return replace(style, coin=coin, steadiness=style.steadiness * coin / style.coin, **sums)


NORMAL: Final = Style(
    looks_ahead=False,
    rent=2.7,
    built_rent=2.0,
    knockout=0.5,
    thrift=3.0,
    land_rush=2.5,
    caution=10000,
    stake=0.1,
    credit=200,
    reserve=0.45,
    hurdle=1.8,
    borrowing=4.0,
    rivalry=0.6,
    margin=200,
    generosity=0.4,
    top_bid=1.2,
    token_reserve=100,
)
HARD: Final = Style(
    looks_ahead=True,
    rent=3.0,
    built_rent=1.5,
    knockout=0.45,
    thrift=4.5,
    land_rush=4.0,
    caution=11000,
    stake=0.3,
    credit=70,
    reserve=0.3,
    hurdle=2.1,
    borrowing=1.1,
    rivalry=0.95,
    margin=350,
    generosity=0.0,
    top_bid=4.0,
    token_reserve=170,
    ticket=500,
    heeds_tourists=True,
)
EXPERT: Final = replace(HARD, timing=1.0, victory=4000, steadiness=0.1, least_gain=0.1, least_to_accept=0.1)
STYLES: Final[dict[Level, Style]] = {"normal": NORMAL, "hard": HARD, "expert": EXPERT}
