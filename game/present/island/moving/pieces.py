"""The players' pieces, as characters: on the island, and anywhere else."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Final, NamedTuple

from pygame import SRCALPHA, Surface, Vector2

from game.match import GameView
from game.present.island.art import Art, Drawing, Part, Thing, drawn
from game.present.island.direction import Direction, Pose
from game.present.island.geometry.layout import IslandLayout
from game.present.island.moving.wonders import launch
from game.present.palette import PIECE_COLOURS
from game.render.pictures import BLANK
from game.storage.records import Piece
from game.ui.canvas import Canvas
from game.ui.theme import Point
from game.ui.tween import arch, overshoot

_MOODS: Final = ("idle", "blink", "cheer", "sulk", "count", "flat")
_HEADS: Final[dict[Piece, tuple[float, float]]] = {
    "crab": (0, -62), "parrot": (4, -77), "turtle": (24, -78), "pineapple": (0, -58), "octopus": (0, -84),
    "toucan": (-14, -82),
}  # fmt: skip
"""Where a hat sits, from the feet of a piece 100 high."""
_HAT: Final = 52
_ALONE: Final = 1.15
_IN_A_CROWD: Final = 0.9
_ON_TURN: Final = 1.35
_POINTER: Final = 1.3
_ON_ITS_BASE: Final = 0.12
"""How far above the square a piece's feet are, as a share of its height."""
_CROWDS: Final = (
    ((0, 0),),
    ((-0.4, -0.12), (0.4, 0)),
    ((0, -0.42), (-0.46, 0), (0.46, 0)),
    ((-0.3, -0.46), (0.5, -0.44), (-0.5, 0), (0.3, 0)),
    ((-0.38, -0.48), (0.38, -0.48), (-0.7, -0.02), (0, 0.02), (0.7, -0.02)),
)


@lru_cache(256)
def _figure(piece: Piece, mood: str, size: float, hat: str | None) -> Drawing:
    parts = [Part(f"poses/{piece}-{mood}", -62, -108)]
    if hat:
        box = Drawing((Part(hat),)).bounds()
        x, y = _HEADS[piece]
        scale = _HAT / box.w
        parts.append(Part(hat, x - box.centerx * scale, y + 8 - box.bottom * scale, scale))
    return Drawing(tuple(parts), size / 100)


def _bars(size: float) -> Drawing:
    box = Drawing((Part("things/jail-door"),)).bounds()
    return Drawing((Part("things/jail-door", -box.centerx, -box.bottom),), size * 1.08 / box.h)


def posed(
    piece: Piece, feet: Point, size: float, pose: Pose, time: float, hat: str | None = None, flip: bool = False
) -> list[Thing]:
    """`time` is how long the pose has lasted; for a hop, how far into it the piece is, from 0 to 1."""
    x, y = feet
    lift = squash = angle = 0.0
    extras = []
    mood = "blink" if (time + len(piece) * 0.7) % 3.4 > 3.26 else "idle"
    if pose == "idle":
        squash = 0.025 * math.sin(time * 2.6 + len(piece))
    elif pose == "hop":
        mood = "idle"
        squash = 0.14 - 0.24 * arch(time)
    elif pose == "cheer":
        jump = abs(math.sin(time * 7))
        mood = "cheer"
        lift = jump * size * 0.2
        squash = 0.1 - 0.16 * jump
        for ray in (-1, 1):
            spot = Vector2(0, -size * (0.7 + 0.3 * jump)).rotate(ray * 42)
            extras.append(Thing(drawn("sparkle", size / 80), x + spot.x, y - size * 0.2 + spot.y, opacity=jump))
    elif pose == "sulk":
        mood = "sulk"
        squash = 0.1
        angle = round(3 * math.sin(time * 2.4))
    elif pose == "count":
        mood = "count"
        for note in range(3):
            turn = 30 - 24 * note
            if note == 2:  # the last is being flicked
                turn += 12 * round(math.sin(time * 12))
            extras.append(Thing(drawn("banknote", size / 85), x + (note - 1) * size * 0.1, y - size * 0.16, angle=turn))
    elif pose == "flat":
        fall = overshoot(time / 0.35)
        mood = "flat"
        angle = round(90 * fall)
        lift = size * 0.26 * fall
        x += size * 0.42 * fall
        for star in range(3):
            spot = Vector2(size * 0.3, 0).rotate(time * 200 + 120 * star)
            extras.append(Thing(drawn("sparkle", size / 80), x - size * 0.6 + spot.x, y - size * 0.75 + spot.y * 0.35))
    else:
        rattle = math.sin(time * 30) * size * 0.03 if time % 3 < 0.6 else 0
        mood = "sulk"
        x += rattle
        extras.append(Thing(_bars(size), feet[0] - rattle / 2, y + size * 0.04))
    squash = round(squash * 80) / 80
    stretch = (1 + squash, 1 - squash) if squash else None
    return [Thing(_figure(piece, mood, size, hat), x, y - lift, y, 1, angle, flip, stretch), *extras]


