"""What a new name may be. One that is already saved always opens."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache
from typing import Final

from game.i18n import _
from game.storage.records import Player
from game.ui.fonts import can_draw, width_of
from game.ui.text import printable
from game.wording.names import listed

LONGEST_NAME: Final = 12
WIDEST_NAME: Final = 230
_WIDEST_TEAM: Final = 215
_UNSEEN: Final = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0]")
"""Letters, marks and signs that draw nothing."""
_OTHER_SCRIPTS: Final = str.maketrans(
    "АВСЕНІЈКМОРЅТХУасеіјорѕхуԁһΑΒΕΖΗΙΚΜΝΟΡΤΥΧαιονρı",
    "ABCEHIJKMOPSTXYaceijopsxydhABEZHIKMNOPTYXaiovpi",
)
"""Cyrillic and Greek letters, as the Latin ones that they look like."""
_STROKES_AND_RINGS: Final = str.maketrans("I1|0", "lllO")


class BadName(ValueError):
    """Its text tells the player why."""


def name_problem(name: str) -> str | None:
    if len(name) > LONGEST_NAME:
        return _("A name can have at most {count} letters.", count=LONGEST_NAME)
    if not can_draw(name):
        return _("This computer has no font for that letter.")
    if width_of(name, "display", 30) > WIDEST_NAME:
        return _("That name is too wide for the TV. Use fewer letters.")
    return None


@lru_cache(maxsize=64)
def short_title(player: Player) -> str:
    """For a plate or a tag. A team's names are cut short until they fit where one name does."""
    titles = [player.title_within(letters) for letters in range(LONGEST_NAME, 1, -1)]
    return next((title for title in titles if width_of(title, "display", 30) <= _WIDEST_TEAM), titles[-1])


def tidied(typed: str) -> str:
    """What a phone has sent, on one line and with no stray spaces, control characters or invisible letters."""
    visible = _UNSEEN.sub("", printable(" ".join(typed.split())))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def name_meant(typed: str, known: Collection[str]) -> str:
    """One of the `known` names, in whatever case it was typed, or else a new one. Raises BadName."""
    name = tidied(typed)
    for exact in typed, name:
        if exact in known:
            return exact
    if not any(unicodedata.category(letter)[0] in "LNS" for letter in name):
        raise BadName(_("A name needs at least one letter that can be seen."))
    same = sorted({other for other in known if tidied(other).casefold() == name.casefold()})
    if len(same) > 1:
        raise BadName(_("{names} are different people here. Pick one of those names.", names=listed(same)))
    if same:
        return same[0]
    name = _with_capitals(name)
    if twin := next((other for other in known if _outlines(other) & _outlines(name)), None):
        raise BadName(_("That looks too much like {name}. Pick that name, or add a letter.", name=twin))
    if problem := name_problem(name):
        raise BadName(problem)
    return name


def _with_capitals(name: str) -> str:
    """Someone who has typed a capital has chosen where they go."""
    if not name.islower():
        return name
    return re.sub(r"(?:^|(?<=[ -]))\w", lambda first: first[0].title(), name)


def _outlines(name: str) -> set[str]:
    """Two names that share one of these could be taken for each other on the TV."""
    letters = [letter for letter in unicodedata.normalize("NFKC", tidied(name)) if letter.isprintable()]
    latin = "".join(letters).replace(" ", "").translate(_OTHER_SCRIPTS)
    return {latin.casefold(), latin.translate(_STROKES_AND_RINGS)}
