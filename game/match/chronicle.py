"""What has happened in a game: the dice, the scores round by round, each player's feats, and the turning points."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import product
from typing import Final, Literal

from game.engine import State, events
from game.engine.board import BARE, HOTEL
from game.engine.events import Event
from game.engine.luck import NEWS, pips_of
from game.engine.rules.scoring import scores
from game.engine.steps import BANK, Debt
from game.match.history import Entry, History
from game.match.turning_points import Moment, turning_points

Feat = Literal[
    "score", "biggest_rent", "rent_taken", "hotels", "attractions", "built", "comeback", "auctions_won", "trades",
    "deeds", "doubles", "jailed", "rent_paid", "stories", "richest", "rounds_led", "steps",
]  # fmt: skip
NOTABLE: Final[dict[Feat, int]] = {
    "biggest_rent": 200, "rent_taken": 400, "hotels": 1, "attractions": 2, "built": 4, "comeback": 8, "auctions_won": 2,
    "trades": 2, "deeds": 5, "doubles": 3, "jailed": 2, "rent_paid": 400, "stories": 4, "richest": 2000,
    "rounds_led": 4, "steps": 80,
}  # fmt: skip
"""The least figure that is worth an award."""
NOTABLE_FOR_A_CHILD: Final[dict[Feat, int]] = {
    "biggest_rent": 300, "rent_taken": 500, "hotels": 1, "attractions": 2, "built": 3, "comeback": 5, "auctions_won": 2,
    "deeds": 3, "doubles": 3, "stories": 3, "richest": 2100, "rounds_led": 3, "steps": 1,
}  # fmt: skip
"""The same for Junior's short game. None of them is bad luck, and everybody has walked."""
_ALWAYS_TRUE: Final[tuple[Feat, ...]] = ("steps",)


@dataclass(frozen=True, slots=True)
class Award:
    feat: Feat
    figure: int
    best: bool
    """Whether nobody has a higher figure."""


class Chronicle:
    def __init__(self, history: History) -> None:
        self._entries, self._seats = history.entries, history.start.seats
        self._coin = history.start.board.coinage.coin
        """The feats' sums are in K on any island, so that the family's records can be compared."""
        self.pips: Counter[int] = Counter()
        self.rounds = [history.start]
        """The position as each round starts, and at the end."""
        self.feats: defaultdict[Feat, Counter[int]] = defaultdict(Counter)
        for entry in history.entries:
            for event in entry.events:
                self._note(entry, event)
            for seat in self._seats:
                self._keep_highest("richest", seat, entry.after.cash[seat] * self._coin)
        self.scores = [scores(position) for position in self.rounds]
        self._note_standings()

    def awards(self, for_children: bool = False) -> dict[int, Award]:
        """One for each player with a notable figure: no two alike, and for being the best wherever that is true.

        Among children everybody gets one, and none is for bad luck.
        """
        least = NOTABLE_FOR_A_CHILD if for_children else NOTABLE
        candidates = [
            [(self._merit(feat, seat), feat) for feat in least if self.feats[feat][seat] >= least[feat]]
            for seat in self._seats
        ]
        shortlists = [[*sorted(each, reverse=True)[: len(self._seats)], (0.0, None)] for each in candidates]
        distinct = (
            choice
            for choice in product(*shortlists)
            if len(named := [feat for _, feat in choice if feat]) == len(set(named))
        )
        best = max(distinct, key=lambda choice: sum(merit for merit, _ in choice))
        for_the_rest: Feat | None = "steps" if for_children else None
        feats = {seat: feat or for_the_rest for seat, (_, feat) in enumerate(best)}
        return {
            seat: Award(feat, self.feats[feat][seat], self._is_best(feat, seat)) for seat, feat in feats.items() if feat
        }

    def moments(self, count: int) -> list[Moment]:
        return turning_points(self._entries, count)

    def _is_best(self, feat: Feat, seat: int) -> bool:
        return self.feats[feat][seat] == max(self.feats[feat].values(), default=0)

    def _merit(self, feat: Feat, seat: int) -> float:
        dull = feat in _ALWAYS_TRUE
        return 1 + 10 * self._is_best(feat, seat) + (0 if dull else min(self.feats[feat][seat] / NOTABLE[feat], 4))

    def _keep_highest(self, feat: Feat, seat: int, figure: int) -> None:
        self.feats[feat][seat] = max(self.feats[feat][seat], figure)

    def _note_standings(self) -> None:
        final = self.scores[-1]
        for seat in self._seats:
            self.feats["score"][seat] = final[seat]
            behind = [max(standing) - standing[seat] for standing in self.scores]
            self.feats["comeback"][seat] = max(behind) - behind[-1]
            self.feats["rounds_led"][seat] = behind[1:].count(0)

    def _note_rent(self, payer: int, payee: int, amount: int) -> None:
        amount *= self._coin
        self.feats["rent_paid"][payer] += amount
        self.feats["rent_taken"][payee] += amount
        self._keep_highest("biggest_rent", payee, amount)

    def _note_rent_paid_in_kind(self, before: State) -> None:
        """A rent that is met with deeds, or with all that the debtor has, counts in full."""
        debt = next(step for step in reversed(before.stack) if isinstance(step, Debt))
        if debt.why == "rent":
            self._note_rent(debt.debtor, debt.creditor, debt.amount)

    def _note_buildings(self, position: State, seat: int) -> None:
        """The most that stood at one time, so that selling and building again earns nothing."""
        levels = [position.level[deed] for deed in position.deeds_of(seat)]
        attractions = sum(level > HOTEL for level in levels)
        houses_and_hotels = sum(level for level in levels if BARE < level <= HOTEL)  # a hotel took five builds
        self._keep_highest("built", seat, houses_and_hotels + attractions)
        self._keep_highest("hotels", seat, levels.count(HOTEL))
        self._keep_highest("attractions", seat, attractions)

    def _note(self, entry: Entry, event: Event) -> None:
        feats = self.feats
        match event:
            case events.Rolled(seat, first, second):
                self.pips[pips_of(first, second)] += 1
                if first == second and first != NEWS:
                    feats["doubles"][seat] += 1
            case events.Moved(seat, path=path):
                feats["steps"][seat] += len(path)
            case events.RoundStarted() | events.GameEnded():
                self.rounds.append(entry.after)
            case events.Paid(payer, payee, amount, "rent"):
                self._note_rent(payer, payee, amount)
            case events.LevelChanged(square, before, after) if after > max(before, BARE):
                self._note_buildings(entry.after, entry.after.owner[square])
            case events.DeedMoved(_, giver, taker) if giver == BANK:
                feats["deeds"][taker] += 1
            case events.AuctionClosed(winner) if winner >= 0:
                feats["auctions_won"][winner] += 1
            case events.OfferAnswered(offer, settles, True):
                feats["trades"].update((offer.seat, offer.to))
                if settles:
                    self._note_rent_paid_in_kind(entry.before)
            case events.WentBankrupt():
                self._note_rent_paid_in_kind(entry.before)
            case events.Forgiven(creditor=creditor, owed=owed, why="rent"):
                self._keep_highest("biggest_rent", creditor, owed * self._coin)
            case events.Jailed(seat):
                feats["jailed"][seat] += 1
            case events.CardDrawn(story):
                feats["stories"][story.subject] += 1
