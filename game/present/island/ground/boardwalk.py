"""The boardwalk as SVG in screen units: its deck on posts, the face of each square, and walkways."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Final

from pygame import Vector2

from game.present.island.art import Drawing, Part, Shape, part_svg
from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import bounds_of, listed, spaced
from game.present.island.geometry.track import FORESHORTENED, Plate
from game.present.island.ground.patterns import pattern
from game.present.palette import PIECE_COLOURS, SquareStyles
from game.storage.records import Piece
from game.ui.theme import FOAM, GOLD, INK, PAPER, WHITE, WOOD, ink_on, mix

_TIMBER: Final = "#D9A566"
_KERB: Final = 0.085
"""How much of the deck shows beside a square, as a share of its depth."""
_BAND: Final = 0.27
_WIDE_BAND: Final = 0.42
"""Until it is sold, a site's group is the thing to know."""
_PATTERN: Final = 0.05, 0.3
"""Between these shares of a square's depth lies its owner's pattern."""
_FACES: Final = {"start": GOLD, "jail": "#D5DAE3", "go_to_jail": "#D5DAE3", "parking": FOAM}


def timber_of(layout: IslandLayout) -> str:
    return layout.island.character.deck or _TIMBER


def draw_deck(layout: IslandLayout) -> str:
    """The part that never changes."""
    track, size = layout.track, layout.size
    top = timber_of(layout)
    wood = WOOD if top == _TIMBER else mix(top, INK, 0.36)
    rims = [_rim([track.plates[square] for square in stretch]) for stretch in track.stretches()]

    def band(colour: str, down: float, across: float = 0, opacity: float = 1) -> str:
        course = "".join(f"M{listed(spot + Vector2(across, down) * size for spot in rim)}Z" for rim in rims)
        return f'<path d="{course}" fill="{colour}" opacity="{opacity}"/>'

    posts = []
    for plate in track.plates:
        for side in (-1.1, 1.1):
            head = plate.centre + plate.inland * side
            for x, y in head, head + (plate.shore_edge[0] - plate.shore_edge[1]):
                posts.append(f"M{x:.1f} {y:.1f}v{21 * size:.1f}")
    legs = (
        f'<path d="{"".join(posts)}" stroke="{mix(wood, INK, 0.45)}" stroke-width="{7 * size}" stroke-linecap="round"/>'
    )
    sides = [band(mix(wood, INK, 0.2), 11), band(wood, 8), band(wood, 4)]
    quay = walkway([track.centres[layout.harbour], layout.gangway], 24 * size, top, posts=True)
    return "".join([quay.body, band(INK, 23, 9, 0.2), legs, *sides, band(top, 0)])


def _rim(plates: Sequence[Plate]) -> list[Vector2]:
    """The outline of the deck under a stretch of squares."""
    first, last = plates[0], plates[-1]
    shore, land = ([spot for plate in plates for spot in plate.section(side, -_KERB)] for side in (-1, 1))
    if len(plates) > 1 and first is last:
        return [*shore[:-2], *reversed(land[:-2])]
    behind = (first.shore_edge[0] - first.shore_edge[1]) * 2 * _KERB
    ahead = (last.shore_edge[2] - last.shore_edge[1]) * 2 * _KERB
    front = shore[-1], last.section(1, 0.5)[2], land[-1]
    back = land[0], first.section(1, 0.5)[0], shore[0]
    return [*shore, *(spot + ahead for spot in front), *reversed(land), *(spot + behind for spot in back)]


def face(layout: IslandLayout, styles: SquareStyles, square: int, piece: Piece | None, faded: bool = False) -> Shape:
    """A square's top. It takes its owner's colour and pattern, and a site keeps its group's band and emblem."""
    plate = layout.track.plates[square]
    width = layout.track.width
    kind = layout.island.board.squares[square].kind
    owner = PIECE_COLOURS[piece] if piece else None
    colour = owner or _FACES.get(kind, PAPER)
    if owner and faded:
        colour = mix(owner, "#B9B0A2", 0.6)
    shape = f'points="{listed(plate.outline)}" stroke-linejoin="round"'
    parts = [
        f'<polygon {shape} fill="{mix(colour, INK, 0.35)}" transform="translate(0 3)"/>',
        f'<polygon {shape} fill="{colour}" stroke="{mix(colour, WHITE, 0.45)}" stroke-width="2"/>',
    ]
    spot = plate.centre
    towards = _side_of_emblem(layout, square)
    if piece:
        parts.append(pattern(piece, partial(_along_edge, plate, -towards), 4))
    if kind == "site":
        group = styles.colours[square]
        near = plate.section(towards, 0)
        inner = plate.section(towards, _BAND if owner else _WIDE_BAND)
        spot = spot + plate.inland * towards * 0.22
        radius = width * 0.2
        rim = f'fill="{group}" stroke="{WHITE if ink_on(group) == WHITE else mix(group, INK, 0.45)}" stroke-width="1.6"'
        disc = f'<circle cx="{spot.x:.1f}" cy="{spot.y:.1f}" r="{radius:.1f}"'
        parts += [
            f"{disc} {rim}/>",
            f'<polygon points="{listed([*near, *inner[::-1]])}" {rim}/>',
            f'{disc} fill="{group}"/>',
        ]
        parts.append(_icon(styles.icons[square], spot, width * 0.28).replace("#ffffff", ink_on(group)))
    elif kind == "start":
        parts.append(start_arrow(plate, width))
    else:
        if owner:
            parts.append(f'<circle cx="{spot.x:.1f}" cy="{spot.y - 5:.1f}" r="{width * 0.27:.1f}" fill="{PAPER}"/>')
        lift, size = (5, 0.46) if square in layout.signs else (1, 0.62)
        parts.append(_icon(styles.icons[square], spot - (0, lift), width * size))
    return Shape.of("".join(parts), bounds_of(plate.outline, 10))


