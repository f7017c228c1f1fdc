"""A phone in a beach game: a thumb pad, so that eyes stay on the TV."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.present.beach.podium import Outcome
from game.remote.page import Chip, Page, buttons, heading, picture, result, text, thumb_pad
from game.remote.phone import Phone
from game.scenes.beach.bout import Bout
from game.scenes.beach.party import Party
from game.scenes.phones.looks import dress_for
from game.wording.names import place_name


def show_thumb_pad(bout: Bout, seat: int, phone: Phone, page: Page, pause: Callable[[], object]) -> None:
    party = bout.party
    dress_for(page, party.players[seat], _(bout.picture.title))
    menu = page.button("menu", _("Menu"), pause)
    turn = _("This game is for {name}!", name=party.playing(seat).name)
    if party.device_of(seat) != phone.device and seat not in party.minded:
        page.view = "beach-cheering"
        page.body = [heading(turn), picture(bout.picture.icon), text(_("Cheer them on! You take turns, game by game."))]
        page.dock = [buttons([menu])]
        return
    if party.is_team(seat):
        dress_for(page, party.playing(seat), _("Your turn!"))
    page.asking = f"beach {bout.key}"
    if seat in party.minded or bout.has_had_turn(seat):
        page.view = "beach-watching"
        page.body = [
            picture("things/robot" if seat in party.minded else "things/deckchair"),
            text(_("Look at the TV.")),
        ]
        page.dock = [buttons([menu])]
        return
    page.view = "beach"
    above = [menu]
    if bout.phase == "show":
        above.append(page.button("practise", _("Practise"), bout.begin_practice, tone="cool"))
    elif bout.phase == "practice" and seat not in bout.ready:
        ready = partial(bout.make_ready, seat)
        above.append(page.button("ready", _("I am ready"), ready, tone="main", chip=Chip("things/yes")))
    piece = f"pieces/{party.players[seat].piece}"
    page.body = [
        buttons(above, 2),
        thumb_pad(bout.rules.uses_stick, bout.rules.uses_button, _(bout.picture.aim), piece),
    ]


def show_outcome(
    party: Party, outcome: Outcome, seat: int, phone: Phone, page: Page, go_on: Callable[[], object] | None
) -> None:
    player = party.players[seat]
    dress_for(page, player, _("Beach games"))
    page.view = "beach-result"
    lines = [_("Your score: {score}", score=outcome.scores[seat]), outcome.verdict]
    if seat in outcome.new_bests and party.device_of(seat) == phone.device:
        lines.insert(1, _("New best!"))
    page.body = [result(f"pieces/{player.piece}", place_name(outcome.place(seat)), lines, seat in outcome.winners)]
    if go_on:
        page.dock = [buttons([page.button("go-on", _("Play on"), go_on, tone="main")])]
