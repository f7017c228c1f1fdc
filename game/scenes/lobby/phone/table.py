"""The chairs on a phone. Everyone can change their own, and the first phone all of them."""

from collections.abc import Callable
from functools import partial

from game.engine.printed import MAX_PLAYERS
from game.i18n import LANGUAGES, _, scaled_money
from game.input.actions import is_phone
from game.present.palette import PIECES
from game.remote.page import Caution, Chip, Json, Page, buttons, heading, row, rows
from game.remote.phone import Phone
from game.scenes.lobby.chairs import HEAD_STARTS, Chair, Chairs
from game.scenes.phones.looks import piece_chip
from game.scenes.scene import Services
from game.voyage.prizes import ALL_HATS
from game.wording import names
from game.wording.feat_text import hat_name
from game.wording.rule_text import on_off


def players(app: Services, chairs: Chairs, phone: Phone, page: Page, leads: bool) -> list[Json]:
    blocks = [heading(_("Who is playing?"))]
    for chair in chairs:
        is_own = phone.device in chair.devices
        note = _note_on(app, chair)
        if not (leads or is_own):
            blocks.append(rows([row(chair.seated.title, note, piece_chip(chair.player))]))
            continue
        is_open = phone.chosen.get("chair") == chair.id
        unfold = partial(phone.choose, "chair", "" if is_open else chair.id)
        looks = {"chip": piece_chip(chair.player), "detail": note, "value": _("Done") if is_open else _("Change")}
        key = "my-chair" if is_own else f"chair-{chair.id}"
        blocks.append(buttons([page.button(key, chair.seated.title, unfold, on=is_open, **looks)]))
        if is_open:
            own = next((member for member in chair.members if member.device == phone.device), None)
            blocks += _changes(app, chairs, chair, page, own)
    if leads:
        full = _("All five chairs are taken.") if len(chairs) == MAX_PLAYERS else None
        add = partial(chairs.join, None)
        robot = Chip("things/robot")
        blocks.append(
            buttons([page.button("add-computer", _("Add a computer"), add, barred=full, chip=robot, tone="cool")])
        )
    return blocks


def team_buttons(hosts: list[Chair], page: Page, join: Callable[[Chair], object]) -> list[Json]:
    return [
        page.button(
            f"team-{host.id}",
            _("Team up with {name}", name=host.player.name),
            partial(join, host),
            chip=piece_chip(host.player),
            tone="cool",
        )
        for host in hosts
    ]


def _team_changes(chairs: Chairs, chair: Chair, page: Page) -> list[Json]:
    if chair.partner:
        full = _("All five chairs are taken.") if chairs.are_all_peoples else None
        return [page.button("split", _("Split the team"), partial(chairs.split, chair), barred=full, tone="cool")]
    return [] if chair.player.computer else team_buttons(chairs.open_to(chair), page, partial(chairs.team_up, chair))


def _note_on(app: Services, chair: Chair) -> str:
    player = chair.player
    notes = []
    if player.computer:
        notes.append(_(names.LEVEL_NAMES[player.computer]))
    if any(is_phone(device) and not app.phones.first_awake([device]) for device in chair.devices):
        notes.append(_("Phone asleep"))
    if player.head_start:
        notes.append(_("Head start: {amount}", amount=scaled_money(player.head_start)))
    return " · ".join(notes)


def _changes(app: Services, chairs: Chairs, chair: Chair, page: Page, own: Chair | None) -> list[Json]:
    """Only one chair is open at a time, so the keys need not name it. `own` is this phone's person in it."""
    player = chair.player
    settings = []
    if player.computer:
        settings.append(page.button("level", _("Level"), chair.next_level, value=_(names.LEVEL_NAMES[player.computer])))
    extra = scaled_money(player.head_start, signed=True) if player.head_start else on_off(False)
    more = partial(chair.cycle, "head_start", HEAD_STARTS)
    settings.append(page.button("head-start", _("Head start"), more, value=extra))
    if not player.computer:
        speaker = own or chair
        spoken = LANGUAGES.get(speaker.player.language or app.phones.tv_language, "")
        switch = partial(speaker.cycle, "language", list(LANGUAGES))
        settings.append(page.button("language", _("Language on the TV"), switch, value=spoken))
        settings += _hat_button(app, chair, page)
    settings += [*_team_changes(chairs, chair, page), _way_out(chairs, chair, page, own)]
    return [buttons(_pieces(chairs, chair, page), 2), buttons(settings)]


def _pieces(chairs: Chairs, chair: Chair, page: Page) -> list[Json]:
    return [
        page.button(
            f"swap-{piece}",
            _(names.PIECE_NAMES[piece]),
            partial(chairs.pick_piece, chair, piece),
            chip=Chip(f"pieces/{piece}"),
            on=piece == chair.player.piece,
        )
        for piece in PIECES
        if not chairs.keeper_of(piece, but=chair)
    ]


def _hat_button(app: Services, chair: Chair, page: Page) -> list[Json]:
    """There is one only for someone who has earned a hat."""
    person = app.book.family.person(chair.player.name)
    earned = [hat for hat in ALL_HATS if person and hat in person.hats]
    if not earned:
        return []
    worn = chair.player.hat
    label, picture = (hat_name(worn), f"hats/{worn}") if worn in earned else (_("No hat"), "things/no")
    following = partial(chair.cycle, "hat", [None, *earned])
    return [page.button("hat", label, following, chip=Chip(picture), value=_("Change"))]


def _way_out(chairs: Chairs, chair: Chair, page: Page, own: Chair | None) -> Json:
    if own:
        return page.button("leave", _("Leave the chair"), partial(chairs.leave, own))
    remove = partial(chairs.remove, chair)
    if chair.player.computer:
        return page.button("remove", _("Remove"), remove)
    caution = Caution(_("Remove {name}?", name=chair.seated.title), _("They can sit down again."), _("Remove"), remove)
    return page.careful_button("remove", _("Remove"), caution)
