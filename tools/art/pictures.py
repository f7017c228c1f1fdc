"""The pictures that go with the stories, each 640 by 360."""

from tools.art.buildings import casino, die, hotel, house, lifebuoy, park, pier, restaurant
from tools.art.creatures import balloon, banana, chest, coconut, fish, monkey, note, pirate_hat, shark, whale
from tools.art.nature import (
    band,
    cloud,
    fern,
    flower,
    gull,
    leaves,
    palm,
    ripples,
    starfish,
    sun,
    thundercloud,
    tree,
    volcano,
)
from tools.art.palette import (
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    GRASS,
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
    SEA,
    STORM,
    STRAW,
    TIMBER,
    VIOLET,
    WHITE,
    WOOD,
    dark,
    light,
)
from tools.art.people import Person, artist, chief, mayor, open_mouth, waist_up
from tools.art.pieces import crab, octopus, parrot, pineapple, standing, toucan, turtle
from tools.art.props import ship
from tools.art.scenery import clock_tower, parasol, sailboat, stall, torch, waterfall
from tools.art.shapes import (
    around,
    ball,
    bunting,
    confetti,
    eye,
    face,
    grin,
    pole,
    rays,
    scatter,
    shadow,
    slab,
    sparkle,
    star,
    stripes,
    sunglasses,
)
from tools.art.squares import ferry, go_to_jail
from tools.art.svg import at, box, disc, document, fade, glow, group, line, mirrored, oval, path, ring, through, tinted
from tools.art.symbols import BANKNOTE, coin, crown, token, trophy

WIDTH, HEIGHT = 640, 360
DAY = ("#35aaee", "#d2f5f8")
SUNSET = ("#7a49a3", "#f56f86", "#ffd27a")
EVENING = ("#161a4a", "#6a44a0")


def _actor(drawing: str, x: float, y: float, scale: float, turn: float = 0, flip: bool = False) -> str:
    """A playing piece or a symbol with its feet at x, y."""
    return at(x, y, standing(drawing), scale=scale, turn=turn, flip=flip)


def _landmark(drawing: str, x: float = 320, y: float = 326, scale: float = 2.45) -> str:
    return at(x - 60 * scale, y - 114 * scale, drawing, scale=scale)


def _water(y: float, colour: str, wavelength: float = 110, height: float = 12, shift: float = 0) -> str:
    return band(y - 5, HEIGHT, WIDTH, wavelength, height, light(colour, 0.7), shift) + band(
        y, HEIGHT, WIDTH, wavelength, height, colour, shift - 6
    )


def _sky(colours: tuple[str, ...] = DAY) -> str:
    puff = cloud() if colours == DAY else tinted(cloud(), colours[1], 0.65)
    return (
        box(0, 0, WIDTH, HEIGHT, fade((0, 0), (0, 220), *colours))
        + at(96, 66, puff, squash=0.8)
        + at(548, 92, puff, scale=0.8, squash=0.8)
    )


def sea(sky: tuple[str, ...] = DAY) -> str:
    return (
        _sky(sky) + box(0, 200, WIDTH, 160, fade((0, 200), (0, 300), SEA, LAGOON)) + ripples(3, 18, 206, WIDTH, 150, 40)
    )


def beach(sky: tuple[str, ...] = DAY, ground: str = SAND) -> str:
    grains = (oval(x, y, 2 + odd * 2, 1.5, dark(ground, 0.5)) for x, y, odd in scatter(1, 26, 0, 280, WIDTH, 80))
    return group(sea(sky), band(248, HEIGHT, WIDTH, 170, 9, FOAM), band(258, HEIGHT, WIDTH, 340, 12, ground), *grains)


def _palms() -> str:
    return mirrored(320, at(22, 310, palm(18, 116), scale=1.75), at(20, 322, fern()))


