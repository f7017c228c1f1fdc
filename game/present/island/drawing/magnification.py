"""An island's ground and art for one screen: at the usual size, and magnified for close-ups."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from operator import itemgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pygame import Vector2

from game.present.island.art import Art, Thing
from game.present.island.buildings.resort import Layers, Resort
from game.present.island.camera import CLOSE
from game.present.island.drawing.sprites import Sprites
from game.present.island.geometry.layout import IslandLayout
from game.present.island.ground.picture import GroundPicture, Tides, render_ground
from game.present.island.ground.scenery import SortedScenery
from game.render.commands import Sprite
from game.ui.canvas import Canvas


class StaticThings(NamedTuple):
    """What stands still in one position of one game."""

    resort: Resort
    key: Hashable
    """It changes whenever the layers do."""
    layers: Layers
    figures: dict[int, list[Thing]]
    """Each square's price or rent, for whenever it is to be shown."""
    needed: set[Art]
    """The position cannot be shown without these."""
    later: set[Art]
    """What may be needed at any moment, such as the pieces' poses."""
    grown: int


class LayerCommands(NamedTuple):
    """The commands for some layers. The upright ones have their depths, to be sorted in among others."""

    flat: list[Sprite]
    upright: list[tuple[float, Sprite]]
    lights: list[Sprite]
    faces: list[Sprite]
    signs: list[Sprite]


class Magnification:
    def __init__(self, canvas: Canvas, layout: IslandLayout, scenery: SortedScenery, zoom: int) -> None:
        self.zoom = zoom
        self.size = canvas.size[0] * zoom, canvas.size[1] * zoom
        scale = canvas.scale * zoom
        origin = Vector2(canvas.origin) * zoom
        self._pictures = canvas.pictures
        self._optional = zoom > 1  # until a close-up has its own art, the usual picture is enlarged
        self.sprites = Sprites(canvas.pictures, scale, origin, self._optional)
        tides = (False, True) if layout.island.board.has_tide else (False,)
        self._grounds: dict[Hashable, Callable[[], GroundPicture]] = {
            ("ground", layout, zoom, low): partial(
                render_ground, layout, scenery, self.size, scale, origin, zoom == 1, low
            )
            for low in tides
        }
        self._remembered: dict[str, tuple[Hashable, LayerCommands]] = {}
        self._shown: StaticThings | None = None
        self._awaited: StaticThings | None = None
        self.static_commands = LayerCommands([], [], [], [], [])
        """For the latest position whose art was all ready. They stay up while the art for the next is made."""
        self._pictures.pin(("ground", zoom), set(self._grounds))
        self._pin("prepared", ())
        self._pin("position", ())

    def ground(self) -> Tides | None:
        made = [self._pictures.get(key, render, "long", self._optional) for key, render in self._grounds.items()]
        high, low = made[0], made[-1]
        return Tides(high, low) if high and low else None

    def prepare(self, arts: list[Art]) -> None:
        """Start on the ground and on this art, before a game begins."""
        self._pin("prepared", arts)
        self._pictures.prepare(self._grounds)
        self.sprites.prepare(arts)

    def move_on_to(self, static: StaticThings) -> bool:
        """Show that position from now on, if its art is ready. Returns whether it is."""
        if static is not self._awaited:
            self._awaited = static
            self._pin("position", static.needed | static.later)
        if self._shown and self._shown.key == static.key:
            return True
        if not self.sprites.has_all(static.needed):
            return False
        self.sprites.prepare(static.later)
        self._shown = static
        self.static_commands = self.commands_of(static.layers)
        return True

    def shows(self, resort: Resort) -> bool:
        """Whether it has a position of that game to show."""
        return self._shown is not None and self._shown.resort is resort

    def remembered(self, name: str, key: Hashable, layers: Callable[[], Layers]) -> LayerCommands:
        """The commands for the layers, which are worked out again only for another key or if some art was missing."""
        if name in self._remembered and self._remembered[name][0] == key:
            return self._remembered[name][1]
        commands, whole = self._pictures.attempt(partial(self.commands_of, layers()))
        if whole:
            self._remembered[name] = key, commands
        return commands

    def commands_of(self, layers: Layers) -> LayerCommands:
        sprites = self.sprites
        return LayerCommands(
            flat=sprites.commands(layers.flat),
            upright=sorted(sprites.with_depths(layers.upright), key=itemgetter(0)),
            lights=sprites.commands(layers.lights, glows=True),
            faces=sprites.commands(layers.faces),
            signs=sprites.commands(layers.signs),
        )

    def _pin(self, purpose: str, arts: Iterable[Art]) -> None:
        """In place of what was pinned for that purpose, even by another island."""
        self._pictures.pin((purpose, self.zoom), self.sprites.keys_of(arts))


class Magnifications(NamedTuple):
    layout: IslandLayout
    usual: Magnification
    close_up: Magnification


# They pin several screens' worth of pictures. So a canvas has them for one island, and later games there share them.
_latest: WeakKeyDictionary[Canvas, Magnifications] = WeakKeyDictionary()


def magnifications_for(canvas: Canvas, layout: IslandLayout, scenery: SortedScenery) -> Magnifications:
    if canvas not in _latest or _latest[canvas].layout is not layout:
        usual = Magnification(canvas, layout, scenery, 1)
        close_up = Magnification(canvas, layout, scenery, int(CLOSE))
        _latest[canvas] = Magnifications(layout, usual, close_up)
    return _latest[canvas]
