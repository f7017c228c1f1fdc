"""Reading one square of the board from a map's object."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from game import paths
from game.engine.board import ATTRACTION_LEVELS, DEED_KINDS, HOTEL, Square
from game.engine.nature import MOST_FLOWS
from game.storage.fields import plain
from game.storage.islands import wording
from game.storage.islands.findings import Findings
from game.storage.islands.island import Point
from game.storage.islands.limits import MAX_MONEY, MAX_NAME, MAX_TOKENS
from game.storage.islands.objects import KINDS, turned
from game.storage.islands.wording import keyword, quoted

RENT_PROPERTIES = tuple(f"rent{level}" for level in range(HOTEL + 1))
TOKEN_PROPERTIES = (
    *(f"tokens{level}" for level in range(HOTEL + 1)),
    *(f"tokens_{attraction}" for attraction in ATTRACTION_LEVELS),
)
_KNOWN = {"number", "kind", "group", "price", "mortgage", "house", "tokens_mortgaged"}
_KNOWN |= {*RENT_PROPERTIES, *TOKEN_PROPERTIES}
_LARGEST_NUMBER = 999
_YES = ("true", "yes", "1")
_NO = ("false", "no", "0", "")


@dataclass(frozen=True, slots=True)
class PlacedSquare:
    """A square as far as it could be read."""

    label: str
    object_id: int
    number: int | None
    square: Square | None
    centre: Point
    size: float
    """0 for a point."""
    colour: str
    icon: str
    style: str
    properties: Mapping[str, str]
    """As they were typed. The roads are read from them once all the squares are known."""


class Fields:
    """The properties of an object or of the map. A bad value is listed as a problem, and reading goes on."""

    def __init__(self, label: str, values: Mapping[str, str], findings: Findings) -> None:
        self._label, self._values, self._findings = label, values, findings

    def complain(self, complaint: str) -> None:
        self._findings.problem(f"{self._label} {complaint}")

    def typed(self, key: str) -> str:
        return self._values.get(key, "")

    def required(self, key: str) -> str:
        if not (text := plain(self._values.get(key, ""))):
            close = difflib.get_close_matches(key, sorted(set(self._values) - _KNOWN), n=1, cutoff=0.75)
            fix = f"rename {quoted(close[0])}" if close else "add it under Custom Properties"
            self.complain(f'needs the property "{key}"; {fix}')
        return text

    def figure(self, key: str, least: int = 0, most: int = MAX_MONEY) -> int | None:
        if not (text := self.required(key)):
            return None
        if (object_id := wording.reference(text)) is not None:
            self._findings.note(f'{self._label} has {text} for "{key}", which is read as {object_id}; make it an int')
            text = str(object_id)
        value = wording.figure(text, money=most == MAX_MONEY or key == "coin")
        if value is None or not least <= value <= most:
            self.complain(f'has {quoted(text)} for "{key}"; type a whole number from {least} to {most}, in digits only')
            return None
        return value

    def optional_figure(self, key: str, least: int = 0, most: int = MAX_MONEY) -> int | None:
        return self.figure(key, least, most) if self.typed(key) else None

    def switch(self, key: str) -> bool:
        word = keyword(self.typed(key))
        if word not in (*_YES, *_NO):
            self.complain(f'has {quoted(self.typed(key))} for "{key}"; make it a bool, or type true or false')
        return word in _YES

    def colour(self, key: str) -> str:
        """As "#rrggbb", or empty."""
        typed = self.typed(key)
        colour = wording.colour(typed)
        if typed and not colour:
            self.complain(f'has {quoted(typed)} for "{key}"; type one such as #ff8800')
        return wording.without_alpha(colour or "")

    def short(self, key: str, text: str, most: int = MAX_NAME) -> str:
        if len(name := plain(text)) > most:
            self.complain(f"has a {key} of {len(name)} characters; shorten it to {most}")
        return name

    def translations(self, stem: str, most: int = MAX_NAME) -> tuple[tuple[str, str], ...]:
        """Pairs of language and text from properties such as `name_nb`."""
        keys = sorted(key for key in self._values if key.startswith(f"{stem}_"))
        pairs = ((key.removeprefix(f"{stem}_"), self.short(key, self._values[key], most)) for key in keys)
        return tuple(pair for pair in pairs if pair[1])


def centre_of(thing: Any, offset: Point) -> Point:
    """Objects turn about their top left corner, and tiles about their bottom left."""
    across, down = turned((thing.width / 2, thing.height / (-2 if thing.gid else 2)), thing.rotation)
    return offset[0] + thing.x + across, offset[1] + thing.y + down


def read_square(thing: Any, offset: Point, findings: Findings) -> PlacedSquare:
    label = f"square {quoted(thing.name)} (object {thing.id})"
    fields = Fields(label, thing.properties, findings)
    number = fields.figure("number", most=_LARGEST_NUMBER)
    square = _square(thing.name, fields)
    if square:
        lava = fields.optional_figure("lava", most=MOST_FLOWS) or 0
        square = replace(square, tidal=fields.switch("tidal"), lava=lava, hideout=fields.switch("hideout"))
    colour = fields.colour("colour")
    icon = keyword(thing.properties.get("icon", ""))
    if icon and icon not in _icons():
        findings.note(f"{label} has the unknown icon {quoted(icon)}; choose one of {', '.join(_icons())}")
        icon = ""
    style = keyword(fields.typed("style"))
    if style and style not in _styles():
        findings.note(f"{label} has the unknown style {quoted(style)}; choose one of {', '.join(_styles())}")
        style = ""
    size = max(min(thing.width, thing.height), 0)
    centre = centre_of(thing, offset)
    return PlacedSquare(label, thing.id, number, square, centre, size, colour, icon, style, thing.properties)


def _icons() -> list[str]:
    return sorted(file.stem for file in (paths.ASSETS / "art" / "squares").glob("*.svg"))


def _styles() -> list[str]:
    return sorted(file.stem.removeprefix("hotel-") for file in (paths.ASSETS / "art" / "island").glob("hotel-*.svg"))


def _square(typed_name: str, fields: Fields) -> Square | None:
    if not (name := fields.short("name", typed_name)):
        fields.complain("has no name; type one in its Name field")
    translations = fields.translations("name")
    typed = fields.required("kind")
    kind = next((kind for kind in KINDS if kind == keyword(typed)), None)
    if not kind:
        if typed:
            fields.complain(f'has {quoted(typed)} for "kind"; choose one of {", ".join(KINDS)}')
        return None
    if kind not in DEED_KINDS:
        tax = fields.figure("price") if kind == "tax" else None
        return Square(kind, name, price=tax or 0, translations=translations)
    price = fields.figure("price", least=1)
    mortgage = fields.figure("mortgage")
    if price and mortgage and mortgage > price:
        fields.complain(f'has a "mortgage" of {mortgage}, above its "price" of {price}; half the price is usual')
    if kind != "site":
        return Square(kind, name, price=price or 0, mortgage=mortgage or 0, translations=translations)
    return Square(
        kind=kind,
        name=name,
        group=fields.short("group", fields.required("group")).lower(),
        price=price or 0,
        mortgage=mortgage or 0,
        house=fields.figure("house", least=1) or 0,
        rents=tuple(fields.figure(key) or 0 for key in RENT_PROPERTIES),
        tokens=tuple(fields.figure(key, most=MAX_TOKENS) or 0 for key in TOKEN_PROPERTIES),
        tokens_mortgaged=fields.figure("tokens_mortgaged", most=MAX_TOKENS) or 0,
        translations=translations,
    )
