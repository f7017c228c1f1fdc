"""A seated phone's page in a game: its header, its tabs, and which of them a question brings up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

from game.engine import steps
from game.engine.events import Event
from game.i18n import N_, _, money
from game.match.advisers import ask_for_advice
from game.questions.asking import pressing_questions, standing_question
from game.questions.question import CounterOffer, Question, ScarceBuilding
from game.remote import outcomes, planning
from game.remote.game_for_seat import GameForSeat
from game.remote.island_tab import island_tab
from game.remote.menu_tab import menu_tab
from game.remote.page import Chip, Json, Page, answer_button, buttons, heading, row, rows, text
from game.remote.phone import Phone
from game.remote.questions import ask
from game.remote.subjects import deed_facts, deed_rows, subject_blocks, subject_line
from game.wording import names
from game.wording.advice_text import advice_text

TABS: Final = {
    "play": (N_("Game"), "things/dice"),
    "island": (N_("Island"), "things/icon"),
    "build": (N_("Build"), "things/hammer"),
    "trade": (N_("Trade"), "things/deed"),
    "more": (N_("Menu"), "things/question"),
}
REACTIONS: Final = {
    "cheer": (N_("Hooray!"), "things/sun"),
    "sulk": (N_("Oh no!"), "things/sky-storm"),
    "count": (N_("Ka-ching!"), "things/coin"),
    "flat": (N_("I faint!"), "things/deckchair"),
}


@dataclass(frozen=True)
class FromTheTv:
    status: str
    """What is going on, for when the phone is asked nothing."""
    log: Sequence[Event]
    """As far as it has been shown."""
    react: Callable[[str], object]
    coach: bool
    goal: str
    """A challenge's, or the host's tip for it."""
    stand_ins: Sequence[Json]
    """A button for each seat whose device is missing."""
    seating: Callable[[], Sequence[Json]]
    """Makes the menu's buttons for coming and going."""


def fill(game: GameForSeat, phone: Phone, page: Page, tv: FromTheTv) -> None:
    match, seat, view = game.match, game.seat, game.view
    page.colour = game.looks.players[seat]
    page.submit = game.submit
    page.header = {
        "name": match.players[seat].title,
        "piece": f"pieces/{match.players[seat].piece}",
        "role": _(names.ROLE_NAMES[view.roles[seat]]),
        "figures": [
            {"picture": "things/coin", "text": money(view.cash[seat]), "label": _("Cash")},
            _score(game),
            *_tickets(game),
        ],
    }
    question = _question_to_ask(game)
    tab = _tab_in_sight(phone, question)
    page.tabs = [
        page.button(f"tab-{key}", _(label), partial(_open_tab, phone, key, question), chip=Chip(picture), on=key == tab)
        for key, (label, picture) in TABS.items()
        if not (key == "trade" and match.junior)
    ]
    page.view = f"game {tab}"
    outcomes.add_news(game, page, tv.log)
    if tv.stand_ins:
        page.dock.append(buttons(tv.stand_ins))
    if question is None:
        page.dock.append(text(_standing_in_auction(game) or tv.status))
    page.body = _tab_body(game, phone, page, tab, tv)
    facts = _ask(game, phone, page, question, tab) if question else []
    if game.idle and (closing := [answer for answer in game.table_answers if answer.key == "close"]):
        page.dock.append(buttons([answer_button(closing[0], tone="cool")]))
    if tab == "play":
        may_ask_coach = tv.coach and not match.junior  # the advice has to be read
        advice = _advice(game, phone, page, question) if question and may_ask_coach and not question.at_once else []
        goal = [text(tv.goal, "cool")] if tv.goal else []
        aside = [*goal, *_undo(game), *advice]
        page.body = [*facts, *aside] if facts else [*aside, *_waiting(game, page, tv.react)]


def _undo(game: GameForSeat) -> list[Json]:
    """It is never in the dock, where the thumb has just made the move."""
    undo = standing_question(game.match, game.seat, "undo")
    return [buttons([answer_button(undo.answers[0], chip=Chip("things/no"))])] if undo else []


def _standing_in_auction(game: GameForSeat) -> str:
    auction = game.match.game_view.step
    if not game.idle or not isinstance(auction, steps.Auction):
        return ""
    if auction.leader == game.seat:
        mine = _("You lead with {amount}.", amount=money(auction.high_bid))
    else:
        mine = _("You are out of this auction.")
    if auction.building:
        return f"{_(names.BUILDING_NAMES[auction.building])}: {mine}"
    return f"{game.narrator.where(auction.square)}: {mine}"


