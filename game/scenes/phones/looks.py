"""The TV's colours and pictures, as a phone's page takes them."""

from collections.abc import Sequence

from game.present.palette import PIECE_COLOURS, SquareStyles
from game.remote.page import Chip, Page
from game.storage.records import Player
from game.ui.theme import INK


def square_chips(styles: SquareStyles) -> Sequence[Chip]:
    return [
        Chip(icon, colour, tint == INK)
        for icon, colour, tint in zip(styles.icons, styles.colours, styles.tints, strict=True)
    ]


def piece_chip(player: Player) -> Chip:
    return Chip(f"pieces/{player.piece}", PIECE_COLOURS[player.piece])


def dress_for(page: Page, player: Player, subtitle: str) -> None:
    """The page takes the player's colour, with their name at its head."""
    page.colour = PIECE_COLOURS[player.piece]
    page.header = {"name": player.title, "piece": f"pieces/{player.piece}", "role": subtitle, "figures": []}
