"""A phone takes a name and a piece, or the chair that already has its player's name."""

from dataclasses import replace
from functools import partial

from game.i18n import _, language, speaking
from game.present.palette import PIECES
from game.present.player_names import BadName, name_meant
from game.remote.page import Chip, Page, buttons, heading, text
from game.remote.phone import Phone
from game.scenes.lobby.chairs import Chair, Chairs
from game.scenes.lobby.phone.table import team_buttons
from game.scenes.phones.who import ask_who, own_name
from game.scenes.scene import Services
from game.storage.records import Piece
from game.wording import names


def ask_for_name_and_piece(app: Services, chairs: Chairs, phone: Phone, page: Page) -> None:
    if (name := phone.chosen.get("teammate")) and chairs.are_all_peoples and chairs.open_to():
        _offer_teams(app, chairs, phone, page, name)
        return
    page.view = "sitting-down"
    offered = {person.name: person.piece for person in app.book.family.people}
    offered |= {chair.player.name: chair.player.piece for chair in chairs.everyone if chair.named}
    for chair in chairs.everyone:
        if chair.named and not _may_take(app, phone, chair):
            offered.pop(chair.player.name)
    own = own_name(app, phone)
    if own and not chairs.called(own):
        offered.setdefault(own, _suggested_piece(chairs, phone))
    ask_who(page, own, offered, partial(_sit, app, chairs, phone))
    picked = _picked_piece(phone)
    if picked and (keeper := chairs.keeper_of(picked)):
        page.news["piece", picked] = _("{name} has that piece.", name=keeper.player.name), "danger"
    pieces = [
        page.button(
            f"piece-{piece}",
            _(names.PIECE_NAMES[piece]),
            partial(phone.choose, "piece", piece),
            chip=Chip(f"pieces/{piece}"),
            on=piece == picked,
        )
        for piece in PIECES
        if not chairs.keeper_of(piece)
    ]
    if not chairs.are_all_peoples:
        page.body += [heading(_("Pick your piece")), buttons(pieces, 2)]


def _offer_teams(app: Services, chairs: Chairs, phone: Phone, page: Page, name: str) -> None:
    page.view = "teaming-up"
    page.body = [
        heading(_("The chairs are full, so join a team!")),
        text(_("You share one piece. Either of you can answer, and you take turns at the beach games.")),
        buttons(team_buttons(chairs.open_to(), page, partial(_join_team, app, chairs, phone, name))),
        buttons([page.button("back", _("Back"), partial(phone.choose, "teammate", ""), chip=Chip("things/no"))]),
    ]


def _join_team(app: Services, chairs: Chairs, phone: Phone, name: str, host: Chair) -> str | None:
    phone.choose("teammate", "")
    if chairs.called(name):
        return _("Someone already has that name.")
    partner = chairs.add_partner(host, phone.device)
    chairs.rename(partner, name, app.book.family.person(name))
    partner.player = replace(partner.player, language=partner.player.language or language())
    phone.name = name
    app.audio.play("join")
    return None


def _picked_piece(phone: Phone) -> Piece | None:
    return next((piece for piece in PIECES if piece == phone.chosen.get("piece")), None)


def _suggested_piece(chairs: Chairs, phone: Phone) -> Piece:
    return _picked_piece(phone) or chairs.unused_piece()


def _may_take(app: Services, phone: Phone, chair: Chair) -> bool:
    """A person's chair can move to their phone, but not from another that is awake, unless the name is this one's."""
    if chair.player.computer:
        return False
    holder = app.phones.of(chair.device)
    return holder is None or holder.line is None or own_name(app, phone) == chair.player.name


def _sit(app: Services, chairs: Chairs, phone: Phone, typed: str) -> str | None:
    try:
        name = name_meant(typed, [*app.book.family.names, *chairs.given_names])
    except BadName as bad:
        return str(bad)
    remembered = app.book.family.person(name)
    wanted = _picked_piece(phone)
    chair = chairs.called(name)
    if chair and not _may_take(app, phone, chair):
        return _("Someone already has that name.")
    if chair:
        _move_to_phone(app, chair, phone)
    elif chair := chairs.join(phone.device):
        chairs.rename(chair, name, remembered)
        wanted = wanted or (remembered.piece if remembered else None)
    elif chairs.open_to():
        phone.choose("teammate", name)
        return None
    else:
        return _("All five chairs are taken.")
    if chair not in chairs:  # a partner has no piece on the board
        wanted = None
    if wanted:
        chairs.pick_piece(chair, wanted)
    chair.player = replace(chair.player, language=chair.player.language or language())
    if wanted and (keeper := chairs.keeper_of(wanted, but=chair)):
        _tell_of_other_piece(phone, keeper, chair)
    phone.name = name
    phone.choose("piece", "")
    phone.choose("teammate", "")
    app.audio.play("join")
    return None


def _move_to_phone(app: Services, chair: Chair, phone: Phone) -> None:
    if before := app.phones.of(chair.device):
        with speaking(before.language):
            before.tell(_("{name} now plays with another phone.", name=chair.player.name))
    with speaking(app.phones.tv_language):
        app.announce(_("A phone has taken {name}'s seat.", name=chair.player.name))
    chair.device = phone.device


def _tell_of_other_piece(phone: Phone, keeper: Chair, chair: Chair) -> None:
    got = _(names.PIECE_NAMES[chair.player.piece])
    phone.tell(_("{name} has that piece, so yours is: {piece}.", name=keeper.player.name, piece=got), "cool")