def _burst(colour: str) -> str:
    return box(0, 0, WIDTH, HEIGHT, colour) + rays(320, 200, 420, WHITE, 0.16) + glow(320, 190, 220, WHITE, 0.5)


def forest() -> str:
    far = (at(x, 320 + x % 40, tinted(tree(), "#8fdc9a", 0.55), scale=3.4 + x % 3 * 0.4) for x in range(20, WIDTH, 118))
    return group(
        box(0, 0, WIDTH, HEIGHT, fade((0, 0), (0, 300), "#e2f7b0", "#6fd09a")),
        *far,
        band(296, HEIGHT, WIDTH, 300, 16, PALM),
        mirrored(
            320,
            line("M60-10Q150 110 260-10", JUNGLE, 6),
            at(0, -10, leaves(), scale=1.4, turn=135),
            at(24, 376, leaves(), scale=1.6, turn=16),
            flower(70, 330, 20),
        ),
    )


def underwater() -> str:
    bubbles = (ring(x, y, 3 + odd * 7, FOAM, 2, 0.5) for x, y, odd in scatter(2, 16, 0, 0, WIDTH, 280))
    weeds = (line(f"M{x} 350q-16-24 0-48t0-{40 + x % 30}", (PALM, LIME)[x % 2], 10) for x in (30, 57, 84, 567, 600))
    return group(
        box(0, 0, WIDTH, HEIGHT, fade((0, 0), (0, HEIGHT), "#4fd8dc", DEEP)),
        rays(200, -160, 640, WHITE, 0.07, 18),
        *bubbles,
        *weeds,
        band(330, HEIGHT, WIDTH, 280, 16, SAND),
        at(490, 338, starfish()),
    )


def _shower(drawing: str, seed: int, count: int) -> str:
    return group(
        *(
            at(x, y, drawing, scale=0.3 + odd * 0.25, turn=odd * 80 - 40)
            for x, y, odd in scatter(seed, count, -10, -10, WIDTH, 260)
        )
    )


def _weather() -> dict[str, str]:
    rain = line("".join(f"M{x} {y}l-12 26" for x, y, _ in scatter(5, 60, 0, -10, 660, 320)), "#bcd8f5", 2.5, 0.55)
    grey = ("#7f9fbf", "#dbe5ee")
    return {
        "sun": group(
            beach(),
            rays(320, 126, 420, "#fff6c0", 0.2),
            at(320, 126, sun(), scale=2.5),
            sunglasses(320, 112, 54),
            grin(320, 146, 24),
            at(110, 326, parasol(), scale=3),
            _actor(crab(), 150, 340, 0.9),
            _actor(pineapple() + sunglasses(50, 56, 20), 520, 340, 1.4, 8),
        ),
        "storm": group(
            _sky(("#1e2742", "#66759a")),
            _water(214, "#3a6785", 130, 20),
            at(330, 96, thundercloud(), scale=2.9),
            eye(300, 92, 14),
            eye(346, 92, 14),
            line("M282 68L312 80M364 68L334 80", INK, 6),
            _water(270, "#2b5877", 190, 44),
            at(130, 276, sailboat(), at(0, -36, octopus(), scale=0.32), scale=2.2, turn=-18),
            at(500, 160, fish(ORANGE), scale=1.6, turn=125),
            _water(310, "#1d4262", 160, 34, -50),
            rain,
        ),
        "cloud": group(
            beach(grey),
            at(424, 84, sun(), face(0, 0, 16), scale=1.5),
            at(300, 140, cloud(), scale=3.2),
            line("M258 132q14 14 28 0M318 132q14 14 28 0", STORM, 5),
            oval(302, 162, 8, 10, STORM),
            mirrored(302, oval(248, 156, 13, 8, PINK, 0.5)),
            _palms(),
            _actor(turtle(), 470, 346, 1.1, flip=True),
        ),
        "volcano": group(
            sea(SUNSET),
            oval(320, 322, 290, 36, SAND),
            *(
                at(x, y, cloud(PAPER, "#f0c4c0"), scale=size)
                for x, y, size in ((320, 52, 1.3), (246, 36, 0.7), (398, 30, 0.8))
            ),
            at(320, 300, volcano(), scale=1.3),
            face(320, 226, 38),
            *(ball(x, y, 10, 10, ORANGE) for x, y in ((210, 96), (432, 88), (172, 150), (474, 140))),
            at(90, 326, palm(-10, 90), scale=1.1),
            at(552, 326, palm(), scale=1.0),
        ),
    }


