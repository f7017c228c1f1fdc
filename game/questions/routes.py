"""Where to go after a roll: each square on offer, with what would happen there."""

from dataclasses import replace
from typing import Final, NamedTuple, assert_never

from game.engine.board import CASINO
from game.engine.nature import TOKENS_LOST
from game.engine.roads import START, Path, laps
from game.engine.steps import BANK
from game.i18n import N_, _, money
from game.match import decisions
from game.questions.answers import answer_for
from game.questions.question import Destination, Destinations, Picture, Question
from game.wording import names
from game.wording.effect_text import Luck
from game.wording.narration import Narrator

TICKET: Final = "things/ticket"
_BEST_SPIN: Final = 6


class _Outcome(NamedTuple):
    label: str
    luck: Luck
    pictures: tuple[Picture, ...]
    price: int = 0


def route(narrator: Narrator, decision: decisions.RouteDecision) -> Question:
    seat, about = decision["seat"], decision["about"]
    answers, destinations = [], []
    for option, facts in zip(decision["options"], about["routes"], strict=True):
        path = tuple(facts["path"])
        outcome = _with_the_island(narrator, path, _outcome(narrator, seat, path[-1], about["pips"]))
        answer = replace(
            answer_for(decision, option),
            label=outcome.label,
            detail=_the_way(narrator, seat, facts, about["pips"]),
            pictures=(*outcome.pictures, f"- {TICKET}") if facts["ticket"] else outcome.pictures,
            icon=TICKET if facts["ticket"] else "",
            cost=outcome.price,
            square=path[-1],
        )
        answers.append(answer)
        destinations.append(Destination(answer, path, facts["ticket"], outcome.luck))
    question = Question(
        decision["id"],
        seat,
        _("{name}, where will you go?", name=narrator.who(seat)),
        tuple(answers),
        Destinations(tuple(destinations)),
    )
    if not any(destination.ticket for destination in destinations):
        return question
    high, low = about["dice"]
    text = _("{name}, you rolled {high} and {low}. Where to?", name=narrator.who(seat), high=high, low=low)
    hint = N_("Go the whole roll for free, or spend a ticket to move by one die alone.")
    return replace(question, text=text, hint=hint)


def _the_way(narrator: Narrator, seat: int, facts: decisions.RouteFacts, pips: int) -> str:
    path = tuple(facts["path"])
    salaries = laps(path) * narrator.view.salary(seat)
    parts = [narrator.where(path[-1]), names.steps(len(path))]
    if stake := _group_at_stake(narrator, seat, path[-1]):
        parts.append(stake)
    if narrator.view.landing_cost(seat, path[-1], pips) > narrator.view.cash[seat] + salaries:
        parts.append(_("more than your cash"))
    if tokens := narrator.view.treasure_on(path):
        parts.append(_("the treasure: {tokens}", tokens=names.tokens(tokens)))
    if narrator.view.is_threatened(path[-1]):
        parts.append(_("lava next round costs {tokens}", tokens=names.tokens(TOKENS_LOST)))
    if facts["ticket"]:
        parts.append(_("costs a ticket"))
    if START in path[:-1]:  # where the move ends there, the label says so
        parts.append(_("{amount} at START", amount=money(salaries)))
    return " · ".join(parts)


def _group_at_stake(narrator: Narrator, seat: int, square: int) -> str | None:
    """For the last site of a group that is for sale."""
    view = narrator.view
    if square not in view.board.sites or view.owner[square] != BANK or view.shut_by(square):
        return None
    holders = {view.owner[site] for site in view.board.family[square] if site != square}
    if len(holders) != 1 or BANK in holders:
        return None
    (holder,) = holders
    return _("completes your group") if holder == seat else _("blocks {name}", name=narrator.who(holder))


def _with_the_island(narrator: Narrator, path: Path, outcome: _Outcome) -> _Outcome:
    """The treasure on the way and the lava to come are said first, as they are easy to miss."""
    label, luck, pictures, price = outcome
    if narrator.view.is_threatened(path[-1]):
        label, luck, pictures = _("Lava! {outcome}", outcome=label), "bad", ("things/volcano-erupting", *pictures)
    if narrator.view.treasure_on(path):
        luck = "middling" if luck == "bad" else "good"
        label, pictures = _("Treasure! {outcome}", outcome=label), ("things/treasure", *pictures)
    return _Outcome(label, luck, pictures, price)


def _outcome(narrator: Narrator, seat: int, square: int, pips: int) -> _Outcome:
    view = narrator.view
    printed = view.board.squares[square]
    if view.shut_by(square) == "tide":
        return _Outcome(_("Under water"), "middling", ("things/high-tide",))
    if view.shut_by(square):
        return _Outcome(_("Shut by lava"), "middling", ("things/volcano-quiet things/no",))
    match printed.kind:
        case "site" | "transport" | "utility":
            return _on_a_deed(narrator, seat, square, pips)
        case "tax":
            tax = view.landing_cost(seat, square)
            return _Outcome(_("Tax {amount}", amount=money(tax)), "bad", (-tax,))
        case "chance" | "luck":
            return _Outcome(narrator.where(square), "middling", (f"squares/{printed.kind}",))
        case "go_to_jail":
            return _Outcome(_("Go to jail"), "bad", ("squares/jail",))
        case "start":
            salary = view.salary(seat) * (2 if view.rules.double_start else 1)
            return _Outcome(_("Get {amount}", amount=money(salary)), "good", (salary,))
        case "parking" if view.pot:
            return _Outcome(_("Get {amount}", amount=money(view.pot)), "good", (view.pot,))
        case "parking" if view.rules.parking == "pick" and view.deeds_of(BANK):
            return _Outcome(_("Pick a deed"), "good", ("things/deed things/question",))
        case "parking" | "jail":
            return _safe(_("A rest"))
        case _:
            assert_never(printed.kind)


def _on_a_deed(narrator: Narrator, seat: int, deed: int, pips: int) -> _Outcome:
    view = narrator.view
    owner, price = view.owner[deed], view.board.squares[deed].price
    if owner == BANK and price > view.cash[seat]:
        return _Outcome(_("Too dear: {amount}", amount=money(price)), "middling", ("things/deed things/no",), price)
    if owner == BANK:
        return _Outcome(_("Buy {amount}", amount=money(price)), "good", ("things/deed",), price)
    if owner == seat:
        return _safe(_("Your own"))
    most = view.landing_cost(seat, deed, pips, _BEST_SPIN)
    if not most:
        return _safe(_("No rent"))
    if view.level[deed] == CASINO:
        return _Outcome(_("Casino: up to {amount}", amount=money(most)), "bad", ("buildings/casino things/question",))
    return _Outcome(_("Pay {name} {amount}", name=narrator.who(owner), amount=money(most)), "bad", (-most,))


def _safe(label: str) -> _Outcome:
    return _Outcome(label, "middling", ("things/deckchair",))
