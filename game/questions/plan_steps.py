"""A plan's moves as lines that a person can check."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.engine import moves
from game.engine.board import HOTEL
from game.engine.moves import Move
from game.i18n import _, counted
from game.questions.question import PlanLine
from game.wording import names
from game.wording.narration import Narrator


def steps_of(narrator: Narrator, planned: Iterable[Move]) -> tuple[PlanLine, ...]:
    """A move that comes several times is one line."""
    return tuple(_step(narrator, move, count) for move, count in Counter(planned).items())


def in_all(planned: Sequence[Move]) -> str:
    """A way to pay in one line, for where its steps do not all fit."""
    sites = len({move.square for move in planned if isinstance(move, moves.Sell)})
    deeds = sum(1 for move in planned if isinstance(move, moves.Mortgage))
    sentences = []
    if sites:
        sentences.append(counted("You sell buildings on {count} site.", "You sell buildings on {count} sites.", sites))
    if deeds:
        sentences.append(counted("You mortgage {count} deed.", "You mortgage {count} deeds.", deeds))
    return " ".join(sentences)


def _selling_an_attraction(narrator: Narrator, site: int, sales: int) -> str:
    """Its upgrades go first, and then the attraction itself."""
    level, upgrades = narrator.view.level[site], narrator.view.upgrades[site]
    building, where = names.attraction_name(level, upgrades), narrator.where(site)
    if sales > upgrades:
        return _("Sell {building} on {square}", building=building, square=where)
    smaller = names.attraction_name(level, upgrades - sales)
    return _("Cut {building} on {square} back to {smaller}", building=building, square=where, smaller=smaller)


def _step(narrator: Narrator, move: Move, count: int) -> PlanLine:
    if isinstance(move, moves.BuyTokens):
        return PlanLine(None, names.token_change(move.count * count))
    if isinstance(move, moves.Offer):
        return PlanLine(None, _("Your offer to {name}", name=narrator.who(move.to)))
    assert isinstance(move, moves.Build | moves.Sell | moves.Mortgage | moves.Lift)
    where = narrator.where(move.square)
    match move:
        case moves.Build(kind="house"):
            text = counted("{count} house on {square}", "{count} houses on {square}", count, square=where)
        case moves.Build(kind=kind):
            view = narrator.view
            upgrades = view.upgrades[move.square] + count if view.is_upgrade(move) else count - 1
            text = _("{building} on {square}", building=names.building_name(kind, upgrades), square=where)
        case moves.Sell(whole=True):
            text = _("Sell everything on {square}", square=where)
        case moves.Sell() if narrator.view.level[move.square] > HOTEL:
            text = _selling_an_attraction(narrator, move.square, count)
        case moves.Sell():
            text = counted(
                "Sell {count} building on {square}", "Sell {count} buildings on {square}", count, square=where
            )
        case moves.Mortgage():
            text = _("Mortgage {square}", square=where)
        case moves.Lift():
            text = _("Lift the mortgage on {square}", square=where)
    return PlanLine(move.square, text)
