"""The code that phones scan, who has come, and what to check if nobody does."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Final

from pygame import FRect

from game.i18n import _
from game.input.actions import Device
from game.scenes.scene import Overlay, Services
from game.storage.records import Player
from game.ui.canvas import Canvas
from game.ui.layout import grid, inset, strip
from game.ui.theme import DEEP_SEA, FOAM, INK, SAND, STORM, WHITE
from game.ui.widgets import Ui

HELP_AFTER: Final = 20.0
_QUIET_ZONE: Final = 4
_SHOWN: Final = 6
Players = Callable[[], Mapping[Device | None, Player]]


def open_phones(app: Services, players: Players) -> None:
    try:
        app.phones.start()
    except OSError as error:
        app.deny(_("Phones cannot be let in: {cause}", cause=error.strerror))
    else:
        app.scenes.open(PhonesSheet(app, players))


@lru_cache(4)
def _modules(url: str) -> tuple[str, int]:
    import segno

    matrix = segno.make(url, error="m", micro=False).matrix
    dark = "".join(f"M{x} {y}h1v1h-1z" for y, line in enumerate(matrix) for x, is_dark in enumerate(line) if is_dark)
    return f'<path d="{dark}" fill="{INK}"/>', len(matrix)


def draw_qr_code(canvas: Canvas, url: str, box: FRect) -> None:
    """Each module is a whole number of pixels, so that its edges are sharp."""
    body, size = _modules(url)
    module = max(int(box.w * canvas.scale / (size + 2 * _QUIET_ZONE)), 1) / canvas.scale
    canvas.panel(box, WHITE, 24, edge=DEEP_SEA, raised=False)
    if canvas.painting:
        canvas.sprite(canvas.vector(body, FRect(0, 0, size, size), module), box.center)


class PhonesSheet(Overlay):
    name = "phones"

    def __init__(self, app: Services, players: Players) -> None:
        super().__init__(app)
        self._players = players

    def draw(self, ui: Ui) -> None:
        room, canvas, hub = self.sheet(ui, _("Scan to play with your phone"), 1728, 940), ui.canvas, self.app.phones
        draw_qr_code(canvas, hub.url, FRect(room.x, room.y, 670, 670))
        side = inset(room, 710, 0, 0, 100)
        canvas.prose(_("Or open this address, and type the code:"), strip(side, 0, 50), 36, align="center")
        canvas.text(hub.short_address, strip(side, 52, 84), 72, DEEP_SEA)
        canvas.panel(strip(side, 144, 110, 220), SAND, 24, raised=False)
        canvas.text(" ".join(hub.code), strip(side, 148, 100, 236), 88)
        below = inset(side, top=280)
        if hub.phones:
            self._draw_phones(ui, below)
        elif hub.on_for > HELP_AFTER:
            advice = _(
                "No phone yet? It must be on the same Wi-Fi as this computer, not a guest network or mobile data. "
                "Turn off any VPN, and let the game through the computer's firewall."
            )
            canvas.panel(below, FOAM, 24, raised=False)
            canvas.prose(advice, below.inflate(-50, -24), 38, align="center")
        else:
            canvas.image("things/phone", (below.centerx, below.y + 140), 250, angle=-8)
            canvas.prose(
                _("Nothing to install. Use the same Wi-Fi as this computer."),
                strip(below, 290, 100),
                36,
                align="center",
            )
        row = self.back_button(ui, room, default=True)
        if len(hub.addresses) > 1:
            ui.button(
                "address", _("Try another address"), FRect(row.topleft, (670, row.h)), hub.next_address, tone="cool"
            )

    def _draw_phones(self, ui: Ui, room: FRect) -> None:
        hub, players = self.app.phones, self._players()
        for phone, box in zip(hub.phones[::-1], grid(room, 2, _SHOWN // 2, 16), strict=False):
            player = players.get(phone.device)
            ui.canvas.panel(box, FOAM, 20, raised=False)
            ui.canvas.image(
                f"pieces/{player.piece}" if player else "things/phone",
                (box.x + 52, box.centery),
                84,
                opacity=1 if phone.line else 0.4,
            )
            ui.canvas.text(
                player.name if player else _("Choosing…"),
                inset(box, 100, 0, 96),
                38,
                INK if phone.line else STORM,
                "left",
            )
            remove = FRect(box.right - 88, box.centery - 36, 72, 72)
            ui.button(
                f"remove-{phone.id}", _("Remove"), remove, partial(hub.remove, phone), symbol="cross", commits=True
            )