def arts_of(piece: Piece, size: float, hat: str | None) -> list[Art]:
    """All that its poses need, so that it never blinks out."""
    props = drawn("shadow", size / 85), drawn("sparkle", size / 80), drawn("banknote", size / 85), _bars(size)
    return [*(_figure(piece, mood, size, hat) for mood in _MOODS), *props]


def stand_of(piece: Piece, size: float) -> tuple[Drawing, Drawing]:
    """On the island: the dark disc that sets a piece off from the buildings, and its base."""
    return drawn("backing", size / 100), drawn("base", size / 105, PIECE_COLOURS[piece])


def _backing(piece: Piece, spot: Vector2, size: float, opacity: float) -> Thing:
    backing, _base = stand_of(piece, size)
    return Thing(backing, spot.x, spot.y - size * 0.56, opacity=opacity)


def _on_its_base(
    piece: Piece, spot: Vector2, size: float, pose: Pose, time: float, hat: str | None, flip: bool, lift: float
) -> list[Thing]:
    """The base stays on the ground while the piece is `lift` above it."""
    _disc, base = stand_of(piece, size)
    x, y = spot - (0, size * _ON_ITS_BASE)
    return [Thing(base, x, y - size * 0.04), *posed(piece, (x, y - lift), size, pose, time, hat, flip)]


class Bend(NamedTuple):
    """What a beach game does to a piece, on top of its pose."""

    squash: float = 0
    lean: float = 0
    opacity: float = 1
    has_shadow: bool = True


_UNBENT: Final = Bend()


def draw_piece(
    canvas: Canvas,
    piece: Piece,
    feet: Point,
    size: float,
    pose: Pose = "idle",
    time: float = 0,
    hat: str | None = None,
    bend: Bend = _UNBENT,
) -> None:
    """Anywhere on the screen. `hat` names a picture in the art folder, whose lower edge rests on the head."""
    if not canvas.painting:
        return
    shadow = Thing(drawn("shadow", size / 85), feet[0], feet[1] - size * 0.03)
    if pose == "idle":
        faces = [_figure(piece, mood, size, hat) for mood in ("idle", "blink")]
        canvas.pictures.prepare({art: partial(_centred, art, canvas.scale) for art in faces})
    figure, *extras = posed(piece, feet, size, pose, time, hat)
    figure = figure._replace(angle=figure.angle + bend.lean, opacity=bend.opacity)
    if bend.squash:
        figure = figure._replace(stretch=(1 + bend.squash, 1 - bend.squash))
    for thing in [shadow, figure, *extras] if bend.has_shadow else [figure, *extras]:
        assert isinstance(thing.art, Drawing)
        make = partial(_centred, thing.art, canvas.scale)
        surface = canvas.picture(thing.art, make, "slow" if size > 150 else "quick")
        if surface is not BLANK:
            stretch = thing.stretch or (1, 1)
            arm = (Vector2(thing.art.bounds().center) * thing.art.size).elementwise() * Vector2(stretch)
            at = arm.rotate(-thing.angle) + Vector2(thing.x, thing.y)
            canvas.sprite(surface, at, False, stretch, thing.angle, thing.opacity)


