"""What the island is doing, and what it will do next round, in pictures and words."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from game.engine.nature import ASH_PERCENT, TOKENS_LOST
from game.i18n import _
from game.match import GameView
from game.wording import names

_YES_OR_NO: Final = {True: "things/yes", False: "things/no"}


class Omen(NamedTuple):
    now: str
    """A picture."""
    next: str
    text: str


def omens(view: GameView) -> list[Omen]:
    """Those of the island's own features. The roads that only mind the skies are told by `road_omens`."""
    found = []
    if view.board.flows:
        found.append(_volcano(view))
    if view.board.has_tide and view.is_low_tide:
        found.append(Omen("things/low-tide", "things/high-tide", _("Low tide now, and high tide next round.")))
    elif view.board.has_tide:
        found.append(Omen("things/high-tide", "things/low-tide", _("High tide now, and low tide next round.")))
    if treasure := view.treasure:
        text = _(
            "The treasure is on {square}, and is worth {tokens}. Then it moves to {next}.",
            square=names.square_name(view.board, treasure.square),
            tokens=names.tokens(view.board.terms.treasure_tokens),
            next=names.square_name(view.board, treasure.next_square),
        )
        found.append(Omen("things/treasure", "things/treasure-next", text))
    return found


def _volcano(view: GameView) -> Omen:
    if any(map(view.is_threatened, range(view.board.size))):
        text = _(
            "The volcano rumbles. Whoever is on a glowing square loses {tokens} next round.", tokens=_tokens_lost()
        )
        return Omen("things/volcano-rumbling", "things/volcano-erupting", text)
    if view.volcano.running:
        return Omen("things/volcano-erupting", "things/volcano-quiet", _("The lava runs, and cools next round."))
    return Omen("things/volcano-quiet", "things/volcano-quiet", _("The volcano is quiet. No lava comes next round."))


def road_omens(view: GameView) -> Iterator[Omen]:
    for square, roads in enumerate(view.board.track.roads):
        for road in roads:
            if road.when in ("ship", "calm"):
                is_open, will_be = view.is_open(road), view.is_open_next_round(road)
                text = _road_text(is_open, will_be, names.square_name(view.board, square))
                yield Omen(_YES_OR_NO[is_open], _YES_OR_NO[will_be], text)


def _road_text(is_open: bool, will_be: bool, square: str) -> str:
    if is_open and will_be:
        return _("The way from {square} is open, and stays open next round.", square=square)
    if is_open:
        return _("The way from {square} is open, but shuts next round.", square=square)
    if will_be:
        return _("The way from {square} is shut, but opens next round.", square=square)
    return _("The way from {square} is shut, and stays shut next round.", square=square)


def note_on(view: GameView, square: int) -> tuple[str, str] | None:
    """A picture and a line on what the island does to this square."""
    printed = view.board.squares[square]
    if view.is_threatened(square):
        return "things/volcano-rumbling", _(
            "Lava comes next round: whoever is here loses {tokens}", tokens=_tokens_lost()
        )
    if view.shut_by(square) == "lava":
        return "things/volcano-erupting", _("Shut by lava until next round")
    if printed.lava and square in view.board.deeds:
        text = _("In the lava's path: an eruption adds {share}% rent and a token", share=ASH_PERCENT)
        return "things/volcano-quiet", text
    if printed.tidal:
        return "things/high-tide", _("Under water at high tide, when nothing happens here")
    if view.treasure and view.treasure.square == square:
        tokens = names.tokens(view.board.terms.treasure_tokens)
        return "things/treasure", _("The first to pass here gets {tokens}", tokens=tokens)
    if view.treasure and view.treasure.next_square == square:
        return "things/treasure-next", _("The treasure comes here next")
    return None


def _tokens_lost() -> str:
    return names.tokens(TOKENS_LOST)
