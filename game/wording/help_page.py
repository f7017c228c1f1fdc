"""A topic of the help, as it holds at this table."""

from typing import Final

from game.engine.cards import ROLES
from game.i18n import N_, _
from game.match import GameView
from game.wording.help_text import REBUSES, TOPICS, Topic
from game.wording.island_ideas import idea_of
from game.wording.names import sums_of_the_rules

Line = tuple[str, str]
"""Its words, and its row of pictures."""
ISLAND: Final = "island"


def topics_for(view: GameView | None) -> dict[str, Topic]:
    """An island with an idea has a topic of its own, which comes first. With no `view`, no game is on."""
    idea = idea_of(view.board) if view else None
    topics = {ISLAND: Topic(N_("This island"), idea.icon, ""), **TOPICS} if idea else dict(TOPICS)
    if view and view.rules.mercy:
        del topics["debt"]
    return topics


def help_lines(topic: str, view: GameView | None) -> list[Line]:
    """What cannot happen in this game is not mentioned."""
    if view is None:
        return _printed_lines(topic)
    match topic:
        case "island" if idea := idea_of(view.board):
            return [(_(words), pictures) for pictures, words in idea.steps]
        case "goal" if view.rules.round_limit:
            return _goal_lines(view, view.rules.round_limit)
        case "buying" if view.rules.auctions == "off":
            sale = _("Land on a deed that nobody owns, and you may buy it.")
            return [(sale, "things/coin > things/deed"), _printed_lines(topic)[-1]]
        case "jail" if "chief" not in view.roles:
            return _jail_lines_with_no_chief()
        case "roles":
            at_the_table = [line for role, line in zip(ROLES, _printed_lines(topic), strict=True) if role in view.roles]
            return at_the_table or [(_("Nobody has a role in this game."), "things/deckchair")]
        case "attractions":
            unwanted = tuple(f"buildings/{kind}" for kind in view.board.terms.without)
            return [(words, rebus) for words, rebus in _printed_lines(topic) if not rebus.startswith(unwanted)]
        case _:
            return _printed_lines(topic)


def _printed_lines(topic: str) -> list[Line]:
    return list(zip(_(TOPICS[topic].text, **sums_of_the_rules()).split("\n"), REBUSES[topic], strict=True))


def _goal_lines(view: GameView, last_round: int) -> list[Line]:
    (_end, rebus), scoring, bankruptcy = _printed_lines("goal")
    if view.rules.mercy:
        end = _("The game ends after round {round}. Then the most fortune tokens win.", round=last_round)
        return [(end, rebus), scoring]
    end = _(
        "The game ends after round {round}, or when the first player goes bankrupt. Then the most fortune tokens win.",
        round=last_round,
    )
    return [(end, rebus), scoring, bankruptcy]


def _jail_lines_with_no_chief() -> list[Line]:
    ways_out = _("In jail you may pay {fine} and take a normal turn, or try for a double.", **sums_of_the_rules())
    last_try = _("After the third miss you must pay, and move by that roll.")
    return [(ways_out, "things/coin things/dice > things/sun"), (last_try, "things/no > things/coin")]
