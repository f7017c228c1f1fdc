"""A role at work: its ID card drops from the player's plate, and says what it has just done."""

import math
from dataclasses import dataclass
from typing import Final, NamedTuple

from pygame import FRect

from game.engine import events
from game.engine.events import Event
from game.i18n import _
from game.match.perks import Perk, perk_in
from game.present.palette import piece_colour
from game.present.presenters.presenter import Presenter
from game.present.stage import Stage
from game.ui.layout import inset, strip
from game.ui.theme import DEEP_SEA, PAPER, SAFE
from game.ui.tween import clamp, ease, overshoot
from game.ui.widgets import Ui
from game.wording import names
from game.wording.perk_text import perk_text

_CARD: Final = 430, 150
_PORTRAIT: Final = 132
_DROP_SECONDS: Final = 0.3
_THINGS_THROWN: Final = 5


@dataclass(frozen=True, slots=True)
class RoleActs(Event):
    seat: int
    perk: Perk | None = None
    verdict: str = ""
    """The chief's, where no perk is paid."""


def role_at_work(stage: Stage, event: Event) -> RoleActs | None:
    if perk := perk_in(stage.view, event):
        return RoleActs(perk.seat, perk)
    if (verdict := verdict_in(event)) and not is_given_at_the_jail(stage, verdict):
        return RoleActs(stage.view.roles.index("chief"), verdict=verdict.text)
    return None


class Verdict(NamedTuple):
    prisoner: int
    is_pardon: bool

    @property
    def text(self) -> str:
        return _("Pardoned!") if self.is_pardon else _("No pardon!")


def verdict_in(event: Event | None) -> Verdict | None:
    if isinstance(event, events.PardonRefused):
        return Verdict(event.seat, is_pardon=False)
    if isinstance(event, events.Freed) and event.why == "pardon":
        return Verdict(event.seat, is_pardon=True)
    return None


def is_given_at_the_jail(stage: Stage, verdict: Verdict) -> bool:
    """Between two computers, and in Junior, the chief's card on the board is enough."""
    chief = stage.view.roles.index("chief")
    return not stage.match.junior and (stage.is_person(chief) or stage.is_person(verdict.prisoner))


class ShowRoleActs(Presenter[RoleActs]):
    """Nobody waits for it."""

    seconds, sound, in_front = 2.2, "card", True

    def draw(self, ui: Ui) -> None:
        canvas, seat, perk = ui.canvas, self.event.seat, self.event.perk
        role = self.stage.view.roles[seat]
        plate = self.stage.panels.boxes[seat]
        colour = piece_colour(self.stage.players[seat].piece)
        card = FRect((0, 0), _CARD).move_to(midtop=(plate.centerx, plate.bottom + 44 - self._raised(ui))).clamp(SAFE)
        canvas.cover(card)
        canvas.panel(
            FRect(plate.centerx - 9, plate.bottom, 18, max(card.y - plate.bottom + 8, 2)), colour, 4, raised=False
        )
        canvas.panel(card, PAPER, 26, edge=colour)
        face = card.x + 12 + _PORTRAIT / 2, card.centery - 3
        nod = 0 if ui.still else 9 * math.sin(self.elapsed * 9) * clamp(1.4 - self.elapsed)
        canvas.image(f"portraits/{role}", face, _PORTRAIT, angle=round(nod))
        words = inset(card, _PORTRAIT + 22, 10, 14, 14)
        canvas.text(_(names.ROLE_NAMES[role]), strip(words, 0, 44), 38, DEEP_SEA, "left")
        canvas.text(perk_text(perk) if perk else self.event.verdict, inset(words, top=44), 34, align="left")
        if perk and not ui.still:
            self._throw(ui, "things/token" if perk.tokens else "things/coin", face)

    def _raised(self, ui: Ui) -> float:
        """It drops into place, and is drawn up again as it ends."""
        if ui.still:
            return 0
        leaving = ease((self.elapsed - self.seconds + _DROP_SECONDS) / _DROP_SECONDS)
        return 40 * (1 - overshoot(self.elapsed / _DROP_SECONDS) + leaving)

    def _throw(self, ui: Ui, picture: str, source: tuple[float, float]) -> None:
        for thing in range(_THINGS_THROWN):
            flown = (self.elapsed - _DROP_SECONDS - thing * 0.08) / 0.8
            if 0 < flown < 1:
                across = (thing - 2.6) * 46 * flown
                down = 30 - 150 * flown + 200 * flown * flown
                ui.canvas.image(picture, (source[0] + across, source[1] + down), 46)