def _side_of_emblem(layout: IslandLayout, square: int) -> int:
    """A site's is the side of its lot. Any other square's is the upper one."""
    plate = layout.track.plates[square]
    is_site = layout.island.board.squares[square].kind == "site"
    way = layout.lots[square].centre - plate.centre if is_site else Vector2(0, -1)
    return 1 if way.dot(plate.inland) > 0 else -1


def _along_edge(plate: Plate, side: int, along: float, across: float) -> Vector2:
    """A point of the strip that the owner's pattern lies in. It bends with the square."""
    outer, inner = _PATTERN
    depth = inner + (outer - inner) * across
    start, bend, end = plate.section(side, depth)
    return start.lerp(bend, 2 * along) if along < 0.5 else bend.lerp(end, 2 * along - 1)


def start_arrow(plate: Plate, width: float) -> str:
    """Chequers behind an arrow that points the way the pieces go."""
    along, across = plate.heading * width / 100, plate.inland / 50
    along.y *= FORESHORTENED

    def polygon(colour: str, *corners: tuple[float, float]) -> str:
        spots = listed(plate.centre + along * ahead + across * aside for ahead, aside in corners)
        return f'<polygon points="{spots}" fill="{colour}"/>'

    cells = [(-44 + 12 * row, -45 + 15 * column, (row + column) % 2) for row in range(2) for column in range(6)]
    chequers = (
        polygon(INK if odd else WHITE, (x, y), (x + 12, y), (x + 12, y + 15), (x, y + 15)) for x, y, odd in cells
    )
    return "".join(chequers) + polygon(
        "#C2281C", (-13, -14), (10, -14), (10, -36), (44, 0), (10, 36), (10, 14), (-13, 14)
    )


def outline(layout: IslandLayout, square: int) -> Shape:
    corners = layout.track.plates[square].outline
    shape = f'points="{listed(corners)}" fill="none" stroke-linejoin="round"'
    body = f'<polygon {shape} stroke="{INK}" stroke-width="11"/><polygon {shape} stroke="{WHITE}" stroke-width="6"/>'
    return Shape.of(body, bounds_of(corners, 8))


def walkway(course: Sequence[Vector2], width: float, top: str, posts: bool = False) -> Shape:
    """Planks in the colour `top`."""
    kerb = 0 if posts else 4
    line = f'<polyline points="{listed(course)}" fill="none" stroke-linejoin="round"'
    steps = spaced(course, 7)
    sides = [(a, (b - a).normalize().rotate(90) * width * 0.44) for a, b in pairwise(steps) if a != b]
    gaps = "".join(f"M{listed((spot - side, spot + side))}" for spot, side in sides)
    piles = "".join(f"M{listed([spot + side * way])}v13" for spot, side in sides[::3] for way in (-1, 1) if posts)
    body = (
        f'{line} stroke="{INK}" stroke-width="{width}" opacity="0.18" transform="translate(4 {12 if posts else 6})"/>'
        f'<path d="{piles}" stroke="{mix(WOOD, INK, 0.45)}" stroke-width="4" stroke-linecap="round"/>'
        f'{line} stroke="{mix(top, INK, 0.4)}" stroke-width="{width + 2 * kerb}" transform="translate(0 4)"/>'
        f'{line} stroke="{PAPER}" stroke-width="{width + 2 * kerb}"/>'
        f'{line} stroke="{top}" stroke-width="{width}"/><path d="{gaps}" stroke="{mix(top, INK, 0.22)}"/>'
    )
    return Shape.of(body, bounds_of(course, width / 2 + 20))


def road(course: Sequence[Vector2], width: float) -> Shape:
    line = f'<polyline points="{listed(course)}" fill="none" stroke-linejoin="round"'
    body = f'{line} stroke="#C9AE7C" stroke-width="{width + 4}"/>'
    body += f'{line} stroke="#F3E6C4" stroke-width="{width}" stroke-linecap="round"/>'
    return Shape.of(body, bounds_of(course, width))


def _icon(name: str, centre: Vector2, size: float) -> str:
    left, top, width, height = Drawing((Part(name),)).bounds()
    scale = size / max(width, height)
    return part_svg(Part(name, centre.x - (left + width / 2) * scale, centre.y - (top + height / 2) * scale, scale))
