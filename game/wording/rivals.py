"""The six rivals, one a piece: their names, their tastes in words, and what they say."""

from typing import Final, Literal, NamedTuple

from game.bots.tastes import FAVOURITES, TASTE_OF_PIECE
from game.engine import events
from game.engine.board import BARE, PARK, PIER, building_at
from game.engine.events import Event
from game.i18n import N_, _
from game.match import GameView
from game.storage.records import Piece

Occasion = Literal["pleasure", "rent_in", "rent_out", "jail", "deal", "refused", "win", "loss"]
_Fact = Literal["most_of_its_cash", "by_the_water", "indoors", "no_sun", "has_sold", "has_bought"]
RENT_WORTH_A_REMARK: Final = 150
STINGING_SHARE: Final = 0.2
"""Nobody complains of a rent that is a smaller share of their cash."""
CRUSHING_SHARE: Final = 0.6


class Rival(NamedTuple):
    name: str
    taste: str
    lines: dict[Occasion, str]


RIVALS: Final[dict[Piece, Rival]] = {
    "crab": Rival(
        N_("Captain Klo"),
        N_("Loves piers and ships"),
        {
            "pleasure": N_("A fine pier. Let the ships come!"),
            "rent_in": N_("Harbour dues, if you please."),
            "rent_out": N_("That holed me below the waterline."),
            "jail": N_("Into the brig? Me?"),
            "deal": N_("Shake my claw on it."),
            "refused": N_("Then I will scuttle along."),
            "win": N_("Safe in port, and first!"),
            "loss": N_("The tide will turn."),
        },
    ),
    "parrot": Rival(
        N_("Pepper"),
        N_("Haggles over everything"),
        {
            "pleasure": N_("Have I got a deal for you!"),
            "rent_in": N_("No discounts today!"),
            "rent_out": N_("Could we say half?"),
            "jail": N_("Not another cage!"),
            "deal": N_("Sold! Sold! Sold!"),
            "refused": N_("Ruffled, but not offended."),
            "win": N_("Best bargain of my life!"),
            "loss": N_("Best of three?"),
        },
    ),
    "turtle": Rival(
        N_("Old Tuva"),
        N_("Builds house after house"),
        {
            "pleasure": N_("One can never have too many homes."),
            "rent_in": N_("Do wipe your feet, dear."),
            "rent_out": N_("And I brought my own house!"),
            "jail": N_("Good. Time for a nap."),
            "deal": N_("That suits us both, dear."),
            "refused": N_("No hurry. I can wait."),
            "win": N_("Slowly does it."),
            "loss": N_("I was only warming up."),
        },
    ),
    "pineapple": Rival(
        N_("Sunny"),
        N_("Lives for parks"),
        {
            "pleasure": N_("A park! Now all we need is sun."),
            "rent_in": N_("That goes straight to the flowers."),
            "rent_out": N_("Oh, that stings. And I am the prickly one."),
            "jail": N_("But there is no sunlight in here!"),
            "deal": N_("How sweet of you!"),
            "refused": N_("It may ripen later."),
            "win": N_("Good thing I wore my crown."),
            "loss": N_("Still, what a lovely day out."),
        },
    ),
    "octopus": Rival(
        N_("Lucky Otto"),
        N_("Cannot resist a gamble"),
        {
            "pleasure": N_("Eight arms, and all on the wheel!"),
            "rent_in": N_("My lucky day!"),
            "rent_out": N_("Double or nothing? No?"),
            "jail": N_("They will need four pairs of handcuffs."),
            "deal": N_("I like those odds."),
            "refused": N_("It was worth a throw."),
            "win": N_("Jackpot!"),
            "loss": N_("My luck is due next time."),
        },
    ),
    "toucan": Rival(
        N_("Chef Tiko"),
        N_("Dreams of restaurants"),
        {
            "pleasure": N_("The kitchen is open!"),
            "rent_in": N_("Your bill. Do come again."),
            "rent_out": N_("And they say my bill is big!"),
            "jail": N_("Bread and water? Without garnish?"),
            "deal": N_("A delicious arrangement."),
            "refused": N_("Not to your taste, then."),
            "win": N_("Cooked to perfection!"),
            "loss": N_("It needed more salt."),
        },
    ),
}
_ANYONES_LINES: Final[dict[Occasion, str]] = {
    "pleasure": N_("Just what I like."),
    "rent_in": N_("Thank you kindly!"),
    "rent_out": N_("There go my savings."),
    "jail": N_("I can explain everything."),
    "deal": N_("A pleasure doing business."),
    "refused": N_("Fair enough."),
}
_CLAIMS: Final[dict[str, _Fact]] = {
    _ANYONES_LINES["rent_out"]: "most_of_its_cash",
    RIVALS["crab"].lines["rent_out"]: "most_of_its_cash",
    RIVALS["crab"].lines["rent_in"]: "by_the_water",
    RIVALS["turtle"].lines["rent_in"]: "indoors",
    RIVALS["toucan"].lines["rent_in"]: "indoors",
    RIVALS["pineapple"].lines["pleasure"]: "no_sun",
    RIVALS["parrot"].lines["deal"]: "has_sold",
    RIVALS["pineapple"].lines["deal"]: "has_bought",
}
"""The lines that claim more than their occasion, and what must be true for each to be said."""


