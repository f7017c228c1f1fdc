"""Advice for a person who is shown only a few choices."""

from game.bots.outlook import Outlook
from game.bots.projects import Surveyor
from game.bots.styles import NORMAL
from game.bots.worth import Appraiser
from game.engine import Game
from game.engine.moves import Build


def propose_buildings(game: Game, seat: int, most: int = 3) -> list[Build]:
    """The best buildings that the seat may put up now, best first: of different kinds, as far as there are any."""
    surveyor = Surveyor(Appraiser(Outlook(game.state), NORMAL), seat)
    builds = sorted(
        (move for move in game.legal_moves(seat) if isinstance(move, Build)), key=surveyor.profit, reverse=True
    )
    best_of_kind = {move.kind: move for move in reversed(builds)}
    varied = sorted(builds, key=lambda move: move is not best_of_kind[move.kind])
    return sorted(varied[:most], key=builds.index)
