"""Computer players. They choose moves from what a person at the table can see."""

from game.bots.bot import Bot
from game.bots.coach import Advice, advise
from game.bots.proposals import propose_buildings
from game.bots.prospects import chances_of_winning
from game.bots.styles import LEVELS, Level
from game.bots.tastes import TASTE_OF_PIECE, TASTES, Taste
from game.bots.trading import Objection
from game.bots.turns import next_move

__all__ = [
    "LEVELS",
    "TASTES",
    "TASTE_OF_PIECE",
    "Advice",
    "Bot",
    "Level",
    "Objection",
    "Taste",
    "advise",
    "chances_of_winning",
    "next_move",
    "propose_buildings",
]
