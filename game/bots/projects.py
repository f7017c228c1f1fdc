"""What a player could spend on: buildings and lifted mortgages, each with its cost and what it brings."""

from functools import cached_property
from typing import Final, NamedTuple

from game.bots.landings import next_landings
from game.bots.odds import NO_LUCK, Outcomes, rent_level, upgraded
from game.bots.worth import Appraiser
from game.engine import State
from game.engine.board import (
    ATTRACTION_LEVELS,
    BARE,
    HOTEL,
    HOUSES_IN_HOTEL,
    MORTGAGED,
    PARK,
    PIER,
    RESTAURANT,
    Building,
    building_at,
    level_after,
)
from game.engine.cards import Cash, Tokens
from game.engine.house_rules import MOST_UPGRADES
from game.engine.moves import Build, Lift, Sell
from game.engine.rules.building import building_price, left_for, resale_value, sell
from game.engine.rules.mortgage import lift_price
from game.engine.rules.scoring import site_tokens
from game.engine.rules.shortage import is_scarce, sites_for
from game.engine.rules.upgrades import is_upgrade, rent_factor, upgrade_tokens

KNOCKOUT_ROUNDS: Final = 6
"""How far ahead today's means say anything about who can be ruined."""
MOST_SITES_WEIGHED: Final = 9
"""A bound on the work for one decision."""
SEQUEL_IN_TIME: Final = 0.8
"""The chance that a sequel which is due comes up before the game ends."""


class Project(NamedTuple):
    gain_per_k: float
    cost: int
    """Of what has to be done in one go."""
    move: Build | Lift | Sell
    """Its first step."""


class _Houses(NamedTuple):
    project: Project
    """The next house or hotel, rated by the best height that it leads to."""
    profit: float
    """A site's, at that height."""


