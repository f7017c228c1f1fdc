"""Which cards could ever be drawn on a board, in any position. `relevance` asks the same of one position."""

from itertools import chain
from typing import Final, assert_never

from game.engine import cards
from game.engine.board import DEED_KINDS, Board
from game.engine.cards import AnyEffect, Card, Effects, Holding
from game.engine.rules.relevance import is_only_words

_NOTHING: Final = "it changes nothing"


def obstacle(card: Card, board: Board) -> str | None:
    """Why the card never applies on this board; None if it can."""
    if card.area and not (board.sites if card.area == "group" else board.deeds):
        return f"the island has no {card.area} with deeds"
    return _all_blocked(card.effects, board, card)


def _all_blocked(effects: Effects, board: Board, card: Card) -> str | None:
    causes = [_blocked(effect, board, card) for effect in effects]
    if None in causes:
        return None
    return next((cause for cause in causes if cause != _NOTHING), _NOTHING)


def _blocked(effect: AnyEffect, board: Board, card: Card) -> str | None:
    match effect:
        case cards.Cash() | cards.Tokens():
            return _lacks(effect.per, board, card) if effect.amount else _NOTHING
        case cards.Each() | cards.ChangeSalary():
            return None if effect.amount else _NOTHING
        case cards.Repairs():
            return _lacks("site", board, card) if effect.house or effect.hotel or effect.attraction else _NOTHING
        case cards.ChangeRent():
            return _NOTHING if effect.percent == 100 or effect.on == "mortgage" else _lacks(effect.on, board, card)
        case cards.MoveTo():
            return _unreachable(effect.destination, board)
        case cards.SetWeather():
            return _NOTHING if effect.weather == card.needs_weather else None
        case cards.SetShip():
            return _NOTHING if effect.ship == card.needs_ship else None
        case cards.Choice():
            causes = [_all_blocked(option, board, card) for option in effect.options if not is_only_words(option)]
            return next((cause for cause in causes if cause), None)
        case cards.Gamble():
            return _all_blocked(tuple(chain.from_iterable(effect.outcomes)), board, card)
        case cards.Say():
            return _NOTHING
        case cards.MoveBy() | cards.GoToJail() | cards.OpenJail():
            return None
        case _:
            assert_never(effect)


def _lacks(holding: Holding | None, board: Board, card: Card) -> str | None:
    if holding is None:
        return None
    if holding in ("deed", "mortgage"):
        return None if board.deeds else "the island has no deed"
    if holding in board.terms.without:
        return f"the island has no {holding}"
    kind = holding if holding in DEED_KINDS else "site"
    if card.area == "group" and kind != "site":
        return f"a colour group has no {kind}"
    return None if board.of_kind(kind) else f"the island has no {kind}"


def _unreachable(destination: int | cards.Destination, board: Board) -> str | None:
    if isinstance(destination, int):
        cause = f"it moves to square {destination}, and the last is {board.size - 1}"
        return cause if destination >= board.size else None
    if destination in ("unowned", "own", "dearest"):
        return None if board.deeds else "the island has no deed"
    return None if board.of_kind(destination) else f"the island has no {destination} square"
