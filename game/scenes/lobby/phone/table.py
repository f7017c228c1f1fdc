"""The chairs on a phone. Everyone can change their own, and the first phone all of them."""

from functools import partial

from game.engine.printed import MAX_PLAYERS
from game.i18n import LANGUAGES, _, scaled_money
from game.input.actions import is_phone
from game.match.results import HATS
from game.present.palette import PIECES
from game.remote.page import Caution, Chip, Json, Page, buttons, heading, row, rows
from game.remote.phone import Phone
from game.scenes.lobby.chairs import HEAD_STARTS, Chair, Chairs
from game.scenes.phones.looks import piece_chip
from game.scenes.scene import Services
from game.wording import names
from game.wording.feat_text import hat_name
from game.wording.rule_text import on_off


def players(app: Services, chairs: Chairs, phone: Phone, page: Page, leads: bool) -> list[Json]:
    blocks = [heading(_("Who is playing?"))]
    for chair in chairs:
        is_own = chair.device == phone.device
        note = _note_on(app, chair)
        if not (leads or is_own):
            blocks.append(rows([row(chair.player.name, note, piece_chip(chair.player))]))
            continue
        is_open = phone.chosen.get("chair") == chair.id
        unfold = partial(phone.choose, "chair", "" if is_open else chair.id)
        looks = {"chip": piece_chip(chair.player), "detail": note, "value": _("Done") if is_open else _("Change")}
        key = "my-chair" if is_own else f"chair-{chair.id}"
        blocks.append(buttons([page.button(key, chair.player.name, unfold, on=is_open, **looks)]))
        if is_open:
            blocks += _changes(app, chairs, chair, page, is_own)
    if leads:
        full = _("All five chairs are taken.") if len(chairs) == MAX_PLAYERS else None
        add = partial(chairs.join, None)
        robot = Chip("things/robot")
        blocks.append(
            buttons([page.button("add-computer", _("Add a computer"), add, barred=full, chip=robot, tone="cool")])
        )
    return blocks


def _note_on(app: Services, chair: Chair) -> str:
    player, phone = chair.player, app.phones.of(chair.device)
    notes = []
    if player.computer:
        notes.append(_(names.LEVEL_NAMES[player.computer]))
    if is_phone(chair.device) and not (phone and phone.line):
        notes.append(_("Phone asleep"))
    if player.head_start:
        notes.append(_("Head start: {amount}", amount=scaled_money(player.head_start)))
    return " · ".join(notes)


def _changes(app: Services, chairs: Chairs, chair: Chair, page: Page, is_own: bool) -> list[Json]:
    """Only one chair is open at a time, so the keys need not name it."""
    player = chair.player
    settings = []
    if player.computer:
        settings.append(page.button("level", _("Level"), chair.next_level, value=_(names.LEVEL_NAMES[player.computer])))
    extra = scaled_money(player.head_start, signed=True) if player.head_start else on_off(False)
    more = partial(chair.cycle, "head_start", HEAD_STARTS)
    settings.append(page.button("head-start", _("Head start"), more, value=extra))
    if not player.computer:
        spoken = LANGUAGES.get(player.language or app.phones.tv_language, "")
        switch = partial(chair.cycle, "language", list(LANGUAGES))
        settings.append(page.button("language", _("Language on the TV"), switch, value=spoken))
        settings += _hat_button(app, chair, page)
    return [buttons(_pieces(chairs, chair, page), 2), buttons([*settings, _way_out(chairs, chair, page, is_own)])]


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
    earned = [hat for hat in HATS if person and hat in person.hats]
    if not earned:
        return []
    worn = chair.player.hat
    label, picture = (hat_name(worn), f"hats/{worn}") if worn in earned else (_("No hat"), "things/no")
    following = partial(chair.cycle, "hat", [None, *earned])
    return [page.button("hat", label, following, chip=Chip(picture), value=_("Change"))]


def _way_out(chairs: Chairs, chair: Chair, page: Page, is_own: bool) -> Json:
    remove = partial(chairs.remove, chair)
    if is_own:
        return page.button("leave", _("Leave the chair"), remove)
    if chair.player.computer:
        return page.button("remove", _("Remove"), remove)
    caution = Caution(_("Remove {name}?", name=chair.player.name), _("They can sit down again."), _("Remove"), remove)
    return page.careful_button("remove", _("Remove"), caution)
