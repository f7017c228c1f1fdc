"""A harbour town at dusk: timbered houses and turrets, lanterns, a wrecked galleon and a skull of rock."""

from tools.art.fittings import DOOR, door, star_sign
from tools.art.palette import FOAM, GOLD, INK, ORANGE, PAPER, TIMBER, WHITE, WOOD
from tools.art.solids import BULB, OWNER, block, cast, cone, drum, gable, pane, panes, peak, pennant, tone, upright
from tools.art.svg import at, box, disc, glow, group, line, oval, path
from tools.art.wilds import crown

PLASTER = "#fbeed6"
OAK = "#4f3430"
STONE = "#b9b4c8"
BONE = "#d9d3dc"
HOLLOW = "#241c3c"
FLAME = "#ffd35a"
IVIES = ("#1c4a50", "#27665f", "#3c8a70", "#6fb388")
WISTERIAS = ("#54408c", "#7459b0", "#9a7fd0", "#c6b0ea")


def _candlelit(x: float, y: float, width: float = 6, height: float = 8) -> str:
    """A window that shines even before the lamps are lit."""
    return box(x - width / 2 - 1, y - height - 1, width + 2, height + 2, ORANGE, 2) + box(
        x - width / 2, y - height, width, height, BULB, 1.5
    )


def _lantern(x: float, y: float) -> str:
    glass = path("M-4.5-6H4.5L3 5H-3Z", FLAME, swell=1) + oval(0, 0, 2, 3.4, BULB)
    return at(x, y, glow(0, 0, 22, "#ffb347", 0.7), glass, path("M-6-6L0-11L6-6Z", HOLLOW, swell=1))


def lantern_post() -> str:
    return glow(6, 0, 38, "#ffc35a", 0.55, 0.42) + line("M-4 0V-46q6-7 13-1", HOLLOW, 2.8) + _lantern(9, -35)


def _framing(width: float, height: float) -> str:
    half = width / 2
    frame = f"M{-half} 0h{width}v{-height}h{-width}ZM0 0v{-height}"
    braces = f"M{-half} 0l5 {-height}M{half} 0l-5 {-height}"
    return line(frame + braces, OAK, 1.6)


def town_house(floors: int, wall: str, roof: str) -> str:
    """Under dull slate, so that it is not taken for a house that a player has built."""
    parts = [glow(0, 6, 36, "#ffc35a", 0.35, 0.4), cast(30, 26, 20 * floors)]
    for floor in range(floors):
        width = 28 + 3 * floor
        front = _framing(width, 16) + _candlelit(-6.5, -4) + _candlelit(6.5, -4)
        parts.append(block(0, 0, 16 * floor, (width, 26, 16), wall, front, _candlelit(0, -4)))
    top = 16 * floors
    return group(
        *parts,
        peak(0, 0, top - 1, (34 + 3 * floors, 32, 23), wall, roof, _candlelit(0, -4, 5, 6)),
        block(9, 4, top + 9, (5, 6, 14), "#8a6a6a"),
    )


def bell_tower() -> str:
    dial = disc(0, -72, 9, OAK) + disc(0, -72, 7.5, BULB) + line("M0-77V-72H4", INK, 1.3)
    front = dial + door(0, 12, 19) + _candlelit(0, -38, 6, 13)
    return group(
        cast(28, 26, 90),
        block(0, 0, 0, (28, 26, 88), STONE, front, _candlelit(0, -60, 6, 13)),
        block(0, 0, 88, (33, 31, 4), tone(STONE, -0.2)),
        cone(0, 0, 93, 21, 42, "#4f7f86"),
        line("M0-134v-10M-5-141H6", GOLD, 1.6),
    )


def barrel(x: float, y: float) -> str:
    return at(
        x,
        y,
        path("M-8 0Q-12-10-8-20H8Q12-10 8 0Q0 4-8 0Z", "#b9783f"),
        path("M3 2Q6-10 3-20H8Q12-10 8 0Z", WOOD),
        line("M-9.5-5Q0-1 9.5-5M-9.5-14Q0-10 9.5-14", OAK, 1.5),
        oval(0, -20, 8, 3.2, TIMBER),
    )


