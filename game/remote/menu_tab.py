"""A phone's Menu tab: what is put to the whole table, help, and the log."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Final

from game.engine.events import Event
from game.engine.house_rules import HOUSE_RULES
from game.i18n import _
from game.questions.question import Answer
from game.remote.game_for_seat import GameForSeat
from game.remote.page import Caution, Chip, Json, Page, answer_button, buttons, heading, row, rows, text
from game.remote.phone import Phone
from game.wording.help_page import help_lines, topics_for
from game.wording.help_text import TOPICS
from game.wording.rule_text import value_text

LOG_LINES: Final = 25
_WAYS_TO_END: Final = ("agree", "one_more")


def menu_tab(game: GameForSeat, phone: Phone, page: Page, log: Sequence[Event], seating: Sequence[Json]) -> list[Json]:
    """`seating` are the TV's own buttons, for letting someone in and for leaving."""
    match = game.match
    answers = [answer for answer in game.table_answers if answer.key != "close"]
    everyday = [answer_button(answer) for answer in answers if answer.key not in _WAYS_TO_END]
    standings = _("Hide the standings") if match.shows_standings else _("Show the standings")
    endings = [_ending_button(game, page, answer) for answer in answers if answer.key in _WAYS_TO_END]
    lines = islice(filter(None, map(game.narrator.line, reversed(log))), LOG_LINES)
    return [
        buttons([*everyday, page.button("scores", standings, match.switch_scores)], 2),
        heading(_("Players")),
        buttons([*seating, *endings]),
        heading(_("How to play")),
        *_help_topics(game, phone, page),
        heading(_("What happened, newest first")),
        rows([row(line) for line in lines] or [row(_("Nothing yet."))]),
    ]


def _ending_button(game: GameForSeat, page: Page, answer: Answer) -> Json:
    """Its key is not that of the same answer to another's request, which needs no second tap."""
    title = _("End the game now?") if answer.key == "agree" else _("One more round, and then the count?")
    warning = _("Everyone else is asked too. Once the tokens are counted, the game cannot go on.")
    if len(game.match.people) == 1:
        warning = _("Once the tokens are counted, the game cannot go on.")
    caution = Caution(title, warning, answer.label, partial(game.submit, answer.decision, answer.move))
    return page.careful_button(f"ask-{answer.key}", answer.label, caution, chip=Chip("things/trophy"))


def _help_topics(game: GameForSeat, phone: Phone, page: Page) -> list[Json]:
    blocks = []
    for key, topic in topics_for(game.view).items():
        is_open = key == phone.chosen.get("topic")
        if key != "buttons":
            pick = partial(phone.choose, "topic", "" if is_open else key)
            button = page.button(f"topic-{key}", _(topic.title), pick, chip=Chip(topic.picture), on=is_open)
            blocks.append(buttons([button]))
        if is_open:
            blocks += map(text, _help(game, key))
    return blocks


def _help(game: GameForSeat, topic: str) -> list[str]:
    if topic != "rules":
        return [line for line, _rebus in help_lines(topic, game.view)]
    rules = game.view.rules
    changed = [
        f"{_(HOUSE_RULES[rule].title)}: {value_text(rules, rule)}. {_(HOUSE_RULES[rule].help)}"
        for rule in rules.changes()
    ]
    return changed or [_(TOPICS["rules"].text)]
