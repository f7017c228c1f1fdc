"""The scenes of a game in progress, as `GameScreen` asks for them."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.scenes.play.board.board import BoardScene
from game.scenes.play.board.junior import JuniorScene
from game.scenes.play.board.junior_route import JuniorRouteScene
from game.scenes.play.board.route import RouteScene
from game.scenes.play.editors.build import BuildScene
from game.scenes.play.editors.mortgage import MortgageScene
from game.scenes.play.editors.trade import TradeScene
from game.scenes.play.ending.count import CountScene
from game.scenes.play.game_screen import GameScreen, SceneName
from game.scenes.play.sheets.agreement import AllowSheet, FinishSheet
from game.scenes.play.sheets.seats import ReconnectSheet
from game.scenes.play.stages.auction import AuctionScene
from game.scenes.play.stages.beach import MatchBeachScene
from game.scenes.play.stages.debt import DebtScene
from game.scenes.play.stages.mortgages import MortgagesScene
from game.scenes.play.stages.news import NewsScene
from game.scenes.play.stages.offer import AnswerScene
from game.scenes.play.stages.pardon import PardonScene
from game.scenes.play.stages.pick import PickScene
from game.scenes.play.stages.sealed import SealedScene
from game.scenes.scene import Scene

PLAY_SCENES: Final[dict[SceneName, Callable[[GameScreen], Scene]]] = {
    "board": lambda screen: JuniorScene(screen) if screen.match.junior else BoardScene(screen),
    "route": lambda screen: JuniorRouteScene(screen) if screen.match.junior else RouteScene(screen),
    "sealed": SealedScene,
    "mortgages": MortgagesScene,
    "pardon": PardonScene,
    "pick": PickScene,
    "news": NewsScene,
    "auction": AuctionScene,
    "answer": AnswerScene,
    "debt": DebtScene,
    "beach": MatchBeachScene,
    "count": CountScene,
    "build": BuildScene,
    "mortgage": MortgageScene,
    "trade": TradeScene,
    "settle": partial(TradeScene, settles=True),
    "reconnect": ReconnectSheet,
    "finish": FinishSheet,
    "allow": AllowSheet,
}
