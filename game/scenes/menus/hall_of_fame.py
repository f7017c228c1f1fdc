"""The family's wins, each person's page, and the finished games to watch again."""

from functools import partial
from math import ceil
from typing import Final

from pygame import FRect

from game.i18n import _, counted
from game.match import Replay
from game.match.chronicle import Feat
from game.present.panels.figure import draw_figure
from game.scenes.menus.saved_games import GameList, has_unfinished, open_unfinished
from game.scenes.play.by_name import PLAY_SCENES
from game.scenes.play.game_screen import GameScreen
from game.scenes.scene import Overlay, Services
from game.scenes.sheets.dialogs import Loading, YesOrNo
from game.scenes.sheets.hat_rack import RACK_HEIGHT, draw_hat_rack
from game.storage.family import Person
from game.storage.records import read_record
from game.storage.saves import SavedGame, finished_folder, list_games
from game.ui.controls import Control
from game.ui.layout import grid, inset, rows, strip
from game.ui.theme import DEEP_SEA, FOAM, GOLD
from game.ui.widgets import Ui
from game.voyage.prizes import boat_for, stars_in
from game.wording.feat_text import FEATS, figure_text

_A_PAGE: Final = 6
_RECORDS: Final[tuple[Feat, ...]] = ("score", "biggest_rent", "built", "richest", "comeback", "doubles")


def open_hall_of_fame(app: Services) -> None:
    def show(games: list[SavedGame]) -> None:
        app.scenes.open(HallOfFameSheet(app, games))

    app.book.look_again()
    app.scenes.open(Loading(app, partial(list_games, finished_folder()), show))


class HallOfFameSheet(GameList):
    name = "hall-of-fame"

    def __init__(self, app: Services, games: list[SavedGame]) -> None:
        super().__init__(app, games)
        self._people_page, self._unfinished = 0, has_unfinished(app)

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, _("Hall of fame"), 1728, 940)
        canvas = ui.canvas
        footer = self.back_button(ui, room)
        if self._unfinished:
            box = FRect(footer.x, footer.y, 680, footer.h)
            ui.button("unfinished", _("Unfinished games"), box, partial(open_unfinished, self.app))
        if not self.games and not self.app.book.family.people:
            canvas.image("things/trophy", (room.centerx, room.y + 240), 320)
            canvas.prose(_("Finish a game, and its winner will stand here."), strip(room, 440, 120), 42, align="center")
            return
        left = FRect(room.x, room.y, 680, room.h - 100)
        right = inset(room, 720, 0, 0, 100)
        to_count = self.app.book.catch_up.games_left
        counting = counted("Counting {count} earlier game…", "Counting {count} earlier games…", to_count)
        canvas.text(counting if to_count else _("Wins"), strip(left, 0, 56), 42, DEEP_SEA)
        self._draw_people(ui, inset(left, top=68))
        canvas.text(_("Watch a game again"), strip(right, 0, 56), 42, DEEP_SEA)
        self.draw_games(ui, inset(right, top=68), inset(footer, 720))

    def _draw_people(self, ui: Ui, room: FRect) -> None:
        canvas, boxes = ui.canvas, rows(room, _A_PAGE + 1, 12)
        people = sorted(self.app.book.family.people, key=lambda person: (-person.won, person.played, person.name))
        if not people and not self.app.book.catch_up.games_left:
            canvas.image("things/robot", (room.centerx, room.y + 150), 220)
            canvas.prose(_("No person has played a whole game yet."), strip(room, 290, 150, 40), 36, align="center")
        pages = max(ceil(len(people) / _A_PAGE), 1)
        for person, box in zip(people[self._people_page % pages * _A_PAGE :], boxes[:-1], strict=False):
            page = partial(self._open_page, person)
            ui.surface(
                Control(f"person-{person.name}", person.name, box, page),
                GOLD if person is people[0] and person.won else FOAM,
            )
            draw_figure(canvas, person.as_player, (box.x + 46, box.bottom - 10), 58)
            stars = stars_in(person.voyage)
            canvas.text(person.name, inset(box, 90, 0, 320 if stars else 230), 38, align="left")
            if stars:
                canvas.image("things/star", (box.right - 294, box.centery - 2), 44)
                canvas.text(str(stars), inset(box, box.w - 270, 0, 214), 34, align="left")
            canvas.prose(
                _("{wins} of {games}", wins=person.won, games=person.played),
                inset(box, box.w - 220, 0, 20),
                align="right",
            )
        if pages > 1:
            ui.button(
                "more", _("More"), boxes[-1], partial(setattr, self, "_people_page", self._people_page + 1), tone="cool"
            )

    def _open_page(self, person: Person) -> None:
        self.app.scenes.open(PersonSheet(self.app, person))

    def open_game(self, game: SavedGame) -> None:
        def watch(replay: Replay) -> None:
            GameScreen(self.app, replay, [None] * len(replay.players), PLAY_SCENES).begin()

        self.app.scenes.open(Loading(self.app, lambda: Replay(read_record(game.path)), watch))


class PersonSheet(Overlay):
    name = "person"

    def __init__(self, app: Services, person: Person) -> None:
        super().__init__(app)
        self._person = person

    def draw(self, ui: Ui) -> None:
        self._person = self.app.book.family.person(self._person.name) or self._person  # a save brings in a new copy
        person, canvas = self._person, ui.canvas
        room = self.sheet(ui, person.name, 1728, 940)
        draw_figure(canvas, person.as_player, (room.x + 190, room.y + 312), 240)
        if stars := stars_in(person.voyage):
            canvas.image(f"things/boat-{boat_for(stars)}", (room.x + 44, room.y + 250), 110)
            canvas.image("things/star", (room.x + 30, room.y + 34), 64)
            canvas.text(str(stars), FRect(room.x, room.y + 66, 64, 56), 44)
        wins = _("Won {wins} of {games}", wins=person.won, games=person.played)
        canvas.text(wins, FRect(room.x, room.y + 312, 380, 56), 42, DEEP_SEA)
        shelf = FRect(room.x + 410, room.y, room.w - 410, 362)
        records = [feat for feat in _RECORDS if person.bests.get(feat)]
        if not records:
            canvas.prose(_("Finish a game, and your records will stand here."), shelf, 42, align="center")
        for feat, box in zip(records, grid(shelf, 2, 3, 14), strict=False):
            canvas.panel(box, FOAM, 20, raised=False)
            canvas.text(_(FEATS[feat].best), strip(box, 8, 52, 16), 38, DEEP_SEA)
            canvas.prose(figure_text(feat, person.bests[feat]), strip(box, 60, 52, 16), 34, align="center")
        draw_hat_rack(ui, strip(room, 382, RACK_HEIGHT), person.hats, person.hat, self._wear)
        question = YesOrNo(
            self.app, _("Forget {name}?", name=person.name), _("It cannot be brought back."), self._forget
        )
        box = FRect(self.back_button(ui, room, default=True).topleft, (420, 72))
        ui.button("forget", _("Forget this person"), box, partial(self.app.scenes.open, question))

    def _wear(self, hat: str | None) -> None:
        self.app.book.wear(self._person, hat)
        self.app.book.save()

    def _forget(self) -> None:
        self.app.book.forget(self._person)
        self.app.book.save()
        self.close()
