"""A position as everyone may know it, with the rules' answers about it. Screens, phones and words read nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, Self

from game.engine import AnyStep, Game, Move, Refusal, State, cards, moves, steps
from game.engine.board import BARE, CASINO, PARK, PIER, Board, Building
from game.engine.cards import Decks, Holding, Story
from game.engine.events import Event
from game.engine.luck import Sky
from game.engine.roads import Path, Road
from game.engine.rules import (
    building,
    debt,
    holdings,
    mortgage,
    rent,
    roles,
    routes,
    scoring,
    shutting,
    targets,
    treasure,
    upgrades,
    volcano,
)
from game.engine.rules.preview import preview
from game.engine.rules.routes import Route
from game.match.view_after import apply_event

_WORST_AND_BEST_SKY = Sky("storm", False), Sky("sun", True)


class GameView:
    """It never changes, and holds neither the luck to come nor a sealed bid. Lists are by seat or by square."""

    def __init__(self, public: State) -> None:
        """Use `of`, which leaves the secrets out."""
        self._state, self._game = public, Game(public)
        self.board, self.rules, self.roles = public.board, public.rules, public.roles
        self.cash: Sequence[int] = public.cash
        self.tokens: Sequence[int] = public.tokens
        self.tickets: Sequence[int] = public.tickets
        self.square: Sequence[int] = public.square
        self.jail: Sequence[int | None] = public.jail
        self.owner: Sequence[int] = public.owner
        self.level: Sequence[int] = public.level
        self.upgrades: Sequence[int] = public.upgrades
        self.stock: Mapping[Building, int] = public.stock
        self.sky, self.forecast, self.lasting = public.sky, public.forecast, public.lasting
        self.first, self.turn = public.first, public.turn
        self.round, self.turn_number = public.round, public.turn_number
        self.pot, self.bankrupt = public.pot, public.bankrupt
        self.volcano, self.treasure = public.volcano, public.treasure
        self.coinage = public.board.coinage
        self.seats = public.seats

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(Game(state).seen_by(None).state)

    @classmethod
    def opening(cls, board: Board, decks: Decks, players: int) -> Self:
        """How any game on that board looks as it begins."""
        return cls.of(Game.new(board, decks, players).state)

    # Other views

    def after(self, event: Event) -> "GameView":
        """The view once that event has been shown."""
        changed = self._state.copy()
        apply_event(changed, event)
        return GameView(changed)

    def trying(self, move: moves.Managing) -> "GameView":
        """As it would be after a legal move, if nobody claimed the building and the offer were accepted."""
        return GameView(preview(self._state, move))

    def free_to_manage(self, seat: int) -> "GameView":
        """This view if the seat may manage in it, or else as it would be just before a turn's first roll."""
        if self.may(seat, moves.Sell):
            return self
        return self.before_a_turn()

    def before_a_turn(self) -> "GameView":
        """As it would be just before a turn's first roll, when anyone may build."""
        return GameView(replace(self._state, stack=[steps.AWAIT_ROLL], rolls=0))

    def with_level(self, square: int, level: int) -> "GameView":
        levels = list(self.level)
        levels[square] = level
        upgrades = list(self.upgrades)
        if level != self.level[square]:
            upgrades[square] = 0
        return GameView(replace(self._state, level=levels, upgrades=upgrades))

    def in_steady_weather(self, sky: Sky) -> "GameView":
        """Under that sky, and with no story in force."""
        return GameView(replace(self._state, sky=sky, lasting=()))

    # What the game waits for

    @property
    def step(self) -> AnyStep:
        return self._game.step

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return self._game.waiting_for

    @property
    def is_over(self) -> bool:
        return self._game.is_over

    def debt_of(self, seat: int) -> steps.Debt | None:
        """The debt that the game waits for this seat to pay."""
        step = self.step
        return step if isinstance(step, steps.Debt) and step.debtor == seat else None

    @property
    def debt_to_settle(self) -> int:
        """What accepting the offer on the table would cancel. It is 0 for a plain trade."""
        if not (isinstance(self.step, steps.Proposal) and self.step.settles):
            return 0
        debt = self._state.stack[-2]
        assert isinstance(debt, steps.Debt)
        return debt.amount

    def is_raising_cash(self, seat: int) -> bool:
        """Whether the seat may sell and mortgage but not build, as for a debt or for a deed that is for sale."""
        return self.may(seat, moves.Sell) and not self.may(seat, moves.Build)

    def may(self, seat: int, kind: type[Move]) -> bool:
        return self._game.may(seat, kind)

    def check(self, move: Move) -> Refusal | None:
        return self._game.check(move)

    # Who has what

    def others(self, seat: int) -> list[int]:
        return self._state.others(seat)

    def deeds_of(self, seat: int) -> list[int]:
        return self._state.deeds_of(seat)

    def owned_in_family(self, square: int) -> int:
        return self._state.owned_in_family(square)

    def has_whole_family(self, square: int) -> bool:
        return self._state.has_whole_family(square)

    def is_built_up(self, square: int) -> bool:
        return self._state.is_built_up(square)

    def is_tradable(self, square: int) -> bool:
        return self._state.is_tradable(square)

    def holdings_on(self, square: int, holding: Holding) -> int:
        return holdings.holdings_on(self._state, square, holding)

    # What things cost

    def rent(self, square: int, pips: int = 7, wheel: int = 4) -> int:
        """A utility's depends on `pips` and a casino's on `wheel`; the defaults give a typical figure."""
        return rent.rent(self._state, square, pips, wheel)

    def rent_range(self, square: int) -> tuple[int, int]:
        """The least and the most, which differ where the rent depends on luck or on the weather."""
        level = self.level[square]
        if level in (PARK, PIER):
            least, most = (rent.rent(replace(self._state, sky=sky), square) for sky in _WORST_AND_BEST_SKY)
            return least, most
        if level == CASINO:
            return 0, self.rent(square, wheel=6)
        return self.rent(square, pips=1), self.rent(square, pips=12)

    def attraction_rents(self, site: int, level: int) -> tuple[int, int]:
        """The least and the most for it, upgraded if it stands so. A casino's least is negative: its owner pays it."""
        figures = []
        plain = replace(self.with_level(site, level)._state, lasting=())
        for sky, next_door, wheel in zip(_WORST_AND_BEST_SKY, (BARE, PARK), (1, 6), strict=True):
            levels = [next_door] * len(self.level)
            levels[site] = level
            figures.append(rent.usual_rent(replace(plain, level=levels, sky=sky), site, wheel=wheel))
        return figures[0], figures[1]

    def landing_cost(self, seat: int, square: int, pips: int = 7, wheel: int = 4) -> int:
        return rent.landing_cost(self._state, seat, square, pips, wheel)

    def salary(self, seat: int) -> int:
        return roles.salary(self._state, seat)

    def tokens_to_buy(self, seat: int) -> int:
        """The most that the seat may buy with its cash."""
        return roles.tokens_for(self._state, seat, self.cash[seat])

    def building_price(self, move: moves.Build) -> int:
        return building.building_price(self._state, move.seat, move.square, move.kind)

    def buildings_left(self, seat: int, kind: Building) -> int:
        return building.left_for(self._state, seat, kind)

    def sale_price(self, site: int, whole: bool) -> int:
        """What the bank pays for one house, upgrade or attraction, or for the `whole` of a hotel."""
        return building.sale_price(self._state, moves.Sell(self.owner[site], site, whole))

    def is_upgrade(self, move: moves.Build) -> bool:
        return upgrades.is_upgrade(self._state, move.square, move.kind)

    def lift_price(self, deed: int) -> int:
        return mortgage.lift_price(self._state, deed)

    def interest_on(self, deeds: Sequence[int]) -> int:
        """What those of them that are mortgaged cost their new owner."""
        return mortgage.interest_on(self._state, deeds)

    def can_raise(self, seat: int) -> int:
        return debt.can_raise(self._state, seat)

    # Where pieces can go

    def is_open(self, road: Road) -> bool:
        return road.is_open(shutting.conditions(self._state))

    def is_open_next_round(self, road: Road) -> bool:
        return road.is_open(shutting.conditions_next_round(self._state))

    def route_to(self, square: int) -> Route | None:
        """Among those that the game waits for a choice between."""
        return routes.route_to(self._state, square)

    def routes_from(self, origin: int, pips: int) -> list[Route]:
        """For a roll of so many, along the roads that are open now."""
        return routes.routes_from(self._state, origin, pips)

    # What the island does

    @property
    def is_low_tide(self) -> bool:
        return shutting.is_low_tide(self.round)

    def shut_by(self, square: int) -> Literal["tide", "lava"] | None:
        return shutting.shut_by(self._state, square)

    def is_threatened(self, square: int) -> bool:
        return volcano.is_threatened(self._state, square)

    def ash_on(self, square: int) -> int:
        return volcano.ash_on(self._state, square)

    def with_ash(self, square: int, printed_rent: int) -> int:
        return rent.with_ash(self._state, square, printed_rent)

    def treasure_on(self, path: Path) -> int:
        return treasure.treasure_on(self._state, path)

    # What stories would do

    def shares(self, story: Story, effect: cards.Cash | cards.Tokens | cards.Repairs) -> dict[int, int]:
        return targets.shares(self._state, story, effect)

    def path_of(self, effect: cards.MoveTo | cards.MoveBy) -> Path:
        return targets.path_of(self._state, effect)

    # The count

    def deed_tokens(self, square: int) -> int:
        return scoring.deed_tokens(self._state, square)

    def tokens_when_owning(self, deed: int, count: int) -> int:
        """For a transport or a utility that is not mortgaged, whose owner has so many of its kind."""
        owner = [steps.BANK] * len(self.owner)
        others = [other for other in self.board.family[deed] if other != deed]
        for owned in [deed, *others][:count]:
            owner[owned] = 0
        return scoring.deed_tokens(replace(self._state, owner=owner, level=[BARE] * len(owner)), deed)

    def site_tokens(self, site: int, level: int) -> int:
        return scoring.site_tokens(self._state, site, level) + self.ash_on(site)

    def score_parts(self, seat: int) -> scoring.ScoreParts:
        return scoring.score_parts(self._state, seat)

    def scores(self) -> list[int]:
        return self._game.scores()

    def place(self, seat: int) -> int:
        """From 1. Cash breaks a tie, as it does for the win, and a bankrupt is last."""
        scores = self.scores()
        standings = [(each != self.bankrupt, scores[each], self.cash[each]) for each in self.seats]
        return 1 + sum(other > standings[seat] for other in standings)

    def winners(self) -> tuple[int, ...]:
        return self._game.winners()
