"""A game in progress as a seated phone meets it."""

from functools import partial

from game.i18n import _
from game.present.palette import PIECE_COLOURS
from game.remote import game_page
from game.remote.game_for_seat import GameForSeat, Looks
from game.remote.page import Caution, Chip, Json, Page
from game.remote.phone import Phone
from game.scenes.phones.looks import square_chips
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.phone_door import offer_seats
from game.scenes.play.sheets.join import JoinSheet
from game.wording.names import listed


def fill(screen: GameScreen, phone: Phone, page: Page) -> None:
    match = screen.match
    if not (seats := screen.seats_of(phone.device)):
        offer_seats(screen, phone, page)
        return
    looks = Looks(square_chips(screen.island.styles), [PIECE_COLOURS[player.piece] for player in match.players])
    is_idle = screen.idle and not screen.app.scenes.paused
    stand_ins_for = [] if match.is_challenge else screen.seats_without_device
    tv = game_page.FromTheTv(
        status=_status(screen),
        log=screen.events_shown,
        react=partial(screen.react, seats[0]),
        coach=screen.app.settings.coach and screen.is_for_tokens,
        goal=screen.goal_line,
        stand_ins=[_stand_in_button(screen, page, seat) for seat in stand_ins_for],
        seating=partial(_seating_buttons, screen, phone, page, seats[0]),
    )
    game_page.fill(GameForSeat(match, seats[0], screen.playback.view, is_idle, looks), phone, page, tv)


def _status(screen: GameScreen) -> str:
    match = screen.match
    if missing := screen.seats_without_device or screen.sleepers.awaited:
        return _("The game waits for {name}.", name=listed([screen.narrator.who(seat) for seat in missing]))
    if screen.app.scenes.paused:
        return _("Paused")
    waiting_for = [match.floor] if match.floor is not None else match.game_view.waiting_for
    if screen.idle and waiting_for:
        return _("{name} is thinking…", name=match.players[waiting_for[0]].title)
    return _("Look at the TV.")


def _stand_in_button(screen: GameScreen, page: Page, seat: int) -> Json:
    label = _("Let a computer play for {name}", name=screen.match.players[seat].title)
    return page.button(f"computer-{seat}", label, partial(screen.seat_computer, seat), tone="cool")


def _seating_buttons(screen: GameScreen, phone: Phone, page: Page, seat: int) -> list[Json]:
    app = screen.app
    show_code = partial(app.scenes.open, JoinSheet(screen))
    found = [page.button("invite", _("Show the code on the TV"), show_code, chip=Chip("things/phone"))]
    if make_sheet := screen.goal_sheet:
        goal = page.button("goal", _("The challenge"), lambda: app.scenes.open(make_sheet()), chip=Chip("things/star"))
        found.insert(0, goal)
    if not screen.match.seats_may_change:
        return found
    label = _("Let a computer play for me")
    warning = _("It makes your moves until you take your seat back, and they stand.")
    to_computer = Caution(f"{label}?", warning, _("Yes"), partial(screen.seat_computer, seat))
    found.append(page.careful_button("to-computer", label, to_computer, chip=Chip("things/robot")))
    if screen.match.players[seat].partner is None:  # half a seat is not one's to give away
        label = _("Give my seat to someone else")
        warning = _("The game waits until a phone, a pad or the keyboard has taken it.")
        to_other = Caution(f"{label}?", warning, _("Yes"), partial(screen.hand_over, seat))
        found.append(page.careful_button("hand-over", label, to_other, chip=Chip("things/pad")))
    if app.phones.first_awake(screen.all_devices) is phone:
        label = _("Save and leave")
        leave = Caution(f"{label}?", _("The game stops for everyone. Continue brings it back."), _("Yes"), app.go_home)
        found.append(page.careful_button("leave", label, leave, chip=Chip("things/deckchair")))
    return found
