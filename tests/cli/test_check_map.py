"""check-map names every problem with its object and its fix, and the limits hold."""

import argparse
import base64
import copy
import math
import zlib
from xml.etree.ElementTree import Element, SubElement

import pygame
import pytest

from game.cli import check_map
from game.paths import MAPS
from game.storage.files import FileProblem
from game.storage.islands import load_island
from tests.maps import saved, set_property, squares, template
from tests.support.png import png_header


@pytest.fixture
def check(capsys):
    def run(path):
        parser = argparse.ArgumentParser()
        check_map.add_arguments(parser)
        return check_map.run(parser.parse_args([str(path)])), capsys.readouterr().out.splitlines()

    return run


def typed(square, key, value):
    return lambda root: set_property(squares(root)[square], key, value)


def changed(part, **attributes):
    return lambda root: root.find(part).attrib.update(attributes)


def ring_of(count):
    def edit(root):
        layer, models = root.find("objectgroup[@name='squares']"), squares(root)
        layer[:] = [copy.deepcopy(models[number if number < 20 else 1]) for number in range(count)]
        for number, square in enumerate(layer):
            x, y = 1200 + 900 * math.cos(math.tau * number / count), 620 + 550 * math.sin(math.tau * number / count)
            square.attrib |= {"x": str(x), "y": str(y), "width": "40", "height": "40"}
            set_property(square, "number", number)

    return edit


def nested(root):
    for _ in range(50):
        root = SubElement(root, "group")


def zlib_bomb(root):
    root.find("layer/data").text = base64.b64encode(zlib.compress(bytes(50_000_000), 1)).decode()


def no_sites(root):
    for kind in root.findall(".//property[@value='site']"):
        kind.set("value", "parking")


def with_image(folder, data):
    root = template()
    (folder / "sky.png").write_bytes(data)
    SubElement(SubElement(root, "imagelayer", name="sky"), "image", source="sky.png")
    return saved(root, folder)


@pytest.mark.parametrize("name", ["fortune-isle", "ember-atoll", "template"])
def test_the_shipped_maps_are_clean(check, name):
    status, (*features, line) = check(MAPS / f"{name}.tmx")
    assert status == 0
    assert [each for each in features if ": note: " in each] == []
    assert "ready to play" in line


def test_every_problem_is_listed_once(check, tmp_path):
    root = template()
    for edit in typed(1, "price", "cheap"), typed(1, "rent3", None), typed(3, "mortgage", 61), typed(2, "kind", "fort"):
        edit(root)
    root.find("tileset").set("source", "lost.tsx")
    status, lines = check(saved(root, tmp_path))
    expected = ["lost.tsx", '"First Cove" (object 2) has "cheap"', '"rent3"', '"fort"', '"mortgage"', "5 problems"]
    assert status == 1
    assert all(words in line for words, line in zip(expected, lines, strict=True))


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (typed(1, "price", "1.150"), "First Cove.*1.150.*digits only"),
        (typed(1, "price", -60), "First Cove.*from 1 to"),
        (typed(1, "tokens0", "2K"), "First Cove.*tokens0"),
        (typed(1, "PRICE", 70), "First Cove.*twice"),
        (typed(1, "colour", "reddish"), "First Cove.*#ff8800"),
        (typed(1, "name_nb", "å" * 41), "First Cove.*shorten it to 40"),
        (typed(2, "number", 20), "no square has the number 2"),
        (typed(2, "kind", "start"), "Lucky Dip.*second start"),
        (typed(0, "kind", "parking"), "no start"),
        (no_sites, "no site"),
        (ring_of(19), "19 squares"),
        (ring_of(81), "81 squares"),
        (ring_of(200), "over 160 squares"),
        (changed(".//property[@name='price']", name="pirce"), 'rename "pirce"'),
        (changed(".//object[@id='2']", x="950", y="775"), "First Cove.*on top of.*START"),
        (changed(".//object[@id='2']", x="-900"), "First Cove.*outside the map"),
        (changed(".//object[@id='2']", x="nan"), "First Cove.*nan"),
        (changed(".//object[@id='2']", template="lost.tx"), r"First Cove.*lost\.tx"),
        (changed(".//object[@gid]", gid="9999"), "object 50.*in no tileset"),
        (changed(".", infinite="1"), "untick Infinite"),
        (changed(".", orientation="isometric"), "Orthogonal"),
        (changed(".", width="100000"), "width.*1 to 500"),
        (changed("layer/data", compression="zstd"), "sea.*zstd.*Tile Layer Format"),
        (lambda root: root.extend([Element("objectgroup")] * 200), "layers, and the limit is 200"),
        (nested, "more than 40 levels"),
        (zlib_bomb, "sea.*damaged data"),
    ],
)
def test_a_problem_is_named_with_its_fix(tmp_path, edit, message):
    root = template()
    edit(root)
    with pytest.raises(FileProblem, match=message):
        load_island(saved(root, tmp_path))


ENTITIES = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(12))
BOMB = f'<!DOCTYPE map [<!ENTITY e0 "ha">{ENTITIES}]><map>&e12;</map>'


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (BOMB.encode(), "XML entities"),
        (b'<!DOCTYPE map [<!ATTLIST tile name CDATA "ha">]><map><tile/></map>', "XML entities"),
        (BOMB.encode("utf-16"), "XML entities"),
        (b"<map>" + b" " * 16_000_000, "16 MB"),
        (b"<a>" * 1_000_001, "XML tags"),
        (b'{"type": "map"}', "JSON format"),
        (b"<tileset/>", "choose a .tmx"),
        (b"<map>\xf8</map>", "UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_map_is_refused(check, tmp_path, data, message):
    (tmp_path / "bad.tmx").write_bytes(data)
    status, lines = check(tmp_path / "bad.tmx")
    assert status == 1
    assert message in lines[0]


def test_a_huge_image_is_refused_by_its_header(tmp_path):
    with pytest.raises(FileProblem, match=r"sky\.png: is 50000×50000"):
        load_island(with_image(tmp_path, png_header(50_000, 50_000)))


def test_an_image_that_is_cut_short_is_found(check, tmp_path):
    pygame.image.save(pygame.Surface((64, 64)), tmp_path / "whole.png")
    status, lines = check(with_image(tmp_path, (tmp_path / "whole.png").read_bytes()[:45]))
    assert status == 1
    assert "sky.png: cannot be read as an image" in lines[0]


def test_eighty_narrow_squares_are_playable_with_a_note(check, tmp_path):
    root = template()
    ring_of(80)(root)
    status, (note, verdict) = check(saved(root, tmp_path))
    assert status == 0
    assert "note: the squares are" in note
    assert "80 squares" in verdict
