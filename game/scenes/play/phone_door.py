"""A phone with no seat in a running game: it takes its own back, borrows one, or comes in a computer's place."""

from functools import partial

from game.i18n import _, speaking
from game.remote.page import Chip, Json, Page, buttons, heading, picture, text
from game.remote.phone import Phone
from game.scenes.phones.looks import dress_for, piece_chip
from game.scenes.phones.who import ask_who, own_name
from game.scenes.play.game_screen import GameScreen


def offer_seats(screen: GameScreen, phone: Phone, page: Page) -> None:
    """A key alone is good for this phone's own seat, and for no other."""
    match, hub = screen.match, screen.app.phones
    page.view = "door"
    if match.autosave and (own := screen.seat_lent_by(phone)) is not None:
        _offer_own_seat(screen, phone, page, own)
        return
    free = [seat for seat, player in enumerate(match.players) if player.computer or _lacks_someone(screen, seat)]
    if not match.seats_may_change:
        free = [seat for seat in free if match.is_challenge and seat in match.people]
    advice = _("A game is under way. A seat can be freed on the TV, under Menu and Players.")
    if free and phone.invited:
        _offer_free_seats(screen, phone, page, free)
        return
    _drop_lost_seat(phone)
    if free:
        advice = _("A game is under way. To take a seat, type the code. It is on the TV, under Menu.")
        page.dock = [page.text_field("code", _("The code on the TV"), "", _("Join"), partial(hub.try_code, phone))]
        _knock(screen, phone)
    page.body = [heading(_("Phone no. {number}", number=phone.number)), picture("things/deckchair"), text(advice)]


def _lacks_someone(screen: GameScreen, seat: int) -> bool:
    return screen.is_unmanned(seat) or bool(screen.missing_members(seat))


def _offer_own_seat(screen: GameScreen, phone: Phone, page: Page, seat: int) -> None:
    player = screen.match.players[seat]
    dress_for(page, player, "")
    minder = _("A computer is minding your seat.") if player.computer else _("Someone has borrowed your seat.")
    page.body = [picture("things/robot" if player.computer else "things/deckchair"), text(minder)]
    take = page.button(f"take-{seat}", _("Take my seat back"), partial(_take_seat, screen, phone, seat), tone="main")
    page.dock = [buttons([take])]


def _offer_free_seats(screen: GameScreen, phone: Phone, page: Page, free: list[int]) -> None:
    wanted = next((seat for seat in free if str(seat) == phone.chosen.get("seat") and screen.wants_a_name(seat)), None)
    if wanted is not None:
        _ask_name(screen, phone, page, wanted)
        return
    _drop_lost_seat(phone)
    page.body = [picture("things/deckchair"), heading(_("Take over a seat"))]
    page.body.append(buttons([button for seat in free for button in _seat_buttons(screen, phone, page, seat)]))


def _drop_lost_seat(phone: Phone) -> None:
    if phone.chosen.pop("seat", None):
        phone.tell(_("Someone else has taken that seat."))


def _seat_buttons(screen: GameScreen, phone: Phone, page: Page, seat: int) -> list[Json]:
    missing = [_member_button(screen, phone, page, seat, member) for member in screen.missing_members(seat)]
    return missing or [_seat_button(screen, phone, page, seat)]


def _member_button(screen: GameScreen, phone: Phone, page: Page, seat: int, member: int) -> Json:
    team = screen.match.players[seat]
    name = team.members[member].name

    def come_back() -> None:
        screen.seat_member(seat, member, phone.device)
        screen.app.audio.play("join")
        with speaking(screen.app.phones.tv_language):
            screen.app.announce(_("A phone has taken {name}'s seat.", name=name))

    detail = _("Go on as {name}", name=name)
    return page.button(
        f"take-{seat}-{member}", team.title, come_back, chip=piece_chip(team), detail=detail, tone="cool"
    )


def _seat_button(screen: GameScreen, phone: Phone, page: Page, seat: int) -> Json:
    player = screen.match.players[seat]
    detail = _("Go on as {name}", name=player.name)
    take = partial(_take_seat, screen, phone, seat)
    if screen.wants_a_name(seat):
        detail = _("You play under your own name.")
        take = partial(phone.choose, "seat", str(seat))
    return page.button(f"take-{seat}", player.title, take, chip=piece_chip(player), detail=detail, tone="cool")


def _ask_name(screen: GameScreen, phone: Phone, page: Page, seat: int) -> None:
    player = screen.match.players[seat]
    page.view = "latecomer"
    page.body = [heading(_("In place of {name}", name=player.name), piece_chip(player))]
    offered = {person.name: person.piece for person in screen.people_for(seat)}
    ask_who(page, own_name(screen.app, phone), offered, partial(_come_late, screen, phone, seat))
    back = partial(phone.choose, "seat", "")
    page.body.append(buttons([page.button("back", _("Back"), back, chip=Chip("things/no"))]))


def _come_late(screen: GameScreen, phone: Phone, seat: int, typed: str) -> str | None:
    rival = screen.match.players[seat].name
    if refusal := screen.seat_latecomer(seat, phone.device, typed):
        return refusal
    phone.choose("seat", "")
    screen.app.audio.play("join")
    with speaking(screen.app.phones.tv_language):
        screen.app.announce(_("{name} plays in place of {other}.", name=screen.match.players[seat].name, other=rival))
    return None


def _take_seat(screen: GameScreen, phone: Phone, seat: int) -> None:
    name = screen.match.players[seat].title
    is_own = screen.seat_lent_by(phone) == seat
    screen.seat_person(seat, phone.device)
    screen.app.audio.play("join")
    with speaking(screen.app.phones.tv_language):
        news = _("{name} is back.", name=name) if is_own else _("A phone has taken {name}'s seat.", name=name)
        screen.app.announce(news)


def _knock(screen: GameScreen, phone: Phone) -> None:
    if phone.has_knocked:
        return
    phone.has_knocked = True
    with speaking(screen.app.phones.tv_language):
        screen.app.announce(
            _("Phone no. {number} wants to join. Let it in under Menu › Players › Use phones.", number=phone.number)
        )
