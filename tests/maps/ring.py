"""The least that makes an island, for tests that owe nothing to a shipped map."""

import math
from xml.etree.ElementTree import Element, SubElement, fromstring

from tests.maps import set_property

CELL, COLUMNS, ROWS = 32, 60, 34
_SITE = {
    "group": "sky",
    "price": 100,
    "mortgage": 50,
    "house": 50,
    **{f"rent{level}": 10 + 20 * level for level in range(6)},
    **{f"tokens{level}": 1 + level for level in range(6)},
    **{f"tokens_{state}": 1 for state in ("park", "pier", "casino", "restaurant", "mortgaged")},
}
_KINDS = ("start", "site", "chance", "site", "luck", "jail", *["parking"] * 14)


def ring_map(parts: str = "", **own: str) -> Element:
    """Twenty squares in a circle, over the tilesets and layers in `parts`. `own` are the map's properties."""
    grid = f'width="{COLUMNS}" height="{ROWS}" tilewidth="{CELL}" tileheight="{CELL}"'
    root = fromstring(f'<map version="1.8" orientation="orthogonal" {grid}><properties/>{parts}</map>')
    for name, value in own.items():
        set_property(root, name, value)
    layer = SubElement(root, "objectgroup", name="squares")
    for number, kind in enumerate(_KINDS):
        angle = math.tau * number / len(_KINDS)
        place = {"x": f"{900 + 400 * math.cos(angle):.0f}", "y": f"{500 + 400 * math.sin(angle):.0f}"}
        square = SubElement(
            layer, "object", place, id=str(number + 1), name=f"Square {number}", type="square", width="92", height="92"
        )
        SubElement(square, "properties")
        for name, value in {"number": number, "kind": kind, **(_SITE if kind == "site" else {})}.items():
            set_property(square, name, value)
    return root


def one_cell(gid: int, column: int = 4, row: int = 4) -> str:
    """A tile layer that is empty but for that tile."""
    cells = [0] * (COLUMNS * ROWS)
    cells[row * COLUMNS + column] = gid
    data = f'<data encoding="csv">{",".join(map(str, cells))}</data>'
    return f'<layer name="tiles" width="{COLUMNS}" height="{ROWS}">{data}</layer>'