def _score(game: GameForSeat) -> Json:
    """The same one as on the player's plate on the TV."""
    if game.match.shows_standings:
        return {"picture": "things/trophy", "text": str(game.view.scores()[game.seat]), "label": _("Score")}
    return {"picture": "things/token", "text": str(game.view.tokens[game.seat]), "label": _("Tokens in hand")}


def _tickets(game: GameForSeat) -> list[Json]:
    if not game.view.rules.tickets:
        return []
    return [{"picture": "things/ticket", "text": str(game.view.tickets[game.seat]), "label": _("Tickets")}]


def _question_to_ask(game: GameForSeat) -> Question | None:
    """A request to agree is asked also in a pause: whatever the TV is waiting for may itself wait for the answer."""
    pressing = pressing_questions(game.match, game.seat)
    return next((question for question in pressing if question.at_once or game.idle), None)


def _home_tab(question: Question) -> str | None:
    """The tab that shows what the question is about, if that has to be in sight."""
    if question.subject is None:
        return None
    return "trade" if isinstance(question.subject, CounterOffer) else "play"


def _tab_in_sight(phone: Phone, question: Question | None) -> str:
    """A question brings its own tab up, until it is answered or the player turns to another."""
    if question and question.key != phone.set_aside:
        return _home_tab(question) or phone.tab
    return phone.tab


def _open_tab(phone: Phone, tab: str, question: Question | None) -> None:
    phone.tab = tab
    phone.set_aside = question.key if question else ""


def _tab_body(game: GameForSeat, phone: Phone, page: Page, tab: str, tv: FromTheTv) -> list[Json]:
    match tab:
        case "build":
            return planning.build_tab(game, phone, page)
        case "trade" if not game.match.junior:
            return planning.trade_tab(game, page, tv.log)
        case "more":
            return menu_tab(game, phone, page, tv.log, tv.seating())
        case "play":
            return []
        case _:
            return island_tab(game)


def _ask(game: GameForSeat, phone: Phone, page: Page, question: Question, tab: str) -> list[Json]:
    """Nothing can be answered while what it is about is out of sight."""
    page.asking = question.key
    page.deadline = None if game.match.clock.is_held else question.seconds_left
    if _home_tab(question) in (None, tab):
        return ask(game, phone, page, question)
    back = page.button("to-question", _("Back to the question"), partial(setattr, phone, "set_aside", ""), tone="cool")
    page.dock += [text(subject_line(game, question)), heading(question.text), buttons([back])]
    return []


def _waiting(game: GameForSeat, page: Page, react: Callable[[str], object]) -> list[Json]:
    view, seat, step = game.view, game.seat, game.match.game_view.step
    if game.idle and isinstance(step, steps.Auction) and step.building:
        return subject_blocks(game, ScarceBuilding(step.building, None))
    if game.idle and isinstance(step, steps.Auction | steps.SealedAuction):
        return deed_facts(game, step.square)
    deeds = deed_rows(game, view.deeds_of(seat))
    role = view.roles[seat]
    collect = [answer_button(answer, tone="main") for answer in game.table_answers if answer.key == "collect"]
    return [
        buttons(collect),
        buttons(
            [
                page.button(f"react-{key}", _(label), partial(react, key), tone="cool", chip=Chip(picture))
                for key, (label, picture) in REACTIONS.items()
            ],
            2,
        ),
        rows([row(names.perk(role), "", Chip(f"portraits/{role}") if role else None)]),
        heading(_("My deeds")),
        rows(deeds or [row(_("You have no deeds yet."))]),
    ]


def _advice(game: GameForSeat, phone: Phone, page: Page, question: Question) -> list[Json]:
    """The button that asks the coach. The answer goes in the dock, beside the buttons that it is about."""
    asked_about = next(answer.decision for answer in question.answers if answer.decision)
    if phone.advice and phone.advice[0] == asked_about:
        advice = phone.advice[1].result() if phone.advice[1].done() else None
        page.dock.insert(0, text(" ".join(advice_text(game.narrator, advice)) if advice else _("Thinking…")))
        return []

    def think() -> None:
        phone.advice = asked_about, ask_for_advice(game.match, game.seat)

    return [buttons([page.button("advice", _("What would you do?"), think, chip=Chip("things/bulb"))])]
