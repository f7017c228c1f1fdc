"""`python -m tests.choices [GAMES [WAY...]]`: how many of a keen player's prompts are real choices.

One person with a pad plays against three `normal`, and presses what a `normal` computer would do, but makes no offers.
Each roll, and each auction, counts as one prompt. `kind_of_prompt` says what makes one real.
"""

import sys
from collections import Counter

from game.app.launch import borrowed_home
from game.bots import Bot
from game.bots.outlook import Outlook
from game.bots.routing import route_worths, ticket_worth
from game.bots.styles import NORMAL
from game.bots.worth import Appraiser
from game.engine import format_move, moves, steps
from game.engine.rules.rent import landing_cost
from tests.pace import sit_down
from tests.support.driver import Family

SEAT = 0
CLEAR_GAIN = 50
"""A square that is better by less than this, in K, is no reason to think."""


def kind_of_prompt(game):
    """A single prompt has one possible answer, an obvious one has one good answer, and a real one has several."""
    state, step, legal = game.state, game.step, game.legal_moves(SEAT)
    chosen = Bot("normal", SEAT, 0, offers=False, mortgages=False).decide(game)
    match step:
        case steps.AwaitRoll() | steps.Closing():  # a trade or a mortgage is always possible, so neither counts
            ways_to_spend = moves.Build | moves.Lift | moves.BuyTokens | moves.Fine | moves.Ask
            if isinstance(chosen, ways_to_spend):
                return "real"
            return "obvious" if any(isinstance(move, ways_to_spend) for move in legal) else "single"
        case steps.Auction():
            return "real" if isinstance(chosen, moves.Bid) else "obvious"
        case steps.Routing():
            return _kind_of_route(state, step)
        case steps.ForSale():
            price = state.board.squares[step.square].price
            if state.cash[SEAT] < price:
                return "real" if any(isinstance(move, moves.Mortgage) for move in legal) else "single"
            return "obvious" if state.cash[SEAT] >= 3 * price else "real"
        case steps.Debt():
            return "obvious"
        case _:
            return "real" if len(legal) > 1 else "single"


def _kind_of_route(state, step):
    """A ticket must buy something that is worth thinking about, and not merely save the player from ruin."""
    appraiser = Appraiser(Outlook(state), NORMAL)
    worths = route_worths(appraiser, SEAT, step)
    free = max((route for route in worths if not route.ticket), key=worths.get)
    gains = [worths[route] + ticket_worth(appraiser, SEAT, route) - worths[free] for route in worths if route.ticket]
    is_ruinous = landing_cost(state, SEAT, free.square, state.pips) > state.cash[SEAT]
    return "real" if max(gains, default=0) >= CLEAR_GAIN and not is_ruinous else "obvious"


class KeenPlayer(Family):
    def __init__(self, screen, pad, seed):
        super().__init__(screen, [pad], seed)
        self.prompts = {}
        """The round, the wait and the kind of each prompt."""
        self._mind = Bot("normal", SEAT, seed, offers=False, mortgages=False)
        self._planned = None

    def _wish(self):
        screen, game = self.screen, self.screen.match.game
        if screen.scene.name == "build":
            return self._in_the_editor()
        if not screen.game_screen.question(SEAT):
            return super()._wish()
        state, step = game.state, game.step
        is_one = (step.waiting, step.square) if isinstance(step, steps.Auction) else step
        key = state.turn_number, state.rolls, is_one
        if SEAT in game.waiting_for and key not in self.prompts:
            self.prompts[key] = state.round, step.waiting, kind_of_prompt(game)
        move = self._mind.opinion(game) if SEAT in game.waiting_for else None
        if isinstance(move, moves.Build | moves.Lift) and screen.find("build"):
            self._planned = move
            return screen.find("build")
        self._managed = state.turn_number, SEAT  # so that the plain player does not build on a whim
        return (move and self._control_for(move)) or super()._wish()

    def _control_for(self, move):
        key = "-".join(format_move(move).split()[1:])
        name = {moves.Pass: f"pass-{SEAT}", moves.Bid: f"bid-50-{SEAT}"}.get(type(move), key)
        control = self.screen.find(name)
        return control if control and not control.refusal else None

    def _in_the_editor(self):
        screen, move = self.screen, self._planned
        if screen.match.plan_of(SEAT).moves:
            return screen.find("confirm")
        if move is None:
            return screen.find("undo")
        if screen.scene.site != move.square:
            first = screen.state.board.family[move.square][0]
            return screen.find(f"site-{move.square}") or screen.find(f"tab-{first}") or screen.find("undo")
        self._planned = None
        return screen.find(move.kind if isinstance(move, moves.Build) else "mortgage")


def prompts_of_a_game(way, seed):
    """Each prompt's wait and kind, and whether it came in the last third of the rounds."""
    screen, _family = sit_down(way, seed, 1)
    player = KeenPlayer(screen, screen.pads[0], seed)
    player.play_until(lambda: screen.scene.name == "count")
    rounds = screen.state.round
    screen.close()
    return [(wait, kind, number > rounds * 2 / 3) for number, wait, kind in player.prompts.values()]


def summary(prompts):
    kinds = Counter(kind for _wait, kind, _is_late in prompts)
    shares = ", ".join(f"{kinds[kind] / len(prompts):.0%} {kind}" for kind in ("real", "obvious", "single"))
    return f"{len(prompts)} prompts: {shares}"


def main(games=10, *ways):
    for way in ways or ("tycoon", "quick"):
        with borrowed_home():
            prompts = [prompt for seed in range(int(games)) for prompt in prompts_of_a_game(way, seed)]
        print(f"{way}, {summary(prompts)}")
        print(f"  in the last third, {summary([prompt for prompt in prompts if prompt[2]])}")
        for wait, _count in Counter(prompt[0] for prompt in prompts).most_common():
            print(f"  {wait}, {summary([prompt for prompt in prompts if prompt[0] == wait])}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
