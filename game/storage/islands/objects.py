"""A map's objects, rewritten in the one form that pytmx reads correctly."""

import functools
import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args
from xml.etree.ElementTree import Element, SubElement

from game.engine.board import SquareKind
from game.storage.islands.cells import FLIPS, TILE_NUMBER
from game.storage.islands.findings import Fault, Findings
from game.storage.islands.island import Point
from game.storage.islands.limits import MAX_COORDINATE, MAX_SQUARES, MIN_SQUARES
from game.storage.islands.links import LinkedFiles, find_file
from game.storage.islands.markup import CLASH, class_of, number, properties, whole
from game.storage.islands.tilesets import Tilesets
from game.storage.islands.wording import keyword, quoted

KINDS: tuple[SquareKind, ...] = get_args(SquareKind)
MARKS = ("ship", "offshore", "smoke", "dice")
FEATURES = ("land", "lot", "mooring", "path", "route", "light", "view", "wildlife")
_OF_FEATURES = ("square", "ground", "rise", "colour", "edge", "wilds", "animal", "from", "until")
_OF_A_SQUARE = re.compile(
    r"number|kind|group|price|mortgage|house|colour|icon|rent\d|tokens(\d|_\w+)|name(_\w+)?"
    r"|(next|fork2?)(_when|_by)?|tidal|lava|hideout|style"
)
_OF_THE_MAP = re.compile(
    r"(title|about)(_\w+)?|coin|salary|fine|without|treasure_tokens|music|stories|way|way_rules|minutes|day_starts"
    r"|deck|wilds"
)
_LARGEST_GID = 0xFFFF_FFFF
_HOPELESS_SQUARES = 2 * MAX_SQUARES
"""With more than this, the squares are not examined one by one."""


@dataclass
class _Description:
    """What an object, or its template, says of itself."""

    attributes: dict[str, str] = field(default_factory=dict)
    properties: dict[str, str] = field(default_factory=dict)
    type: str = ""
    gid: int = 0
    outline: tuple[Point, ...] = ()
    """A polygon's or polyline's corners."""
    is_text: bool = False


class Objects:
    def __init__(self, folder: Path, files: LinkedFiles, tilesets: Tilesets, findings: Findings) -> None:
        self._folder = folder
        self._files = files
        self._tilesets = tilesets
        self._findings = findings
        self._squares = 0
        self._templates: dict[Path, _Description | str] = {}
        """A template, or what is wrong with it."""
        self._tile_properties = functools.cache(properties)

    def for_pytmx(self, node: Element, layer_is_shown: bool) -> Element | None:
        """The object with all that it inherits, placed by its top left corner, or a tile by its bottom left."""
        label = f"object {node.get('id', '')} {quoted(node.get('name', ''))}".removesuffix(' ""')
        rewritten = None
        with self._findings.about(label):
            rewritten = self._rewrite(self._inherit(node), label, layer_is_shown)
        if rewritten is None:
            self._findings.unread_objects = True
        elif rewritten.get("type") == "square":
            self._squares += 1
            if self._squares > _HOPELESS_SQUARES:
                raise Fault(f"has over {_HOPELESS_SQUARES} squares; keep {MIN_SQUARES} to {MAX_SQUARES}")
        return rewritten

    def _inherit(self, node: Element) -> _Description:
        own = _describe(node)
        if not (source := node.get("template")):
            return own
        path = find_file(self._folder, source)
        if path not in self._templates:
            try:
                self._templates[path] = self._read_template(path)
            except Fault as fault:
                self._templates[path] = f"uses the template {quoted(path.name)}, which {fault}"
        base = self._templates[path]
        if isinstance(base, str):
            raise Fault(base)
        return _Description(
            base.attributes | own.attributes,
            base.properties | own.properties,
            own.type or base.type,
            own.gid or base.gid,
            own.outline or base.outline,
            own.is_text or base.is_text,
        )

    def _read_template(self, path: Path) -> _Description:
        root = self._files.read(path, "template")
        node, tileset = root.find("object"), root.find("tileset")
        if node is None:
            raise Fault("is empty; detach the object from it")
        template = _describe(node)
        if template.gid and tileset is not None:
            first = self._tilesets.first_of(find_file(path.parent, tileset.get("source", "")))
            tile = (template.gid & TILE_NUMBER) - whole(tileset, "firstgid", 1, TILE_NUMBER)
            template.gid = template.gid & FLIPS | max(first + tile, 0)
        return template

    def _rewrite(self, thing: _Description, label: str, layer_is_shown: bool) -> Element:
        stated = Element("object", thing.attributes)
        x, y, width, height, rotation = (number(stated, key) for key in ("x", "y", "width", "height", "rotation"))
        shown = layer_is_shown and stated.get("visible") != "0"
        corner: Point = (0, 0)
        gid, course = 0, ""
        if thing.gid and (tileset := self._tilesets.holding(thing.gid)):
            tile = (thing.gid & TILE_NUMBER) - tileset.first
            if tile in tileset.tiles:
                thing.properties = self._tile_properties(tileset.tiles[tile]) | thing.properties
                thing.type = thing.type or class_of(tileset.tiles[tile])
            if shown or _role(thing):
                gid = self._tilesets.use(thing.gid)
            if gid:
                width = width or tileset.size_of(tile)[0]
                height = height or tileset.size_of(tile)[1]
                corner = -tileset.anchor[0] * width, (1 - tileset.anchor[1]) * height
        elif thing.outline:
            xs, ys = zip(*thing.outline, strict=True)
            corner, width, height = (min(xs), min(ys)), max(xs) - min(xs), max(ys) - min(ys)
            course = " ".join(f"{a - corner[0]} {b - corner[1]}" for a, b in thing.outline)
        if thing.is_text and shown:
            self._findings.note(f"{label} is text, which the game does not draw; hide it, or use an image of it")
        across, down = turned(corner, rotation)
        figures = {"x": x + across, "y": y + down, "width": width, "height": height, "rotation": rotation, "gid": gid}
        figures |= {"id": whole(stated, "id", 0, _LARGEST_GID, 0), "visible": int(shown), "depth": y}
        figures["opacity"] = min(max(number(stated, "opacity", 1), 0), 1)
        name = stated.get("name") or thing.properties.get("name", "").replace(CLASH, "")
        node = Element(
            "object",
            {key: str(value) for key, value in figures.items()},
            name=name[:1000],
            type=_role(thing),
            course=course,
        )
        if thing.type in KINDS:
            thing.properties.setdefault("kind", thing.type)
        if node.get("type") == "square":
            node.append(_as_element(thing.properties))
        else:
            node.append(_as_element({key: thing.properties.get(key, "").replace(CLASH, "") for key in _OF_FEATURES}))
        return node