def _animals() -> dict[str, str]:
    dizzy = group(*(star(330 + x, 196 + y * 0.3, 11, GOLD) for x, y in around(5, 84, 10)))
    return {
        "monkey": group(
            forest(),
            at(330, 190, monkey(), scale=2.2),
            *(
                at(x, y, banana(), scale=1.3, turn=turn)
                for x, y, turn in ((470, 326, -80), (500, 316, -50), (180, 330, -110))
            ),
        ),
        "parrot": group(
            forest(),
            pole("M120 300Q320 270 520 296", WOOD, 20),
            _actor(parrot(), 270, 286, 2.6),
            note(430, 120, CORAL),
            note(476, 176, VIOLET),
            note(508, 108, DEEP),
        ),
        "turtle": group(
            beach(),
            at(590, 300, palm(-20, 116), scale=1.8),
            _actor(turtle(), 390, 336, 2.4),
            *(_actor(turtle(), x, 336, size) for x, size in ((210, 0.9), (124, 0.75), (52, 0.6))),
            _actor(crab(), 360, 206, 0.7, -8),
        ),
        "crab": group(
            beach(),
            _palms(),
            shadow(326, 336, 130, 12),
            _actor(crab(), 320, 340, 2.8),
            at(284, 94, crown(), scale=0.72),
            _actor(token(), 214, 130, 0.62, -14),
            _actor(crab(), 130, 346, 0.7),
            _actor(crab(), 510, 346, 0.7),
        ),
        "whale": group(
            sea(),
            at(320, 236, whale(), scale=1.75),
            at(268, 82, sailboat(), scale=1.15, turn=-8),
            _water(312, SEA),
            at(70, 250, fish(ORANGE), scale=1.3, turn=40),
        ),
        "shark": group(
            underwater(),
            at(350, 176, shark(), scale=1.9),
            at(96, 130, fish(ORANGE), scale=1.3),
            at(70, 196, fish(GOLD)),
            at(128, 240, fish(PINK), scale=0.9),
            lifebuoy(396, 66, 34),
        ),
        "coconut": group(
            beach(),
            at(130, 320, palm(46, 104), scale=2.4),
            _actor(turtle(), 300, 340, 1.7),
            line("M330 96V126M352 84V116M374 98V126", WHITE, 4),
            at(350, 166, coconut(), scale=1.2),
            dizzy,
            at(480, 318, coconut()),
            at(536, 330, coconut(), scale=0.85, turn=60),
        ),
        "jungle": group(
            forest(),
            at(320, 340, waterfall(), scale=2.3),
            pole("M640 190Q540 176 470 196", WOOD, 13),
            _actor(toucan(), 530, 186, 1.25, flip=True),
            at(128, 200, monkey(), scale=0.95),
        ),
        "pirate": group(
            sea(SUNSET),
            pole("M470 300V20", WOOD, 12),
            path("M476 30Q530 14 600 40L580 76 604 116Q530 92 476 110Z", INK),
            line("M512 94L556 72M556 94L512 72", WHITE, 5),
            disc(534, 60, 17, WHITE),
            mirrored(534, disc(527, 60, 4.5, INK)),
            slab(-10, 296, 660, 80, WOOD),
            slab(-10, 284, 660, 22, TIMBER),
            _actor(parrot() + at(52, 19, pirate_hat(), turn=-8, scale=0.9), 260, 290, 2.5),
            at(540, 250, chest(), scale=0.62),
            lifebuoy(100, 326, 30),
        ),
    }


