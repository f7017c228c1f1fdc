"""A map's sketch: a picture of the game's ground that only Tiled shows, in an image layer that is marked as such."""

from pathlib import Path
from typing import Final
from xml.etree.ElementTree import Element

from game.storage.islands.markup import properties, read_xml

SKETCHES: Final = "sketches"
"""The folder for them, beside the maps."""


def sketch_file(map_file: Path) -> Path:
    return map_file.parent / SKETCHES / f"{map_file.stem}.svg"


def is_sketch(layer: Element) -> bool:
    return layer.tag == "imagelayer" and properties(layer).get("sketch", "").lower() == "true"


def sketches_shown(map_file: Path) -> list[Path]:
    """The image of each of the map's sketch layers, whether or not it exists."""
    layers = filter(is_sketch, read_xml(map_file, "map").iter("imagelayer"))
    images = (image for layer in layers for image in layer.findall("image"))
    return [map_file.parent / image.get("source", "").replace("\\", "/") for image in images]
