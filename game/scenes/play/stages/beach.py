"""A beach game between two rounds of a match."""

from collections.abc import Callable, Sequence

from game.beach.games import KEYS
from game.engine.coinage import Coinage
from game.i18n import _
from game.present.beach.podium import Outcome
from game.present.presenters.beach import outcome_on_the_board
from game.remote.page import Page
from game.remote.phone import Phone
from game.scenes.beach.party import Party
from game.scenes.beach.scene import BeachScene
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.phone_door import offer_seats


class MatchBeachScene(BeachScene):
    """The match stands still under it, so the prizes fly only once the island is back."""

    def __init__(self, screen: GameScreen) -> None:
        match, view = screen.match, screen.match.game_view
        party = Party(
            screen.app,
            match.players,
            screen.devices,
            screen.seat_member,
            list(match.beach_results),
            match.beach.minded,
            is_gentle=match.junior,
            sets_records=match.autosave is not None and not match.practice,
            partners=screen.partners,
        )
        key = match.beach.games.get(view.round, "")
        if key not in KEYS or not party.can_play(key):
            key = match.beach.games[view.round] = party.call_next_game((match.seed, view.round))
            match.save()
        super().__init__(party, key, match.seed + 1000 * view.round, view.sky.weather)
        self.screen = screen
        self.app.announcer.say("beach")

    def coinage(self) -> Coinage:
        return self.screen.match.island.board.coinage

    def reward(self, scores: Sequence[int], new_bests: list[int]) -> Outcome:
        tickets_before = list(self.screen.match.game_view.tickets)
        self.screen.match.finish_beach(scores)
        return outcome_on_the_board(self.screen.match, scores, tickets_before, new_bests)

    def go_on(self) -> None:
        self.screen.put_up_scene()

    def way_out(self) -> tuple[str, Callable[[], object]]:
        return _("Save and leave") if self.screen.match.autosave else _("Title screen"), self.app.go_home

    def page_for_stranger(self, phone: Phone, page: Page) -> None:
        offer_seats(self.screen, phone, page)