def contraband() -> str:
    brace = line("M-8-2L8-15M-8-15L8-2M-8-2V-15H8V-2Z", WOOD, 1.5)
    return group(
        oval(5, 1, 32, 8, INK, 0.22), block(10, 4, 0, (20, 18, 17), TIMBER, brace), barrel(-17, 0), barrel(-3, 7)
    )


def crooked_tree(leaves: tuple[str, ...]) -> str:
    return group(
        oval(10, 0, 28, 7, INK, 0.22),
        line("M0 0Q-9-14 0-26T-8-48M0-26Q12-30 17-42", OAK, 6),
        at(17, -43, crown(3, 38, leaves)),
        at(-9, -54, crown(7, 54, leaves)),
    )


def _broken_wall() -> str:
    joints = "M-38-10h22M-38-20h18M14-10h24M16-20h14M-28 0v-10M26 0v-10M-30-20v-9"
    return group(
        path("M-40 0V-30H-26V-40H-16Q0-58 16-40V-28H30V-18H40V0H11V-28Q0-44-11-28V0Z", STONE, swell=2),
        line(joints, tone(STONE, -0.3), 1.2),
        at(-30, -32, crown(2, 28, IVIES)),
    )


def yard(seed: int) -> str:
    """A forgotten corner of the town."""
    side = 1 if seed % 2 else -1
    return group(
        at(16 * side, -10, _broken_wall()) if seed < 3 else at(26 * side, -6, contraband(), scale=1.15),
        at(-38 * side, -2, crooked_tree(WISTERIAS if seed in (2, 3) else IVIES)),
        barrel(30 * side, 18) if seed < 3 else at(34 * side, 14, crown(seed, 32, IVIES)),
        at(52 * side, 10, lantern_post(), flip=side > 0),
    )


def cannon() -> str:
    return group(
        oval(4, 0, 24, 5, INK, 0.22),
        path("M-16-17L24-25L25-17L-13-5Q-22-9-16-17Z", "#38364f", swell=2),
        line("M-12-16L21-23", "#7f7fa0", 1.6),
        disc(-5, -7, 8, WOOD),
        disc(-5, -7, 3, TIMBER),
    )


def _jolly_roger(x: float, y: float, size: float, colour: str, hollow: str) -> str:
    bones = line("M-13 6L13 17M13 6L-13 17", colour, 3.4)
    skull = oval(0, -4, 10, 9, colour) + box(-5.5, 1, 11, 8, colour, 2)
    return at(x, y, bones, skull, disc(-4, -3, 2.8, hollow), disc(4, -3, 2.8, hollow), scale=size)


def galleon() -> str:
    """Aground, and listing."""
    hull = "M-118-92H-72L-66-64H-40L-36-48Q30-38 72-52L78-66H112Q112-16 76 14H-88Q-114-30-118-92Z"
    mainsail = "M-44-166H48Q60-122 46-80L34-92L24-78L8-88L-8-76L-22-90L-42-80Q-30-122-44-166Z"
    foresail = "M58-140H104Q112-114 104-90L92-98L82-86L72-98L60-90Q68-114 58-140Z"
    ship = group(
        line("M2-204L-112-94M2-204L82-160L150-88", "#c9b9a8", 1.2),
        line("M2-44V-208M82-56V-162M-84-90V-132l7-8M108-62L152-88", OAK, 6),
        path(mainsail, "#38304f", swell=2),
        path(foresail, "#e6d8c4", swell=2),
        line("M-50-166H54M54-140H108", WOOD, 5),
        _jolly_roger(6, -130, 1.7, PAPER, "#38304f"),
        box(-11, -188, 26, 11, WOOD, 3),
        path("M4-208q16-4 34 4q-18 2-34 9Z", "#b8384a", swell=1),
        path(hull, "#8a5236", swell=3),
        path("M-106-24Q0 2 102-22Q92 0 76 14H-88Z", "#5c3630", swell=3),
        line("M-112-50Q0-14 108-42M-109-36Q0-4 105-32", "#5c3630", 1.4),
        line("M-119-92H-72L-66-64H-40L-36-48Q30-38 72-52L78-66H113", "#e0a648", 4.5),
        *(_candlelit(x, -66, 8, 14) for x in (-104, -88)),
        *(_candlelit(x, y, 9, 8) for x, y in ((-54, -28), (-26, -23), (2, -21), (80, -30))),
        path("M26-6L32-28L42-20L52-32L58-12L50 6H32Z", HOLLOW),
        _lantern(-124, -104),
        _lantern(146, -72),
    )
    rocks = (-92, 12, 1.2), (-48, 20, 0.8), (84, 10, 1.1), (40, 20, 0.9), (-6, 22, 0.7)
    boulder = path("M-28 0L-20-20L0-27L20-18L28 0Z", "#4c4868", swell=4) + path("M-26 0L-20-20L0-27L2 0Z", "#726d92")
    return group(
        oval(0, 8, 142, 24, FOAM, 0.45),
        at(0, -4, ship, turn=-7),
        *(at(x, y, boulder, scale=size) for x, y, size in rocks),
    )


