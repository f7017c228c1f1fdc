"""Scenery, buildings and unsold lots, with a module for each kind of place. Any map may use any of them."""

from tools.art.isles import cove, lagoons, north, playground, volcanic

STYLES = lagoons.STYLES | volcanic.STYLES | north.STYLES | cove.STYLES | playground.STYLES
WILDS = lagoons.WILDS | volcanic.WILDS | north.WILDS | cove.WILDS | playground.WILDS


def sprites() -> dict[str, tuple[int, int, str]]:
    """For the scenery tileset. Maps know these by their order, so add new ones at the end of `scenery.py`'s list."""
    return lagoons.sprites() | volcanic.sprites() | north.sprites() | cove.sprites() | playground.sprites()