class Surveyor:
    """Lists one seat's projects, and says what each would bring."""

    def __init__(self, appraiser: Appraiser, seat: int) -> None:
        self.appraiser = appraiser
        self.seat = seat
        self.state = appraiser.state
        self.outlook = appraiser.outlook
        self.groups: list[tuple[int, ...]] = []
        """Those that it has the whole of."""
        self.lone: list[tuple[int, ...]] = []
        """Its parts of groups that have room for a lone attraction."""
        for family, deeds in appraiser.holdings(seat).items():
            if len(deeds) < len(family):
                if self.state.rules.lone_attractions and appraiser.may_build_alone(deeds):
                    self.lone.append(deeds)
            elif self.state.board.squares[family[0]].kind == "site":
                self.groups.append(family)
        self.upgradable: list[int] = []
        if self.state.rules.upgrades:
            attractions = [deed for deed in self.state.deeds_of(seat) if self.state.level[deed] > HOTEL]
            self.upgradable = [site for site in attractions if self.state.upgrades[site] < MOST_UPGRADES]
        self._may_build = bool(self.groups or self.lone or self.upgradable)
        self._worths: dict[tuple[int, int, int], float] = {}

    @cached_property
    def _prey(self) -> list[tuple[int, float]]:
        """For each rival whom a rent could ruin: its means, and what that would be worth."""
        if self.state.rules.mercy or not self._may_build:
            return []
        return [(self.outlook.means[rival], self._prize(rival)) for rival in self.state.others(self.seat)]

    @cached_property
    def _promised(self) -> dict[str, int]:
        if not self.outlook.rounds_left or not self._may_build:
            return {}
        return promised(self.state)

    @cached_property
    def _next_visits(self) -> dict[int, float]:
        """The chance of each square, for the roll that the player on turn is about to make."""
        chances: dict[int, float] = {}
        for landing in next_landings(self.state, self.state.turn):
            chances[landing.route.square] = chances.get(landing.route.square, 0.0) + landing.chance
        return chances

    def projects(self) -> list[Project]:
        """Best first."""
        state, seat = self.state, self.seat
        projects = [
            Project(self.mortgage_harm(deed), lift_price(state, deed), Lift(seat, deed))
            for deed in state.deeds_of(seat)
            if state.level[deed] == MORTGAGED
        ]
        weighed = 0
        for group in reversed(self.groups):
            if weighed < MOST_SITES_WEIGHED and (found := self._projects_on(group)):
                projects += found
                weighed += len(group)
        for sites in self.lone[-MOST_SITES_WEIGHED:]:
            projects += self._lone_attractions(sites[-MOST_SITES_WEIGHED:])
        if state.rules.own_attractions:
            projects = self._best_sites_only(projects) + self._park_moves()
        projects += [self._upgrade(site) for site in self.upgradable[-MOST_SITES_WEIGHED:]]
        return sorted(projects, key=lambda project: -project.gain_per_k)

    def mortgage_harm(self, deed: int) -> float:
        """What a mortgage on this deed loses, for each K that it costs to lift."""
        return self.appraiser.mortgage_loss(deed) / max(lift_price(self.state, deed), 1)

    def gain(self, site: int, level: int) -> float:
        """From taking a site to this level."""
        gain = self._worth(site, level) - self._worth(site, max(self.state.level[site], BARE))
        if level > HOTEL and self.state.level[site] <= HOTEL:
            for neighbour in self.state.board.neighbours[site]:
                if self.state.level[neighbour] == RESTAURANT:
                    gain += self._boost(neighbour) * (1 if self.state.owner[neighbour] == self.seat else -0.5)
                elif level == RESTAURANT and self._could_join(site, neighbour):
                    gain += self._boost(site)
        return gain

    def profit(self, move: Build) -> float:
        if is_upgrade(self.state, move.square, move.kind):
            gain = self._gain_by_upgrade(move.square)
        else:
            gain = self.gain(move.square, level_after(self.state.level[move.square], move.kind))
        return gain - building_price(self.state, self.seat, move.square, move.kind)

    def _gain_by_upgrade(self, site: int) -> float:
        level, upgrades = self.state.level[site], self.state.upgrades[site]
        return self._worth(site, level, upgrades + 1) - self._worth(site, level, upgrades)

    def _upgrade(self, site: int) -> Project:
        move = Build(self.seat, site, building_at(self.state.level[site]))
        cost = building_price(self.state, self.seat, site, move.kind)
        return Project(self._gain_by_upgrade(site) / max(cost, 1), cost, move)

    def _could_join(self, site: int, neighbour: int) -> bool:
        state = self.state
        in_own_group = neighbour in state.board.family[site] and state.has_whole_family(site)
        return left_for(state, self.seat, "restaurant") > 1 and state.level[neighbour] <= BARE and in_own_group

    def _boost(self, restaurant: int) -> float:
        """What one more attraction next door adds to a restaurant."""
        rents = self.outlook.odds.mean_rents[restaurant]
        step = min(rent_level(self.state, restaurant, RESTAURANT), len(rents) - 2)
        tourism = self.outlook.tourism_ahead(restaurant, step + 1) - self.outlook.tourism_ahead(restaurant, step)
        takings = (rents[step + 1] - rents[step]) * self.outlook.visits(restaurant) + tourism
        return takings * self.appraiser.style.built_rent

    def _projects_on(self, group: tuple[int, ...]) -> list[Project]:
        state, seat = self.state, self.seat
        houses = self._houses(group)
        projects = [houses.project] if houses else []
        bare = [site for site in group if state.level[site] <= BARE][-MOST_SITES_WEIGHED:]
        for site in bare:
            for level in self.appraiser.attractions_left(seat):
                kind = building_at(level)
                cost = building_price(state, seat, site, kind)
                gain = self.gain(site, level)
                # An attraction shuts its site to houses, so it must beat what they would come to.
                if not houses or gain - cost * self.appraiser.style.hurdle >= houses.profit:
                    projects.append(Project(gain / max(cost, 1), cost, Build(seat, site, kind)))
        pledged = [site for site in group if state.level[site] == MORTGAGED]
        if not pledged:
            return projects + self._refits(group)
        if not projects:
            return []
        best = max(projects, key=lambda project: project.gain_per_k)
        lifts = sum(lift_price(state, site) for site in pledged)
        gain = best.gain_per_k * best.cost * len(group) + sum(map(self.appraiser.mortgage_loss, pledged))
        first = pledged[0]
        return [Project(gain / max(lifts + best.cost * len(group), 1), lift_price(state, first), Lift(seat, first))]

    def _lone_attractions(self, sites: tuple[int, ...]) -> list[Project]:
        projects = []
        for site in sites:
            for kind, level in ATTRACTION_LEVELS.items():
                if level in self.appraiser.attractions_left(self.seat):
                    cost = building_price(self.state, self.seat, site, kind)
                    projects.append(Project(self.gain(site, level) / max(cost, 1), cost, Build(self.seat, site, kind)))
        return projects

    def _best_sites_only(self, projects: list[Project]) -> list[Project]:
        """With one of each attraction, it goes where it brings most, not where it is cheapest."""
        cash = self.state.cash[self.seat]
        hurdle = self.appraiser.style.hurdle if self.outlook.rounds_left else 1
        by_kind: dict[Building, list[Project]] = {}
        others = []
        for project in projects:
            if isinstance(project.move, Build) and project.move.kind in ATTRACTION_LEVELS:
                by_kind.setdefault(project.move.kind, []).append(project)
            else:
                others.append(project)
        return others + [
            max(rivals, key=lambda project: (project.cost <= cash, (project.gain_per_k - hurdle) * project.cost))
            for rivals in by_kind.values()
        ]

    def _park_moves(self) -> list[Project]:
        """At the closing, selling its park to build it where it counts for more."""
        state, seat = self.state, self.seat
        parks = [] if self.outlook.rounds_left else [site for site in state.deeds_of(seat) if state.level[site] == PARK]
        projects = []
        for old in parks:
            if state.upgrades[old]:
                continue
            after = state.copy(NO_LUCK)
            sell(after, Sell(seat, old))
            for site in sites_for(after, seat, "park"):
                cost = max(building_price(state, seat, site, "park") - (after.cash[seat] - state.cash[seat]), 1)
                gain = self.gain(site, PARK) + self.gain(old, BARE)
                if site != old and gain > cost + self.outlook.token:
                    projects.append(Project(gain / cost, cost, Sell(seat, old)))
        return projects

    def _houses(self, group: tuple[int, ...]) -> _Houses | None:
        state, seat = self.state, self.seat
        sites = [site for site in group if state.level[site] < HOTEL]
        if not sites:
            return None
        site = min(sites, key=lambda site: (max(state.level[site], BARE), -state.board.squares[site].price, -site))
        level = max(state.level[site], BARE)
        top = HOUSES_IN_HOTEL if any(state.level[other] > HOTEL for other in group) else HOTEL
        kind: Building = "house" if level < HOUSES_IN_HOTEL else "hotel"
        if level >= top or not state.stock[kind]:
            return None
        price = max(building_price(state, seat, site, kind), 1)
        income = (
            self.outlook.takings[seat] * self.outlook.rivals + self.outlook.income_a_turn + self.outlook.tourism[seat]
        )
        budget = state.cash[seat] + income * self.outlook.rounds_left / 2
        reach = min(top, level + max(int(budget / price / len(sites)), 1))
        gains = [(self.gain(site, height), (height - level) * price) for height in range(level + 1, reach + 1)]
        project = Project(max(gain / cost for gain, cost in gains), price, Build(seat, site, kind))
        return _Houses(project, max(gain - cost * self.appraiser.style.hurdle for gain, cost in gains))

    def _refits(self, group: tuple[int, ...]) -> list[Project]:
        """Selling another attraction to make room for a park that has come free."""
        state, projects = self.state, []
        has_park = left_for(state, self.seat, "park") and not is_scarce(state, "park")
        if has_park and all(state.level[site] > BARE for site in group):
            for site in group:
                if state.level[site] > PARK and not state.upgrades[site]:
                    resale = resale_value(state.board.squares[site], state.level[site])
                    cost = max(building_price(state, self.seat, site, "park") - resale, 1)
                    projects.append(Project(self.gain(site, PARK) / (cost + resale), cost, Sell(self.seat, site)))
        return projects

    def _worth(self, site: int, level: int, upgrades: int = 0) -> float:
        key = site, level, upgrades
        if key not in self._worths:
            self._worths[key] = self._work_out_worth(site, level, upgrades)
        return self._worths[key]

    def _work_out_worth(self, site: int, level: int, upgrades: int) -> float:
        outlook, style = self.outlook, self.appraiser.style
        row = rent_level(self.state, site, level)
        worth = float(self.outlook.token * site_tokens(self.state, site, level))
        takings = (
            self._mean_rent(site, row) * outlook.ledger.ash_factors[site] * outlook.visits(site) * style.built_rent
        )
        if level > HOTEL:
            kind = building_at(level)
            if style.favourite == kind:
                worth += style.fondness
            worth += SEQUEL_IN_TIME * self._promised.get(kind, 0)
            takings += outlook.tourism_ahead(site, row) * style.built_rent
            worth += self.outlook.token * upgrade_tokens(self.state, self.state.board.squares[site], upgrades)
            takings *= rent_factor(upgrades)
        elif style.favourite == "house":
            worth += style.fondness * level
        if style.timing:
            worth += self._next_roll_worth(site, row, upgrades)
        visits_soon = outlook.odds.landings[site] * min(outlook.rounds_left, KNOCKOUT_ROUNDS)
        return worth + takings + style.knockout * visits_soon * self._inheritance(site, row, upgrades)

    def _inheritance(self, site: int, row: int, upgrades: int) -> float:
        """What one visit from each rival may bring by ruining them. A rent that only comes near counts for a part."""
        total = 0.0
        for chance, rent in upgraded(self.outlook.odds.rents[site][row], upgrades):
            if rent > 0:
                for means, prize in self._prey:
                    total += chance * prize * (1 if rent > means else (rent / means) ** 3)
        return total

    def _next_roll_worth(self, site: int, row: int, upgrades: int) -> float:
        """What the site would take from the rival who is about to roll, ruin included."""
        state, style, mover = self.state, self.appraiser.style, self.state.turn
        if mover == self.seat or not self.outlook.rounds_left or site not in self._next_visits:
            return 0.0
        if row in (PARK, PIER):
            outcomes: Outcomes = ((1.0, self.outlook.odds.rent_under(state.sky, site, row)),)
        else:
            outcomes = self.outlook.odds.rents[site][row]
        means = state.cash[mover] if state.rules.mercy else self.outlook.means[mover]
        worth = 0.0
        for share, amount in upgraded(outcomes, upgrades):
            worth += share * min(amount, means) * style.built_rent
            if amount > means and not state.rules.mercy:
                wins = self.outlook.winner_if_ruined(mover, self.seat) == self.seat
                worth += share * style.victory * (1 if wins else -1)
        return style.timing * self._next_visits[site] * worth

    def _mean_rent(self, site: int, row: int) -> float:
        """Over the rest of the game, of which this round's sky and the next one's are known."""
        state, odds, rounds = self.state, self.outlook.odds, self.outlook.rounds_left
        usual = odds.mean_rents[site][row]
        if row not in (PARK, PIER) or rounds < 2:
            return usual
        today = odds.rent_under(state.sky, site, row) - usual
        tomorrow = odds.rent_under(state.forecast, site, row) - usual
        left_of_today = (state.first - state.turn - 1) % len(state.roles) / self.outlook.rivals
        return usual + (today * left_of_today + tomorrow) / rounds

    def _prize(self, rival: int) -> float:
        """What ruining this rival is worth: half as much if someone else would still win."""
        wins = self.outlook.winner_if_ruined(rival, self.seat) == self.seat
        return self.outlook.token * self.outlook.estate(rival) * (1 if wins else 0.5)


def promised(state: State) -> dict[str, int]:
    """What the stories that the table has heard begin will pay for each holding of a kind, when they go on."""
    coinage = state.board.coinage
    rewards: dict[str, int] = {}
    if state.serials:
        for card in [card for deck in state.decks.values() for card in deck if card.after in state.serials]:
            for effect in card.effects:
                if isinstance(effect, Cash | Tokens) and effect.per and effect.who == "all":
                    worth = (
                        effect.amount * coinage.cash_per_token
                        if isinstance(effect, Tokens)
                        else coinage.of(effect.amount)
                    )
                    rewards[effect.per] = rewards.get(effect.per, 0) + worth
    return rewards