def skull_rock() -> str:
    shade = "#9a92b2"

    def socket(x: float, flip: bool) -> str:
        hollow = path("M-20-12Q-4-22 17-6Q20 16-2 18Q-24 14-20-12Z", HOLLOW)
        return at(x, -100, hollow, glow(0, 4, 17, ORANGE, 0.9), disc(0, 4, 4.5, BULB), flip=flip)

    return group(
        oval(0, 0, 104, 18, FOAM, 0.55),
        path("M-94 0L-84-48L-66-70H66L86-40L96 0Q0 20-94 0Z", "#57527a", swell=4),
        path("M-46 2L-50-52Q-78-62-74-108Q-70-166 0-170Q70-166 74-108Q78-62 50-52L46 2Z", shade, swell=4),
        path("M-46 2L-50-52Q-78-62-74-108Q-70-166 0-170Q54-166 56-112Q60-68 36-56L34 2Z", BONE, swell=3),
        socket(-33, False),
        socket(27, True),
        path("M-3-82L-13-58L-3-62L7-58Z", HOLLOW, swell=3),
        path("M-36 6V-38Q-3-48 32-38V6Z", HOLLOW),
        glow(-2, -4, 30, ORANGE, 0.8, 0.6),
        *(box(x, -44, 12, 18 + x % 4 * 2, BONE, 4) for x in (-35, -21, -7, 7, 20)),
        line("M10-168L2-150L14-142L8-128", shade, 2.6),
        at(-42, -156, crown(4, 46, IVIES)),
        at(76, -44, crown(5, 38, IVIES)),
    )


def rowing_boat() -> str:
    return group(
        glow(20, 6, 26, "#ffc35a", 0.5, 0.35),
        oval(0, 1, 30, 5, FOAM, 0.4),
        barrel(-8, -2),
        path("M-27-11Q0-5 28-13Q22 2 12 2H-18Z", WOOD, swell=2),
        line("M-27-11Q0-5 28-13M20-12V-34", TIMBER, 2.2),
        _lantern(20, -30),
    )


def sunset_glints() -> str:
    """The last of the sun on the water."""
    streaks = (-46, -34, 60), (26, -34, 26), (-72, -22, 34), (-26, -22, 92), (-50, -10, 70), (32, -10, 40), (-16, 2, 44)
    return group(*(box(x, y, length, 4, GOLD if length > 50 else "#ff9a76", 2, 0.6) for x, y, length in streaks))


def _jettied(x: float, width: float, floors: int, count: int, height: float = 22) -> str:
    """Each floor juts out over the one below."""
    parts = []
    for floor in range(floors):
        wide, deep = width + 4 * floor, 28 + 3 * floor
        front = _framing(wide, height) + panes(count, wide / count * 0.86, -5, 7, height * 0.5, OWNER)
        side = _framing(deep, height) + pane(0, -5, 8, height * 0.5)
        parts.append(block(x, 0, height * floor, (wide, deep, height), PLASTER, front, side))
    return group(*parts)


