"""A square as a large card."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from game.engine.board import DEED_KINDS, MORTGAGED, SquareKind
from game.engine.steps import BANK
from game.i18n import N_, _, money
from game.match import GameView
from game.present.palette import SquareStyles, piece_colour
from game.present.player_names import short_title
from game.storage.records import Player
from game.ui.canvas import Canvas
from game.ui.fonts import font
from game.ui.layout import inset, rows, strip
from game.ui.theme import BRICK, FOAM, GOLD, INK, PAPER, SAND, Point, ink_on, mix
from game.wording import names
from game.wording.deed_text import Stage, attraction_lines, mortgaged_stage, stages_of

SIZE: Final = 436, 586
_TOKENS_WIDTH: Final = 64
SQUARE_TEXTS: Final[dict[SquareKind, str]] = {
    "start": N_("Passing or landing here pays your salary."),
    "tax": N_("Pay {amount} to the bank."),
    "chance": N_("The host reads you a postcard."),
    "luck": N_("You find a message in a bottle."),
    "jail": N_("Just visiting costs nothing, but the police chief earns {fee}."),
    "parking": N_("Put your feet up. Nothing happens here."),
    "go_to_jail": N_("Straight to jail, unless the police chief pardons you."),
}


def draw_deed_card(
    canvas: Canvas, view: GameView, styles: SquareStyles, players: Sequence[Player], square: int, corner: Point
) -> None:
    box = FRect(corner, SIZE)
    canvas.cover(box)
    key = (
        styles,
        square,
        box.topleft,
        view.owner[:],
        view.level[:],
        view.sky,
        view.lasting,
        view.pot,
        view.volcano,
        view.board.tidal and view.is_low_tide,
        tuple(players),
    )
    canvas.part("deed", key, lambda: _paint(canvas, view, styles, players, square, box))


def _paint(
    canvas: Canvas, view: GameView, styles: SquareStyles, players: Sequence[Player], square: int, box: FRect
) -> None:
    printed, owner = view.board.squares[square], view.owner[square]
    colour = styles.colours[square] if printed.kind == "site" else SAND
    canvas.panel(box, PAPER, 28)
    header = strip(box, 10, 66, 10)
    canvas.panel(header, colour, 20, raised=False)
    canvas.text(names.square_name(view.board, square), inset(header, 72, 0, 8, 0), 38, ink_on(colour))
    canvas.image(styles.icons[square], (header.x + 40, header.centery), 52, tint=styles.tints[square])
    if printed.kind not in DEED_KINDS:
        canvas.image(styles.icons[square], (box.centerx, box.y + 220), 190)
        canvas.prose(_about(view, square), strip(box, 340, 200, 26), align="center")
        return

    stages = stages_of(view, square)
    table = strip(box, 80, 374, 10)
    if printed.kind != "site":
        canvas.image(styles.icons[square], (box.centerx, box.y + 166), 150)
        table = strip(box, 256, 192, 10)
    canvas.panel(inset(table, table.w - _TOKENS_WIDTH), mix(GOLD, PAPER, 0.7), 14, raised=False)
    for stage, row in zip(stages, rows(table, len(stages), 0), strict=True):
        _draw_stage(canvas, stage, row)

    facts = strip(box, 456, 68, 10)
    canvas.panel(facts, FOAM, 16, raised=False)
    house, mortgage = rows(facts, 2, 0) if printed.kind == "site" else (None, facts)
    if house:
        canvas.prose(_("A house costs"), inset(house, 10, 0, 170), 30)
        canvas.text(money(printed.house), inset(house, right=_TOKENS_WIDTH + 6), 30, align="right")
    _draw_stage(canvas, mortgaged_stage(view, square), mortgage)
    footer = strip(box, 528, 48, 10)
    fill = SAND if owner == BANK else piece_colour(players[owner].piece)
    canvas.panel(footer, fill, 18, raised=False)
    if owner == BANK:
        canvas.text(_("Price {amount}", amount=money(printed.price)), footer.inflate(-20, 0), 38)
    else:
        canvas.image(f"pieces/{players[owner].piece}", (footer.x + 40, footer.centery), 46)
        canvas.text(short_title(players[owner]), inset(footer, 72, 2, 64, 2), 34, ink_on(fill))
        if view.level[square] == MORTGAGED:
            canvas.image("things/lock", (footer.right - 34, footer.centery), 46)


def _about(view: GameView, square: int) -> str:
    printed, rules = view.board.squares[square], view.rules
    if printed.kind == "parking" and rules.parking == "pot":
        return _("Land here to take the pot: {amount}.", amount=money(view.pot))
    if printed.kind == "parking" and rules.parking == "pick":
        return _("Land here to buy any deed in the bank.")
    if printed.kind == "start" and rules.double_start:
        return _("Passing pays your salary. Landing here pays it twice.")
    if printed.kind == "jail" and "chief" not in view.roles:
        return _("Just visiting costs nothing.")
    if printed.kind == "go_to_jail" and "chief" not in view.roles:
        return _("Straight to jail, without passing START.")
    return _(SQUARE_TEXTS[printed.kind], amount=money(printed.price), **names.sums_of_the_rules())


def _draw_stage(canvas: Canvas, stage: Stage, row: FRect) -> None:
    """Houses are counted in pictures. Another building keeps its name as long as the rent leaves room for it."""
    if stage.holds:
        canvas.panel(row, GOLD, 14, raised=False)
    words = inset(row, 10, 0, _TOKENS_WIDTH + 6)
    if stage.building:
        for place in range(stage.count):
            canvas.image(f"buildings/{stage.building}", (row.x + 22 + place * 36, row.centery), 34)
        words = inset(words, 34)
    rent = canvas.text(stage.rent, words, 30, align="right")
    loss = canvas.text(stage.loss, inset(words, right=rent.w), 30, INK if stage.holds else BRICK, "right")
    room = inset(words, right=rent.w + loss.w + 8)
    fits = font("body", 30).size(stage.label)[0] <= room.w
    if stage.building is None or (fits and stage.building != "house"):
        canvas.prose(stage.label, room, 30)
    canvas.image("things/token", (row.right - _TOKENS_WIDTH + 15, row.centery), 24)
    canvas.text(str(stage.tokens), inset(row, row.w - _TOKENS_WIDTH + 27), 30)


def draw_attractions(canvas: Canvas, view: GameView, site: int, corner: Point) -> None:
    """The back of a site's card: what each attraction would do there."""
    box = FRect(corner, SIZE)
    canvas.cover(box)
    canvas.panel(box, PAPER, 28)
    lines = attraction_lines(view, site)
    for (kind, line), row in zip(lines, rows(box.inflate(-20, -24), len(lines), 6), strict=True):
        canvas.panel(row, FOAM, 18, raised=False)
        canvas.image(f"buildings/{kind}", (row.x + 40, row.centery), 72)
        canvas.prose(line, inset(row, 82, 0, 4), 30)
