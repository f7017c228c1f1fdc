"""However Tiled or a text editor saves a map, it is the same island."""

import base64
import codecs
import copy
import dataclasses
import gzip
import math
import struct
import subprocess
import sys
import zlib
from xml.etree.ElementTree import Element, SubElement, fromstring

import pygame
import pytest

from game.paths import DEFAULT_MAP, MAPS
from game.storage.files import FileProblem
from game.storage.islands import load_island
from game.storage.islands.images import image_size
from tests.maps import TEMPLATE, needs_tiled, run_tiled, saved, set_property, squares, template
from tests.support import ROOT

ORIGINAL = load_island(TEMPLATE)


def assert_same(island, original=ORIGINAL):
    assert dataclasses.replace(island, path=original.path, centres=original.centres) == original
    assert max(map(math.dist, island.centres, original.centres)) < 0.01


def move(node, across, down):
    node.attrib |= {"x": str(float(node.get("x")) + across), "y": str(float(node.get("y")) + down)}


def each_square(edit):
    return lambda root: [edit(square) for square in squares(root)]


def stored_as(encoding, compression=None):
    def edit(root):
        for data in root.iter("data"):
            raw = zlib.decompress(base64.b64decode(data.text))
            cells = struct.unpack(f"<{len(raw) // 4}I", raw)
            data.clear()
            if encoding == "xml":
                data.extend([Element("tile", {"gid": str(cell)} if cell else {}) for cell in cells])
            elif encoding == "csv":
                data.attrib, data.text = {"encoding": "csv"}, ",\n".join(map(str, cells))
            else:
                data.attrib = {"encoding": "base64", **({"compression": compression} if compression else {})}
                data.text = base64.b64encode(gzip.compress(raw) if compression else raw).decode()

    return edit


def embedded(root):
    for link in root.findall("tileset"):
        tileset = fromstring((MAPS / link.attrib.pop("source")).read_bytes())
        for image in tileset.iter("image"):
            image.set("source", f"tiles/{image.get('source')}")
        link.attrib |= tileset.attrib
        link.extend(tileset)


def in_hidden_offset_groups(root):
    layer = root.find("objectgroup[@name='squares']")
    root.remove(layer)
    SubElement(SubElement(root, "group", offsetx="10.5", visible="0"), "group", offsety="-20").append(layer)
    for thing in layer:
        move(thing, -10.5, 20)


def backwards(root):
    layer = root.find("objectgroup[@name='squares']")
    layer[:] = reversed(layer)


def shouting(square):
    square.set("type", "Square")
    for entry in square.iter("property"):
        entry.set("name", entry.get("name").upper().replace("_", " ").replace("RENT", "Rent "))
        if entry.get("name") in ("KIND", "GROUP"):
            entry.set("value", entry.get("value").title().replace("_", " ") + " ")


def kind_as_class(square):
    del square.attrib["type"]
    square.set("class", square.find(".//property[@name='kind']").get("value"))
    set_property(square, "kind", None)


def reserved_names(square):
    for key in "name", "type":
        set_property(square, key, square.attrib.pop(key))
    set_property(square, "width", "wide")


def in_a_custom_class(square):
    members = square.find("properties")
    square.remove(members)
    SubElement(SubElement(square, "properties"), "property", name="deed", type="class", propertytype="D").append(
        members
    )


def turned(square):
    square.set("rotation", "90")
    move(square, 88, 0)


def as_polygon(square):
    move(square, 44, 0)
    del square.attrib["width"], square.attrib["height"]
    SubElement(square, "polygon", points="0,0 44,44 0,88 -44,44")


def linked_as(prefix, slash="/"):
    def edit(root):
        for link in root.findall("tileset"):
            link.set("source", prefix + link.get("source").replace("/", slash))

    return edit