def map_properties(values: dict[str, str]) -> Element:
    """Only those that the game reads: pytmx refuses a property that is named like one of its own fields."""
    return _as_element({key: value for key, value in values.items() if _OF_THE_MAP.fullmatch(key)}, _OF_THE_MAP)


def _as_element(values: dict[str, str], read: re.Pattern[str] = _OF_A_SQUARE) -> Element:
    """Properties for pytmx, all as text: it fails on "200K" in a property of the type int."""
    node = Element("properties")
    for key, value in values.items():
        if value == CLASH:
            if read.fullmatch(key):
                raise Fault(f"has the property {quoted(key)} twice, with different values; remove one")
        elif value:
            SubElement(node, "property", name=key, value=value)
    return node


def turned(vector: Point, degrees: float) -> Point:
    """Clockwise on the screen."""
    sine = math.sin(math.radians(degrees))
    cosine = math.cos(math.radians(degrees))
    return vector[0] * cosine - vector[1] * sine, vector[0] * sine + vector[1] * cosine


def _role(thing: _Description) -> str:
    """Whether it is a square or one of the marks or features; empty for mere scenery."""
    stated = thing.type or keyword(thing.properties.get("type") or thing.properties.get("class") or "")
    if stated == "square" or stated in MARKS:
        return stated
    has_kind = stated in KINDS or "kind" in thing.properties
    if has_kind and "number" in thing.properties:
        return "square"
    return stated if stated in FEATURES and not thing.gid else ""


def _describe(node: Element) -> _Description:
    known = ("id", "name", "x", "y", "width", "height", "rotation", "visible", "opacity")
    return _Description(
        {key: value for key in known if (value := node.get(key)) is not None},
        properties(node),
        class_of(node),
        whole(node, "gid", 0, _LARGEST_GID, 0),
        next((_corners(shape) for shape in node if shape.tag in ("polygon", "polyline")), ()),
        node.find("text") is not None,
    )


def _corners(polygon: Element) -> tuple[Point, ...]:
    try:
        values = [float(value) for value in polygon.get("points", "").replace(",", " ").split()]
    except ValueError:
        values = []
    xs, ys = values[::2], values[1::2]
    if not ys or not all(abs(value) <= MAX_COORDINATE for value in values):
        raise Fault("has a damaged outline; delete it and draw it again")
    return tuple(zip(xs, ys, strict=False))