def on_the_island(
    layout: IslandLayout,
    view: GameView,
    pieces: Sequence[Piece],
    hats: Sequence[str | None],
    direction: Direction,
    time: float,
    distance: float,
) -> Iterator[Thing]:
    """`distance` falls from 1 to 0 as the camera comes close. What helps to find a piece from afar fades with it."""
    standing = [seat for seat in view.seats if seat not in direction.travels]
    placed = []
    for seat in standing:
        crowd = [other for other in standing if view.square[other] == view.square[seat]]
        offset = Vector2(_CROWDS[len(crowd) - 1][crowd.index(seat)]) * layout.piece_size
        if len(crowd) > 1:
            size = sizes(layout).in_a_crowd
        elif seat == view.turn:
            size = sizes(layout).on_turn
        else:
            size = sizes(layout).alone
        placed.append((layout.feet(view.square[seat]) + offset, seat, size))
    for feet, seat, size in placed:
        yield _backing(pieces[seat], feet, size, distance)
    for feet, seat, size in sorted(placed, key=lambda entry: (entry[0].y, entry[1] == view.turn)):
        pose, lasted = direction.poses.get(seat) or _resting_pose(view, seat, time)
        bounce = abs(math.sin(time * 4)) * 7 if seat == view.turn and pose == "idle" else 0
        flip = layout.track.plates[view.square[seat]].heading.x < -0.2 and pose != "flat"
        yield from _on_its_base(pieces[seat], feet, size, pose, lasted, hats[seat], flip, bounce)
    for feet, seat, size in placed:
        if seat == view.turn and seat not in direction.poses:
            above = size * (_ON_ITS_BASE + (1.2 if hats[seat] else 1.08)) + 2 + 7 * abs(math.sin(time * 4))
            pointer = drawn("pointer", layout.size * _POINTER, PIECE_COLOURS[pieces[seat]])
            yield Thing(pointer, feet.x, feet.y - above, opacity=distance)
    for seat, (feet, hop, height, leftwards, afloat) in direction.travels.items():
        size = sizes(layout).on_turn if seat == view.turn else sizes(layout).alone
        if afloat:
            yield from _on_its_base(pieces[seat], feet, size, "idle", time, hats[seat], leftwards, 0)
            yield Thing(launch(layout), feet.x, feet.y + 4, flip=leftwards)
            continue
        yield _backing(pieces[seat], feet - (0, arch(hop) * height), size, distance)
        yield from _on_its_base(pieces[seat], feet, size, "hop", hop, hats[seat], leftwards, arch(hop) * height)


def _resting_pose(view: GameView, seat: int, time: float) -> tuple[Pose, float]:
    if seat == view.bankrupt:
        return "flat", time + 1  # it has fallen already
    if view.jail[seat] is not None:
        return "jailed", time
    return "idle", time


class PieceSizes(NamedTuple):
    alone: float
    in_a_crowd: float
    on_turn: float


def sizes(layout: IslandLayout) -> PieceSizes:
    return PieceSizes(layout.piece_size * _ALONE, layout.piece_size * _IN_A_CROWD, layout.piece_size * _ON_TURN)


def _centred(art: Drawing, scale: float) -> Surface:
    """Untrimmed, so that its middle is the middle of its bounds."""
    made = art.render(scale)
    box = art.bounds()
    surface = Surface(Vector2(box.size) * art.size * scale + (2, 2), SRCALPHA)
    surface.blit(made.surface, Vector2(made.left + 1, made.top + 1) - Vector2(box.topleft) * art.size * scale)
    return surface
