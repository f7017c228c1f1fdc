"""Any question on a phone: its answers in the dock, within reach of the thumb."""

from functools import partial
from typing import Any, Final

from game.i18n import _, coinage, money
from game.questions.junior import MOST_CARDS, for_junior
from game.questions.question import Answer, Bill, Destination, Destinations, Odds, Picture, Question
from game.questions.trade_editor import TradeEditor
from game.remote.game_for_seat import GameForSeat
from game.remote.page import Caution, Json, Page, Tone, amount_field, answer_button, buttons, heading, picture, text
from game.remote.phone import Phone
from game.remote.subjects import subject_blocks

_MOST_IN_THE_DOCK: Final = 4
_SHORT_LABEL: Final = 9
_CASH_A_COIN: Final = 50
_MOST_COINS: Final = 10


def ask(game: GameForSeat, phone: Phone, page: Page, question: Question) -> list[Json]:
    """Fills the dock, and returns the blocks that must be in sight above it."""
    pressed = _pressed_once(phone, question)
    go_back = partial(phone.choose, "answer", "")
    if pressed and pressed.follow_up:
        above = _offer(game, phone, page, pressed.follow_up)
        page.dock.append(buttons([page.button("back", _("Back"), go_back, chip=game.chip(None, "things/no"))]))
        return above
    return _offer(game, phone, page, question)


def cards(game: GameForSeat, phone: Phone, page: Page, question: Question) -> Json:
    """Junior's answers, as large pictures."""
    shown = [
        _button(
            game,
            phone,
            page,
            question,
            answer,
            tone="main" if answer.role == "plain" else "plain",
            card=_card(game, answer),
        )
        for answer in for_junior(question).answers
    ]
    return buttons(shown)


def _pressed_once(phone: Phone, question: Question) -> Answer | None:
    """The answer whose follow-up is being asked."""
    return next((answer for answer in question.answers if phone.chosen.get("answer") == _mark(question, answer)), None)


def _mark(question: Question, answer: Answer) -> str:
    return f"{question.key} {answer.key}"


def _subject(game: GameForSeat, question: Question) -> list[Json]:
    return subject_blocks(game, question.subject) if question.subject else []


def _offer(game: GameForSeat, phone: Phone, page: Page, question: Question) -> list[Json]:
    above = _subject(game, question)
    if question.opening:
        page.dock.append(text(question.opening, "cool"))
    page.dock.append(heading(question.text))
    routes = question.subject.on_offer if isinstance(question.subject, Destinations) else ()
    if len(routes) > MOST_CARDS:  # too many for the dock, or for Junior's pictures
        return [buttons([_route_card(game, route) for route in routes])]
    if routes and not game.match.junior:
        page.dock.append(buttons([_route_card(game, route) for route in routes]))
        return [picture(game.piece(game.seat).picture)]
    if game.match.junior:
        page.dock.append(cards(game, phone, page, question))
        return above or [picture(game.piece(game.seat).picture)]
    if question.note:
        page.dock.append(text(question.note, "cool"))
    if question.tip:
        page.dock.append(text(question.tip, "cool"))
    page.dock += _ways_into_editors(game, phone, page, question)
    answers = [answer for answer in question.answers if not answer.opens]
    page.dock += [amount_field(answer) for answer in answers if answer.amounts is not None]
    to_press = [answer for answer in answers if answer.amounts is None]
    if len(to_press) > _MOST_IN_THE_DOCK and any(answer.square is not None for answer in to_press):
        deeds = [answer for answer in to_press if answer.square is not None]
        above = [block for block in above if block["kind"] != "picture"]  # the deeds need its room
        above.append(buttons([_deed_button(game, answer) for answer in deeds]))
        to_press = [answer for answer in to_press if answer.square is None]
    elif isinstance(question.subject, Bill):
        others = [answer for answer in question.answers if answer.opens and not answer.barred]
        above.append(buttons([_way_into_editor(game, phone, page, question, answer) for answer in others]))
    page.dock.append(_row_of(game, phone, page, question, to_press))
    return above


def _ways_into_editors(game: GameForSeat, phone: Phone, page: Page, question: Question) -> list[Json]:
    """The tabs open the editors. A button does too if it opens one on something, or if Done would be all there is."""
    is_only_done = [answer.key for answer in question.answers if not answer.opens] == ["done"]
    shown = [
        _way_into_editor(game, phone, page, question, answer)
        for answer in question.answers
        if answer.opens and not answer.barred and (is_only_done or answer.drafts or answer.square is not None)
    ]
    return [buttons(shown, min(len(shown), 2))] if shown else []


