"""The one question for each kind of decision."""

from dataclasses import replace
from typing import assert_never

from game.match import Decision, Match
from game.match.decisions import is_pressing
from game.questions import agreements, buying, deals, roles, routes, stories, turns
from game.questions.answers import answers_by_verb
from game.questions.question import Question
from game.wording.narration import Narrator


def pressing_questions(match: Match, seat: int) -> list[Question]:
    """What the game waits for this person to answer, the most pressing first, in the current language."""
    return [question_for(match, decision) for decision in match.decisions(seat) if is_pressing(decision)]


def standing_question(match: Match, seat: int, kind: str) -> Question | None:
    """For a decision that is open at most times: `undo`, `table`, or Junior's `manage`."""
    decision = match.decision(seat, kind)
    return question_for(match, decision) if decision else None


def question_for(match: Match, decision: Decision) -> Question:
    narrator = Narrator(match.game_view, [player.title for player in match.players])
    return replace(_ask(match, narrator, decision), seconds_left=decision["deadline"])


def _ask(match: Match, narrator: Narrator, decision: Decision) -> Question:
    match decision["kind"]:
        case "roll":
            return turns.roll(match, narrator, decision)
        case "route":
            return routes.route(narrator, decision)
        case "floor":
            return turns.floor(match, narrator, decision)
        case "manage":
            return turns.what_to_build(match, narrator, decision)
        case "pardon":
            return roles.pardon(match, narrator, decision)
        case "buy":
            return buying.buy(match, narrator, decision)
        case "pick":
            return buying.pick(match, narrator, decision)
        case "auction":
            return buying.auction(narrator, decision)
        case "sealed":
            return buying.sealed(match, narrator, decision)
        case "claim":
            return buying.claim(match, narrator, decision)
        case "choice":
            return stories.choice(narrator, decision)
        case "debt":
            return deals.debt(match, narrator, decision)
        case "offer":
            return deals.offer(narrator, decision)
        case "interest":
            return deals.interest(narrator, decision)
        case "finish":
            return agreements.finish(decision)
        case "allow":
            return agreements.allow(narrator, decision)
        case "table":
            return agreements.table(decision)
        case "undo":
            return Question(decision["id"], decision["seat"], "", tuple(answers_by_verb(decision).values()))
        case _:
            assert_never(decision)
