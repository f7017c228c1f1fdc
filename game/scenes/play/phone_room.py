"""A game in progress as phones meet it: a seat's own page, or the seats that a newcomer can take."""

from functools import partial

from game.engine.events import Event
from game.i18n import _, speaking
from game.present.palette import PIECE_COLOURS
from game.remote import game_page
from game.remote.game_for_seat import GameForSeat, Looks
from game.remote.page import Chip, Json, Page, buttons, heading, picture, text
from game.remote.phone import Phone
from game.scenes.play.game_screen import GameScreen
from game.ui.theme import INK


def fill(screen: GameScreen, phone: Phone, page: Page) -> None:
    match, styles, playback = screen.match, screen.island.styles, screen.playback
    if not (seats := screen.seats_of(phone.device)):
        _offer_seats(screen, phone, page)
        return
    squares = [
        Chip(icon, colour, tint == INK)
        for icon, colour, tint in zip(styles.icons, styles.colours, styles.tints, strict=True)
    ]
    looks = Looks(squares, [PIECE_COLOURS[player.piece] for player in match.players])
    paused = screen.app.scenes.paused
    waiting_for = [match.floor] if match.floor is not None else match.game_view.waiting_for
    news = _("Look at the TV.")
    if paused:
        news = _("Paused")
    elif screen.idle and waiting_for:
        news = _("{name} is thinking…", name=match.players[waiting_for[0]].name)
    gone = [
        page.button(
            f"computer-{seat}",
            _("Let a computer play for {name}", name=match.players[seat].name),
            partial(screen.seat_computer, seat),
            tone="cool",
        )
        for seat in screen.seats_without_device
    ]
    on_the_sheet = [
        page.button(key, label, act, tone="main")
        for key, label, act in screen.app.scenes.top.phone_actions(phone.device)
    ]
    game_page.fill(
        GameForSeat(match, seats[0], playback.view, screen.idle and not paused, looks),
        phone,
        page,
        news=news,
        log=partial(_events_shown, screen),
        react=partial(screen.react, seats[0]),
        coach=screen.app.settings.coach,
        offers=[*on_the_sheet, *gone],
    )


def _events_shown(screen: GameScreen) -> list[Event]:
    log, playback = screen.match.history.log, screen.playback
    not_shown = playback.events_to_come + (1 if playback.busy else 0)
    return log[: max(len(log) - not_shown, 0)]


def _offer_seats(screen: GameScreen, phone: Phone, page: Page) -> None:
    """A key alone is good for the seat that this phone had last, and for no other."""
    match, hub = screen.match, screen.app.phones
    free = [seat for seat, player in enumerate(match.players) if player.computer or screen.is_unmanned(seat)]
    if not match.autosave:
        free = []
    offered = [seat for seat in free if phone.invited or match.seating[seat] == hub.label(phone.device)]
    advice = _("A game is under way. A seat can be freed on the TV, under Menu and Players.")
    if offered:
        seats = [_seat_button(screen, phone, page, seat) for seat in offered]
        page.dock = [heading(_("Take over a seat")), buttons(seats)]
    elif free:
        advice = _(
            "A game is under way. To take a seat, type the code. It is on the TV, under Menu › Players › Use phones."
        )
        page.dock = [page.text_field("code", _("The code on the TV"), "", _("Join"), partial(hub.try_code, phone))]
        _knock(screen, phone)
    page.body = [heading(_("Phone no. {number}", number=phone.number)), picture("things/deckchair"), text(advice)]


def _knock(screen: GameScreen, phone: Phone) -> None:
    if phone.has_knocked:
        return
    phone.has_knocked = True
    with speaking(screen.app.phones.tv_language):
        screen.app.announce(
            _("Phone no. {number} wants to join. Let it in under Menu › Players › Use phones.", number=phone.number)
        )


def _seat_button(screen: GameScreen, phone: Phone, page: Page, seat: int) -> Json:
    player = screen.match.players[seat]
    take = partial(_take_seat, screen, phone, seat)
    return page.button(f"take-{seat}", player.name, take, chip=Chip(f"pieces/{player.piece}"), tone="cool")


def _take_seat(screen: GameScreen, phone: Phone, seat: int) -> None:
    screen.seat_person(seat, phone.device)
    screen.app.audio.play("join")
    with speaking(screen.app.phones.tv_language):
        screen.app.announce(_("A phone has taken {name}'s seat.", name=screen.match.players[seat].name))