def timbered_house() -> str:
    return group(
        cast(34, 30, 44),
        _jettied(0, 29, 2, 2, 14),
        gable(0, 0, 27, (43, 38, 23), PLASTER, ribs=7),
        block(-10, 1, 44, (6, 6, 13), "#a8645a"),
    )


def tavern() -> str:
    attic = line("M0 0V-30M-12-12H12", OAK, 1.6) + pane(0, -3, 8, 12, OWNER, True)
    return group(
        cast(106, 42, 80),
        _jettied(-22, 60, 2, 4),
        gable(-22, 0, 43, (76, 42, 36), PLASTER, ribs=10),
        block(-42, 2, 70, (9, 9, 22), "#a8645a"),
        at(-5, 6, _jettied(26, 40, 3, 2, 25), peak(26, 0, 74, (60, 42, 40), PLASTER, front=attic)),
        pennant(22, -12, 112, 18),
        barrel(-52, 10),
        line("M-64-42h-12", OAK, 2),
        _lantern(-74, -31),
        star_sign(3, -26, -22, 47),
    )


def _turret(x: float, y: float, radius: float, height: float) -> str:
    courses = "".join(f"M{-radius * 0.8 + n % 2 * 7} {-8 - 11 * n}h6" for n in range(int(height / 12)))
    windows = (pane(-1, -z, radius * 0.42, 11, "", True) for z in range(6, int(height) - 12, 26))
    return group(
        drum(x, y, 0, radius, height, "#e2deea"),
        upright(x, y, 0, line(courses, STONE, 1.6), *windows),
        cone(x, y, height, radius * 1.38, radius * 2.1),
    )


def turret_house() -> str:
    return group(
        cast(40, 28, 36),
        block(8, 2, 0, (28, 24, 18), "#e2deea", pane(4, -4, 8, 9), pane(0, -4, 8, 9)),
        gable(8, 2, 17, (34, 31, 16), "#e2deea", ribs=5),
        _turret(-10, -6, 13, 30),
    )


def fort() -> str:
    gate = pane(0, 0, 20, 26, OWNER, True) + line("M-5 0V-24M5 0V-24M-10-9H10M-10-17H10", DOOR, 1.4)
    banners = (path(f"M{x - 5}-36h10v22l-5-5-5 5Z", OWNER) for x in (-22, 22))
    return group(
        cast(106, 44, 74),
        _turret(0, 12, 22, 78),
        pennant(0, 12, 120, 14),
        block(0, -8, 0, (84, 26, 40), "#e2deea", gate + group(*banners), top=OWNER),
        *(block(x, -19, 40, (9, 4, 7), WHITE) for x in range(-28, 29, 14)),
        _turret(-46, -14, 16, 56),
        _turret(48, -14, 16, 56),
        star_sign(4, 2, -22, 44),
    )


STYLES = {"timbered": (timbered_house, tavern), "turret": (turret_house, fort)}
WILDS = {"yard": (yard, ("#6f9488", "#55527a", "#d0cce0"))}


def sprites() -> dict[str, tuple[int, int, str]]:
    return {
        "galleon": (320, 252, at(-6, -14, galleon())),
        "skull-rock": (212, 200, skull_rock()),
        "low-timbered-house": (80, 88, town_house(2, "#e6d2bc", "#6a5f8c")),
        "tall-timbered-house": (84, 104, town_house(3, "#d9bcc0", "#4f6484")),
        "timbered-cottage": (76, 72, town_house(1, "#c9cfd9", "#8a5a6a")),
        "bell-tower": (92, 168, bell_tower()),
        "lantern-post": (92, 80, lantern_post()),
        "contraband": (76, 52, contraband()),
        "ivy-tree": (84, 96, crooked_tree(IVIES)),
        "wisteria": (84, 96, crooked_tree(WISTERIAS)),
        "cannon": (60, 52, cannon()),
        "rowing-boat": (96, 76, rowing_boat()),
        "sunset-glints": (152, 60, sunset_glints()),
    }
