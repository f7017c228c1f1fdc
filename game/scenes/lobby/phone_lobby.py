"""The lobby on a phone: a name and a piece, and for the first phone the rest of the table too."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from game.engine.printed import MAX_PLAYERS
from game.i18n import _, language, money
from game.input.actions import is_phone
from game.match.results import HATS
from game.present.palette import PIECE_COLOURS, PIECES
from game.present.player_names import name_problem, tidied
from game.remote.page import Chip, Json, Page, buttons, heading, row, rows, text
from game.remote.phone import Phone
from game.scenes.lobby.chairs import HEAD_STARTS, Chair
from game.scenes.lobby.setup import Setup
from game.scenes.scene import Services
from game.storage.records import Piece
from game.storage.ways import load_ways
from game.wording import names
from game.wording.feat_text import hat_name
from game.wording.rule_text import uneven_cash_text, way_title

_MOST_REMEMBERED = 6
_WAY_PICTURES: Final = {
    "classic": "buildings/hotel", "tycoon": "buildings/park", "quick": "things/stopwatch", "junior": "things/sun",
}  # fmt: skip


class PhoneLobby:
    def __init__(self, app: Services, setup: Setup, phone: Phone, page: Page) -> None:
        self._app = app
        self._setup = setup
        self._chairs = setup.chairs
        self._phone = phone
        self._page = page

    def fill(
        self, start_label: str, start: Callable[[], object], island: str, pick_island: Callable[[], object]
    ) -> None:
        page, chair = self._page, self._chairs.of(self._phone.device)
        if chair is None:
            self._ask_who()
            return
        page.colour = PIECE_COLOURS[chair.player.piece]
        page.header = {
            "name": chair.player.name,
            "piece": f"pieces/{chair.player.piece}",
            "role": way_title(self._setup.way),
            "figures": [],
        }
        here = [each for each in self._chairs if self._has_phone_here(each)]
        leads = bool(here) and here[0] is chair
        extra = money(chair.player.head_start, signed=True) if chair.player.head_start else ""
        own = [
            *self._hat_button(chair),
            page.button("head-start", _("Head start"), partial(chair.cycle, "head_start", HEAD_STARTS), detail=extra),
            page.button("leave", _("Leave"), partial(self._chairs.remove, chair)),
        ]
        if leads:
            change = page.button("island", island, pick_island, chip=Chip("things/icon"), detail=_("Choose an island"))
            page.body = [*self._ways(), buttons([change])]
        page.body += [heading(_("Who is playing?")), *self._table(chair, leads), buttons(own, 2)]
        if why := uneven_cash_text(self._setup.rules):
            page.body.append(text(why))
        if leads:
            full = _("All five chairs are taken.") if len(self._chairs) == MAX_PLAYERS else None
            add = page.button(
                "add-computer", _("Add a computer"), partial(self._chairs.join, None), barred=full, tone="cool"
            )
            page.dock = [buttons([add, page.button("start", start_label, start, tone="main")], 2)]
        elif here:
            page.dock = [text(_("{name} starts the game.", name=here[0].player.name))]

    def _hat_button(self, chair: Chair) -> list[Json]:
        """There is one only for someone who has earned a hat."""
        person = self._app.book.family.person(chair.player.name)
        earned = [hat for hat in HATS if person and hat in person.hats]
        if not earned:
            return []
        worn = chair.player.hat
        label, picture = (hat_name(worn), f"hats/{worn}") if worn in earned else (_("No hat"), "things/no")
        return [self._page.button("hat", label, partial(chair.cycle, "hat", [None, *earned]), chip=Chip(picture))]

    def _ask_who(self) -> None:
        page, phone = self._page, self._phone
        free = [
            piece for piece in PIECES if not any(chair.named and chair.player.piece == piece for chair in self._chairs)
        ]
        unused = [piece for piece in free if all(chair.player.piece != piece for chair in self._chairs)]
        picked = next((piece for piece in free if piece == phone.chosen.get("piece")), unused[0])
        pieces = [
            page.button(
                f"piece-{piece}",
                _(names.PIECE_NAMES[piece]),
                partial(phone.choose, "piece", piece),
                chip=Chip(f"pieces/{piece}"),
                on=piece == picked,
            )
            for piece in free
        ]
        known = [person for person in self._app.book.family.people if not self._chairs.is_taken(person.name)]
        people = [
            page.button(
                f"person-{person.name}",
                person.name,
                partial(self._sit, person.piece, person.name),
                chip=Chip(f"pieces/{person.piece}"),
                tone="cool",
            )
            for person in known[:_MOST_REMEMBERED]
        ]
        if people:
            page.body += [heading(_("Been here before?")), buttons(people, 2)]
        page.body += [heading(_("Pick your piece")), buttons(pieces, 2)]
        page.dock = [page.text_field("name", _("What is your name?"), "", _("Sit down"), partial(self._sit, picked))]

    def _sit(self, piece: Piece, typed: str) -> str | None:
        name = tidied(typed)
        remembered = self._app.book.family.person(name)
        if not name:
            return _("What is your name?")
        if self._chairs.is_taken(name):
            return _("Someone already has that name.")
        if not remembered and (problem := name_problem(name)):
            return problem
        if (chair := self._chairs.join(self._phone.device)) is None:
            return _("All five chairs are taken.")
        self._chairs.rename(chair, name, remembered)
        self._chairs.pick_piece(chair, piece)
        chair.player = replace(chair.player, language=chair.player.language or language())
        self._app.audio.play("join")
        return None

    def _ways(self) -> list[Json]:
        cards = [
            self._page.button(
                f"way-{way.name}" if way is load_ways().get(way.name) else f"way-own-{way.name}",
                way_title(way.name),
                partial(self._setup.choose_way, way),
                detail=_("About {minutes} min", minutes=way.minutes) if way.minutes else "",
                chip=Chip(_WAY_PICTURES.get(way.name, "things/deed")),
                on=way.name == self._setup.way,
            )
            for way in (*load_ways().values(), *self._app.book.family.ways.values())
        ]
        return [heading(_("How shall we play?")), buttons(cards, 2)]

    def _table(self, own: Chair, leads: bool) -> list[Json]:
        """The first phone may change a computer's level, and remove anyone who is not really there."""
        return [self._chair_row(chair, leads and chair is not own) for chair in self._chairs]

    def _chair_row(self, chair: Chair, may_change: bool) -> Json:
        page, player = self._page, chair.player
        level = _(names.LEVEL_NAMES[player.computer]) if player.computer else ""
        chip = Chip(f"pieces/{player.piece}", PIECE_COLOURS[player.piece])
        is_away = not chair.named or (is_phone(chair.device) and not self._has_phone_here(chair))
        if not may_change or not (player.computer or is_away):
            return rows([row(player.name, level, chip)])
        next_level = chair.next_level if player.computer else None
        change = page.button(f"level-{player.piece}", player.name, next_level, chip=chip, detail=level)
        remove = page.button(f"remove-{player.piece}", _("Remove"), partial(self._chairs.remove, chair))
        return buttons([change, remove], 2)

    def _has_phone_here(self, chair: Chair) -> bool:
        phone = self._app.phones.of(chair.device)
        return phone is not None and phone.line is not None
