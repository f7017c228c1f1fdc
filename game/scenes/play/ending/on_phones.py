"""The ending on the phones: nothing is given away before the TV tells it, and no one tap hurries the others."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.remote.page import Caution, Chip, Json, Page, buttons, picture, result, row, rows, text
from game.remote.phone import Phone
from game.scenes.phones.looks import dress_for, piece_chip
from game.scenes.play.game_screen import GameScreen
from game.wording import names
from game.wording.feat_text import hat_name
from game.wording.standing_text import verdict_text


def seat_of(screen: GameScreen, phone: Phone) -> int | None:
    """A seat that is lent is still its owner's."""
    return next(iter(screen.seats_of(phone.device)), screen.seat_lent_by(phone))


def show_suspense(screen: GameScreen, phone: Phone, page: Page) -> None:
    if (seat := seat_of(screen, phone)) is not None:
        dress_for(page, screen.match.players[seat], _("The final count"))
    page.body = [picture("things/trophy"), text(_("The tokens are being counted. Look at the TV!"))]


def show_result(screen: GameScreen, phone: Phone, page: Page) -> None:
    view, players = screen.match.game_view, screen.match.players
    seat = seat_of(screen, phone)
    page.view = "result"
    verdict = verdict_text(screen.narrator)
    scores, winners = view.scores(), view.winners()
    if seat is None:
        page.body = [result(f"pieces/{players[winners[0]].piece}", verdict, [], has_won=False)]
    else:
        dress_for(page, players[seat], _(names.ROLE_NAMES[view.roles[seat]]))
        title = _("You win!") if seat in winners else names.place_name(view.place(seat))
        lines = [_("Bankrupt") if seat == view.bankrupt else names.tokens(scores[seat]), verdict]
        page.body = [result(f"pieces/{players[seat].piece}", title, lines, has_won=seat in winners)]
        hats = screen.app.book.new_hats.get(seat, [])
        page.body.append(rows([row(_("New hat!"), hat_name(hat), Chip(f"hats/{hat}")) for hat in hats]))
    standings = [
        row(
            f"{view.place(each)}. {screen.narrator.who(each)}",
            str(scores[each]),
            piece_chip(players[each]),
            each == seat,
        )
        for each in sorted(view.seats, key=view.place)
    ]
    page.body.append(rows(standings))


def offer_to_go_on(
    screen: GameScreen, phone: Phone, page: Page, key: str, label: str, act: Callable[[], object]
) -> None:
    """It changes what the TV shows, so with company it asks first."""
    seat = seat_of(screen, phone)
    if seat is None:
        return
    if set(screen.all_devices) <= {phone.device} and set(screen.match.people) <= {seat}:
        page.dock.append(buttons([page.button(key, label, act, tone="main")]))
    else:
        caution = Caution(f"{label}?", _("The TV moves on for everyone. Have they all seen enough?"), _("Yes"), act)
        page.dock.append(buttons([page.careful_button(key, label, caution, tone="main")]))


class Vote:
    """A wish to go on. It is granted when all who are here have it. A person at the TV has its own button."""

    def __init__(self, screen: GameScreen, go_on: Callable[[], object]) -> None:
        self._screen = screen
        self._go_on = go_on
        self.wishes: set[int] = set()

    def blocks(self, phone: Phone, page: Page, key: str, label: str) -> list[Json]:
        seats, others = self._screen.seats_of(phone.device), self._yet_to_wish()
        if not seats:
            return []
        if any(self._screen.owner_of(seat) is not None for seat in others):
            return []
        if seats[0] in self.wishes and others:
            waiting_for = names.listed([self._screen.narrator.who(seat) for seat in others])
            return [text(_("The game waits for {name}.", name=waiting_for))]
        note = _("When everyone has tapped") if set(others) - set(seats) else ""
        return [buttons([page.button(key, label, partial(self._wish, seats), detail=note, tone="main")])]

    def _wish(self, seats: list[int]) -> None:
        self.wishes.update(seats)
        self.count()

    def count(self) -> None:
        """Also in each frame, since whoever is waited for may fall asleep."""
        if self.wishes and not self._yet_to_wish():
            self.wishes.clear()
            self._go_on()

    def _yet_to_wish(self) -> list[int]:
        screen = self._screen
        return [seat for seat in screen.match.people if seat not in self.wishes and not screen.is_unmanned(seat)]
