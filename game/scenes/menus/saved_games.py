"""Lists of saved games: unfinished ones to continue, and finished ones for the hall of fame and replays."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar, Final

from pygame import FRect

from game.i18n import _, date_and_time
from game.match import Match, Replay
from game.scenes.lobby.roles import rematch
from game.scenes.play.by_name import PLAY_SCENES
from game.scenes.play.game_screen import GameScreen
from game.scenes.scene import Overlay, Services
from game.scenes.sheets.dialogs import Loading, Question
from game.storage.records import NewerSave, Summary, read_record
from game.storage.saves import Autosave, SavedGame, discard, finished_folder, list_games, unfinished_folder
from game.ui.controls import Control
from game.ui.layout import columns, inset, rows, strip
from game.ui.theme import DEEP_SEA, FOAM, STORM
from game.ui.widgets import Ui
from game.wording import names

_PER_PAGE: Final = 5
_FAMOUS: Final = 7


def read_match(path: Path) -> Match:
    """Raises FileProblem if the save cannot be read."""
    return Match.resume(read_record(path))


def resume(app: Services, match: Match, replaces: Path | None = None) -> None:
    match.autosave = None if match.game.is_over else Autosave(replaces)
    devices = [app.ui.latest if match.people == [seat] else None for seat in match.game.state.seats]
    GameScreen(app, match, devices, PLAY_SCENES, rematch).begin()


def watch(app: Services, replay: Replay) -> None:
    GameScreen(app, replay, [None] * len(replay.players), PLAY_SCENES).begin()


def open_list(app: Services, sheet: type["_GameList"]) -> None:
    app.scenes.open(Loading(app, lambda: list_games(sheet.folder()), lambda games: app.scenes.open(sheet(app, games))))


class _GameList(Overlay):
    folder: ClassVar[Callable[[], Path]]

    def __init__(self, app: Services, games: list[SavedGame]) -> None:
        super().__init__(app)
        self.games, self._page = games, 0

    def open_game(self, game: SavedGame) -> None:
        raise NotImplementedError

    def draw_games(self, ui: Ui, room: FRect, footer: FRect) -> list[tuple[SavedGame, FRect]]:
        pages = -(-len(self.games) // _PER_PAGE)
        self._page = min(self._page, max(pages - 1, 0))
        shown = list(zip(self.games[self._page * _PER_PAGE :], rows(room, _PER_PAGE, 16), strict=False))
        for place, (game, box) in enumerate(shown):
            if game.summary is None:
                newer = isinstance(game.problem, NewerSave)
                cause = (
                    _("Saved by a newer version of the game. It is left as it is.")
                    if newer
                    else _("This save is damaged, and cannot be opened.")
                )
                ink = ui.surface(Control(f"game-{place}", game.path.name, box, int, refusal=cause))
                ui.canvas.prose(f"{game.path.stem[:30]}\n{cause}", box.inflate(-40, -14), colour=ink)
            else:
                self._draw_summary(ui, place, game, game.summary, box)
        self.pager(ui, footer, self._page, pages, partial(setattr, self, "_page"))
        return shown

    def _draw_summary(self, ui: Ui, place: int, game: SavedGame, summary: Summary, box: FRect) -> None:
        who = ", ".join(player.name for player in summary.players)
        ui.surface(Control(f"game-{place}", who, box, partial(self.open_game, game), default=place == 0), FOAM)
        detail = _("Round {number}", number=summary.round)
        if summary.winners:
            who = names.listed([summary.players[seat].name for seat in summary.winners])
            detail = names.tokens(summary.scores[summary.winners[0]]) if summary.counts else _("Too short to count")
        shown = [summary.players[seat] for seat in summary.winners] or summary.players
        for spot, player in zip(
            columns(FRect(box.x + 14, box.y, 200 if len(shown) > 1 else 90, box.h), len(shown), -30), shown, strict=True
        ):
            ui.canvas.image(f"pieces/{player.piece}", spot.center, 72)
        first, second = rows(inset(box, 230 if len(shown) > 1 else 120, 8, 16, 12), 2, 0)
        ui.canvas.text(who, first, 36, align="left")
        ui.canvas.prose(f"{date_and_time(summary.saved_at)}   •   {detail}", second, colour=STORM)


class ContinueSheet(_GameList):
    name = "continue"
    folder = unfinished_folder

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, _("Unfinished games"), 1728, 940)
        for place, (game, box) in enumerate(
            self.draw_games(ui, inset(room, 0, 0, 220, 100), self.back_button(ui, room))
        ):
            if not isinstance(game.problem, NewerSave):
                question = Question(
                    self.app, _("Delete this game?"), _("It cannot be brought back."), partial(self._delete, game)
                )
                ui.button(
                    f"delete-{place}",
                    _("Delete"),
                    FRect(box.right + 20, box.y + 20, 200, box.h - 40),
                    partial(self.app.scenes.open, question),
                )

    def open_game(self, game: SavedGame) -> None:
        self.app.scenes.open(Loading(self.app, partial(read_match, game.path), partial(self._resume, game)))

    def _resume(self, game: SavedGame, match: Match) -> None:
        resume(self.app, match, game.path)
        if game.problem:
            text = _(
                "The latest save was damaged, so the game goes on from the one before it. The damaged file is kept."
            )
            self.app.tell(_("One move back"), text)

    def _delete(self, game: SavedGame) -> None:
        try:
            discard(game.path)
        except OSError as error:
            self.app.deny(_("The game cannot be deleted: {cause}", cause=error.strerror))
        else:
            self.games.remove(game)


class HallOfFameSheet(_GameList):
    name = "hall-of-fame"
    folder = finished_folder

    def __init__(self, app: Services, games: list[SavedGame]) -> None:
        super().__init__(app, games)
        self._played, self._won = Counter[str](), Counter[str]()
        for summary in (game.summary for game in self.games if game.summary and game.summary.counts):
            people = {seat: player.name for seat, player in enumerate(summary.players) if not player.computer}
            self._played.update(people.values())
            self._won.update(name for seat, name in people.items() if seat in summary.winners)

    def draw(self, ui: Ui) -> None:
        room, canvas = self.sheet(ui, _("Hall of fame"), 1728, 940), ui.canvas
        footer = self.back_button(ui, room)
        if not self.games:
            canvas.image("things/trophy", (room.centerx, room.y + 240), 320)
            canvas.prose(_("Finish a game, and its winner will stand here."), strip(room, 440, 120), 42, align="center")
            return
        left, right = FRect(room.x, room.y, 680, room.h - 100), inset(room, 720, 0, 0, 100)
        canvas.text(_("Wins"), strip(left, 0, 56), 42, DEEP_SEA)
        ranking = sorted(self._played, key=lambda name: (-self._won[name], self._played[name], name))
        if not ranking:
            canvas.image("things/robot", (left.centerx, left.y + 220), 220)
            canvas.prose(_("No person has played a whole game yet."), strip(left, 360, 150, 40), 36, align="center")
        for place, (name, box) in enumerate(zip(ranking, rows(inset(left, top=68), _FAMOUS, 10), strict=False)):
            canvas.panel(box, FOAM, 18, raised=False)
            canvas.image(
                "things/crown" if place == 0 and self._won[name] else "things/token", (box.x + 44, box.centery), 56
            )
            canvas.text(name, inset(box, 90, 0, 230), 38, align="left")
            canvas.prose(
                _("{wins} of {games}", wins=self._won[name], games=self._played[name]),
                inset(box, box.w - 220, 0, 20),
                align="right",
            )
        canvas.text(_("Watch a game again"), strip(right, 0, 56), 42, DEEP_SEA)
        self.draw_games(ui, inset(right, top=68), footer)

    def open_game(self, game: SavedGame) -> None:
        app = self.app
        app.scenes.open(Loading(app, lambda: Replay(read_record(game.path)), partial(watch, app)))