def _boats() -> dict[str, str]:
    breaker = "M-10 360V190C40 40 220 10 290 96C230 76 176 120 196 190C220 270 420 300 650 290V360Z"
    spray = (
        disc(x, y, size, WHITE)
        for x, y, size in (
            (150, 62, 16),
            (182, 54, 20),
            (218, 56, 22),
            (252, 70, 21),
            (282, 94, 18),
            (306, 118, 8),
            (318, 84, 6),
        )
    )
    rider = at(
        370,
        262,
        oval(0, 0, 112, 15, CORAL),
        line("M-96-3H96", PAPER, 4),
        _actor(pineapple() + sunglasses(50, 56, 20), 0, -4, 1.9),
        turn=12,
    )
    return {
        "ship": group(
            sea(),
            at(470, 56, sun(), scale=0.8),
            at(70, 62, ship(), scale=2.1),
            _water(300, LAGOON),
            at(70, 130, gull(1)),
            at(590, 160, gull(0.2)),
        ),
        "ferry": group(
            sea(SUNSET),
            disc(520, 168, 32, "#fff3c4"),
            _actor(toucan(), 250, 126, 0.8, flip=True),
            _actor(crab(), 420, 232, 0.7),
            _actor(ferry(), 310, 350, 3.2, -3),
            _water(298, SEA),
            at(110, 150, gull(1)),
        ),
        "surf": group(
            sea(),
            path(breaker, SEA),
            line("M20 230C50 120 120 84 180 88M70 270C70 200 100 150 140 130M150 290Q240 330 380 326", LAGOON, 10),
            *spray,
            rider,
            _water(332, LAGOON),
            path("M540 300Q560 250 592 244L588 300Z", STORM, swell=4),
        ),
        "pier": group(
            sea(),
            _landmark(pier(), 300, 330, 2.6),
            _actor(crab(), 330, 240, 0.6),
            at(530, 270, fish(ORANGE), scale=1.6, turn=40),
            at(90, 280, sailboat(VIOLET), scale=1.3),
            at(500, 70, gull(1)),
        ),
        "treasure": group(
            beach(),
            _palms(),
            glow(320, 190, 190, "#fff3b0", 0.9),
            at(320, 226, chest(), scale=1.7),
            sparkle(200, 120, 20),
            sparkle(446, 96, 24),
            sparkle(320, 64, 14),
            _actor(crab(), 500, 346, 0.9, 10),
            line("M110 316L150 344M150 316L110 344", RED, 9),
        ),
    }


