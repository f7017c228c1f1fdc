"""The optional objects that say where life goes on. They only concern looks, so a bad one is a note and is left out."""

from collections.abc import Iterable
from typing import Any, Final, TypeVar, get_args

from game.engine.board import Board
from game.storage.islands import wording
from game.storage.islands.findings import Fault, Findings
from game.storage.islands.island import Animal, Features, Ground, Haunt, Land, Point, Span, Trail, Wilds
from game.storage.islands.limits import MAX_CORNERS, MAX_FEATURES, MAX_LAND_HEIGHT
from game.storage.islands.objects import turned
from game.storage.islands.squares import centre_of
from game.storage.islands.wording import keyword, quoted

LOT_KINDS: Final = ("site", "transport", "utility", "jail")
_GROUNDS: Final[tuple[Ground, ...]] = get_args(Ground)
_ANIMALS: Final[tuple[Animal, ...]] = get_args(Animal)
_WILDS: Final[tuple[Wilds, ...]] = get_args(Wilds)
Word = TypeVar("Word", bound=str)


def read_features(
    things: Iterable[tuple[Any, Point]], board: Board, numbers: dict[int, int], findings: Findings
) -> Features:
    """`things` are pytmx's objects, each with its layer's offset. `numbers` has each square's, by its object's id."""
    features = Features()
    for count, (thing, offset) in enumerate(things):
        if count == MAX_FEATURES:
            findings.note(f"the map has over {MAX_FEATURES} objects for life on the island; the rest are left out")
            break
        try:
            _read(thing, offset, board, numbers, features)
        except Fault as fault:
            findings.note(f"{thing.type} (object {thing.id}) is left out, as it {fault}")
    return features


def read_span(thing: Any) -> Span:
    return _figure(thing, "from", 100, 0), _figure(thing, "until", 100, 101)


def _read(thing: Any, offset: Point, board: Board, numbers: dict[int, int], features: Features) -> None:
    centre = centre_of(thing, offset)
    if thing.type == "lot":
        square = _square(thing, board, numbers, LOT_KINDS)
        wilds = _choice(thing, "wilds", _WILDS) if thing.properties.get("wilds") else None
        _claim(features.lots, square, centre)
        if wilds:
            features.wilds[square] = wilds
    elif thing.type == "wildlife":
        course = _course(thing, offset, 2, "a polyline") if thing.course else (centre,)
        features.wildlife.append(Haunt(_choice(thing, "animal", _ANIMALS), course, read_span(thing)))
    elif thing.type == "mooring" and _names_a_square(thing):
        _claim(features.piers, _square(thing, board, numbers, ("site",)), centre)
    elif thing.type == "mooring":
        features.moorings.append(centre)
    elif thing.type == "light":
        features.lights.append((centre, read_span(thing)))
    elif thing.type == "view":
        if min(thing.width, thing.height) < 100:
            raise Fault("is too small; draw it as a rectangle round the island")
        features.views.append((centre, thing.width))
    elif thing.type == "land":
        features.lands.append(_land(thing, offset))
    else:
        trail = Trail(_course(thing, offset, 2, "a polyline"), read_span(thing))
        (features.paths if thing.type == "path" else features.routes).append(trail)


def _claim(places: dict[int, Point], square: int, place: Point) -> None:
    if square in places:
        raise Fault(f"is the second one for square {square}; remove one")
    places[square] = place


def _names_a_square(thing: Any) -> bool:
    return "square" in thing.properties and wording.reference(thing.properties["square"]) != 0


def _square(thing: Any, board: Board, numbers: dict[int, int], kinds: tuple[str, ...]) -> int:
    if "square" not in thing.properties:
        raise Fault('needs the property "square"; add it under Custom Properties')
    picked = wording.reference(thing.properties["square"])
    if picked == 0:
        raise Fault('has no object picked for "square"; pick one of the squares')
    if picked and picked not in numbers:
        raise Fault(f'has object {picked} for "square", which is not a square; pick one of the squares')
    number = numbers[picked] if picked else _figure(thing, "square", board.size - 1, 0)
    if board.squares[number].kind not in kinds:
        raise Fault(f'is for square {number}, which cannot have one; set "square" to a {" or ".join(kinds)}')
    return number


def _land(thing: Any, offset: Point) -> Land:
    ground = _choice(thing, "ground", _GROUNDS)
    colour, edge = _colour(thing, "colour"), _colour(thing, "edge")
    outline = _course(thing, offset, 3, "a polygon")
    return Land(outline, ground, _figure(thing, "rise", MAX_LAND_HEIGHT, 0), colour, edge)


def _choice(thing: Any, key: str, known: tuple[Word, ...]) -> Word:
    typed = thing.properties.get(key, "")
    for word in known:
        if word == keyword(typed):
            return word
    raise Fault(f'has {quoted(typed)} for "{key}"; choose one of {", ".join(known)}')


def _colour(thing: Any, key: str) -> str:
    typed = thing.properties.get(key, "")
    colour = wording.colour(typed) or ""
    if typed and not colour:
        raise Fault(f'has no real "{key}"; type a colour such as #ff8800')
    return wording.without_alpha(colour)


def _course(thing: Any, offset: Point, least: int, shape: str) -> tuple[Point, ...]:
    values = [float(value) for value in thing.course.split()]
    corners = [turned(corner, thing.rotation) for corner in zip(values[::2], values[1::2], strict=False)]
    if not least <= len(set(corners)) <= len(corners) <= MAX_CORNERS:
        raise Fault(f"has {len(set(corners))} points; draw it as {shape} of {least} to {MAX_CORNERS}")
    return tuple((offset[0] + thing.x + x, offset[1] + thing.y + y) for x, y in corners)


def _figure(thing: Any, key: str, most: int, default: int) -> int:
    text = thing.properties.get(key)
    if not text:
        return default
    value = wording.figure(text, money=False)
    if value is None or value > most:
        raise Fault(f'has {quoted(text)} for "{key}"; type a whole number from 0 to {most}')
    return value