def rival_name(piece: Piece) -> str:
    return _(RIVALS[piece].name)


def taste_text(piece: Piece) -> str:
    return _(RIVALS[piece].taste)


def remark(piece: Piece, seat: int, event: Event, view: GameView, count: int) -> str | None:
    """What the rival in this seat says to an event, if anything. `count` is how often it has spoken, for variety.

    `view` is the position before the event.
    """
    occasion = _occasion(piece, seat, event, view)
    if occasion is None:
        return None
    lines = [RIVALS[piece].lines[occasion], _ANYONES_LINES[occasion]]
    if count % 3 == 2:
        lines.reverse()
    facts = _facts(seat, event, view)
    for line in lines:
        if line not in _CLAIMS or _CLAIMS[line] in facts:
            return _(line)
    return None


def last_word(piece: Piece, has_won: bool) -> str:
    """For after the count, since it tells who won."""
    return _(RIVALS[piece].lines["win" if has_won else "loss"])


def _occasion(piece: Piece, seat: int, event: Event, view: GameView) -> Occasion | None:
    taste = TASTE_OF_PIECE[piece]
    match event:
        case events.LevelChanged(square, before, after) if after > max(before, BARE) and view.owner[square] == seat:
            return "pleasure" if building_at(after) == FAVOURITES.get(taste) else None
        case events.Offered(offer, settles=False) if offer.seat == seat and taste == "haggler":
            return "pleasure"
        case events.Paid(payer, payee, amount, "rent") if amount >= view.coinage.of(RENT_WORTH_A_REMARK) and seat in (
            payer,
            payee,
        ):
            if payee == seat:
                return "rent_in"
            return "rent_out" if amount >= view.cash[seat] * STINGING_SHARE else None
        case events.OfferAnswered(offer, settles=False, accepted=True) if seat in (offer.seat, offer.to):
            return "deal"
        case events.OfferAnswered(offer, settles=False, accepted=False) if seat == offer.seat:
            return "refused"
        case events.Jailed(jailed) if jailed == seat:
            return "jail"
        case _:
            return None


def _facts(seat: int, event: Event, view: GameView) -> set[_Fact]:
    facts: dict[_Fact, bool] = {"no_sun": view.sky.weather != "sun"}
    if isinstance(event, events.Paid):
        level = view.level[event.square]
        facts["most_of_its_cash"] = event.amount >= view.cash[seat] * CRUSHING_SHARE
        facts["by_the_water"] = level == PIER or view.board.squares[event.square].kind == "transport"
        facts["indoors"] = level > BARE and level not in (PARK, PIER)
    elif isinstance(event, events.OfferAnswered):
        offer = event.offer
        gives, gets = (offer.give, offer.get) if seat == offer.seat else (offer.get, offer.give)
        facts["has_sold"] = bool(gives.deeds)
        facts["has_bought"] = bool(gets.deeds)
    return {fact for fact, is_true in facts.items() if is_true}
