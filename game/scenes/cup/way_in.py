"""Finds the cup's screen for this moment: a new cup, the one under way, or what a game has just done to it."""

from functools import partial

from game.i18n import _
from game.scenes.cup.ceremony import CeremonyScene
from game.scenes.cup.new_cup import NewCupScene
from game.scenes.cup.standings import StandingsScene
from game.scenes.lobby.chairs import Chairs
from game.scenes.lobby.lobby import LobbyScene, same_table
from game.scenes.lobby.ways import WaysScene
from game.scenes.menus.title import TitleScene
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.scenes.scene import Services
from game.scenes.sheets.dialogs import Loading
from game.storage.cups import Cup, fixture_of
from game.storage.family import Family
from game.storage.saves import SavedGame, list_games, unfinished_folder


def open_cup(app: Services) -> None:
    """Those who are seated in the scene that is up stay seated."""
    scene = app.scenes.base
    if isinstance(scene, PlayScene):
        _after_a_game(app, scene.screen)
    elif isinstance(scene, LobbyScene | WaysScene | TitleScene) and not isinstance(app.scenes.top, _CatchingUp):
        app.scenes.open(_CatchingUp(app, scene.setup.chairs))


class _CatchingUp(Loading[list[SavedGame]]):
    """The standings must hold what another copy of the game has played, and a game that a kill has left unbooked."""

    def __init__(self, app: Services, chairs: Chairs) -> None:
        app.book.look_again()
        saving = app.book.save()  # which also reads the file again
        super().__init__(app, partial(list_games, unfinished_folder()), partial(_show, app, chairs))
        self._saving = saving

    def update(self, dt: float) -> None:
        if self._saving.done() and not self.app.book.catch_up.games_left:
            self.app.book.update()
            super().update(dt)


def _show(app: Services, chairs: Chairs, on_disk: list[SavedGame]) -> None:
    games = app.unsaved.in_place_of(on_disk)
    cup = app.book.family.cup_under_way or _in_its_first_game(app.book.family, games)
    if cup is None:
        app.scenes.go(NewCupScene(app, chairs))
        return
    saved = next((game for game in games if game.summary and game.summary.occasion == cup.occasion), None)
    app.scenes.go(StandingsScene(app, cup, chairs, saved=saved))


def _in_its_first_game(family: Family, games: list[SavedGame]) -> Cup | None:
    """Such a cup is known only to that game's save."""
    fixtures = (fixture_of(game.summary.occasion) for game in games if game.summary)
    return next((each.new_cup() for each in fixtures if each and not family.cup(each.cup_id)), None)


def _after_a_game(app: Services, screen: GameScreen) -> None:
    match, chairs = screen.match, same_table(screen).chairs
    fixture = fixture_of(match.occasion)
    cup = (app.book.family.cup(fixture.cup_id) or fixture.new_cup()) if fixture else None
    has_counted = cup is not None and any(game.match == match.id for game in cup.games)
    app.leave_match()
    if cup and has_counted and cup.is_won:
        app.scenes.go(CeremonyScene(app, cup))  # the standings would give the winner away
    elif cup and has_counted and not cup.given_up:
        app.scenes.go(StandingsScene(app, cup, chairs, moves=cup.games[-1].match == match.id))
    elif cup and cup.is_under_way:
        too_short = _("That game was too short to count.")
        note = _("That game of the cup was played already.") if match.counts else too_short
        app.scenes.go(StandingsScene(app, cup, chairs, note=note))
    else:
        app.go_home()
        app.announce(_("That cup is over, so the game brings no points."))
