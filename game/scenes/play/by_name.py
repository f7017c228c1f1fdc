"""The scenes of a game in progress, as `GameScreen` asks for them."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.scenes.play.agreement import AllowSheet, FinishSheet
from game.scenes.play.auction import AuctionScene
from game.scenes.play.board import BoardScene
from game.scenes.play.build import BuildScene
from game.scenes.play.count import CountScene
from game.scenes.play.debt import DebtScene
from game.scenes.play.game_screen import GameScreen, SceneName
from game.scenes.play.junior import JuniorScene
from game.scenes.play.mortgages import MortgagesScene
from game.scenes.play.news import NewsScene
from game.scenes.play.pick import PickScene
from game.scenes.play.sealed import SealedScene
from game.scenes.play.seats import ReconnectSheet
from game.scenes.play.trade import AnswerScene, OfferScene
from game.scenes.scene import Scene

PLAY_SCENES: Final[dict[SceneName, Callable[[GameScreen], Scene]]] = {
    "board": lambda screen: JuniorScene(screen) if screen.match.junior else BoardScene(screen),
    "sealed": SealedScene,
    "mortgages": MortgagesScene,
    "pick": PickScene,
    "news": NewsScene,
    "auction": AuctionScene,
    "answer": AnswerScene,
    "debt": DebtScene,
    "count": CountScene,
    "build": BuildScene,
    "trade": OfferScene,
    "settle": partial(OfferScene, settles=True),
    "reconnect": ReconnectSheet,
    "finish": FinishSheet,
    "allow": AllowSheet,
}
