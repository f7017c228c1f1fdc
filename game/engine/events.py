"""What a move made happen: facts, in order."""

from dataclasses import dataclass
from typing import Literal

from game.engine.board import Building
from game.engine.cards import Lasting, Story
from game.engine.luck import Sky
from game.engine.moves import Offer
from game.engine.nature import Treasure, Volcano
from game.engine.roads import Path

PaymentReason = Literal[
    "salary",
    "tax",
    "rent",
    "casino",
    "deed",
    "auction",
    "build",
    "sale",
    "mortgage",
    "lift",
    "interest",
    "trade",
    "fine",
    "visit",
    "tokens",
    "event",
    "bankruptcy",
    "dealt",
    "tourists",
    "pot",
    "double_start",
]
TokenReason = Literal["deed", "double", "bought", "choice", "event", "mercy", "catch_up", "beach", "lava", "treasure"]


@dataclass(frozen=True, slots=True)
class Event:
    """The base of every event."""


@dataclass(frozen=True, slots=True)
class TurnStarted(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class RoundStarted(Event):
    round: int
    last: bool


@dataclass(frozen=True, slots=True)
class SkyChanged(Event):
    """Today's weather and ship, and the forecast for the next round."""

    today: Sky
    forecast: Sky


@dataclass(frozen=True, slots=True)
class TideTurned(Event):
    low: bool


@dataclass(frozen=True, slots=True)
class Rumbled(Event):
    """Each of the volcano's events has it as it is afterwards."""

    volcano: Volcano


@dataclass(frozen=True, slots=True)
class Erupted(Event):
    """The seats whose pieces are `caught` lose their tokens next."""

    volcano: Volcano
    caught: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class LavaCooled(Event):
    """`enriched` are the deeds that are worth more now."""

    volcano: Volcano
    enriched: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class FoundShut(Event):
    """A piece has landed on a square under water or lava, so nothing happens there."""

    seat: int
    square: int
    by: Literal["tide", "lava"]


@dataclass(frozen=True, slots=True)
class TreasureFound(Event):
    """On `square`. It is hidden again as `treasure` says, and the finder's tokens follow."""

    seat: int
    square: int
    treasure: Treasure


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    """`first` is NEWS when the die shows the icon."""

    seat: int
    first: int
    second: int


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """A piece went along the track."""

    seat: int
    origin: int
    path: Path
    backward: bool = False

    @property
    def square(self) -> int:
        return self.path[-1] if self.path else self.origin


@dataclass(frozen=True, slots=True)
class Jailed(Event):
    seat: int
    why: Literal["square", "doubles", "event"]


@dataclass(frozen=True, slots=True)
class Freed(Event):
    """The piece now stands on Just Visiting."""

    seat: int
    why: Literal["fine", "double", "pardon", "event"]


@dataclass(frozen=True, slots=True)
class StayedInJail(Event):
    seat: int
    failures: int


@dataclass(frozen=True, slots=True)
class PardonRefused(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Paid(Event):
    """Cash changed hands. Either party may be BANK, and `square` NOWHERE."""

    payer: int
    payee: int
    amount: int
    why: PaymentReason
    square: int


@dataclass(frozen=True, slots=True)
class RentNoted(Event):
    """Rent that is owed once its owner asks for it."""

    payer: int
    payee: int
    amount: int
    square: int


@dataclass(frozen=True, slots=True)
class RentLapsed(Event):
    payee: int
    amount: int


@dataclass(frozen=True, slots=True)
class TokensChanged(Event):
    seat: int
    change: int
    why: TokenReason


@dataclass(frozen=True, slots=True)
class BeachPlayed(Event):
    """Its prizes follow."""

    scores: tuple[int, ...]

    def rivals_beaten(self, seat: int) -> int:
        return sum(other < self.scores[seat] for other in self.scores)


@dataclass(frozen=True, slots=True)
class TicketsChanged(Event):
    seat: int
    change: int


@dataclass(frozen=True, slots=True)
class DeedMoved(Event):
    """Either party may be BANK."""

    square: int
    giver: int
    taker: int


@dataclass(frozen=True, slots=True)
class LevelChanged(Event):
    """Something was built, sold, mortgaged or lifted."""

    square: int
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Upgraded(Event):
    """An attraction got one more upgrade, or one was sold. The figures are its number of them."""

    square: int
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class WheelSpun(Event):
    square: int
    number: int


@dataclass(frozen=True, slots=True)
class AuctionOpened(Event):
    """`building` is None when the deed of `square` is for sale."""

    square: int
    building: Building | None
    sealed: bool = False


@dataclass(frozen=True, slots=True)
class BidMade(Event):
    """`outbid` is the seat that led before, or NOBODY."""

    seat: int
    amount: int
    outbid: int


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class AuctionClosed(Event):
    """`winner` is NOBODY when there was no bid."""

    winner: int
    amount: int


@dataclass(frozen=True, slots=True)
class Claimed(Event):
    seat: int
    square: int


@dataclass(frozen=True, slots=True)
class Offered(Event):
    offer: Offer
    settles: bool


@dataclass(frozen=True, slots=True)
class OfferAnswered(Event):
    offer: Offer
    settles: bool
    accepted: bool


@dataclass(frozen=True, slots=True)
class CardDrawn(Event):
    story: Story


@dataclass(frozen=True, slots=True)
class Chosen(Event):
    seat: int
    option: int


@dataclass(frozen=True, slots=True)
class Told(Event):
    """The next line of the story being told, as its deck has it."""

    line: str


@dataclass(frozen=True, slots=True)
class CardEnded(Event):
    """Every effect of the card last drawn has been dealt with."""


@dataclass(frozen=True, slots=True)
class LastingBegan(Event):
    lasting: Lasting


@dataclass(frozen=True, slots=True)
class LastingEnded(Event):
    lasting: Lasting


@dataclass(frozen=True, slots=True)
class WentBankrupt(Event):
    seat: int
    creditor: int


@dataclass(frozen=True, slots=True)
class BidSealed(Event):
    """A seat has bid or passed, in secret."""

    seat: int


@dataclass(frozen=True, slots=True)
class BidsRevealed(Event):
    """By seat, with 0 for a pass."""

    square: int
    bids: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Declined(Event):
    """A deed stays in the bank, with no auction. `square` is NOWHERE when none was picked on Free Parking."""

    seat: int
    square: int


@dataclass(frozen=True, slots=True)
class PotChanged(Event):
    """The payment just before, to or from the bank, really went into the pot or came out of it."""

    change: int
    pot: int


@dataclass(frozen=True, slots=True)
class TouristsArrived(Event):
    """A payment for each of these attractions follows."""

    squares: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RentWaived(Event):
    """No rent is owed, as the owner is in jail."""

    owner: int
    square: int


@dataclass(frozen=True, slots=True)
class Forgiven(Event):
    """Under mercy, `amount` is the part of a debt that was not paid."""

    debtor: int
    creditor: int
    amount: int
    owed: int
    why: PaymentReason


@dataclass(frozen=True, slots=True)
class LastRoundCalled(Event):
    round: int


@dataclass(frozen=True, slots=True)
class ClosingBegan(Event):
    """The last round is over, and everyone may manage once more."""


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    winners: tuple[int, ...]


AnyEvent = (
    TurnStarted
    | RoundStarted
    | SkyChanged
    | TideTurned
    | Rumbled
    | Erupted
    | LavaCooled
    | FoundShut
    | TreasureFound
    | Rolled
    | Moved
    | Jailed
    | Freed
    | StayedInJail
    | PardonRefused
    | Paid
    | RentNoted
    | RentLapsed
    | TokensChanged
    | TicketsChanged
    | BeachPlayed
    | DeedMoved
    | LevelChanged
    | Upgraded
    | WheelSpun
    | AuctionOpened
    | BidMade
    | Passed
    | AuctionClosed
    | Claimed
    | Offered
    | OfferAnswered
    | CardDrawn
    | Chosen
    | Told
    | CardEnded
    | LastingBegan
    | LastingEnded
    | WentBankrupt
    | BidSealed
    | BidsRevealed
    | Declined
    | PotChanged
    | TouristsArrived
    | RentWaived
    | Forgiven
    | LastRoundCalled
    | ClosingBegan
    | GameEnded
)
"""Every event there is. A `match` on it that ends in `assert_never` is checked for being whole."""
