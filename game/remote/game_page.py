"""A seated phone's page in a game: its header and its tabs."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Final

from game.engine import steps
from game.engine.board import DEED_KINDS, MORTGAGED, building_at
from game.engine.events import Event
from game.engine.house_rules import HOUSE_RULES
from game.engine.steps import BANK
from game.i18n import N_, _, money
from game.match.advisers import ask_for_advice
from game.questions.asking import pressing_questions, standing_question
from game.questions.question import Answer, CounterOffer, Question, ScarceBuilding
from game.remote import planning
from game.remote.game_for_seat import GameForSeat
from game.remote.page import Chip, Json, Page, answer_button, buttons, heading, row, rows, text
from game.remote.phone import Phone
from game.remote.questions import ask
from game.remote.subjects import deed_facts, deed_rows, subject_blocks
from game.wording import names
from game.wording.advice_text import advice_text
from game.wording.help_page import help_lines
from game.wording.help_text import TOPICS
from game.wording.refusal_text import barred_text
from game.wording.rule_text import value_text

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
LOG_LINES: Final = 25


def fill(
    game: GameForSeat,
    phone: Phone,
    page: Page,
    *,
    news: str,
    log: Callable[[], Sequence[Event]],
    react: Callable[[str], object],
    coach: bool,
    offers: Sequence[Json],
) -> None:
    """`news` is what the TV is telling. `offers` are buttons for its sheet, and for seats whose phones are gone."""
    match, seat, view = game.match, game.seat, game.view
    page.colour = game.looks.players[seat]
    page.submit = partial(_submit, game)
    page.header = {
        "name": match.players[seat].name,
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
    if offers:
        page.dock.append(buttons(offers))
    if question is None:
        page.dock.append(text(news))
    if undo := standing_question(match, seat, "undo"):
        page.dock.append(buttons([answer_button(undo.answers[0])]))
    if game.idle and (closing := [answer for answer in _table_answers(game) if answer.key == "close"]):
        page.dock.append(buttons([answer_button(closing[0], tone="cool")]))
    page.body = _tab_body(game, phone, page, tab, log)
    facts = _ask(game, phone, page, question, tab) if question else []
    if tab == "play":
        may_ask_coach = coach and not match.junior  # the advice has to be read
        advice = _advice(game, phone, page, question) if question and may_ask_coach and not question.at_once else []
        page.body = [*facts, *advice] if facts else [*advice, *_waiting(game, page, react)]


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


def _tab_body(game: GameForSeat, phone: Phone, page: Page, tab: str, log: Callable[[], Sequence[Event]]) -> list[Json]:
    match tab:
        case "build":
            return planning.build_tab(game, phone, page)
        case "trade" if not game.match.junior:
            return planning.trade_tab(game, page)
        case "more":
            return _more(game, phone, page, log())
        case "play":
            return []
        case _:
            return _island(game)


def _ask(game: GameForSeat, phone: Phone, page: Page, question: Question, tab: str) -> list[Json]:
    """Nothing can be answered while what it is about is out of sight."""
    page.asking, page.deadline = question.key, question.seconds_left
    if _home_tab(question) in (None, tab):
        return ask(game, phone, page, question)
    back = page.button("to-question", _("Back to the question"), partial(setattr, phone, "set_aside", ""), tone="cool")
    page.dock += [heading(question.text), buttons([back])]
    return []


def _submit(game: GameForSeat, decision_id: str, move: str) -> str | None:
    """A question is not answered before the TV has asked it. A tap that comes twice or late is let go in silence."""
    if not game.idle:
        not_asked_yet = [question for question in pressing_questions(game.match, game.seat) if not question.at_once]
        if any(answer.decision == decision_id for question in not_asked_yet for answer in question.answers):
            return None
    refusal = game.match.submit(game.seat, decision_id, move)
    return None if refusal and refusal["reason"] == "stale" else barred_text(refusal)


def _waiting(game: GameForSeat, page: Page, react: Callable[[str], object]) -> list[Json]:
    view, seat, step = game.view, game.seat, game.match.game_view.step
    if game.idle and isinstance(step, steps.Auction) and step.building:
        return subject_blocks(game, ScarceBuilding(step.building, None))
    if game.idle and isinstance(step, steps.Auction | steps.SealedAuction):
        return deed_facts(game, step.square)
    deeds = deed_rows(game, view.deeds_of(seat))
    role = view.roles[seat]
    collect = [answer_button(answer, tone="main") for answer in _table_answers(game) if answer.key == "collect"]
    return [
        buttons(collect),
        buttons(
            [
                page.button(f"react-{key}", _(label), partial(react, key), tone="cool", chip=Chip(picture))
                for key, (label, picture) in REACTIONS.items()
            ],
            2,
        ),
        rows([row(_(names.ROLE_PERKS[role]), "", Chip(f"portraits/{role}") if role else None)]),
        heading(_("My deeds")),
        rows(deeds or [row(_("You have no deeds yet."))]),
    ]


def _table_answers(game: GameForSeat) -> tuple[Answer, ...]:
    table = standing_question(game.match, game.seat, "table")
    return table.answers if table else ()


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


def _island(game: GameForSeat) -> list[Json]:
    view = game.view
    centres = game.match.island.centres
    standing = game.view.scores()
    squares = []
    for number, (x, y) in enumerate(centres):
        owner, level = view.owner[number], view.level[number]
        is_owned = view.board.squares[number].kind in DEED_KINDS and owner != BANK
        squares.append(
            {
                "x": x,
                "y": y,
                "chip": game.looks.squares[number].as_json(),
                "mark": _mark(level),
                "owner": game.looks.players[owner] if is_owned else "",
            }
        )
    pieces = [{"square": view.square[seat], "picture": game.piece(seat).picture} for seat in view.seats]
    limit = view.rules.round_limit
    title = (
        _("Round {number} of {count}", number=view.round, count=limit)
        if limit
        else _("Round {number}", number=view.round)
    )
    size = game.match.island.square_size
    roads = {"ring": list(view.board.track.ring()), "roads": [*map(list, view.board.track.roads_off_the_ring())]}
    blocks = [
        heading(title),
        {"kind": "map", "label": _("Who owns what"), "size": size, "squares": squares, "pieces": pieces, **roads},
    ]
    for seat in view.seats:
        figure = money(view.cash[seat])
        if game.match.shows_standings:
            figure = _("Score {score}", score=standing[seat]) + f" · {figure}"
        deeds = deed_rows(game, view.deeds_of(seat))
        blocks.append(rows([row(game.narrator.who(seat), figure, game.piece(seat), on=True), *deeds]))
    return blocks


def _mark(level: int) -> str:
    if level == MORTGAGED:
        return "things/lock"
    return f"buildings/{building_at(level)}" if level else ""


def _more(game: GameForSeat, phone: Phone, page: Page, log: Sequence[Event]) -> list[Json]:
    match, topic = game.match, phone.chosen.get("topic")
    items = [answer_button(answer) for answer in _table_answers(game) if answer.key != "close"]
    standings = _("Hide the standings") if match.shows_standings else _("Show the standings")
    blocks = [buttons([*items, page.button("scores", standings, match.switch_scores)], 2), heading(_("How to play"))]
    for key, each in TOPICS.items():
        if key != "buttons":
            pick = partial(phone.choose, "topic", "" if key == topic else key)
            blocks.append(
                buttons([page.button(f"topic-{key}", _(each.title), pick, chip=Chip(each.picture), on=key == topic)])
            )
        if key == topic:
            blocks += map(text, _help(game, key))
    lines = islice(filter(None, map(game.narrator.line, reversed(log))), LOG_LINES)
    return [
        *blocks,
        heading(_("What happened, newest first")),
        rows([row(line) for line in lines] or [row(_("Nothing yet."))]),
    ]


def _help(game: GameForSeat, topic: str) -> list[str]:
    if topic != "rules":
        return [line for line, _rebus in help_lines(topic, game.view.roles)]
    rules = game.view.rules
    changed = [
        f"{_(HOUSE_RULES[rule].title)}: {value_text(rules, rule)}. {_(HOUSE_RULES[rule].help)}"
        for rule in rules.changes()
    ]
    return changed or [_(TOPICS["rules"].text)]
