"""Opening a map with pytmx, which gets a checked and flattened copy because it misreads much of what Tiled saves."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.storage.islands import limits
from game.storage.islands.cells import packed, read_cells
from game.storage.islands.findings import Fault, Findings
from game.storage.islands.island import Picture, Point
from game.storage.islands.links import LinkedFiles
from game.storage.islands.markup import colour, number, properties, read_xml, whole
from game.storage.islands.objects import Objects, map_properties
from game.storage.islands.sketches import is_sketch
from game.storage.islands.tilesets import Tilesets
from game.storage.islands.wording import quoted

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
Tint = tuple[float, ...]


@dataclass(frozen=True, slots=True)
class FlatLayer:
    """A layer with the settings of the groups round it applied."""

    node: Element
    offset: Point = (0, 0)
    shown: bool = True
    tint: Tint = (1, 1, 1, 1)
    """What its opacity, red, green and blue are multiplied by."""

    @property
    def label(self) -> str:
        return f"layer {quoted(self.node.get('name', ''))}"


@dataclass(frozen=True, slots=True)
class Document:
    path: Path
    root: Element
    tiled: Any
    """A `pytmx.TiledMap` whose images are Pictures, and whose layers are named by their place in `layers`."""
    layers: list[FlatLayer]
    """From the bottom up."""
    tilesets: Tilesets

    def contents(self, place: int) -> Any:
        """What pytmx read for one of the layers; None for an image layer, or one that is hidden or broken."""
        return self.tiled.layernames.get(str(place))


def open_map(path: Path, findings: Findings) -> Document:
    """Raises FileProblem or Fault if nothing can be read, and lists the problems of single parts."""
    root = read_xml(path, "map")
    copy = _bare_map(root, findings)
    layers = list(_flatten(FlatLayer(root), findings))
    cell_count = int(copy.attrib["width"]) * int(copy.attrib["height"])
    _check_amounts(layers, cell_count)
    files = LinkedFiles()
    tilesets = Tilesets(root, path, files, findings)
    objects = Objects(path.parent, files, tilesets, findings)
    for place, layer in enumerate(layers):
        if layer.node.tag == "objectgroup":
            things = (objects.for_pytmx(node, layer.shown) for node in layer.node.findall("object"))
            SubElement(copy, "objectgroup", name=str(place)).extend([each for each in things if each is not None])
        elif layer.node.tag == "layer" and layer.shown and root.get("infinite") != "1":
            with findings.about(layer.label):
                cells = read_cells(layer.node, cell_count)
                usable = {gid: tilesets.use(gid) for gid in sorted(set(cells))}
                data = packed([usable[gid] for gid in cells])
                SubElement(copy, "layer", name=str(place), width=copy.attrib["width"]).append(data)
    copy.extend([tileset.for_pytmx for tileset in tilesets.readable])
    import pytmx  # here, as it imports pygame, which commands that open no map can do without

    tiled = pytmx.TiledMap(image_loader=_name_pictures, load_all=False, invert_y=False, allow_duplicate_names=True)
    tiled.filename = str(path)
    tiled.parse_xml(copy)
    return Document(path, root, tiled, layers, tilesets)


def _bare_map(root: Element, findings: Findings) -> Element:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        findings.problem(f"the map is {quoted(orientation)}; in Map > Map Properties, set Orientation to Orthogonal")
    if root.get("infinite") == "1":
        findings.problem("the map is infinite; in Map > Map Properties, untick Infinite")
    sizes = {key: whole(root, key, 1, limits.MAX_GRID_SIDE) for key in ("width", "height")}
    sizes |= {key: whole(root, key, 1, limits.MAX_TILE_SIDE) for key in ("tilewidth", "tileheight")}
    copy = Element("map", {key: str(size) for key, size in sizes.items()})
    with findings.about("the map"):
        copy.append(map_properties(properties(root)))
    return copy


def _flatten(parent: FlatLayer, findings: Findings) -> Iterator[FlatLayer]:
    for node in parent.node:
        if node.tag in _LAYER_TAGS:
            layer = FlatLayer(node)
            with findings.about(layer.label):
                if is_sketch(node):
                    continue
                layer = _within(parent, node)
            if layer.shown and node.get("mode", "normal") != "normal":
                findings.note(f"{layer.label} is drawn without its blend mode; set that to Normal")
            if layer.shown and (node.get("parallaxx", "1"), node.get("parallaxy", "1")) != ("1", "1"):
                findings.note(f"{layer.label} is drawn without its parallax; set the Parallax Factor to 1")
            if node.tag == "group":
                yield from _flatten(layer, findings)
            else:
                yield layer


def _within(parent: FlatLayer, node: Element) -> FlatLayer:
    tint = [part / 255 for part in bytes.fromhex(colour(node, "tintcolor")[1:] or "ffffffff")]
    tint[0] *= min(max(number(node, "opacity", 1), 0), 1)
    return FlatLayer(
        node,
        (parent.offset[0] + number(node, "offsetx"), parent.offset[1] + number(node, "offsety")),
        parent.shown and node.get("visible") != "0",
        tuple(own * outer for own, outer in zip(tint, parent.tint, strict=True)),
    )


def _check_amounts(layers: list[FlatLayer], cell_count: int) -> None:
    painted = sum(layer.shown and layer.node.tag == "layer" for layer in layers)
    for amount, limit, things, fix in (
        (len(layers), limits.MAX_LAYERS, "layers", "merge some"),
        (painted * cell_count, limits.MAX_CELLS, "cells in its tile layers", "merge layers, or use Map > Resize Map"),
        (sum(len(layer.node.findall("object")) for layer in layers), limits.MAX_OBJECTS, "objects", "remove some"),
    ):
        if amount > limit:
            raise Fault(f"has {amount:,} {things}, and the limit is {limit:,}; {fix}")


def _name_pictures(filename: str, transparent: str, **_: object) -> Callable[..., Picture]:
    """An image loader for pytmx that only notes where each tile is."""
    path = Path(filename)

    def picture(area: tuple[int, int, int, int], flags: object) -> Picture:
        return Picture(path, area, transparent)

    return picture