def _places() -> dict[str, str]:
    lawn = beach(ground=GRASS)
    crane = group(
        line("M130 320V50M156 320V50M70 50H440M70 72H420L440 50M143 20L80 50M143 20L330 50", GOLD, 6),
        line("M130 320" + "l26-22-26-22" * 6 + "M156 72" + "l16-22 16 22" * 8, dark(GOLD), 3),
        slab(58, 56, 46, 40, STORM, 5),
        line("M370 72V124", INK, 3),
    )
    fruit = (_actor(pineapple(), x, 262, 0.95) for x in (250, 320, 390))
    return {
        "building": group(
            lawn,
            crane,
            shadow(370, 320, 90, 12),
            at(370, 112, at(-48, -16, house(), scale=1), scale=1.6, turn=7),
            _actor(
                turtle() + path("M58 17C58-6 92-6 92 17Z", GOLD) + line("M55 17H96", dark(GOLD), 4),
                550,
                340,
                1.3,
                flip=True,
            ),
        ),
        "casino": group(
            beach(EVENING, "#8a7796"),
            rays(320, 130, 420, GOLD, 0.1),
            tinted(_palms(), EVENING[0], 0.5),
            _landmark(casino()),
            die(110, 300, 56, -20),
            _actor(octopus(), 530, 346, 1.2),
            _actor(token(), 572, 240, 0.45),
            _actor(coin(), 490, 226, 0.45),
        ),
        "restaurant": group(
            beach(SUNSET),
            _palms(),
            _landmark(restaurant(), 290),
            _actor(octopus() + box(34, 0, 32, 14, WHITE, 3) + at(50, -6, cloud(), scale=0.5), 506, 346, 1.45),
            oval(446, 284, 32, 6, WHITE),
            at(446, 268, fish(ORANGE)),
        ),
        "park": group(
            lawn,
            _landmark(park(), 320, 322, 2.55),
            balloon(110, 150, CORAL),
            balloon(70, 176, GOLD),
            balloon(540, 170, VIOLET),
            _actor(pineapple(), 514, 344, 1.15),
            _actor(crab(), 104, 340, 1),
        ),
        "hotel": group(
            beach(),
            _palms(),
            _landmark(hotel(), 310),
            _actor(toucan(), 500, 342, 1.15, flip=True),
            line("M118 296v-10h22v10", WOOD, 5),
            slab(100, 294, 58, 44, VIOLET, 7),
            star(126, 314, 9, GOLD),
            sparkle(410, 56, 18),
        ),
        "market": group(
            beach(),
            at(70, 300, stall(LAGOON), scale=2.8),
            at(570, 300, stall(), scale=2.8),
            pole("M186 330V80M454 330V80", WOOD, 10),
            *fruit,
            slab(170, 250, 300, 86, TIMBER, 8),
            line("M174 278H466M174 302H466", dark(TIMBER), 3),
            *(ball(x, 252, 15, 13, (ORANGE, LIME, RED)[x % 3]) for x in (194, 222, 418, 446)),
            stripes(160, 56, 320, 50, 9, CORAL),
        ),
        "festival": group(
            beach(EVENING, "#b9949a"),
            *(
                at(x, y, *(line(through([(dx / 2, dy / 2), (dx, dy)]), colour, 4) for dx, dy in around(12, 46)))
                for x, y, colour in ((200, 130, GOLD), (440, 120, PINK))
            ),
            bunting((0, 10), (640, 10), 36, 14),
            mirrored(320, at(46, 330, torch(), scale=2.6)),
            _actor(crab(), 170, 336, 1.3, -12),
            _actor(octopus(), 320, 330, 1.7, 6),
            _actor(parrot(), 470, 336, 1.35, 10, True),
            confetti(2, 40, WIDTH, 260),
        ),
    }


def _townsfolk() -> dict[str, str]:
    def figure(person: Person, x: float) -> str:
        return at(x, 150, waist_up(person), open_mouth(person, 0.8), scale=1.3)

    easel = group(
        pole("M440 40L370 360M440 40L510 360", WOOD, 11),
        slab(330, 70, 220, 190, WHITE, 6),
        box(342, 82, 196, 150, GOLD),
        disc(506, 110, 18, CORAL),
        box(342, 196, 196, 36, LAGOON),
        _actor(crab(), 430, 226, 1.35, -10),
        slab(318, 254, 244, 15, TIMBER, 4),
    )
    palette = group(
        oval(0, 0, 58, 36, TIMBER),
        *(disc(x, y * 0.55, 9, colour) for (x, y), colour in zip(around(6, 38), PARTY, strict=True)),
    )
    return {
        "police": group(
            _burst("#4f9be8"),
            figure(chief(), 250),
            _actor(go_to_jail(), 86, 130, 1, -14),
            at(500, 262, monkey(), scale=1.25),
            line("M590 240h30M586 264h40M596 288h26", WHITE, 4),
        ),
        "mayor": group(
            beach(),
            at(520, 290, clock_tower(), scale=2.2),
            bunting((0, 6), (640, 6), 26, 14),
            balloon(90, 150, GOLD),
            balloon(132, 176, PINK),
            figure(mayor(), 300),
            box(0, 316, WIDTH, 22, LAGOON),
            mirrored(300, path("M300 326L246 298V352Z", dark(LAGOON), swell=10)),
            ball(300, 326, 15, 15, LAGOON),
            confetti(4, 26, WIDTH, 120),
        ),
        "painting": group(beach(), easel, figure(artist(), 170), at(270, 322, palette, turn=-12)),
    }


