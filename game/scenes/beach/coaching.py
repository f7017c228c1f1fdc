"""What teaches a beach game with no words: a stick and a button that move, and each player's own card."""

import math
from functools import partial
from typing import Final

from pygame import FRect

from game.beach.controls import Controls
from game.i18n import _
from game.input.actions import KEYBOARD_MOUSE, is_phone
from game.present.palette import piece_colour
from game.scenes.beach.bout import HOLD_SECONDS, Bout
from game.scenes.beach.stations import ARROWS, Station
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.glyphs import draw_glyph, draw_symbol, draw_tail, glyph_width
from game.ui.layout import around, columns, inset
from game.ui.theme import CORAL, DEEP_SEA, GOLD, GREY, INK, LAGOON, PALM, PAPER, SAFE, STORM, WHITE, Point, ink_on
from game.ui.widgets import Ui

CARDS: Final = FRect(SAFE.x, 922, SAFE.w, 104)
_LESSON: Final = FRect(SAFE.x + 104, 40, SAFE.w - 104, 140)
_DISC: Final = '<circle r="50" fill="{}"/>'
_RING: Final = '<circle r="46" fill="none" stroke="{}" stroke-width="8"/>'
_ARC: Final = (
    '<circle r="43" transform="rotate(-90)" fill="none" stroke="{}" stroke-width="14" stroke-dasharray="{:.0f} 999"/>'
)
_ONLY_A_TAP: Final = 0.2
_VIEW: Final = FRect(-51, -51, 102, 102)
_TAG_ABOVE: Final = 150
_TAG_BESIDE: Final = 220


def draw_lesson(canvas: Canvas, bout: Bout) -> None:
    """Where the plates will be, so that it hides nothing. The controls are those of the first computer."""
    controls, y = bout.run.controls_of(0), _LESSON.centery
    canvas.panel(_LESSON, PAPER, 44)
    title = FRect(_LESSON.x + 14, _LESSON.y + 14, 420, _LESSON.h - 28)
    canvas.panel(title, GOLD, 34, raised=False)
    canvas.text(_(bout.picture.title), title.inflate(-36, -12), 56, INK)
    canvas.image(f"pieces/{bout.party.players[0].piece}", (title.right + 74, y), 104)
    x = title.right + 204
    if bout.rules.uses_stick:
        _draw_stick(canvas, (x, y), controls)
        x += 140
    if bout.rules.uses_button:
        _draw_button(canvas, (x, y), 48, controls.held)
        x += 140
    canvas.text(_(bout.picture.aim), FRect(x - 56, SAFE.top, _LESSON.right - x + 32, 112), 46, DEEP_SEA)


def draw_cards(ui: Ui, bout: Bout) -> None:
    """One for each person who practises. A click on it says that they are ready."""
    players = list(bout.run.stations)
    for player, box in zip(players, columns(CARDS, len(players), 14, 500), strict=True):
        who = bout.party.playing(player)
        is_ready = player in bout.ready
        ready = Control(f"ready-{player}", who.name, box, partial(bout.make_ready, player), focusable=False)
        ui.surface(ready, PAPER, 30)
        ui.canvas.image(f"pieces/{who.piece}", (box.x + 48, box.centery), 76)
        words, mark = inset(box, 90, 2, 96, 52), (box.right - 52, box.centery)
        ui.canvas.text(who.name, words.move(0, 24) if is_ready else words, 34, INK, "left")
        if is_ready:
            _disc(ui.canvas, PALM, mark, 38)
            draw_symbol(ui.canvas, "tick", mark, WHITE, 1.8)
        elif bout.party.is_there(player):
            _draw_station(ui, bout, bout.run.stations[player], (words.x, box.bottom - 28))
            _draw_hold(ui, mark, bout.held_for.get(player, 0) / HOLD_SECONDS)
        else:
            is_asleep = is_phone(bout.run.stations[player].device)
            ui.canvas.prose(_("Phone asleep") if is_asleep else _("No pad"), inset(box, 90, 52, 12, 4), 30, STORM)


