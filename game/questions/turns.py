"""The questions between rolls: the roll itself, the floor, and what to build in Junior."""

from dataclasses import replace

from game.engine import moves
from game.i18n import N_, _, money
from game.match import GameView, Match, decisions
from game.match.options import with_seat
from game.questions.answers import answers_by_verb, building_answer
from game.questions.question import Answer, CounterOffer, Question
from game.questions.roles import tokens_for_the_artist
from game.wording.narration import Narrator
from game.wording.since_last_turn import since_last_turn
from game.wording.trade_text import swap_text


def roll(match: Match, narrator: Narrator, decision: decisions.RollDecision) -> Question:
    seat = decision["seat"]
    about = decision["about"]
    answers = answers_by_verb(decision)
    name = narrator.who(seat)
    # A turn's first roll gives up the chance to build, but nothing is lost by rolling again.
    answers["roll"] = replace(answers["roll"], commits=not about["again"], throws_dice=True)
    if "ask" in answers and answers["ask"].barred:
        del answers["ask"]
    if "fine" in answers and not answers["fine"].cost:
        answers["fine"] = replace(answers["fine"], label=_("Walk out"))
    text = _("{name}, a double! Roll again", name=name) if about["again"] else _("{name}, your turn", name=name)
    question = Question(decision["id"], seat, text, (*answers.values(), *_business(match, narrator, seat)))
    if not about["again"]:
        question = replace(question, opening=since_last_turn(narrator, match.history.entries, seat))
    if about["swap"]:
        question = _with_swap(narrator, question, about["swap"])
    if about["jailed"]:
        hint = N_("Roll a double to get out for free. After three misses you must pay.")
        return replace(question, text=_("{name}, you are in jail", name=name), help_topic="jail", hint=hint)
    return replace(question, hint=_turn_hint(match, seat))


def _with_swap(narrator: Narrator, question: Question, written: str) -> Question:
    """Trade gives its place to the swap, so that the row of answers is no longer."""
    swap = with_seat(question.seat, written)
    assert isinstance(swap, moves.Offer)
    see = Answer("swap", _("See the swap"), opens="trade", drafts=swap, icon="things/deed", commits=False)
    answers = tuple(see if answer.key == "trade" else answer for answer in question.answers)
    return replace(question, answers=answers, tip=swap_text(narrator, swap))


def floor(match: Match, narrator: Narrator, decision: decisions.FloorDecision) -> Question:
    seat, about = decision["seat"], decision["about"]
    name = narrator.who(seat)
    *collect, done = answers_by_verb(decision).values()
    if about["countering"]:
        cancel = replace(done, label=_("No counter-offer"), icon="things/no", pictures=("things/no",))
        text = _("{name}, make your counter-offer", name=name)
        return Question(decision["id"], seat, text, (cancel,), CounterOffer(), help_topic="trading")
    if collect and about["closing"]:
        return _last_rent(decision, name, collect[0], done)
    if about["new_group"] is not None and not about["closing"]:
        return _build_at_once(match, narrator, decision, about["new_group"])
    if about["closing"]:
        text = _("{name}, anything more before the count?", name=name)
    elif about["opening"]:
        text = _("{name}, build something before we start?", name=name)
    else:
        text = _("{name}, the game waits for you", name=name)
    business = _business(match, narrator, seat) if narrator.view.may(seat, moves.Build) else []
    topic = "goal" if about["closing"] else "building"
    return Question(decision["id"], seat, text, (*collect, *business, done), help_topic=topic)


def _build_at_once(match: Match, narrator: Narrator, decision: decisions.FloorDecision, site: int) -> Question:
    seat = decision["seat"]
    *collect, done = answers_by_verb(decision).values()
    build = [replace(answer, square=site) for answer in _business(match, narrator, seat) if answer.key == "build"]
    text = _("{name}, the whole group is yours! Build now?", name=narrator.who(seat))
    not_now = replace(done, label=_("Not now"), icon="things/no", pictures=("things/no",))
    return Question(decision["id"], seat, text, (*collect, *build, not_now), help_topic="building")


def _last_rent(decision: decisions.FloorDecision, name: str, collect: Answer, done: Answer) -> Question:
    """This rent may decide the game, so Back does not give it up, and doing so takes a second press."""
    warning = _("The rent of {amount} will never be paid.", amount=money(decision["options"][0]["amount"]))
    let_go = replace(
        done,
        label=_("Let it go"),
        role="plain",
        warning=warning,
        icon="things/no",
        pictures=("things/no",),
        host_line="",
    )
    text = _("{name}, collect your rent before the count?", name=name)
    return Question(decision["id"], decision["seat"], text, (collect, let_go), help_topic="goal")


def what_to_build(match: Match, narrator: Narrator, decision: decisions.ManageDecision) -> Question:
    """Junior's proposals. Elsewhere this decision is answered in the editors."""
    options = decision["options"] if match.junior else []
    answers = tuple(building_answer(narrator.view, decision, option) for option in options)
    text = _("{name}, what will you build?", name=narrator.who(decision["seat"]))
    return Question(decision["id"], decision["seat"], text, answers, help_topic="building")


def ways_to_raise_cash(view: GameView, seat: int) -> list[Answer]:
    answers = []
    if view.deeds_of(seat) and view.jail[seat] is None:  # in jail the row of answers is full without it
        answers.append(Answer("mortgages", _("Mortgage"), opens="mortgage", commits=False))
    no_deeds = _("Nobody owns a deed yet.") if max(view.owner) < 0 else None
    answers.append(Answer("trade", _("Trade"), opens="trade", barred=no_deeds, commits=False))
    return answers


def _business(match: Match, narrator: Narrator, seat: int) -> list[Answer]:
    """What a player can see to before a roll."""
    view = narrator.view
    if match.junior:
        return _juniors_business(match, narrator, seat)
    barred = None if view.deeds_of(seat) else _("You have no deeds yet.")
    build = Answer("build", _("Build"), opens="build", barred=barred, commits=False)
    return [build, *tokens_for_the_artist(match, narrator, seat), *ways_to_raise_cash(view, seat)]


def _juniors_business(match: Match, narrator: Narrator, seat: int) -> list[Answer]:
    manage = match.decision(seat, "manage")
    if manage is None or manage["kind"] != "manage":
        return []
    proposed = what_to_build(match, narrator, manage)
    buildings = tuple(answer for answer in proposed.answers if answer.square is not None)
    token = [answer for answer in proposed.answers if answer.square is None]
    if not buildings:
        return token
    build = Answer(
        "build",
        _("Build"),
        follow_up=replace(proposed, answers=buildings),
        pictures=("things/hammer buildings/park",),
        host_line="junior_build",
        commits=False,
    )
    return [build, *token]


def _turn_hint(match: Match, seat: int) -> str | None:
    view = match.game_view
    sites = [deed for deed in view.deeds_of(seat) if deed in view.board.sites]
    if any(match.undoable(person) for person in match.people):
        return N_("Pressed the wrong thing? Undo takes it back, until the next roll.")
    if any(view.has_whole_family(site) for site in sites):
        return N_("You own a whole colour group, so you can build!")
    if view.rules.lone_attractions and sites:
        return N_("One site is enough for an attraction. Try Build!")
    if view.rules.ask_for_rent:
        return N_("Raise a hand to ask for your rent before the next player rolls.")
    if view.round > 2:
        return N_("Anyone can raise a hand at any time, to build or trade.")
    return None