def _treats() -> dict[str, str]:
    notes = slab(-50, -28, 100, 56, BANKNOTE, 6) + box(-42, -21, 84, 36, light(BANKNOTE), 4) + disc(0, -3, 13, BANKNOTE)
    stacks = (
        slab(x, 334 - 15 * level, 74, 18, BANKNOTE, 8)
        for x, height in ((90, 4), (160, 7), (410, 8), (482, 5))
        for level in range(height)
    )
    cone = group(
        path("M-42 0H42L0 116Z", STRAW, swell=8),
        line("M-30 16L14 70M-4 8L26 44M30 16L-14 70M4 8L-26 44", dark(STRAW), 3),
        ball(0, -14, 54, 42, PINK),
        line("M-30 14V34M24 16V26", PINK, 14),
        ball(4, -70, 46, 38, "#a5ebc0"),
        ball(-2, -118, 38, 32, PAPER),
        ball(2, -156, 12, 12, RED),
        face(0, -14, 26),
    )
    camera = group(
        line("M0 30L-40 140M0 30V140M0 30L40 140", STORM, 8),
        *(
            disc(x, -58, 30, STORM) + at(x, -58, *(disc(dx, dy, 6, FOAM) for dx, dy in around(5, 17)))
            for x in (-32, 28)
        ),
        path("M46 0L92-28V28Z", STORM, swell=6),
        slab(-58, -32, 112, 68, INK, 10),
        disc(-36, -12, 7, RED),
    )
    return {
        "money": group(
            _burst("#ffbe3d"),
            _shower(notes, 3, 16),
            *stacks,
            _actor(octopus() + sunglasses(50, 39, 23), 320, 350, 2.3),
            _actor(coin(), 222, 226, 0.6),
            _actor(coin(), 420, 208, 0.6),
        ),
        "trophy": group(
            _burst(VIOLET),
            confetti(1, 70, WIDTH, HEIGHT),
            slab(190, 318, 260, 60, PAPER, 10),
            _actor(crab(), 320, 152, 1.4),
            _actor(trophy(), 320, 322, 2.25),
            sparkle(180, 130, 24),
            sparkle(470, 190, 18),
        ),
        "icecream": group(
            beach(),
            at(520, 60, sun(), face(0, 0, 16), scale=1.1),
            at(60, 310, palm(), scale=1.7),
            oval(318, 330, 64, 10, PINK),
            at(320, 196, cone, scale=1.08, turn=6),
            _actor(crab(), 460, 342, 1.15, -10),
            _actor(toucan(), 170, 342, 1.25),
        ),
        "film": group(
            beach(SUNSET),
            path("M230 190L560 60V350H380Z", "#fff6c0", 0.35),
            at(140, 200, camera),
            _actor(pineapple() + sunglasses(50, 56, 20), 450, 336, 2.2, 5),
            star(560, 120, 18, GOLD),
            star(340, 100, 12, GOLD),
            *(
                box(0, y, WIDTH, 22, INK) + group(*(box(x, y + 6, 16, 10, PAPER, 2) for x in range(8, WIDTH, 32)))
                for y in (0, 338)
            ),
        ),
    }


def drawings() -> dict[str, str]:
    scenes = _weather() | _animals() | _boats() | _places() | _townsfolk() | _treats()
    return {f"pictures/{name}": document(WIDTH, HEIGHT, scene) for name, scene in scenes.items()}
