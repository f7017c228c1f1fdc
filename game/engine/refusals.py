"""Why a move is not allowed, as a code and figures that a screen can put into words."""

from dataclasses import dataclass
from typing import Literal, final

Reason = Literal[
    "no_such_seat",
    "no_such_square",
    "not_now",
    "not_your_move",
    "cash",
    "not_in_jail",
    "no_chief",
    "already_asked",
    "nothing_to_collect",
    "no_such_option",
    "not_artist",
    "bad_amount",
    "bid_too_low",
    "bid_too_high",
    "high_bidder",
    "not_yours",
    "not_a_site",
    "group_incomplete",
    "group_mortgaged",
    "site_full",
    "needs_bare_site",
    "needs_four_houses",
    "build_evenly",
    "bank_has_none",
    "not_on_this_island",
    "nothing_built",
    "sell_evenly",
    "not_a_hotel",
    "no_houses_for_hotel",
    "already_mortgaged",
    "not_mortgaged",
    "group_built",
    "other_deed_first",
    "interest",
    "trade_with_self",
    "trade_needs_deed",
    "deed_twice",
    "not_theirs",
    "their_cash",
    "their_interest",
    "debt_not_covered",
    "owed_to_bank",
    "can_raise_debt",
    "not_for_sale",
    "already_bid",
    "one_lone_attraction",
    "have_one",
    "token_limit",
    "round_is_over",
    "ends_sooner",
    "out_of_reach",
    "fully_upgraded",
    "bad_score",
]


@final
@dataclass(frozen=True, slots=True)
class Refusal:
    """`have` and `need` are amounts of cash, where the reason is about money."""

    reason: Reason
    have: int = 0
    need: int = 0


class IllegalMove(ValueError):
    """A move that the rules do not allow now. The game is unchanged."""

    def __init__(self, refusal: Refusal) -> None:
        figures = f" (has {refusal.have}, needs {refusal.need})" if refusal.need else ""
        super().__init__(refusal.reason.replace("_", " ") + figures)
        self.refusal = refusal
