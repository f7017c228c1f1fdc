"""What things are called on screen."""

from collections.abc import Sequence
from typing import Final

from game.bidi import isolated
from game.bots import Level
from game.engine.board import HOTEL, Board, Building, building_at
from game.engine.cards import DeckName, Holding, Role, Weather
from game.i18n import N_, _, coinage, counted, language, money, with_sign
from game.storage.records import Piece, Player
from game.wording.rivals import rival_name

ROLE_NAMES: Final[dict[Role | None, str]] = {
    "chief": N_("Police chief"),
    "developer": N_("Developer"),
    "mayor": N_("Mayor"),
    "surfer": N_("Surfer"),
    "artist": N_("Artist"),
    None: N_("Tourist"),
}
ROLE_PERKS: Final[dict[Role | None, str]] = {
    "chief": N_("Pardons players, and earns {fee} for each jail visitor"),
    "developer": N_("Pays {discount} less for every building"),
    "mayor": N_("Gets {mayors_salary} at START instead of {salary}"),
    "surfer": N_("Wins a token by rolling a double"),
    "artist": N_("May buy tokens at {token_price} each"),
    None: N_("Just here for the sunshine"),
}
PIECE_NAMES: Final[dict[Piece, str]] = {
    "crab": N_("Crab"),
    "parrot": N_("Parrot"),
    "turtle": N_("Turtle"),
    "pineapple": N_("Pineapple"),
    "octopus": N_("Octopus"),
    "toucan": N_("Toucan"),
}
BUILDING_NAMES: Final[dict[Building, str]] = {
    "house": N_("House"),
    "hotel": N_("Hotel"),
    "park": N_("Park"),
    "pier": N_("Pier"),
    "casino": N_("Casino"),
    "restaurant": N_("Restaurant"),
}
WEATHER_NAMES: Final[dict[Weather, str]] = {"sun": N_("Sun"), "cloud": N_("Cloud"), "storm": N_("Storm")}
DECK_NAMES: Final[dict[DeckName, str]] = {"chance": N_("Chance"), "luck": N_("Lucky Dip"), "news": N_("Island News")}
LEVEL_NAMES: Final[dict[Level, str]] = {
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}
NEXT_LEVEL: Final[dict[Level | None, Level]] = {"easy": "normal", "normal": "hard", "hard": "expert", "expert": "easy"}
HOLDING_NAMES: Final[dict[Holding, str]] = {
    "deed": N_("all deeds"),
    "site": N_("sites"),
    "transport": N_("transports"),
    "utility": N_("utilities"),
    "mortgage": N_("mortgaged deeds"),
    "house": N_("houses"),
    "hotel": N_("hotels"),
    "attraction": N_("attractions"),
    "park": N_("parks"),
    "pier": N_("piers"),
    "casino": N_("casinos"),
    "restaurant": N_("restaurants"),
}


def square_name(board: Board, square: int) -> str:
    return board.squares[square].name_in(language())


def building_name(kind: Building, upgrades: int = 0) -> str:
    """An upgraded attraction is numbered, as in "Park II"."""
    name = _(BUILDING_NAMES[kind])
    return f"{name} {'I' * (upgrades + 1)}" if upgrades else name


def attraction_name(level: int, upgrades: int) -> str:
    """Empty for a level that is no attraction."""
    return building_name(building_at(level), upgrades) if level > HOTEL else ""


def area_name(board: Board, area: tuple[int, ...]) -> str:
    if not area:
        return _("the island")
    if area == board.family[area[0]]:
        return _("the {site} district", site=square_name(board, area[-1]))
    return _("the shore from {first} to {last}", first=square_name(board, area[0]), last=square_name(board, area[-1]))


def place_name(place: int) -> str:
    return [_("First place"), _("Second place"), _("Third place"), _("Fourth place"), _("Fifth place")][place - 1]


def tokens(count: int) -> str:
    return counted("{count} token", "{count} tokens", count)


def steps(count: int) -> str:
    return counted("{count} step", "{count} steps", count)


def tokens_held(count: int) -> str:
    return counted("{count} held", "{count} held", count)


def token_change(change: int) -> str:
    return counted("{change} token", "{change} tokens", change, change=with_sign(change))


def named_after(piece: Piece, computer: Level | None = None) -> Player:
    return Player(rival_name(piece) if computer else _(PIECE_NAMES[piece]), piece, computer)


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{items} and {last}", items=", ".join(map(isolated, items[:-1])), last=items[-1])


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sums_of_the_rules() -> dict[str, str]:
    """For the placeholders in the roles' perks and in the help."""
    sums = coinage()
    return {
        "salary": money(sums.salary),
        "mayors_salary": money(sums.salary + sums.mayors_bonus),
        "fine": money(sums.fine),
        "fee": money(sums.visit_fee),
        "discount": money(sums.discount),
        "token": money(sums.cash_per_token),
        "token_price": money(sums.token_price),
    }


def perk(role: Role | None) -> str:
    return _(ROLE_PERKS[role], **sums_of_the_rules())
