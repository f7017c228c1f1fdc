"""Reading a map's tiles and layers into plain data."""

from typing import Any

from game.storage.islands.document import Document, FlatLayer
from game.storage.islands.features import read_span
from game.storage.islands.findings import Fault, Findings
from game.storage.islands.images import read_image
from game.storage.islands.island import (
    ALWAYS,
    ImageLayer,
    Layer,
    Picture,
    Scenery,
    Span,
    SpriteLayer,
    Tile,
    TileLayer,
    TileObject,
)
from game.storage.islands.markup import colour
from game.storage.islands.tilesets import Tileset
from game.storage.islands.wording import without_alpha

DEEP_SEA = "#0b5c8a"


def read_scenery(document: Document, findings: Findings) -> Scenery:
    tiled, background = document.tiled, DEEP_SEA
    with findings.about("the map"):
        background = colour(document.root, "backgroundcolor") or DEEP_SEA
    layers = []
    for place, flat in enumerate(document.layers):
        with findings.about(flat.label):
            if flat.shown and (layer := _layer(document, flat, document.contents(place), findings)):
                layers.append(layer)
    order = document.root.get("renderorder", "")
    tiles = _tiles(document)
    findings.images |= {layer.picture.path for layer in layers if isinstance(layer, ImageLayer)}
    findings.images |= {picture.path for tile in tiles.values() for picture in tile.frames}
    return Scenery(
        grid=(tiled.width, tiled.height),
        cell=(tiled.tilewidth, tiled.tileheight),
        background=without_alpha(background),
        tiles=tiles,
        layers=tuple(layers),
        backwards=(order.startswith("left"), order.endswith("up")),
    )


def _layer(document: Document, flat: FlatLayer, contents: Any, findings: Findings) -> Layer | None:
    node, opacity = flat.node, flat.tint[0]
    tint = "#" + bytes(round(255 * part) for part in flat.tint[1:]).hex()
    if node.tag == "imagelayer":
        image = node.find("image")
        if image is None or not (image.get("source") or len(image)):
            return None
        picture, _ = read_image(image, document.path.parent)
        return ImageLayer(picture, flat.offset, opacity, tint, (node.get("repeatx") == "1", node.get("repeaty") == "1"))
    if node.tag == "layer":
        return None if contents is None else TileLayer(tuple(map(tuple, contents.data)), flat.offset, opacity, tint)
    things = [thing for thing in contents if thing.gid and thing.visible]
    if node.get("draworder") != "index":
        things.sort(key=lambda thing: float(thing.depth))
    sprites = tuple(
        TileObject(
            each.gid,
            (each.x, each.y),
            (each.width, each.height),
            each.rotation,
            float(each.opacity),
            _span(each, findings),
        )
        for each in things
    )
    return SpriteLayer(sprites, flat.offset, opacity, tint) if sprites else None


def _span(thing: Any, findings: Findings) -> Span:
    try:
        return read_span(thing)
    except Fault as fault:
        findings.note(f"object {thing.id} is always shown, as it {fault}")
        return ALWAYS


def _tiles(document: Document) -> dict[int, Tile]:
    """Every tile in use, under the number that pytmx gives to each way of flipping it."""
    tiled, tiles = document.tiled, {}

    def picture(tileset: Tileset, key: int) -> Picture:
        loose = tileset.loose.get(tiled.tiledgidmap[key] - tileset.first)
        cut: Picture = tiled.images[key]
        return loose[0] if loose else cut

    for gid, variants in tiled.gidmap.items():
        if not variants or not (tileset := document.tilesets.holding(gid)):
            continue
        own_size = tileset.size_of(gid - tileset.first)
        size = (tiled.tilewidth, tiled.tileheight) if tileset.fills_cell else own_size
        # Tiled stretches the offset along with the tile.
        across, down = (tileset.offset[axis] * size[axis] / own_size[axis] for axis in (0, 1))
        for key, flags in variants:
            frames = tiled.tile_properties.get(key, {}).get("frames", ())
            tiles[key] = Tile(
                frames=tuple(picture(tileset, frame.gid) for frame in frames) or (picture(tileset, key),),
                durations=tuple(frame.duration for frame in frames),
                size=size,
                offset=(across, down),
                flip_x=bool(flags.flipped_horizontally),
                flip_y=bool(flags.flipped_vertically),
                transposed=bool(flags.flipped_diagonally),
            )
    return tiles
