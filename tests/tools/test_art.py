"""The committed art is what its sources make, and pygame can draw all of it."""

import io
import re
from xml.etree import ElementTree

import pygame
import pytest

from game.paths import ASSETS
from tools.art.catalogue import files

ROOT = ASSETS.parent
GENERATED = files()
DRAWINGS = {name: text for name, text in GENERATED.items() if name.endswith(".svg")}
DRAWN_BY_PYGAME = {"svg", "defs", "g", "path", "rect", "circle", "ellipse", "linearGradient", "radialGradient", "stop"}


def rendered(name: str, size: tuple[int, int]) -> pygame.Surface:
    return pygame.image.load_sized_svg(io.BytesIO(DRAWINGS[name].encode()), size)


def test_the_committed_files_match_their_sources() -> None:
    stale = [name for name, text in GENERATED.items() if (ROOT / name).read_text(encoding="utf-8") != text]
    assert not stale, "run python -m tools.art"


def test_no_drawing_is_left_without_a_source() -> None:
    found = {path.relative_to(ROOT).as_posix() for path in (ASSETS / "art").rglob("*.svg")}
    assert found <= set(GENERATED)


def test_rebuilding_leaves_the_maps_alone() -> None:
    assert not [name for name in GENERATED if name.endswith(".tmx")]


def test_every_drawing_keeps_to_what_pygame_draws() -> None:
    for name, text in DRAWINGS.items():
        tags = {node.tag.partition("}")[2] for node in ElementTree.fromstring(text).iter()}
        assert tags <= DRAWN_BY_PYGAME, name
        assert set(re.findall(r"url\(#(\w+)\)", text)) == set(re.findall(r' id="(\w+)"', text)), name
        assert rendered(name, (64, 64)).get_bounding_rect().width, name


@pytest.mark.parametrize(("folder", "size"), [("backdrops", (256, 120)), ("pictures", (160, 90))])
def test_backdrops_and_pictures_have_no_holes(folder: str, size: tuple[int, int]) -> None:
    names = [name for name in DRAWINGS if f"/{folder}/" in name]
    assert names
    for name in names:
        assert pygame.mask.from_surface(rendered(name, size), 240).count() == size[0] * size[1], name


@pytest.mark.parametrize("person", ["host", "anchor"])
@pytest.mark.parametrize("overlay", ["blink", "talk1", "talk2"])
def test_an_overlay_lies_wholly_on_its_face(person: str, overlay: str) -> None:
    body, patch = (
        pygame.mask.from_surface(rendered(f"assets/art/people/{name}.svg", (200, 240)))
        for name in (person, f"{person}-{overlay}")
    )
    assert 0 < patch.count() == body.overlap_area(patch, (0, 0)) < body.count() / 10
