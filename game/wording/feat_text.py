"""Feats, awards and hats, in words."""

from typing import Final, NamedTuple, assert_never

from game.i18n import N_, _, counted, scaled_money
from game.match.chronicle import Award, Feat
from game.match.results import HATS
from game.voyage.prizes import VOYAGE_HATS


class _Words(NamedTuple):
    best: str
    """The award for the highest figure at the table."""
    good: str


FEATS: Final[dict[Feat, _Words]] = {
    "score": _Words(N_("Best score"), N_("Best score")),
    "biggest_rent": _Words(N_("Biggest payday"), N_("Big payday")),
    "rent_taken": _Words(N_("Best landlord"), N_("Busy landlord")),
    "hotels": _Words(N_("Hotel tycoon"), N_("Hotelier")),
    "attractions": _Words(N_("Fun maker"), N_("Entertainer")),
    "built": _Words(N_("Master builder"), N_("Builder")),
    "comeback": _Words(N_("Best comeback"), N_("Fighter")),
    "auctions_won": _Words(N_("Quickest paddle"), N_("Keen bidder")),
    "trades": _Words(N_("Deal maker"), N_("Trader")),
    "deeds": _Words(N_("Biggest shopper"), N_("Collector")),
    "doubles": _Words(N_("Lucky hands"), N_("Hot dice")),
    "jailed": _Words(N_("Jailbird"), N_("Soup lover")),
    "rent_paid": _Words(N_("Best customer"), N_("Good guest")),
    "stories": _Words(N_("Talk of the town"), N_("In the news")),
    "richest": _Words(N_("Fullest purse"), N_("Full purse")),
    "rounds_led": _Words(N_("Front runner"), N_("Pace setter")),
    "steps": _Words(N_("Longest walk"), N_("Wanderer")),
}


FEAT_PICTURES: Final[dict[Feat, str]] = {
    "score": "things/token", "biggest_rent": "things/coin", "rent_taken": "buildings/house",
    "hotels": "buildings/hotel", "attractions": "buildings/park", "built": "things/hammer",
    "comeback": "squares/scooter", "auctions_won": "things/gavel", "trades": "things/hand", "deeds": "things/deed",
    "doubles": "things/dice", "jailed": "squares/jail", "rent_paid": "things/deckchair", "stories": "things/news",
    "richest": "things/treasure", "rounds_led": "things/crown", "steps": "things/footprints",
}  # fmt: skip


class _Hat(NamedTuple):
    name: str
    goal: str


_HATS: Final = {
    "crown": _Hat(N_("Crown"), N_("Win a game")),
    "sun": _Hat(N_("Sun hat"), N_("Walk {count} squares in one game")),
    "hard": _Hat(N_("Hard hat"), N_("Put up {count} buildings in one game")),
    "top": _Hat(N_("Top hat"), N_("Take {amount} in rent at one go")),
    "captain": _Hat(N_("Captain's cap"), N_("Build {count} attractions in one game")),
    "pirate": _Hat(N_("Pirate hat"), N_("Win {count} auctions in one game")),
    "party": _Hat(N_("Party hat"), N_("Roll {count} doubles in one game")),
    "chef": _Hat(N_("Chef's hat"), N_("Build a hotel")),
    "wizard": _Hat(N_("Wizard's hat"), N_("Catch up {count} tokens in one game")),
    "convict": _Hat(N_("Jail cap"), N_("Go to jail {count} times in one game")),
}
_VOYAGE_HATS: Final = {
    "sailor": N_("Sailor's cap"),
    "snorkel": N_("Snorkel"),
    "explorer": N_("Explorer's hat"),
    "viking": N_("Viking helmet"),
    "admiral": N_("Admiral's hat"),
}


def figure_text(feat: Feat, figure: int) -> str:
    match feat:
        case "score":
            return counted("Ended with {count} token", "Ended with {count} tokens", figure)
        case "biggest_rent":
            return _("Took {amount} at one go", amount=scaled_money(figure))
        case "rent_taken":
            return _("Took {amount} in rent", amount=scaled_money(figure))
        case "hotels":
            return counted("Built {count} hotel", "Built {count} hotels", figure)
        case "attractions":
            return counted("Built {count} attraction", "Built {count} attractions", figure)
        case "built":
            return counted("Put up {count} building", "Put up {count} buildings", figure)
        case "comeback":
            return counted("Caught up {count} token", "Caught up {count} tokens", figure)
        case "auctions_won":
            return counted("Won {count} auction", "Won {count} auctions", figure)
        case "trades":
            return counted("Made {count} trade", "Made {count} trades", figure)
        case "deeds":
            return counted("Bought {count} deed", "Bought {count} deeds", figure)
        case "doubles":
            return counted("Rolled {count} double", "Rolled {count} doubles", figure)
        case "jailed":
            return counted("Went to jail {count} time", "Went to jail {count} times", figure)
        case "rent_paid":
            return _("Paid {amount} in rent", amount=scaled_money(figure))
        case "stories":
            return counted("Was in {count} story", "Was in {count} stories", figure)
        case "richest":
            return _("Once had {amount}", amount=scaled_money(figure))
        case "rounds_led":
            return counted("Led for {count} round", "Led for {count} rounds", figure)
        case "steps":
            return counted("Walked {count} square", "Walked {count} squares", figure)
        case _:
            assert_never(feat)


def award_title(award: Award) -> str:
    return _(FEATS[award.feat].best if award.best else FEATS[award.feat].good)


def hat_name(hat: str) -> str:
    return _(_VOYAGE_HATS.get(hat) or _HATS[hat].name)


def hat_feat_text(hat: str) -> str:
    if hat in VOYAGE_HATS:
        return _("Earn {count} stars on the Voyage", count=VOYAGE_HATS[hat])
    _feat, least = HATS[hat]
    return _(_HATS[hat].goal, count=least, amount=scaled_money(least))