EDITS = {
    "copied away from its tilesets": lambda root: None,
    "csv": stored_as("csv"),
    "xml": stored_as("xml"),
    "base64": stored_as("base64"),
    "gzip": stored_as("base64", "gzip"),
    "embedded tilesets": embedded,
    "groups": in_hidden_offset_groups,
    "objects in any order": backwards,
    "class": each_square(lambda square: square.set("class", square.attrib.pop("type"))),
    "kind as class": each_square(kind_as_class),
    "letter case": each_square(shouting),
    "reserved names": each_square(reserved_names),
    "custom class": each_square(in_a_custom_class),
    "rotated": each_square(turned),
    "ellipses": each_square(lambda square: SubElement(square, "ellipse")),
    "polygons": each_square(as_polygon),
    "no layer ids": lambda root: [layer.attrib.pop("id", None) for layer in root],
    "empty layers": lambda root: root.extend([Element("imagelayer"), Element("group"), Element("objectgroup")]),
    "backslashes": linked_as("", "\\"),
    "saved on another computer": linked_as("../../Games/Fortune Isle/maps/"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_equivalent_map_is_the_same_island(tmp_path, edit):
    root = template()
    EDITS[edit](root)
    assert_same(load_island(saved(root, tmp_path / "Blåbær 島", "min øy.tmx")))


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        lambda text: b"\n" + text.encode(),
        lambda text: text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map').encode(),
    ],
)
def test_text_editors_do_no_harm(tmp_path, encode):
    (tmp_path / "edited.tmx").write_bytes(encode(TEMPLATE.read_text(encoding="utf-8")))
    assert_same(load_island(tmp_path / "edited.tmx"))


@pytest.mark.parametrize("typed", ["1150", " 1 150 ", "1\u00a0150", "1,150", "1150K", "1 150 k", "1150.0"])
def test_figures_are_read_as_typed(tmp_path, typed):
    root = template()
    set_property(squares(root)[1], "price", typed, type="int")
    assert load_island(saved(root, tmp_path)).board.squares[1].price == 1150


def test_objects_inherit_from_their_templates(tmp_path):
    root = template()
    site, palm = squares(root)[1], root.find(".//object[@gid]")
    for name, node in ("site", site), ("palm", palm):
        model = Element("template")
        model.append(copy.deepcopy(node))
        if node is palm:
            model[0].set("gid", "1")
            SubElement(model, "tileset", firstgid="1", source="../tiles/scenery.tsx")
        else:
            set_property(model[0], "price", 999)
        saved(model, tmp_path / "models", f"{name}.tx")
        place = {key: node.get(key) for key in ("id", "x", "y")}
        node.clear()
        node.attrib = {**place, "template": f"models/{name}.tx"}
    SubElement(SubElement(site, "properties"), "property", name="Price", value="60")
    assert_same(load_island(saved(root, tmp_path)))


@pytest.mark.parametrize(
    ("shape", "across", "down"), [({"gid": "1981"}, 0, 88), ({"width": "0", "height": "0"}, 44, 44)]
)
def test_tiles_and_points_can_be_squares(tmp_path, shape, across, down):
    root = template()
    for square in squares(root):
        square.attrib |= shape
        move(square, across, down)
    island = load_island(saved(root, tmp_path))
    assert max(map(math.dist, island.centres, ORIGINAL.centres)) < 0.01
    assert 88 <= island.square_size < 140


def test_names_stay_plain_text(tmp_path):
    root = template()
    squares(root)[1].set("name", "<b>{name}</b>\n%s \u202e../Bla\u030a\x9b")
    assert load_island(saved(root, tmp_path)).board.squares[1].name == "<b>{name}</b> %s ../Blå"


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
def test_an_images_size_is_read_from_its_header(tmp_path, suffix):
    pygame.image.save(pygame.Surface((301, 17)), tmp_path / f"image.{suffix}")
    assert image_size(tmp_path / f"image.{suffix}") == (301, 17)


@pytest.mark.parametrize("data", [b"\x89PNG", b"\xff\xd8\xff", b"P6 3 3 255 ", b'<svg width="3" height="3"/>'])
def test_a_cut_off_image_or_one_of_another_format_is_refused(tmp_path, data):
    (tmp_path / "image.png").write_bytes(data)
    with pytest.raises(FileProblem, match="cannot be read as an image"):
        image_size(tmp_path / "image.png")


def test_pytmx_is_not_imported_until_a_map_is_opened():
    script = "import sys, game.storage.islands; assert not {'pytmx', 'pygame'} & set(sys.modules)"
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


@needs_tiled
@pytest.mark.parametrize(
    ("path", "options"),
    [(DEFAULT_MAP, ()), (MAPS / "ember-atoll.tmx", ()), (MAPS / "template.tmx", ("--embed-tilesets",))],
)
def test_a_map_saved_again_by_tiled_is_the_same_island(tmp_path, path, options):
    run_tiled(tmp_path, "tiled", *options, "--export-map", "tmx", path, tmp_path / "again.tmx")
    assert_same(load_island(tmp_path / "again.tmx"), load_island(path))