def _way_into_editor(game: GameForSeat, phone: Phone, page: Page, question: Question, answer: Answer) -> Json:
    open_it = partial(_open_editor, game, phone, question, answer)
    return page.button(f"open-{answer.key}", answer.label, open_it, tone="cool")


def _open_editor(game: GameForSeat, phone: Phone, question: Question, answer: Answer) -> None:
    if answer.opens == "settle":
        TradeEditor(game.match, game.seat).aim_at_creditor()
    if answer.drafts:
        game.match.draft_trade(game.seat, answer.drafts)
    if answer.square is not None:
        phone.choose("deed", str(answer.square))
    phone.tab = "trade" if answer.opens in ("trade", "settle") else "build"
    phone.set_aside = question.key


def _row_of(game: GameForSeat, phone: Phone, page: Page, question: Question, answers: list[Answer]) -> Json:
    shown = []
    for answer in answers:
        detail = _("Tap, or flick upwards") if answer.throws_dice else answer.detail
        chip = game.chip(None, answer.icon) if answer.icon else game.chip(answer.square)
        shown.append(
            _button(game, phone, page, question, answer, tone=_tone(question, answer), chip=chip, detail=detail)
        )
    if any(len(answer.detail) > 2 * _SHORT_LABEL for answer in answers):
        return buttons(shown)
    fit_three = len(answers) == 3 and all(len(answer.label) <= _SHORT_LABEL and not answer.icon for answer in answers)
    return buttons(shown, 3 if fit_three else min(len(shown), 2))


def _tone(question: Question, answer: Answer) -> Tone:
    """Answers that differ only in what they pick are all as good as the first."""
    if answer.role == "danger":
        return "danger"
    first = question.answers[0]
    is_like_first = answer.move.split()[:1] == first.move.split()[:1]
    return "main" if is_like_first and answer.role == "plain" else "plain"


def _route_card(game: GameForSeat, destination: Destination) -> Json:
    """Gold is free, and the ticket on any other is its price."""
    answer = destination.answer
    tone = "plain" if destination.ticket else "main"
    card = answer_button(answer, tone=tone, chip=game.chip(answer.square), detail=answer.detail)
    return card | {"route": {"luck": destination.luck, "price": answer.icon}}


def _deed_button(game: GameForSeat, answer: Answer) -> Json:
    detail = f"{money(answer.cost)} · {answer.detail}" if answer.cost else answer.detail
    return answer_button(answer, chip=game.chip(answer.square), detail=detail)


def _button(game: GameForSeat, phone: Phone, page: Page, question: Question, answer: Answer, **looks: Any) -> Json:
    if answer.warning:
        caution = Caution(
            f"{answer.label}?", answer.warning, _("Yes"), partial(game.submit, answer.decision, answer.move)
        )
        return page.careful_button(answer.key, answer.label, caution, barred=answer.barred, **looks)
    if answer.follow_up:
        first_press = partial(phone.choose, "answer", _mark(question, answer))
        return page.button(answer.key, answer.label, first_press, barred=answer.barred, **looks)
    return answer_button(answer, **looks)


def _card(game: GameForSeat, answer: Answer) -> Json:
    """A row of pictures: what it is, and then what it costs and brings."""
    pictures = [part for picture in answer.pictures for part in _parts(picture)]
    chip = game.chip(answer.square)
    coins = answer.cost if coinage().in_coins and answer.cost <= _MOST_COINS else 0
    return {
        "chip": chip.as_json() if chip else None,
        "prop": answer.prop,
        "pictures": pictures,
        "cost": money(answer.cost) if answer.cost and not coins and money(answer.cost) not in answer.label else "",
        "coins": coins,
        "tokens": max(answer.tokens, 0),
        "odds": [_odds(odds) for odds in answer.odds],
    }


def _odds(odds: Odds) -> Json:
    pictures = [part for picture in odds.pictures for part in _parts(picture)]
    return {"share": odds.ways / odds.out_of, "luck": odds.luck, "text": odds.text, "pictures": pictures}


def _parts(picture: Picture) -> list[str]:
    if isinstance(picture, str):
        return picture.split()
    coins = min(max(coinage().as_drawn(abs(picture), _CASH_A_COIN), 1), _MOST_COINS)
    return ["+" if picture > 0 else "-", *["things/coin"] * coins]
