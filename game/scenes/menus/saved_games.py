"""Lists of saved games, and continuing one."""

from functools import partial
from math import ceil
from pathlib import Path
from typing import Final

from pygame import FRect

from game.bidi import isolated
from game.i18n import _, date_and_time, language
from game.input.actions import Device, is_phone
from game.match import Match
from game.present.player_names import short_title
from game.remote.page import Chip, Json, Page, buttons, heading, text
from game.remote.phone import Phone
from game.scenes.lobby.lobby import rematch
from game.scenes.play.by_name import PLAY_SCENES
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.sheets.recap import RecapSheet
from game.scenes.scene import Overlay, Services
from game.scenes.sheets.dialogs import Loading, YesOrNo
from game.scenes.voyage.voyage import screen_of_challenge
from game.storage.records import NewerSave, Summary, read_record
from game.storage.saves import Autosave, SavedGame, discard, game_files, list_games, unfinished_folder
from game.ui.controls import Control
from game.ui.layout import columns, inset, rows, strip
from game.ui.theme import DEEP_SEA, FOAM, STORM
from game.ui.widgets import Ui
from game.wording import names
from game.wording.network_text import cannot_listen_text

_PER_PAGE: Final = 5
_ISLAND: Final = 280


def read_match(path: Path) -> Match:
    """Raises FileProblem if the save cannot be read."""
    return Match.resume(read_record(path))


def has_unfinished(app: Services) -> bool:
    on_disk = set(game_files(unfinished_folder())) - app.unsaved.outdated_files()
    return bool(on_disk or app.unsaved.unfinished())


def resume(app: Services, match: Match, autosave: Autosave | None = None, opener: Device | None = None) -> None:
    """With no `autosave`, the game goes on as a copy. With no `opener`, it is whoever pressed last at the TV."""
    is_done_with = match.game_view.is_over and not match.is_challenge  # whose stars may not have been noted yet
    match.autosave = None if is_done_with else autosave or Autosave()
    found = app.devices.find([*match.seating, *match.partner_seating])
    known, partners = found[: len(match.players)], found[len(match.players) :]
    alone = len({match.seating[seat] or seat for seat in match.people}) == 1
    alone = alone and not any(match.partner_seating)
    devices: list[Device | None] = [None] * len(known)
    for seat, label in enumerate(match.seating):
        phone = _expect_phones(app, [*match.lenders[seat], label])
        if seat not in match.people:
            continue
        if phone or is_phone(opener):  # there may be nobody at the TV, so its seats are asked for
            devices[seat] = phone
        else:
            devices[seat] = app.ui.latest if alone else known[seat]
    screen = screen_of_challenge(app, match, devices) or GameScreen(app, match, devices, PLAY_SCENES, rematch)
    for seat, label in enumerate(match.partner_seating):
        if (partner := _expect_phones(app, [label]) or partners[seat]) is not None:
            screen.seat_partner(seat, partner)
    screen.begin()
    if match.history.moves and not match.game_view.is_over and match.autosave:
        app.scenes.open(RecapSheet(screen))


def _expect_phones(app: Services, labels: list[str]) -> Device | None:
    """Those who have lent a seat are expected too. Returns the last label's device, if that is a phone."""
    try:
        return [app.phones.expect(label) for label in labels][-1]
    except OSError as error:
        app.deny(cannot_listen_text(error))
        return None


class GameList(Overlay):
    def __init__(self, app: Services, games: list[SavedGame]) -> None:
        super().__init__(app)
        self.games, self._page = games, 0

    def open_game(self, game: SavedGame) -> None:
        raise NotImplementedError

    def draw_games(self, ui: Ui, room: FRect, footer: FRect) -> list[tuple[SavedGame, FRect]]:
        pages = ceil(len(self.games) / _PER_PAGE)
        self._page = min(self._page, max(pages - 1, 0))
        shown = list(zip(self.games[self._page * _PER_PAGE :], rows(room, _PER_PAGE, 16), strict=False))
        for place, (game, box) in enumerate(shown):
            if game.summary is None:
                cause = _why_shut(game)
                ink = ui.surface(Control(f"game-{place}", game.path.name, box, act=lambda: None, refusal=cause))
                ui.canvas.prose(f"{game.path.stem[:30]}\n{cause}", box.inflate(-40, -14), colour=ink)
            else:
                self._draw_summary(ui, place, game, game.summary, box)
        self.pager(ui, footer, self._page, pages, partial(setattr, self, "_page"))
        return shown

    def _draw_summary(self, ui: Ui, place: int, game: SavedGame, summary: Summary, box: FRect) -> None:
        who = ", ".join(isolated(short_title(player)) for player in summary.players)
        ui.surface(Control(f"game-{place}", who, box, partial(self.open_game, game), default=place == 0), FOAM)
        detail = _("Round {number}", number=summary.round)
        if summary.winners:
            who = names.listed([summary.players[seat].title for seat in summary.winners])
            detail = names.tokens(summary.scores[summary.winners[0]]) if summary.counts else _("Too short to count")
        if summary.practice:
            detail = _("The Voyage") if summary.is_challenge else _("Practice: it does not count")
        if game.unsaved:
            detail = _("Not saved yet: the disk has refused it")
        shown = [summary.players[seat] for seat in summary.winners] or summary.players
        for spot, player in zip(
            columns(FRect(box.x + 14, box.y, 200 if len(shown) > 1 else 90, box.h), len(shown), -30), shown, strict=True
        ):
            ui.canvas.image(f"pieces/{player.piece}", spot.center, 72)
        first, second = rows(inset(box, 230 if len(shown) > 1 else 120, 8, 16, 12), 2, 0)
        if island := summary.island_in(language()):
            ui.canvas.text(island, inset(first, first.w - _ISLAND), 32, DEEP_SEA, "right")
            first = inset(first, right=_ISLAND + 12)
        ui.canvas.text(who, first, 36, align="left")
        ui.canvas.prose(f"{date_and_time(summary.saved_at)}   •   {detail}", second, colour=STORM)


