"""A phone's Build and Trade tabs: the editors of a plan and of a trade, as blocks."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.engine.events import Event
from game.i18n import _, money, with_sign
from game.match.options import without_seat
from game.questions.asking import standing_question
from game.questions.edit import Edit
from game.questions.plan_editor import PlanEditor, plan_editor
from game.questions.trade_editor import SIDES, Side, TradeEditor
from game.remote import outcomes
from game.remote.game_for_seat import GameForSeat, condition
from game.remote.page import Json, Page, answer_button, buttons, heading, text
from game.remote.phone import Phone
from game.remote.questions import cards
from game.remote.subjects import price_and_condition, step_rows
from game.wording.trade_text import consequences, price_text, rent_change

CASH_STEPS: Final = (-50, -10, 10, 50)
COIN_STEPS: Final = (-5, -1, 1, 5)


def build_tab(game: GameForSeat, phone: Phone, page: Page) -> list[Json]:
    if game.match.junior:
        return _proposals(game, phone, page)
    editor = plan_editor(game.match, game.seat)
    blocks = [heading(_("Build"))]
    if editor.waiting:
        withdraw = editor.answer("withdraw")
        blocks += [
            _sent_notice(),
            step_rows(game, editor.waiting),
            buttons([answer_button(withdraw)] if withdraw else []),
        ]
    elif editor.came_back:
        blocks.append(text(editor.came_back, "danger"))
    page.dock.append(text(editor.status))  # here, so that no button moves under the thumb as the draft grows
    confirm, undo = editor.answer("plan"), editor.undo()
    if confirm and undo:
        page.dock.append(text(" · ".join(step.text for step in editor.steps)))
        page.dock.append(buttons([answer_button(confirm, tone="main"), page.button("unplan", undo.label, undo.act)], 2))
    for deed in editor.deeds:
        blocks += _deed_to_edit(game, phone, page, editor, deed)
    return blocks


def trade_tab(game: GameForSeat, page: Page, log: Sequence[Event]) -> list[Json]:
    editor = TradeEditor(game.match, game.seat)
    blocks = [heading(_("Trade"))]
    if take_back := editor.take_back():
        blocks += [_sent_notice(), buttons([page.button(take_back.key, take_back.label, take_back.act)])]
    elif editor.is_under_way:
        blocks.append(text(_("Your offer is on its way."), "cool"))
    elif editor.came_back:
        blocks.append(text(editor.came_back, "danger"))
    elif (answered := outcomes.last_answer(game, log)) is not None:
        blocks.append(text(*outcomes.verdict(game, log[answered])))
    partners = [
        page.button(edit.key, edit.label, edit.act, chip=game.piece(other), on=edit.on)
        for edit, other in zip(editor.partners(), editor.view.others(game.seat), strict=True)
    ]
    blocks.append(buttons(partners, 2))
    for side in SIDES:
        blocks += _side_to_edit(game, page, editor, side)
    if editor.has_deeds:
        after = editor.view.trying(editor.offer)
        lines = consequences(editor.view, after, game.seat, editor.offer.get)
        blocks += [text(line, "danger" if is_bad else "cool") for line, is_bad in lines]
        if price := editor.take_price():
            page.dock.append(buttons([page.button(price.key, price.label, price.act, tone="cool")]))
        page.dock.append(text(editor.terms, "cool"))
        if editor.debt_note:
            page.dock.append(text(editor.debt_note, "danger"))
        if send := editor.send():
            page.dock.append(buttons([answer_button(send, tone="main")]))
    return blocks


def _proposals(game: GameForSeat, phone: Phone, page: Page) -> list[Json]:
    question = standing_question(game.match, game.seat, "manage")
    if question and question.answers and game.idle:
        return [heading(_("Build")), cards(game, phone, page, question)]
    return [heading(_("Build")), text(_("Wait until just before a turn's first roll."))]


def _sent_notice() -> Json:
    return text(_("Sent. It happens just before the next turn's roll."), "cool")


def _deed_to_edit(game: GameForSeat, phone: Phone, page: Page, editor: PlanEditor, deed: int) -> list[Json]:
    """A button that unfolds what can be done with the deed."""
    is_open = phone.chosen.get("deed") == str(deed)
    can_build = editor.can_build_on(deed)
    notes = [condition(editor.after, deed), _("You can build here") if can_build else ""]
    unfold = page.button(
        f"deed-{deed}",
        game.narrator.where(deed),
        partial(phone.choose, "deed", "" if is_open else str(deed)),
        chip=game.chip(deed),
        detail=" · ".join(filter(None, notes)),
        on=is_open,
    )
    if not is_open:
        return [buttons([unfold])]
    buildings = editor.buildings(deed)
    others = editor.other_edits(deed)
    allowed = [edit for edit in buildings + others if not edit.barred]
    blocks = [buttons([unfold]), buttons([_plan_button(game, page, edit) for edit in allowed], 2)]
    if buildings and not can_build and deed in editor.before.board.sites:
        blocks.append(text(buildings[0].barred or ""))
    elif not allowed:
        blocks.append(text(others[-1].barred or ""))
    return blocks


def _plan_button(game: GameForSeat, page: Page, edit: Edit) -> Json:
    """Its key is its moves, so that a tap can only ever add what the button showed."""
    key = ", ".join(without_seat(move) for move in edit.adds)
    chip = game.chip(None, edit.icon)
    detail = " · ".join(filter(None, [edit.detail, edit.explanation]))
    return page.button(key, edit.label, edit.act, chip=chip, detail=detail, barred=edit.barred, tone="cool")


def _side_to_edit(game: GameForSeat, page: Page, editor: TradeEditor, side: Side) -> list[Json]:
    now = editor.view
    after = editor.view.trying(editor.offer)
    cash = editor.bundle(side).cash
    deeds = []
    for edit in editor.deeds(side):
        assert edit.square is not None
        detail = price_and_condition(game, edit.square)
        if edit.on:
            detail = f"{price_text(now, edit.square)} · {rent_change(now, after, edit.square)}"
        chip = game.chip(edit.square)
        deeds.append(
            page.button(edit.key, edit.label, edit.act, chip=chip, detail=detail, barred=edit.barred, on=edit.on)
        )
    steps = [
        page.button(f"{side}{step:+}", with_sign(step), partial(editor.set_cash, side, cash + step))
        for step in (COIN_STEPS if now.coinage.in_coins else CASH_STEPS)
    ]
    title = _("You give") if side == "give" else _("You get")
    in_cash = text(_("And in cash: {amount}", amount=money(cash)), "main")
    return [heading(title), buttons(deeds), in_cash, buttons(steps, 4)]
