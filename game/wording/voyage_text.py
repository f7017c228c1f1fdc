"""The Voyage's stars and prizes, in words and pictures."""

from collections.abc import Sequence
from typing import Final, assert_never

from game.engine.luck import NEWS
from game.i18n import N_, _, counted, language, money
from game.voyage.challenge import OWN, Challenge, OnTheBoard
from game.voyage.prizes import Prize
from game.voyage.stars import Demand, Measure, Star
from game.wording.feat_text import hat_name
from game.wording.names import listed
from game.wording.rivals import rival_name

_PICTURES: Final[dict[Measure, str]] = {
    "own": "things/deed", "deeds": "things/deed", "houses": "buildings/house", "hotels": "buildings/hotel",
    "attractions": "buildings/park", "cash": "things/coin", "cash_lead": "things/coin", "tokens": "things/token",
    "lead": "things/token", "rent": "things/coin", "treasures": "things/treasure", "tickets": "things/ticket",
    "most_paid": "squares/tax", "most_mortgages": "things/lock", "most_burns": "things/volcano-erupting",
    "most_casinos": "buildings/casino", "points": "things/trophy",
}  # fmt: skip
_BOATS: Final = {
    "raft": N_("Raft"),
    "rowboat": N_("Rowing boat"),
    "sailboat": N_("Sailing boat"),
    "steamer": N_("Steamer"),
    "galleon": N_("Galleon"),
    "golden": N_("Golden galleon"),
}


def said(challenge: Challenge, text: str) -> str:
    """One of its own lines. A player's is shown as it was typed."""
    return text if challenge.id.startswith(OWN) else _(text)


def where_text(challenge: Challenge) -> str:
    play = challenge.play
    length = counted("{count} round", "{count} rounds", play.rounds) if isinstance(play, OnTheBoard) else ""
    return f"{challenge.island.title_in(language())}  •  {length or _('Beach game')}"


def star_picture(star: Star) -> str:
    return _PICTURES[star[0].measure]


def star_text(challenge: Challenge, star: Star) -> str:
    return " ".join(_demand_text(challenge, demand) for demand in star)


def _demand_text(challenge: Challenge, demand: Demand) -> str:
    figure, rival = demand.figure, rival_name(challenge.rival.piece)
    match demand.measure:
        case "own":
            deeds = [challenge.island.board.squares[square].name_in(language()) for square in demand.squares]
            return _("Own {deeds}.", deeds=listed(deeds))
        case "deeds":
            return counted("Own {count} deed.", "Own {count} deeds.", figure)
        case "houses":
            return counted("Have {count} house.", "Have {count} houses.", figure)
        case "hotels":
            return counted("Have {count} hotel.", "Have {count} hotels.", figure)
        case "attractions":
            return counted("Have {count} attraction.", "Have {count} attractions.", figure)
        case "cash":
            return _("End with {amount}.", amount=money(figure))
        case "cash_lead" if figure == 1:
            return _("End richer than {name}.", name=rival)
        case "cash_lead":
            return _("End {amount} richer than {name}.", amount=money(figure), name=rival)
        case "tokens":
            return counted("End with {count} token.", "End with {count} tokens.", figure)
        case "lead" if figure == 1:
            return _("Have more tokens than {name}.", name=rival)
        case "lead":
            return counted("Win by {count} token.", "Win by {count} tokens.", figure)
        case "rent" if isinstance(challenge.play, OnTheBoard) and not challenge.play.way.rules.tourists:
            return _("Take {amount} in rent.", amount=money(figure))
        case "rent":
            return _("Take {amount} from rivals and tourists.", amount=money(figure))
        case "treasures":
            return counted("Take {count} treasure.", "Take {count} treasures.", figure)
        case "tickets":
            return counted("End with {count} ticket.", "End with {count} tickets.", figure)
        case "most_paid" if figure:
            return _("Pay at most {amount} in rent and tax.", amount=money(figure))
        case "most_paid":
            return _("Pay no rent or tax.")
        case "most_mortgages" if figure:
            return counted("End with at most {count} mortgage.", "End with at most {count} mortgages.", figure)
        case "most_mortgages":
            return _("End with no mortgage.")
        case "most_burns" if figure:
            return counted("Get burnt at most {count} time.", "Get burnt at most {count} times.", figure)
        case "most_burns":
            return _("Keep out of the lava.")
        case "most_casinos" if figure:
            return counted("Build at most {count} casino.", "Build at most {count} casinos.", figure)
        case "most_casinos":
            return _("Build no casino.")
        case "points":
            return counted("Score {count} point.", "Score {count} points.", figure)
        case _:
            assert_never(demand.measure)


def progress_text(star: Star, figures: Sequence[int]) -> str:
    """How far it is from what it asks: of the first demand that is not met, or else of its first."""
    pairs = list(zip(star, figures, strict=True))
    demand, figure = next((pair for pair in pairs if not pair[0].is_met_by(pair[1])), pairs[0])
    if demand.measure in ("cash", "cash_lead", "rent", "most_paid"):
        return money(figure)
    if demand.measure == "lead":
        return f"{figure:+}".replace("-", "−")
    return str(figure) if demand.is_a_limit or figure > demand.figure else f"{figure} / {demand.figure}"


def rolls_text(rolls: Sequence[tuple[int, int]]) -> str:
    return ",  ".join(f"{_('TV') if first == NEWS else first} + {second}" for first, second in rolls)


def stars_text(count: int) -> str:
    return counted("{count} star", "{count} stars", count)


def prize_picture(prize: Prize) -> str:
    if prize.kind == "trophy":
        return "things/trophy" if prize.name == "gold" else "things/silver-trophy"
    return f"hats/{prize.name}" if prize.kind == "hat" else f"things/boat-{prize.name}"


def prize_name(prize: Prize) -> str:
    if prize.kind == "trophy":
        return _("Gold trophy") if prize.name == "gold" else _("Silver trophy")
    return hat_name(prize.name) if prize.kind == "hat" else _(_BOATS[prize.name])
