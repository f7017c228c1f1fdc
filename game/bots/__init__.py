"""Computer players. They choose moves from what a person at the table can see."""

from game.bots.advice import propose_buildings
from game.bots.bot import Bot
from game.bots.styles import LEVELS, Level
from game.bots.trading import Objection
from game.bots.turns import next_move

__all__ = ["LEVELS", "Bot", "Level", "Objection", "next_move", "propose_buildings"]
