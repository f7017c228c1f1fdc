"""A game: one way in, a move, and one way out, the events it caused."""

from collections.abc import Iterator, Sequence

from game.engine import moves
from game.engine.board import BUILDINGS, Board
from game.engine.cards import MAX_OPTIONS, ROLES, Decks, Role, roles_for
from game.engine.events import AnyEvent
from game.engine.house_rules import HouseRules
from game.engine.luck import Luck, Stream
from game.engine.moves import Move
from game.engine.refusals import IllegalMove, Refusal
from game.engine.rules import scoring
from game.engine.rules.auction import bid_range
from game.engine.rules.dealing import deal_deeds
from game.engine.rules.sealed import hide_bids
from game.engine.rules.waits import Wait, carry_on, current_wait, waiting_for
from game.engine.state import State
from game.engine.steps import AnyStep, Auction, Beach, Over, SealedAuction

_PRINTED_RULES = HouseRules()
_NO_LUCK = Luck.seeded(0)


class Game:
    """Read `state` freely; change it only through `play`."""

    __slots__ = ("state",)

    def __init__(self, state: State) -> None:
        self.state = state

    @classmethod
    def new(
        cls,
        board: Board,
        decks: Decks,
        players: int | Sequence[Role | None],
        *,
        seed: int = 0,
        rules: HouseRules = _PRINTED_RULES,
        first: int | None = None,
        head_starts: Sequence[int] = (),
    ) -> "Game":
        """Rule 1. `players` is each seat's role, or a number of seats to deal roles to.

        `head_starts` is each seat's extra cash, in K. `dealing.replay_deal` gives the events of any dealt deeds.
        """
        host = Stream.seeded(seed, "host")
        if isinstance(players, int):
            players = _deal_roles(players, host)
        if first is None:
            first = host.below(len(players))
        state = State.opening(board, decks, tuple(players), rules, Luck.seeded(seed), first)
        if head_starts:
            if len(head_starts) != len(players) or min(head_starts) < 0:
                raise ValueError(f"head starts are one amount a seat, none below 0, not {list(head_starts)}")
            state.cash = [cash + board.coinage.of(extra) for cash, extra in zip(state.cash, head_starts, strict=True)]
        if rules.dealt_deeds:
            deal_deeds(state, Stream.seeded(seed, "deal"))
        return cls(state)

    def copy(self, seed: int | None = None) -> "Game":
        """An independent game in the same position. With a seed, its luck to come is fresh."""
        return Game(self.state.copy(None if seed is None else Luck.seeded(seed)))

    def seen_by(self, seat: int | None) -> "Game":
        """A copy without what this seat, or with None an onlooker, may not know.

        The luck to come is a stand-in, the same in every game, and others' sealed bids are `steps.HIDDEN`.
        """
        state = self.state.copy(_NO_LUCK.copy())
        state.stack = [hide_bids(step, seat) if isinstance(step, SealedAuction) else step for step in state.stack]
        return Game(state)

    @property
    def step(self) -> AnyStep:
        """What the game waits for."""
        return self.state.stack[-1]

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats whose move the game needs."""
        return waiting_for(self.state)

    @property
    def is_over(self) -> bool:
        return type(self.state.stack[-1]) is Over

    def scores(self) -> list[int]:
        """Every seat's score, as if the game ended now."""
        return scoring.scores(self.state)

    def winners(self) -> tuple[int, ...]:
        """The winning seats; empty until the game is over."""
        return scoring.winners(self.state) if self.is_over else ()

    def default_move(self, seat: int) -> Move:
        """A safe answer from a seat that the game waits for. It is always legal."""
        wait = current_wait(self.state)
        if seat not in wait.seats:
            raise ValueError(f"the game does not wait for seat {seat}")
        return wait.default(seat)

    def may(self, seat: int, kind: type[Move]) -> bool:
        """Whether this is a moment at which the seat can make moves of this kind."""
        wait = current_wait(self.state)
        return kind in wait.rules and wait.allows(self.state, seat, wait.rules[kind])

    def check(self, move: Move) -> Refusal | None:
        """Why the move is not allowed, or None if it is."""
        return _refusal(self.state, current_wait(self.state), move)

    def is_legal(self, move: Move) -> bool:
        return self.check(move) is None

    def play(self, move: Move) -> list[AnyEvent]:
        """Make the move and all that follows from it by itself, or raise IllegalMove and change nothing."""
        state = self.state
        wait = current_wait(state)
        if refusal := _refusal(state, wait, move):
            raise IllegalMove(refusal)
        state.events = []
        wait.rules[type(move)].play(state, move)
        carry_on(state)
        return state.events

    def legal_bids(self, seat: int) -> range:
        """The amounts that the seat may bid now."""
        step = self.step
        if isinstance(step, Auction | SealedAuction) and self.may(seat, moves.Bid):
            return bid_range(self.state, step, seat)
        return range(0)

    def legal_moves(self, seat: int) -> list[Move]:
        """What the seat may do now. Bids, tokens and scores are listed at their least.

        Offers and calling the last round only answer to `check`.
        """
        return [move for move in self._candidates(seat) if self.check(move) is None]

    def _candidates(self, seat: int) -> Iterator[Move]:
        deeds = self.state.deeds_of(seat)
        for kind in current_wait(self.state).rules:
            match kind:
                case moves.Offer | moves.Settle | moves.CallLastRound:
                    pass
                case moves.Build:
                    yield from (moves.Build(seat, square, building) for square in deeds for building in BUILDINGS)
                case moves.Sell:
                    yield from (moves.Sell(seat, square, whole) for square in deeds for whole in (False, True))
                case moves.Mortgage | moves.Lift | moves.Keep | moves.Claim:
                    yield from (kind(seat, square) for square in deeds)
                case moves.Pick | moves.Go:
                    yield from (kind(seat, square) for square in range(self.state.board.size))
                case moves.Bid:
                    yield moves.Bid(seat, self.legal_bids(seat).start)
                case moves.Score:
                    yield moves.Score(seat, 0)
                case moves.BuyTokens:
                    yield moves.BuyTokens(seat, 1)
                case moves.Choose:
                    yield from (moves.Choose(seat, option) for option in range(MAX_OPTIONS))
                case _:
                    yield kind(seat)


def _deal_roles(seats: int, stream: Stream) -> list[Role | None]:
    undealt: list[Role | None] = list(roles_for(seats))
    undealt += [None] * (seats - len(ROLES))
    return [undealt.pop(stream.below(len(undealt))) for _ in range(seats)]


def _refusal(state: State, wait: Wait, move: Move) -> Refusal | None:
    """Both `check` and `play` go by this alone."""
    rule = wait.rules.get(type(move))
    if rule is None:
        return Refusal("not_now")
    if not 0 <= move.seat < len(state.roles):
        return Refusal("no_such_seat")
    if not wait.allows(state, move.seat, rule):
        return _out_of_turn(state.stack[-1], move.seat)
    if rule.check is None:
        return None
    return rule.check(state, move)


def _out_of_turn(step: AnyStep, seat: int) -> Refusal:
    if isinstance(step, SealedAuction | Beach):
        return Refusal("already_bid")
    if isinstance(step, Auction) and step.leader == seat:
        return Refusal("high_bidder")
    return Refusal("not_your_move")
