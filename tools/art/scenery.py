"""What stands on the maps, as a Tiled collection of images. Each drawing stands on the origin."""

from tools.art import isles, wilds
from tools.art.buildings import GLASS, doorway, lifebuoy
from tools.art.nature import bush, fern, flower, palm, rock, starfish, tree, volcano
from tools.art.palette import (
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    JUNGLE,
    LAGOON,
    LIME,
    ORANGE,
    PALM,
    PAPER,
    PARTY,
    PINK,
    RED,
    SAND,
    STORM,
    STRAW,
    TIMBER,
    VIOLET,
    WHITE,
    WOOD,
    dark,
    light,
)
from tools.art.shapes import ball, pole, shadow, slab, stripes
from tools.art.svg import at, box, disc, document, glow, group, line, mirrored, oval, path, tinted
from tools.art.tilesets import MOODS, TERRAINS

DUSK = "#35265e"
BASALT = "#5d526e"
FOOT = 20
"""The room left below the origin, for shadows and ripples."""


def hut(wall: str = CORAL) -> str:
    """Round and thatched, so that it is not taken for a house that a player has built."""
    return group(
        shadow(5, 0, 29, 7),
        path("M-19-24H19V-2Q0 6-19-2Z", wall),
        path("M9-24H19V-2L9 1Z", dark(wall)),
        doorway(-10, 2, 11, 17, INK),
        box(5, -14, 7, 7, light(GOLD), 2),
        path("M-26-21L0-48 26-21Q0-12-26-21Z", STRAW, swell=3),
        path("M0-48L26-21Q18-18 9-17Z", dark(STRAW), swell=3),
        line("M-14-32Q0-27 14-32M-3-53L0-48 3-53", WOOD, 1.6),
    )


def clock_tower() -> str:
    return group(
        shadow(6, 0, 48, 8),
        box(-38, -30, 76, 32, PAPER, 2),
        box(28, -30, 10, 32, dark(SAND, 0.6), 2),
        path("M-42-29L-33-44H33L42-29Z", dark(CORAL), swell=3),
        box(-13, -74, 26, 76, WHITE, 2),
        box(7, -74, 6, 76, dark(SAND, 0.5)),
        path("M-16-73L0-95 16-73Z", CORAL, swell=4),
        disc(-1, -58, 8, GOLD),
        line("M-1-63V-58H3", INK, 1.6),
        doorway(-8, 2, 14, 21, DEEP),
        mirrored(-1, doorway(-30, -8, 9, 14, GLASS)),
    )


def stall(colour: str = VIOLET) -> str:
    fruit = (disc(x, -13, 3.4, PARTY[place % 5]) for place, x in enumerate(range(-13, 14, 6)))
    return group(
        shadow(3, 0, 24, 5),
        line("M-18 0V-30M18 0V-30", WOOD, 2.5),
        *fruit,
        slab(-20, -12, 40, 13, TIMBER, 2),
        stripes(-23, -36, 46, 9, 5, colour),
    )


def lighthouse() -> str:
    return group(
        shadow(6, 0, 26, 6),
        path("M-17 0L-10-72H10L17 0Q0 6-17 0Z", WHITE),
        path("M-15.4-16L-13.7-34H13.7L15.4-16ZM-12.2-50L-10.6-66H10.6L12.2-50Z", RED),
        path("M7 2L4-72H10L17 0Z", INK, 0.16),
        glow(0, -82, 26, GOLD, 0.7),
        box(-8, -89, 16, 16, light(GOLD), 2),
        slab(-15, -75, 30, 6, STORM, 3),
        path("M-11-89L0-100 11-89Z", RED, swell=3),
        doorway(-6, 2, 9, 13, DEEP),
    )


def sailboat(colour: str = CORAL) -> str:
    return group(
        oval(0, 0, 32, 6, FOAM, 0.5),
        line("M0-10V-62", WOOD, 2.5),
        path("M3-60Q26-40 26-16H3Z", WHITE, swell=1),
        path("M-3-50L-22-16H-3Z", colour, swell=1),
        path("M-27-11H28Q22 1 14 1H-15Q-23 0-27-11Z", WOOD, swell=2),
        line("M-27-11H28", TIMBER, 3),
    )


