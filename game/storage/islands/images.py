"""An image's size, from its header: found without a display, and before any memory is spent on its pixels."""

import functools
import struct
from pathlib import Path
from xml.etree.ElementTree import Element

from game.storage.files import FileProblem, read_bytes
from game.storage.islands.findings import Fault
from game.storage.islands.island import Picture
from game.storage.islands.limits import MAX_IMAGE_BYTES, MAX_IMAGE_SIDE
from game.storage.islands.links import find_file
from game.storage.islands.markup import colour
from game.storage.islands.vectors import vector_size

Size = tuple[int, int]

_JPEG_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def read_image(node: Element, folder: Path) -> tuple[Picture, Size]:
    """An <image> with its file's true size, which Tiled too prefers to the size that it once noted."""
    if not (source := node.get("source")):
        raise Fault("has no image file; choose one in Tiled")
    path = find_file(folder, source)
    clear = colour(node, "trans")
    return Picture(path, transparent=clear and f"#{clear[-6:]}"), image_size(path)


def is_vector(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def image_size(path: Path) -> Size:
    """Raises FileProblem unless the file is an image within the limits."""
    try:
        status = path.stat()
    except OSError as error:
        raise FileProblem(path, f"cannot be read: {error.strerror}") from None
    return _measure(path, status.st_mtime_ns, status.st_size)


@functools.lru_cache(maxsize=1024)
def _measure(path: Path, *_version: int) -> Size:
    """Many tiles can share one file, so it is read again only when it has changed."""
    data = read_bytes(path, MAX_IMAGE_BYTES)
    try:
        size = vector_size(data) if is_vector(path) else _raster_size(data)
    except (struct.error, IndexError, ValueError):
        size = None
    if not size or min(size) < 1:
        raise FileProblem(path, "cannot be read as an image; save it as PNG, JPEG, GIF, BMP, WebP or SVG")
    if max(size) > MAX_IMAGE_SIDE:
        raise FileProblem(path, f"is {size[0]}×{size[1]} pixels; scale it to at most {MAX_IMAGE_SIDE} a side")
    return size


def _raster_size(data: bytes) -> Size | None:
    if data.startswith(b"\x89PNG"):
        width, height = struct.unpack_from(">II", data, 16)
    elif data.startswith(b"GIF8"):
        width, height = struct.unpack_from("<HH", data, 6)
    elif data.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if data[14] == 12 else "<ii", data, 18)
    elif data.startswith(b"\xff\xd8"):
        place = 2
        while data[place + 1] not in _JPEG_FRAME_MARKERS:
            place += 1 if data[place + 1] == 0xFF else 2 + int.from_bytes(data[place + 2 : place + 4])
        height, width = struct.unpack_from(">HH", data, place + 5)
    elif data[8:16] == b"WEBPVP8X":
        width, height = (int.from_bytes(data[place : place + 3], "little") + 1 for place in (24, 27))
    elif data[8:16] == b"WEBPVP8L":
        width, height = ((int.from_bytes(data[21:25], "little") >> shift & 0x3FFF) + 1 for shift in (0, 14))
    elif data[8:16] == b"WEBPVP8 ":
        width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    else:
        return None
    return width, abs(height)
