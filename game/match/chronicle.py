"""What has happened in a game: the dice, the scores round by round, and figures for the awards."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from game.engine import State, events
from game.engine.board import BARE
from game.engine.events import Event
from game.engine.luck import NEWS, pips_of
from game.engine.rules.scoring import scores
from game.match.history import History

Feat = Literal["rent_taken", "rent_paid", "built", "auctions_won", "trades", "jailed", "doubles"]


class Chronicle:
    def __init__(self, history: History) -> None:
        self.pips: Counter[int] = Counter()
        self.scores = [scores(history.start)]
        self.feats: dict[Feat, Counter[int]] = {}
        for entry in history.entries:
            self._note(entry.after, entry.events)

    def _note(self, position: State, happened: Sequence[Event]) -> None:
        for event in happened:
            match event:
                case events.Rolled(seat, first, second):
                    self.pips[pips_of(first, second)] += 1
                    self._credit("doubles", seat, first == second != NEWS)
                case events.RoundStarted() | events.GameEnded():
                    self.scores.append(scores(position))
                case events.Paid(payer, payee, amount, "rent"):
                    self._credit("rent_paid", payer, amount)
                    self._credit("rent_taken", payee, amount)
                case events.LevelChanged(square, before, after) if after > max(before, BARE):
                    self._credit("built", position.owner[square])
                case events.AuctionClosed(winner) if winner >= 0:
                    self._credit("auctions_won", winner)
                case events.OfferAnswered(offer, _, True):
                    self._credit("trades", offer.seat)
                    self._credit("trades", offer.to)
                case events.Jailed(seat):
                    self._credit("jailed", seat)

    def awards(self, most: int) -> list[tuple[Feat, int, int]]:
        """Feats with their best seat and figure, spread over as many players as possible."""
        best = [(feat, *counts.most_common(1)[0]) for feat, counts in self.feats.items()]
        awards: list[tuple[Feat, int, int]] = []
        while best and len(awards) < most:
            award = min(best, key=lambda candidate: sum(candidate[1] == seat for _, seat, _ in awards))
            best.remove(award)
            awards.append(award)
        return awards

    def _credit(self, feat: Feat, seat: int, amount: int = 1) -> None:
        if amount:
            self.feats.setdefault(feat, Counter())[seat] += amount