def jetty() -> str:
    return group(
        box(-70, -6, 150, 16, INK, 6, 0.2),
        *(oval(x, 9, 8, 3, FOAM, 0.7) + pole(f"M{x} -8V7", WOOD, 7) for x in (-24, 22, 68)),
        slab(-76, -34, 152, 32, TIMBER, 3),
        line("".join(f"M{x} -33v26" for x in range(-64, 76, 12)), dark(TIMBER), 1.4),
        *(pole(f"M{x} -32v-8", WOOD, 6) for x in (22, 68)),
        slab(-8, -36, 17, 17, WOOD, 2),
        line("M-5-33L6-24M6-33L-5-24", TIMBER, 1.6),
        lifebuoy(45, -6, 8),
    )


def parasol(colour: str = CORAL) -> str:
    canopy = group(
        line("M0 0V-36", PAPER, 2.4),
        path("M-25-28Q0-64 25-28Q18-32 10-27Q0-32-10-27Q-18-32-25-28Z", colour, swell=1),
        path("M-10-27Q-8-42 0-46Q8-42 10-27Q0-32-10-27Z", PAPER),
    )
    return shadow(4, 0, 21, 5) + at(0, 0, canopy, turn=-8)


def pool(water: str = LAGOON, edge: str = SAND, glint: str = FOAM) -> str:
    shore = "M-74-26C-80-56-30-58-4-56C30-68 80-52 74-24C70 0 30 2 4-4C-30 6-70 0-74-26Z"
    return group(
        path(shore, edge, swell=13),
        path(shore, dark(water)),
        at(0, 0, path(shore, water), scale=0.98, squash=0.92),
        line("M-48-22h18M18-16h24M40-34h14", glint, 2.6, 0.7),
    )


def waterfall() -> str:
    return group(
        pool(),
        at(-32, -46, rock(), scale=1.5),
        at(34, -48, rock(), scale=1.35),
        at(0, -50, rock(), scale=2, squash=1.15),
        at(-30, -80, bush(LIME, PINK), scale=0.7),
        at(28, -78, bush(), scale=0.7),
        path("M-13-108H7Q13-80 13-44H-17Q-17-80-13-108Z", "#7fe3e6", swell=3),
        line("M-9-100V-78M1-92V-62M-10-66V-52M8-70V-54", WHITE, 2.4),
        *(disc(x, -43 + x % 3, 6.5, WHITE) for x in range(-19, 20, 9)),
        *(oval(x, y, 7, 3.5, PALM) + flower(x, y - 2, 3.5, PINK) for x, y in ((-54, -32), (-18, -14))),
    )


def coral_head() -> str:
    """Seen through water."""
    heads = ((-14, 2, 10, PINK), (2, -2, 12, PAPER), (16, 6, 8, GOLD))
    branches = "M0 0V-17M0-4Q-8-5-8-13M0-7Q7-8 7-15"
    return tinted(
        group(*(at(x, y, line(branches, colour, 3.4), scale=size / 11) for x, y, size, colour in heads)), "#1aa5c0", 0.6
    )


def shoal() -> str:
    fish = "M-8 0Q-1-6 5-1L9-4V4L5 1Q-1 6-8 0Z"
    return group(*(at(x, y, path(fish, INK, 0.2)) for x, y in ((-18, -10), (0, -20), (2, -4), (20, -13), (18, 4))))


def torch() -> str:
    return group(
        glow(0, -52, 28, ORANGE, 0.55),
        pole("M0 0V-38", TIMBER, 4),
        path("M0-68C4-60 9-56 8-50A8 7 0 0 1-8-50Q-8-56-4-59L-2-56Z", ORANGE),
        path("M1-58Q7-48 0-46Q-6-48 1-58Z", light(GOLD)),
        path("M-7-45H7L3-33H-3Z", STRAW, swell=1.5),
        line("M-6-41H6M-4-37H4", WOOD, 1.2),
    )


def islet(mood: str) -> str:
    """Too small to be painted smoothly with tiles."""
    colours = dict(zip(TERRAINS, MOODS[mood][1:], strict=True))
    shore = "M-52-34C-52-66-10-72 14-66C48-64 60-44 50-26C40-4 4-2-18-6C-40-8-52-18-52-34Z"
    rings = (("wash", 52), ("surf", 28), ("wet sand", 15), ("sand", 0))
    return at(0, -6, *(path(shore, colours[terrain], swell=width) for terrain, width in rings))


def _grounded(drawing: str, reach: float) -> str:
    return shadow(reach * 0.25, 0, reach, reach * 0.26) + drawing


