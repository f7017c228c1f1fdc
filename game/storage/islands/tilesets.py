"""A map's tilesets, embedded or external, sheets or collections of images."""

from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.storage.islands.cells import FLIPS, TILE_NUMBER
from game.storage.islands.findings import Fault, Findings
from game.storage.islands.images import Size, read_image
from game.storage.islands.island import Picture, Point
from game.storage.islands.limits import MAX_FRAMES, MAX_IMAGE_SIDE, MAX_SHEET_TILES, MAX_TILESETS
from game.storage.islands.links import LinkedFiles, find_file
from game.storage.islands.markup import number, whole
from game.storage.islands.wording import quoted

_LONGEST_FRAME = 3_600_000
_ANCHORS: dict[str, Point] = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


class Tileset:
    """Only the tiles that the map uses are examined, and handed on to pytmx."""

    def __init__(self, first: int, node: Element, path: Path) -> None:
        self.first, self.path = first, path
        self.label = f"tileset {quoted(node.get('name', ''))}"
        self.anchor = _ANCHORS.get(node.get("objectalignment", ""), (0, 1))
        """The point of a tile object that its position refers to, in parts of its width and height."""
        self.fills_cell = node.get("tilerendersize") == "grid"
        shift = node.find("tileoffset")
        self.offset: Point = (0, 0) if shift is None else (number(shift, "x"), number(shift, "y"))
        self.tiles = {whole(tile, "id", 0, TILE_NUMBER): tile for tile in node.findall("tile")}
        self.loose: dict[int, tuple[Picture, Size]] = {}
        """The images in use, if this is a collection."""
        self.for_pytmx = Element("tileset", firstgid=str(first))
        self._count, self._tile_size = 0, (0, 0)
        if (image := node.find("image")) is not None:
            self._cut_sheet(node, image)

    def has(self, tile: int) -> bool:
        return tile < self._count if self._count else tile in self.tiles

    def size_of(self, tile: int) -> Size:
        if self._count:
            return self._tile_size
        if tile not in self.loose:
            self.loose[tile] = self._loose_image(self.tiles[tile])
        return self.loose[tile][1]

    def use(self, tile: int) -> None:
        self.size_of(tile)
        frames = self.tiles[tile].findall("animation/frame") if tile in self.tiles else []
        if len(frames) > MAX_FRAMES:
            raise Fault(f"has more than the limit of {MAX_FRAMES} frames; shorten its animation")
        animation = Element("animation")
        for frame in frames:
            shown = whole(frame, "tileid", 0, TILE_NUMBER)
            duration = whole(frame, "duration", 0, _LONGEST_FRAME)
            if not self.has(shown):
                raise Fault(f"is animated with tile {shown}, which is gone; remove that frame")
            self.size_of(shown)
            SubElement(animation, "frame", tileid=str(shown), duration=str(duration))
        if frames:
            SubElement(self.for_pytmx, "tile", id=str(tile)).append(animation)

    def _cut_sheet(self, node: Element, image: Element) -> None:
        picture, size = read_image(image, self.path.parent)
        width, height = (whole(node, key, 1, MAX_IMAGE_SIDE) for key in ("tilewidth", "tileheight"))
        margin, spacing = (whole(node, key, 0, MAX_IMAGE_SIDE, 0) for key in ("margin", "spacing"))
        self._tile_size = width, height
        columns, rows = (max(size[axis] - margin + spacing, 0) // (self._tile_size[axis] + spacing) for axis in (0, 1))
        self._count = columns * rows
        if not 0 < self._count <= MAX_SHEET_TILES:
            raise Fault(
                f"cuts its image into {self._count:,} tiles; set a tile size that gives 1 to {MAX_SHEET_TILES:,}"
            )
        cut = {"tilewidth": width, "tileheight": height, "margin": margin, "spacing": spacing}
        self.for_pytmx.attrib |= {key: str(value) for key, value in cut.items()}
        # pytmx lets tiles run past the image by the width of the margin; Tiled does not.
        inner = {"width": str(size[0] - margin), "height": str(size[1] - margin)}
        SubElement(self.for_pytmx, "image", inner, source=str(picture.path), trans=picture.transparent)

    def _loose_image(self, tile: Element) -> tuple[Picture, Size]:
        picture, size = read_image(next(tile.iter("image"), tile), self.path.parent)
        left = whole(tile, "x", 0, size[0] - 1, 0)
        top = whole(tile, "y", 0, size[1] - 1, 0)
        width = whole(tile, "width", 1, size[0] - left, size[0] - left)
        height = whole(tile, "height", 1, size[1] - top, size[1] - top)
        if (width, height) != size:
            picture = replace(picture, area=(left, top, width, height))
        return picture, (width, height)


def _label(node: Element) -> str:
    """Of a map's entry for a tileset, whose own file may not be readable."""
    return f"tileset {quoted(node.get('name') or Path(node.get('source', '')).name)}"


class Tilesets:
    def __init__(self, root: Element, path: Path, files: LinkedFiles, findings: Findings) -> None:
        self._files, self._findings = files, findings
        self._by_first: dict[int, Tileset | None] = {}
        """None for a tileset whose problem is listed already."""
        self._usable: dict[int, bool] = {}
        nodes = root.findall("tileset")
        if len(nodes) > MAX_TILESETS:
            raise Fault(f"has more than the limit of {MAX_TILESETS} tilesets; remove those not in use")
        # Tiled gives a tileset with no tiles the same firstgid as the next, and reads the last one that has it.
        numbered: dict[int, Element] = {}
        for node in nodes:
            with findings.about(_label(node)):
                numbered[whole(node, "firstgid", 1, TILE_NUMBER)] = node
        for first, node in numbered.items():
            source = node.get("source")
            with findings.about(_label(node)):
                self._by_first[first] = None
                home = find_file(path.parent, source) if source else path
                content = files.read(home, "tileset") if source else node
                self._by_first[first] = Tileset(first, content, home)
                if content.get("fillmode", "stretch") != "stretch":
                    findings.note(
                        f"tileset {quoted(content.get('name', ''))} is stretched; set its Fill Mode to Stretch"
                    )

    @property
    def readable(self) -> list[Tileset]:
        return [tileset for tileset in self._by_first.values() if tileset]

    def holding(self, gid: int) -> Tileset | None:
        """The tileset of a tile, or None if that tileset is broken."""
        tile = gid & TILE_NUMBER
        first = max((first for first in self._by_first if first <= tile), default=0)
        tileset = self._by_first.get(first)
        if not first or (tileset and not tileset.has(tile - first)):
            raise Fault(f"uses tile {tile}, which is in no tileset; erase the tiles that Tiled marks with a red cross")
        return tileset

    def use(self, gid: int) -> int:
        """The tile's number and flips for pytmx, or 0 if there is nothing to draw."""
        tile = gid & TILE_NUMBER
        if tile and tile not in self._usable:
            tileset = self.holding(gid)
            self._usable[tile] = False
            if tileset:
                with self._findings.about(f"tile {tile - tileset.first} of {tileset.label}"):
                    tileset.use(tile - tileset.first)
                    self._usable[tile] = True
        return gid & (FLIPS | TILE_NUMBER) if tile and self._usable[tile] else 0

    def first_of(self, path: Path) -> int:
        """Where an external tileset's numbers start. One that only a template names is added to the map's."""
        for tileset in self.readable:
            if tileset.path == path:
                return tileset.first
        if len(self._by_first) >= MAX_TILESETS:
            raise Fault(f"is past the limit of {MAX_TILESETS} tilesets; remove those not in use")
        ends = (each.first + max(each.tiles, default=0) for each in self.readable)
        first = max((*ends, *self._by_first, 0)) + MAX_SHEET_TILES
        self._by_first[first] = Tileset(first, self._files.read(path, "tileset"), path)
        return first
