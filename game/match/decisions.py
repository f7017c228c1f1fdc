"""Each kind of decision, with the figures that it is about. They are plain data, and hold no words."""

from typing import Literal, TypedDict

from game.engine import Move, moves
from game.engine.board import Building
from game.engine.cards import DeckName
from game.match.options import Barred, Option, verb_of, without_seat


class Common(TypedDict):
    id: str
    seat: int
    options: list[Option]
    deadline: float | None
    """Seconds left."""


def asking(seat: int, *options: Option) -> Common:
    """What every decision has. The match fills in the id and the deadline."""
    return {"id": "", "seat": seat, "options": list(options), "deadline": None}


class NoFacts(TypedDict):
    pass


# What the rules wait for


class RollFacts(TypedDict):
    again: bool
    jailed: bool
    swap: str | None
    """An offer that the host points out, which would complete a group for both sides."""


class RollDecision(Common):
    kind: Literal["roll"]
    about: RollFacts


class RouteFacts(TypedDict):
    path: list[int]
    ticket: bool
    """Whether it costs one."""


class RoutesFacts(TypedDict):
    pips: int
    dice: list[int]
    """Those that a ticket would move by alone."""
    routes: list[RouteFacts]
    """One for each option. The first is the whole roll along main roads."""


class RouteDecision(Common):
    kind: Literal["route"]
    about: RoutesFacts


class BuyFacts(TypedDict):
    square: int
    auction: bool
    """Whether a no leads to one."""


class BuyDecision(Common):
    kind: Literal["buy"]
    about: BuyFacts


class PickDecision(Common):
    kind: Literal["pick"]
    about: NoFacts


class AuctionFacts(TypedDict):
    square: int
    building: Building | None
    """Set when a scarce building is for sale, and not the deed."""
    site: int | None
    """Where this bidder would put that building."""
    leader: int
    bid: int


class AuctionDecision(Common):
    kind: Literal["auction"]
    about: AuctionFacts


class SealedFacts(TypedDict):
    square: int


class SealedDecision(Common):
    kind: Literal["sealed"]
    about: SealedFacts


class ClaimFacts(TypedDict):
    building: Building
    builder: int
    stock: int
    planned: int
    """How many of that stock the builder means to take."""


class ClaimDecision(Common):
    kind: Literal["claim"]
    about: ClaimFacts


class PardonFacts(TypedDict):
    prisoner: int
    fee: int
    """What a pardon earns the chief."""


class PardonDecision(Common):
    kind: Literal["pardon"]
    about: PardonFacts


class ChoiceFacts(TypedDict):
    deck: DeckName
    card: str
    labels: list[str]


class ChoiceDecision(Common):
    kind: Literal["choice"]
    about: ChoiceFacts


class DebtFacts(TypedDict):
    creditor: int
    amount: int
    can_raise: int
    plan: list[str]
    """What `pay` does: the debtor's own draft, and then the least harmful way to raise the rest."""


class DebtDecision(Common):
    kind: Literal["debt"]
    about: DebtFacts


class SideOfOffer(TypedDict):
    deeds: list[int]
    cash: int


# Written as a call because "from" is a keyword. `give` is what the one who offers gives.
OfferFacts = TypedDict("OfferFacts", {"from": int, "settles": bool, "give": SideOfOffer, "get": SideOfOffer})


class OfferDecision(Common):
    kind: Literal["offer"]
    about: OfferFacts


class InterestFacts(TypedDict):
    square: int
    deeds: list[int]
    """All that are still to be asked about, this one first."""


class InterestDecision(Common):
    kind: Literal["interest"]
    about: InterestFacts


# What the people settle among themselves


class FloorFacts(TypedDict):
    closing: bool
    opening: bool
    countering: bool
    """Whether the game waits for this person's counter-offer."""
    new_group: int | None
    """A site of the colour group that this person has just completed, and can build on."""


class FloorDecision(Common):
    kind: Literal["floor"]
    about: FloorFacts


class ManageFacts(TypedDict):
    plan: list[str]
    cash_change: int
    """What that plan does to the seat's cash."""
    trade: str | None
    sent: list[str]
    refused: Barred | None


class ManageDecision(Common):
    kind: Literal["manage"]
    about: ManageFacts


class TableDecision(Common):
    kind: Literal["table"]
    about: NoFacts


class FinishFacts(TypedDict):
    agreed: list[int]


class FinishDecision(Common):
    kind: Literal["finish"]
    about: FinishFacts


class UndoFacts(TypedDict):
    move: str
    touches: list[int]


class UndoDecision(Common):
    kind: Literal["undo"]
    about: UndoFacts


class AllowFacts(TypedDict):
    asker: int
    move: str
    """Only "seal" for a sealed bid or pass."""


class AllowDecision(Common):
    kind: Literal["allow"]
    about: AllowFacts


Decision = (
    RollDecision
    | RouteDecision
    | BuyDecision
    | PickDecision
    | AuctionDecision
    | SealedDecision
    | ClaimDecision
    | PardonDecision
    | ChoiceDecision
    | DebtDecision
    | OfferDecision
    | InterestDecision
    | FloorDecision
    | ManageDecision
    | TableDecision
    | FinishDecision
    | UndoDecision
    | AllowDecision
)
"""Every kind there is. A `match` on its `kind` that ends in `assert_never` is checked for being whole."""


def is_pressing(decision: Decision) -> bool:
    """Whether the game waits for the answer. The others are open to a person at most times."""
    return decision["kind"] not in ("manage", "table", "undo")


def offers(decision: Decision, move: Move, junior: bool) -> bool:
    """Whether a legal move is one of the decision's options. Bids and offers are listed by their verb alone."""
    if isinstance(move, moves.BuyTokens) and not junior:  # listed as one, and bought in any number
        move = moves.BuyTokens(move.seat, 1)
    text = without_seat(move)
    wanted = verb_of(text) if isinstance(move, moves.Bid | moves.Offer | moves.Settle) else text
    return any(option["move"] == wanted for option in decision["options"])