def _sprites() -> dict[str, tuple[int, int, str]]:
    """Width, height and drawing. Maps know these by their order, so add new ones at the end."""
    small_palm = _grounded(at(-4, 0, palm(14, 84), scale=0.62), 20)
    tall_palm = _grounded(at(4, 0, palm(-16, 112), scale=0.62), 20)
    bubbles = (ball(x, y, size, size, GOLD) for x, y, size in ((-44, -36, 7), (-6, -24, 5), (22, -42, 8), (52, -24, 4)))
    lava = pool(ORANGE, "#7a3038", light(GOLD)) + group(*bubbles)
    fire_mountain = glow(0, -150, 70, ORANGE, 0.6) + volcano(BASALT, "#33645c")
    return {
        "palm": (88, 104, small_palm),
        "tall-palm": (88, 120, tall_palm),
        "tree": (80, 88, _grounded(tree(), 26)),
        "flame-tree": (80, 88, _grounded(tree(LIME, CORAL), 26)),
        "dark-tree": (80, 88, _grounded(tree("#23865a"), 26)),
        "bush": (72, 60, _grounded(bush(LIME, PINK), 28)),
        "fern": (80, 56, at(0, 0, fern(), scale=0.7)),
        "flowers": (40, 40, flower(-9, -3, 5, PAPER) + flower(3, -10, 4.5, GOLD) + flower(9, 0, 5, PINK)),
        "rock": (72, 52, _grounded(rock(), 26)),
        "sea-rock": (72, 52, oval(0, 0, 33, 9, FOAM, 0.75) + rock("#7c7f96")),
        "volcano": (312, 208, at(0, -4, volcano())),
        "waterfall": (172, 140, waterfall()),
        "red-hut": (72, 76, hut()),
        "blue-hut": (72, 76, hut(LAGOON)),
        "pink-hut": (72, 76, hut(PINK)),
        "clock-tower": (112, 120, clock_tower()),
        "stall": (56, 60, stall()),
        "town-square": (240, 120, oval(0, -40, 118, 54, dark(SAND, 0.5)) + oval(0, -38, 114, 50, SAND)),
        "lighthouse": (68, 132, lighthouse()),
        "sailboat": (68, 88, sailboat()),
        "jetty": (164, 68, jetty()),
        "parasol": (64, 72, parasol()),
        "starfish": (24, 32, at(0, 0, starfish(), scale=0.45, turn=14)),
        "coral": (56, 44, coral_head()),
        "shoal": (64, 48, shoal()),
        "dusk-volcano": (312, 248, at(0, -4, fire_mountain)),
        "dusk-palm": (88, 104, tinted(small_palm, DUSK, 0.36)),
        "dusk-tree": (80, 88, tinted(_grounded(tree(PALM, ORANGE), 26), DUSK, 0.3)),
        "dusk-hut": (72, 76, tinted(hut(), DUSK, 0.22)),
        "basalt": (72, 52, _grounded(rock(BASALT), 26)),
        "lava-pool": (220, 120, glow(0, -34, 110, ORANGE, 0.7, 0.55) + lava),
        "torch": (56, 100, torch()),
        "islet": (168, 124, islet("tropic")),
        "dusk-islet": (168, 124, islet("ember")),
        "tuft": (24, 32, line("M-4 0L-7-5M0 0V-8M4 0L7-5", JUNGLE, 2, 0.25)),
        **wilds.sprites(),
        **isles.sprites(),
    }


def files() -> dict[str, str]:
    sprites = _sprites()
    tiles = "".join(
        f' <tile id="{place}"><image width="{width}" height="{height}" source="scenery/{name}.svg"/></tile>\n'
        for place, (name, (width, height, _)) in enumerate(sprites.items())
    )
    widest, tallest = max(each[0] for each in sprites.values()), max(each[1] for each in sprites.values())
    tileset = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="scenery" tilewidth="{widest}" tileheight="{tallest}"'
        f' tilecount="{len(sprites)}" columns="0">\n <grid orientation="orthogonal" width="1" height="1"/>\n'
        f"{tiles}</tileset>\n"
    )
    images = {
        f"scenery/{name}.svg": document(width, height, at(width / 2, height - FOOT, drawing))
        for name, (width, height, drawing) in sprites.items()
    }
    return {"scenery.tsx": tileset, **images}
