"""What a rival is fond of. A taste tips close decisions, at any level, and costs little."""

from dataclasses import replace
from typing import Final, Literal, get_args

from game.bots.styles import Style
from game.engine.board import Building

Taste = Literal["parks", "gambler", "haggler", "sailor", "gourmet", "houses"]
TASTES: Final[tuple[Taste, ...]] = get_args(Taste)
TASTE_OF_PIECE: Final[dict[str, Taste]] = {
    "pineapple": "parks",
    "octopus": "gambler",
    "parrot": "haggler",
    "crab": "sailor",
    "toucan": "gourmet",
    "turtle": "houses",
}
FAVOURITES: Final[dict[Taste | None, Building]] = {
    "parks": "park",
    "gambler": "casino",
    "sailor": "pier",
    "gourmet": "restaurant",
    "houses": "house",
}
_FONDNESS: Final[dict[Building, float]] = {"park": 800, "casino": 600, "pier": 450, "restaurant": 300, "house": 80}
"""In K, a token being 200K."""
_THRILL: Final = 100


def flavoured(style: Style, taste: Taste | None) -> Style:
    if taste == "haggler":  # it asks everyone, and drives a hard bargain
        return replace(style, haggles=True, rivalry=style.rivalry * 1.4, generosity=0)
    if favourite := FAVOURITES.get(taste):
        thrill = _THRILL if taste == "gambler" else 0
        return replace(style, favourite=favourite, fondness=_FONDNESS[favourite], thrill=thrill)
    return style
