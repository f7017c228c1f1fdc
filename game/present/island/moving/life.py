"""What moves on the island: the attractions, the traffic and the weather. All follows from the time."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import Final

from pygame import FRect, Vector2

from game.engine.board import CASINO, MORTGAGED, PARK, PIER, RESTAURANT
from game.engine.cards import Weather
from game.match import GameView
from game.present.island.art import Drawing, Part, Shape, Thing, drawn
from game.present.island.buildings import attractions
from game.present.island.buildings.resort import Layers, Resort
from game.present.island.geometry.outlines import spaced
from game.present.island.moving.trails import along
from game.present.island.moving.wildlife import Wildlife
from game.ui.theme import HEIGHT, INK, WHITE, WIDTH, Point
from game.ui.tween import arch, clamp, ease, ease_out

_SWAYING: Final = 22
LINER: Final = drawn("liner", 0.88)
_SAILS: Final = (-20, -71), (22, -53)
_GULLS: Final = [Drawing((Part(f"things/gull{flap}", -20, -10, 0.5),)) for flap in (1, 2)]
_CLOUD_SHADOW: Final = Shape.of(
    f'<path d="M-150 10Q-170-40-90-44Q-50-90 20-60Q110-80 130-24Q190 20 110 44Q20 80-50 50Q-130 60-150 10Z" '
    f'fill="{INK}" opacity="0.13"/>',
    FRect(-180, -90, 370, 170),
)
_RAIN: Final = Shape.of(
    "".join(
        f'<path d="M{x} {y}l-14 46" stroke="{WHITE}" stroke-width="2.8" stroke-linecap="round" opacity="0.8"/>'
        for x, y in ((16, 0), (52, 58), (90, 14), (122, 70))
    ),
    FRect(0, -2, 126, 122),
)


class Life:
    def __init__(self, resort: Resort) -> None:
        self._resort = resort
        self._layout = layout = resort.layout
        luck = random.Random(1)
        self._drops = [(luck.random(), luck.random(), luck.random()) for _ in range(64)]
        self._palms = [standing for standing in resort.scenery.standing if standing.sways]
        self._stations = [square for square in layout.lots if square not in resort.styles.architecture]
        self._wildlife = Wildlife(layout)
        stretch = max(layout.track.stretches(), key=len)[: len(layout.track.plates) // 4]
        rim = [layout.track.plates[square].far_rim for square in stretch]
        self._road = max((trail for trail, _ in layout.paths), key=len, default=spaced(rim, 2))

    def slow(self, view: GameView, time: float, grown: int, hidden: frozenset[int]) -> Layers:
        """Palms, moored boats, the attractions, animals and smoke."""
        layers = Layers()
        pace, swing, lean = (3.4, 4, 4) if view.sky.weather == "storm" else (1.1, 2, 0)
        for number, (thing, span, _, _) in enumerate(self._palms):
            if span[0] <= grown < span[1]:
                sway = math.sin(time * pace + thing.x) * swing + lean
                layers.upright.append(thing._replace(angle=sway) if number < _SWAYING else thing)
        layout = self._layout
        for number, (x, y) in enumerate(layout.moorings[: len(layout.moorings) * grown // 85]):
            boat = drawn("yacht", layout.size * 0.85, ("#FFB3A1", "#BFEEF0", "#FFF6B8")[number % 3])
            layers.upright.append(Thing(boat, x, y + 2 * math.sin(time * 1.5 + x), y, flip=number % 2 == 1))
        for site in view.board.sites:
            if view.level[site] >= PARK and site not in hidden:
                colour = self._resort.colour_of(view, site)
                self._add_attraction(layers, view, site, layout.lots[site].centre, colour, time)
        layers.upright += self._wildlife.things(time, grown)
        if crater := layout.crater:
            layers.upright += self._smoke(crater, time, 1.3, HEIGHT)
        return layers

    def add_traffic(self, layers: Layers, view: GameView, time: float, ship: float, hidden: frozenset[int]) -> None:
        layout = self._layout
        storm = view.sky.weather == "storm"
        if ship > 0:
            x, y = layout.offshore.lerp(layout.berth, ease(ship))
            left = layout.berth.x < layout.offshore.x
            y += 2 * math.sin(time * 1.2)
            layers.upright.append(Thing(LINER, x, y, y, ship * 6, flip=left))
            if ship > 0.2:
                layers.lights.append(Thing(LINER._replace(glowing=True), x, y, flip=left))
        for square in self._stations:
            if square not in hidden and view.level[square] != MORTGAGED:
                self._add_station(layers, square, self._resort.colour_of(view, square), time, storm)

    def sky(self, view: GameView, time: float) -> Iterator[Thing]:
        """It passes over the buildings, and under the squares and their figures."""
        weather = view.sky.weather
        if weather != "sun":
            for x, y, pace in self._drops[:5]:
                yield Thing(_CLOUD_SHADOW, (x + time * (0.008 + 0.006 * pace)) % 1 * (WIDTH + 400) - 200, 150 + y * 750)
        if weather == "storm":
            for x, y, pace in self._drops:
                across = (x - time * 0.15) % 1 * WIDTH
                down = (y + time * (0.9 + pace * 0.5)) % 1 * (HEIGHT + 120) - 120
                yield Thing(_RAIN, across, down)
        else:
            for x, y, pace in self._drops[:4]:
                across = (x + time * (0.01 + 0.012 * pace)) % 1 * (WIDTH + 200) - 100
                down = 170 + y * 420 + 18 * math.sin(time * 0.7 + x * 9)
                yield Thing(_GULLS[int(time * 2.5 + x * 5) % 2], across, down)

    def _add_station(self, layers: Layers, square: int, colour: str | None, time: float, storm: bool) -> None:
        """`colour` is the owner's. A station that nobody owns stands idle."""
        layout, size = self._layout, self._layout.size
        station = self._resort.station(square)
        x, y = layout.lots[square].centre
        if station == "wind":
            pace = 200 if storm else 70
            turned = time * pace if colour else 0
            sails = drawn("sails", size, colour)
            for number, (across, down) in enumerate(_SAILS):
                turn = -(turned + 50 * number) % 120
                layers.upright.append(Thing(sails, x + across * size, y + down * size, y + 1, angle=turn))
        elif station == "helicopter":
            flight = time / 26 % 1 if colour and not storm else 0
            lift = ease(min(flight - 0.15, 1 - flight) * 9)
            tour = Vector2(0, -1).rotate(360 * ease((flight - 0.22) / 0.72))
            middle = Vector2(layout.track.bounds.center) - (x, y)
            spot = Vector2(x, y) + middle * (1 + tour.y) * 0.6 + Vector2(tour.x * 330, -80 * lift - 7 * size)
            craft = drawn(f"riding-helicopter{int(time * 12) % 2 if flight else 0}", size, colour)
            layer = layers.top if lift else layers.upright
            layer.append(Thing(craft, spot.x, spot.y, y + 1, flip=tour.y > 0.1))
        elif colour and station in ("scooter", "transport"):
            for number in range(2):
                (x, y), left = along(self._road, time * 30 + number * 170 + square * 40)
                layers.upright.append(Thing(drawn("riding-scooter", size * 0.8, colour), x, y + 3, y + 3, flip=left))
        elif colour and station in ("jetski", "ferry"):
            ferry = station == "ferry"
            route = layout.routes[0 if ferry else -1]
            for number in range(1 if ferry else 2):
                (x, y), left = along(route, time * (16 if ferry else 52) + number * 70 + len(route) * 0.4)
                y += math.sin(time * (2 if ferry else 7) + number) * 2 + number * 16
                layers.upright.append(Thing(drawn(f"riding-{station}", size, colour), x, y, y, flip=left))

    def _add_attraction(
        self, layers: Layers, view: GameView, square: int, at: Vector2, colour: str | None, time: float
    ) -> None:
        level, upgrades = view.level[square], view.upgrades[square]
        weather = view.sky.weather
        size = self._size_with(upgrades)
        depth = at.y
        if level == PARK:
            self._add_park(layers, at, colour, upgrades, weather, time)
        elif level == CASINO:
            roulette = attractions.ROULETTES[upgrades]
            hub = at + Vector2(roulette.x, roulette.y) * size
            turn = -time * 80 // 2 * 2 % 90  # by whole steps, so that software can use each picture again
            layers.upright.append(Thing(drawn("roulette", size, colour), hub.x, hub.y, depth + 1, angle=turn))
            self._add_beams(layers, at, attractions.SEARCHLIGHTS[upgrades], size, 24, time)
        elif level == RESTAURANT:
            layers.upright += self._smoke(at + Vector2(attractions.CHIMNEYS[upgrades]) * size, time, 0.4, depth + 1)
        elif level == PIER:
            self._add_beams(layers, at, attractions.LAMPS[upgrades], size, 70, time)
            if weather != "storm":
                self._add_yachts(layers, self._layout.piers[square], colour, upgrades, view.sky.ship, time)

    def _size_with(self, upgrades: int) -> float:
        return self._layout.size * attractions.SCALES[upgrades]

    def _add_park(
        self, layers: Layers, at: Vector2, colour: str | None, upgrades: int, weather: Weather, time: float
    ) -> None:
        """It is full in the sun, slow under clouds, and shut in a storm."""
        size, depth = self._size_with(upgrades), at.y
        part = attractions.WHEELS[upgrades]
        wheel = Drawing((Part(part.name),), size, colour)
        hub = at + Vector2(part.x, part.y) * size
        turn = time * {"sun": 22, "cloud": 7, "storm": 0}[weather]
        layers.upright.append(Thing(wheel, hub.x, hub.y, depth + 1, angle=-turn // 1 % 45))
        for number in range(8):
            seat = hub + Vector2(47 * size, 0).rotate(turn + 45 * number)
            gondola = drawn("gondola" if weather == "sun" else "gondola-empty", size, colour)
            layers.upright.append(Thing(gondola, seat.x, seat.y, depth + 2))
        if weather == "storm":
            layers.upright.append(
                Thing(drawn("boarded", size * 0.6), at.x, at.y + (2 if upgrades else 18) * size, depth + 4)
            )
            return
        layers.lights.append(Thing(wheel._replace(glowing=True), hub.x, hub.y))
        if upgrades:
            share = (turn / 110 + 0.1) % 1
            car, ahead = (attractions.on_the_coaster(share + lead, upgrades) for lead in (0, 0.005))
            slope = round((ahead - car).angle_to((1, 0)) / 10) * 10
            x, y = at + car * size
            layers.upright.append(Thing(drawn("coaster-car", size), x, y, depth + 0.5, 8 * arch(share), slope))
        if upgrades == attractions.GRANDEST and weather == "sun":
            for side in (-1, 1):
                age = (time * 0.45 + 0.5 + side * 0.25) % 1
                x, y = at + Vector2(side * 54, -140) * size
                spread = round(0.3 + 0.7 * ease_out(age), 1)
                layers.upright.append(
                    Thing(drawn("firework", size), x, y, depth + 2, 2 - 2 * age, stretch=(spread, spread))
                )

    def _add_beams(
        self, layers: Layers, at: Vector2, lamps: Sequence[Point], size: float, sweep: float, time: float
    ) -> None:
        for number, lamp in enumerate(lamps):
            x, y = at + Vector2(lamp) * size
            angle = round(sweep * math.sin(time * 0.9 + 2 * number + 1) / 2) * 2
            layers.upright.append(Thing(drawn("beam", size), x, y, at.y - 1, angle=angle))

    def _add_yachts(
        self, layers: Layers, end: Vector2, colour: str | None, upgrades: int, is_busy: bool, time: float
    ) -> None:
        size = self._layout.size
        yacht = drawn("yacht", size * (0.75 + 0.12 * upgrades), colour)
        for side in [1, -1] if is_busy else [1]:
            x, y = end.x + side * (58 + 6 * upgrades) * size, end.y + 6 + 2 * math.sin(time * 1.7 + side)
            layers.upright.append(Thing(yacht, x, y, y, flip=side < 0))

    def _smoke(self, source: Vector2, time: float, size: float, depth: float) -> Iterator[Thing]:
        for puff in range(4):
            age = (time * 0.16 + puff / 4) % 1
            x, y = source + Vector2(age * age * 60 + 5 * math.sin(puff * 2 + age * 5), -age * 46) * size
            grown = round(0.4 + 0.6 * age, 1)
            yield Thing(drawn("puff", size), x, y, depth, 0.8 * arch(clamp(age) ** 0.6), stretch=(grown, grown))