def _draw_hold(ui: Ui, at: Point, held: float) -> None:
    """A ring that fills while the button is down. Until someone tries, a hand shows how, over and over."""
    is_trying = held > _ONLY_A_TAP
    share = held if is_trying else 0.6 if ui.still else ui.time % 2.2 / 1.6
    is_down = share <= 1
    _disc(ui.canvas, GREY, at, 44)
    if is_down and ui.canvas.painting:
        arc = _ARC.format(PALM if is_trying else LAGOON, round(share * 12) / 12 * 2 * math.pi * 43)
        ui.canvas.sprite(ui.canvas.vector(arc, _VIEW, 0.88), at)
    _draw_button(ui.canvas, at, 26, is_down, flashes=False)


def draw_name_tags(canvas: Canvas, bout: Bout) -> None:
    """So that each person finds their own piece. Where the pieces stand in a column, the tags stand beside them."""
    game = bout.run.activity
    across, down = zip(*map(game.place_of, bout.run.picture.shown), strict=True)
    is_column = max(down) - min(down) > 2 * (max(across) - min(across))
    for player in bout.run.stations:
        who, (x, y) = bout.party.playing(player), game.place_of(player)
        colour = piece_colour(who.piece)
        middle = (round(x) + _TAG_BESIDE, round(y) - 40) if is_column else (round(x), round(y) - _TAG_ABOVE)
        box = around(middle, 200, 56).clamp(SAFE)
        canvas.cover(box)
        draw_tail(canvas, box, (box.x - 30, box.centery) if is_column else (box.centerx, box.bottom + 30), colour)
        canvas.panel(box, colour, 28, raised=False)
        canvas.text(who.name, box.inflate(-24, -4), 34, ink_on(colour))


def draw_pointer(canvas: Canvas, bout: Bout) -> None:
    """The system's own is hidden whenever someone else presses a key."""
    for player, station in bout.run.stations.items():
        if station.has_mouse and bout.rules.uses_stick and bout.sticks.pointer:
            _disc(canvas, WHITE, bout.sticks.pointer, 17)
            _disc(canvas, piece_colour(bout.party.players[player].piece), bout.sticks.pointer, 12)


def _draw_station(ui: Ui, bout: Bout, station: Station, left: Point) -> None:
    canvas, (x, y) = ui.canvas, left
    if is_phone(station.device):
        canvas.image("things/phone", (x + 22, y), 46)
        return
    if station.device != KEYBOARD_MOUSE:
        glyphs = [ui.devices.glyph(station.device, "confirm")]
        if bout.rules.uses_stick:
            glyphs.insert(0, ("joystick", "stick"))
    else:
        printed = ["enter" if key == "return" else key for key in station.button_keys[:1]]
        if station.steering_keys and bout.rules.uses_stick:
            printed.insert(0, "arrows" if station.steering_keys[0] == ARROWS else "WASD")
        glyphs = [("keyboard", each) for each in printed]
    for family, name in filter(None, glyphs):
        draw_glyph(canvas, family, name, (x + glyph_width(name) / 2, y))
        x += glyph_width(name) + 4
    if station.has_mouse:
        _disc(canvas, DEEP_SEA, (x + 22, y), 22)
        canvas.image("things/mouse", (x + 22, y), 36)


def _draw_stick(canvas: Canvas, at: Point, controls: Controls) -> None:
    _disc(canvas, DEEP_SEA, at, 60)
    for turn, name in enumerate(("right", "down", "left", "up")):
        angle = turn * math.pi / 2
        draw_symbol(canvas, name, (at[0] + 48 * math.cos(angle), at[1] + 48 * math.sin(angle)), WHITE, 0.7)
    _disc(canvas, GOLD, (at[0] + 28 * controls.x, at[1] + 28 * controls.y), 30)


def _draw_button(canvas: Canvas, at: Point, radius: float, is_down: bool, flashes: bool = True) -> None:
    x, y = at
    _disc(canvas, "#B3442F", (x, y + radius * 0.12), radius)
    _disc(canvas, CORAL, (x, y + radius * (0.1 if is_down else -0.1)), radius)
    if is_down and flashes and canvas.painting:
        canvas.sprite(canvas.vector(_RING.format(GOLD), _VIEW, radius / 38), (x, y + radius * 0.1))
    canvas.image("things/hand", (x + radius * 0.3, y + radius * (0.4 if is_down else 0.8)), round(radius * 1.4))


def _disc(canvas: Canvas, colour: str, at: Point, radius: float) -> None:
    if canvas.painting:
        canvas.sprite(canvas.vector(_DISC.format(colour), _VIEW, radius / 50), at)