def _why_shut(game: SavedGame) -> str:
    if isinstance(game.problem, NewerSave):
        return _("Saved by a newer version of the game. It is left as it is.")
    return _("This save is damaged, and cannot be opened.")


class ContinueSheet(GameList):
    name = "continue"

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        page.view = self.name
        games = [self._phone_button(phone, page, game) for game in self.games]
        page.body = [
            heading(_("Unfinished games")),
            buttons(games) if games else text(_("There is no unfinished game.")),
        ]
        page.dock = [buttons([page.button("back", _("Back"), self.close)])]

    def phone_version(self) -> int:
        return len(self.games)

    def _phone_button(self, phone: Phone, page: Page, game: SavedGame) -> Json:
        key, summary = f"game-{game.path.stem}", game.summary
        if summary is None:
            return page.button(key, game.path.stem, None, barred=_why_shut(game))
        who = names.listed([player.title for player in summary.players])
        when, how_far = date_and_time(summary.saved_at), _("Round {number}", number=summary.round)
        detail = " · ".join(filter(None, (summary.island_in(language()), when, how_far)))
        chip = Chip(f"pieces/{summary.players[0].piece}")
        return page.button(key, who, partial(self.open_for, phone.device, game), detail=detail, chip=chip)

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, _("Unfinished games"), 1728, 940)
        if not self.games:
            ui.canvas.image("things/deckchair", (room.centerx, room.y + 240), 320)
            ui.canvas.prose(_("There is no unfinished game."), strip(room, 440, 120), 42, align="center")
        for place, (game, box) in enumerate(
            self.draw_games(ui, inset(room, 0, 0, 220, 100), self.back_button(ui, room))
        ):
            if not isinstance(game.problem, NewerSave):
                question = YesOrNo(
                    self.app, _("Delete this game?"), _("It cannot be brought back."), partial(self._delete, game)
                )
                ui.button(
                    f"delete-{place}",
                    _("Delete"),
                    FRect(box.right + 20, box.y + 20, 200, box.h - 40),
                    partial(self.app.scenes.open, question),
                )

    def open_game(self, game: SavedGame) -> None:
        self.open_for(None, game)

    def open_for(self, opener: Device | None, game: SavedGame) -> None:
        record = game.unsaved and game.unsaved.latest
        read = partial(Match.resume, record) if record else partial(read_match, game.path)
        self.app.scenes.open(Loading(self.app, read, partial(self._resume, opener, game)))

    def _resume(self, opener: Device | None, game: SavedGame, match: Match) -> None:
        if game.unsaved:
            self.app.unsaved.release(game.unsaved)
        resume(self.app, match, game.unsaved or Autosave(game.path), opener)
        if game.problem:
            text = _(
                "The latest save was damaged, so the game goes on from the one before it. The damaged file is kept."
            )
            self.app.tell(_("One move back"), text)

    def _delete(self, game: SavedGame) -> None:
        try:
            if game.unsaved:
                self.app.unsaved.release(game.unsaved)
            for file in game.unsaved.files if game.unsaved else [game.path]:
                discard(file)
        except OSError as error:
            self.app.deny(_("The game cannot be deleted: {cause}", cause=error.strerror))
        else:
            self.games.remove(game)


def open_unfinished(app: Services, straight_in: bool = False, opener: Device | None = None) -> None:
    """With `straight_in`, a game that is the only one is opened without the list."""

    def show(on_disk: list[SavedGame]) -> None:
        games = app.unsaved.in_place_of(on_disk)
        sheet = ContinueSheet(app, games)
        if straight_in and len(games) == 1 and games[0].summary:
            sheet.open_for(opener, games[0])
        else:
            app.scenes.open(sheet)

    app.scenes.open(Loading(app, partial(list_games, unfinished_folder()), show))
