"""The questions that only one role is asked: the chief's pardon, and the artist's tokens."""

from dataclasses import replace
from typing import Final

from game.engine import moves
from game.i18n import _, coinage, counted, money
from game.match import Match, decisions
from game.questions.answers import answers_by_verb
from game.questions.question import Answer, Prisoner, Question
from game.wording.narration import Narrator
from game.wording.refusal_text import refusal_text

_TOKENS_AT_A_TIME: Final = 1, 2


def pardon(match: Match, narrator: Narrator, decision: decisions.PardonDecision) -> Question:
    """Each answer says what the chief gains by it."""
    prisoner, fee = decision["about"]["prisoner"], decision["about"]["fee"]
    other = narrator.who(prisoner)
    piece = f"pieces/{match.players[prisoner].piece}"
    if fee:
        if_pardoned = _("{name} only visits the jail. You earn {amount}.", name=other, amount=money(fee))
        if_refused = _("{name} is locked up. You earn nothing.", name=other)
    else:
        if_pardoned = _("{name} walks out for free. You earn nothing.", name=other)
        if_refused = _("{name} must pay or roll a double. You earn nothing.", name=other)
    yes, no = answers_by_verb(decision).values()
    answers = (
        replace(yes, detail=if_pardoned, pictures=(f"{piece} > things/sun", *([fee] if fee else []))),
        replace(no, detail=if_refused, pictures=(f"{piece} > things/jail-door",)),
    )
    text = _("{name}, pardon {other}?", name=narrator.who(decision["seat"]), other=other)
    subject = Prisoner(prisoner)
    return Question(
        decision["id"], decision["seat"], text, answers, subject, help_topic="jail", host_line="pardon_question"
    )


def tokens_for_the_artist(match: Match, narrator: Narrator, seat: int) -> list[Answer]:
    """One button, which asks how many. Nobody else has it."""
    view, manage = narrator.view, match.decision(seat, "manage")
    if view.roles[seat] != "artist" or manage is None:
        return []
    most = view.tokens_to_buy(seat)
    counts = sorted({count for count in (*_TOKENS_AT_A_TIME, most) if 0 < count <= most})
    text = _(
        "{name}, how many tokens? They are {amount} each.", name=narrator.who(seat), amount=money(coinage().token_price)
    )
    how_many = Question(
        manage["id"], seat, text, tuple(_tokens(manage["id"], count) for count in counts), help_topic="roles"
    )
    barred = refusal_text(view.check(moves.BuyTokens(seat, 1)))
    return [Answer("tokens", _("Tokens"), follow_up=how_many, barred=barred, icon="things/token", commits=False)]


def _tokens(decision_id: str, count: int) -> Answer:
    """The last button may lie where Tokens was, so a large sum takes a second press."""
    cost = count * coinage().token_price
    is_large = count not in _TOKENS_AT_A_TIME
    return Answer(
        f"tokens-{count}",
        _("{count} for {amount}", count=count, amount=money(cost)),
        decision_id,
        f"tokens {count}",
        detail=counted("{count} token", "{count} tokens", count),
        warning=_("This costs {amount}.", amount=money(cost)) if is_large else "",
        icon="things/token",
        cost=cost,
        tokens=count,
    )
