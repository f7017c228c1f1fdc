"""What a new name may be. One that is already saved always opens."""

import unicodedata
from typing import Final

from game.i18n import _
from game.ui.fonts import can_draw, width_of
from game.ui.text import printable

LONGEST_NAME: Final = 12
WIDEST_NAME: Final = 230


def name_problem(name: str) -> str | None:
    if not can_draw(name):
        return _("This computer has no font for that letter.")
    if len(name) > LONGEST_NAME or width_of(name, "display", 30) > WIDEST_NAME:
        return _("That is as long as a name can be.")
    return None


def tidied(typed: str) -> str:
    """What a phone has sent, on one line and with no stray spaces or control characters."""
    return " ".join(unicodedata.normalize("NFC", printable(typed)).split())
