"""Our scenery beside that of Tiled's own tmxrasterizer, pixel by pixel."""

import random
import shutil
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pygame
import pytest

from game.paths import MAPS
from game.present.island.tiles.terrain import Terrain
from game.storage.islands import load_island
from tests.maps import RELEASED, TEMPLATE, needs_tiled, run_tiled, saved, template

pytestmark = [pytest.mark.e2e, needs_tiled]

COLUMNS, ROWS = 78, 40
SHEET = '<image source="sheet.png" width="140" height="71"/>'
TILESETS = f"""
<tileset firstgid="1" name="plain" tilewidth="32" tileheight="32" margin="3" spacing="2">{SHEET}</tileset>
<tileset firstgid="101" name="keyed" tilewidth="32" tileheight="32">{SHEET.replace("/>", ' trans="ff00ff"/>')}</tileset>
<tileset firstgid="201" name="tall" tilewidth="40" tileheight="64"><tileoffset x="5" y="-7"/>{SHEET}</tileset>
<tileset firstgid="301" name="loose" tilewidth="48" tileheight="20" columns="0" objectalignment="center">
 <tile id="0"><image source="loose.png" width="48" height="20"/></tile>
 <tile id="7"><image source="sheet.png" width="140" height="71"/></tile>
</tileset>"""
PICTURE = '<image source="sheet.png"/>'


def layer(tiles, attributes="", flips=1):
    """Tiles scattered at random, clear of the map's edges."""
    chance = random.Random(str(tiles) + attributes)
    cells = [
        chance.choice(tiles) | chance.randrange(flips) << 29
        if 3 < x < 20 and 3 < y < 14 and chance.random() < 0.6
        else 0
        for y in range(ROWS)
        for x in range(COLUMNS)
    ]
    data = f'<data encoding="csv">{",".join(map(str, cells))}</data>'
    return f'<layer width="{COLUMNS}" height="{ROWS}" {attributes}>{data}</layer>'


def things(attributes, *each):
    objects = (f'<object x="{300 + 9 * n}" y="{300 - 7 * n}" {own}/>' for n, own in enumerate(each))
    return f"<objectgroup {attributes}>{''.join(objects)}</objectgroup>"


SHIFTED = layer([3, 4], 'offsety="5"')
FADED = layer([2, 3], 'opacity="0.5"')
EXACT = {
    "margin and spacing": layer(range(1, 9)),
    "flips and turns": layer(range(1, 9), flips=8),
    "transparent colour": layer([1]) + layer(range(101, 109)),
    "tall tiles with an offset": layer([201, 202, 203], flips=8),
    "collection": layer([301, 308], flips=8),
    "groups": f'<group offsetx="9"><group offsetx="4">{SHIFTED}</group></group><group visible="0">{layer([2])}</group>',
    "layer order": f'{layer([1])}<imagelayer offsetx="200" offsety="210">{PICTURE}</imagelayer>{layer([2])}',
    "repeated image": f'<imagelayer offsetx="30" offsety="64" repeatx="1">{PICTURE}</imagelayer>',
    "objects": things("", 'gid="1"', 'gid="201"', 'gid="301"', f'gid="{2 | 1 << 31}"', 'gid="3" visible="0"'),
    "objects by index": things('draworder="index"', 'gid="1"', 'gid="2"', 'gid="3"'),
    "turned objects": things("", 'gid="201" rotation="90"', 'gid="301" rotation="180"', 'gid="1" rotation="-90"'),
}
BLENDED = {
    "opacity": f'{layer([1])}<group opacity="0.8">{FADED}</group>',
    "tint": layer([1, 2], 'tintcolor="#ff8040"'),
}


def scene(folder, layers, order="right-down"):
    chance = random.Random(1)
    for name, size in ("sheet.png", (140, 71)), ("loose.png", (48, 20)):
        image = pygame.image.frombytes(chance.randbytes(size[0] * size[1] * 3), size, "RGB")
        image.fill("#ff00ff", (5, 5, 20, 9))
        pygame.image.save(image, folder / name)
    root = template()
    root.set("renderorder", order)
    root[:] = [*fromstring(f"<parts>{TILESETS}{layer([0])}{layers}</parts>"), root[-1]]
    return saved(root, folder)


def differences(path, folder):
    """The largest difference of a channel, and the share of pixels that differ by more than 16 of 255."""
    run_tiled(folder, "tmxrasterizer", "--no-smoothing", "--hide-layer", "squares", path, folder / "tiled.png")
    island = load_island(path)
    size = island.scenery.grid[0] * 32, island.scenery.grid[1] * 32
    ours, theirs = pygame.Surface(size, depth=32), pygame.Surface(size, depth=32)
    Terrain(island, size, 1, (0, 0)).draw(ours, 0)
    theirs.fill(island.scenery.background)
    theirs.blit(pygame.image.load(folder / "tiled.png"))
    gap = ours.copy()
    gap.blit(theirs, special_flags=pygame.BLEND_RGB_MAX)
    ours.blit(theirs, special_flags=pygame.BLEND_RGB_MIN)
    gap.blit(ours, special_flags=pygame.BLEND_RGB_SUB)
    channels = pygame.image.tobytes(gap, "RGB")
    close = pygame.mask.from_threshold(gap, "black", (17, 17, 17, 255)).count()
    return next(value for value in range(255, -1, -1) if value in channels), 1 - close / (size[0] * size[1])


@pytest.mark.parametrize("case", EXACT)
def test_png_tiles_are_drawn_exactly_as_tiled_draws_them(tmp_path, case):
    assert differences(scene(tmp_path, EXACT[case]), tmp_path) == (0, 0)


def test_large_tiles_overlap_in_the_render_order(tmp_path):
    assert differences(scene(tmp_path, layer([201, 202]), "left-up"), tmp_path) == (0, 0)


@pytest.mark.parametrize("case", BLENDED)
def test_blended_layers_differ_only_by_rounding(tmp_path, case):
    largest, share = differences(scene(tmp_path, BLENDED[case]), tmp_path)
    print(f"{case}: largest difference {largest}")
    assert largest <= 3
    assert share == 0


@pytest.fixture
def tiled_with_svg(tmp_path):
    green = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0H8V8H0Z" fill="#0f0"/></svg>'
    (tmp_path / "green.svg").write_text(green)
    (tmp_path / "probe.tmx").write_text(
        '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">'
        '<imagelayer><image source="green.svg"/></imagelayer></map>'
    )
    run_tiled(tmp_path, "tmxrasterizer", tmp_path / "probe.tmx", tmp_path / "probe.png")
    if pygame.image.load(tmp_path / "probe.png").get_at((4, 4)) != (0, 255, 0, 255):
        pytest.skip("this Tiled lacks Qt's SVG plugin (on Debian: libqt5svg5)")


@pytest.mark.usefixtures("tiled_with_svg")
@pytest.mark.parametrize("path", [RELEASED / "fortune-isle.tmx", RELEASED / "ember-atoll.tmx", TEMPLATE], ids=str)
def test_svg_islands_differ_only_along_edges(tmp_path, path):
    shutil.copytree(MAPS / "tiles", tmp_path / "tiles")
    painted = shutil.copy(path, tmp_path)
    _, share = differences(Path(painted), tmp_path)
    print(f"{path.stem}: {share:.3%} of pixels differ by more than 16")
    assert share < 0.01
