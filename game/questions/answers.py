"""How each move looks as an answer, whichever decision it belongs to."""

from dataclasses import replace
from typing import Final, NamedTuple

from game.engine import moves
from game.i18n import N_, _, money
from game.match import Decision, GameView, Option
from game.match.options import verb_of, with_seat
from game.questions.question import Answer, Role
from game.wording import names
from game.wording.refusal_text import barred_text


class _Looks(NamedTuple):
    label: str
    pictures: str
    icon: str = ""
    role: Role = "plain"
    host_line: str = ""


_OUT_OF_JAIL: Final = "things/jail-door > things/sun"
_LOOKS: Final = {
    "roll": _Looks(N_("Roll"), "things/dice", "things/dice", host_line="junior_roll"),
    "go": _Looks(N_("Go"), "things/arrow"),
    "fine": _Looks(N_("Pay {amount}"), _OUT_OF_JAIL, "things/coin", host_line="junior_fine"),
    "ask": _Looks(N_("Ask chief"), "portraits/chief things/question", "portraits/chief", host_line="junior_ask"),
    "collect": _Looks(N_("Collect {amount}"), "+ things/coin", "things/coin", host_line="junior_collect"),
    "buy": _Looks(N_("Buy"), "things/deed things/yes", "things/yes", host_line="junior_buy"),
    "pick": _Looks(N_("Buy"), "things/deed", host_line="junior_buy"),
    "decline": _Looks(N_("No, thanks"), "things/no", "things/no", "second", "junior_decline"),
    "bid": _Looks(N_("Bid"), "things/gavel"),
    "claim": _Looks(N_("Claim"), "things/yes"),
    "pass": _Looks(N_("Pass"), "things/no", role="way_out"),
    "pardon": _Looks(N_("Pardon"), _OUT_OF_JAIL, "things/yes", host_line="junior_pardon"),
    "refuse": _Looks(N_("Refuse"), "things/no", "things/no", "second", "junior_refuse"),
    "accept": _Looks(N_("Accept"), "things/yes", "things/yes"),
    "counter": _Looks(N_("Counter-offer"), "things/deed things/question", role="second"),
    "keep": _Looks(N_("Keep it: {amount}"), "things/lock", "things/lock"),
    "lift": _Looks(N_("Lift it: {amount}"), "- things/lock", role="second"),
    "pay": _Looks(N_("Do that, and pay"), "things/lock > things/coin", "things/coin"),
    "bankrupt": _Looks(N_("Go bankrupt"), "- things/coin things/no", role="danger"),
    "tokens": _Looks(N_("Token: {amount}"), "things/token", "things/token", host_line="junior_tokens"),
    "done": _Looks(N_("Done"), "things/yes", "things/yes", "way_out", "junior_done"),
    "undo": _Looks(N_("Take my move back"), "things/no"),
    "allow": _Looks(N_("All right"), "things/yes", "things/yes"),
    "deny": _Looks(N_("No"), "things/no", "things/no", "way_out"),
    "agree": _Looks(N_("End the game"), "things/trophy"),
    "one_more": _Looks(N_("One more round"), "things/dice > things/trophy"),
    "disagree": _Looks(N_("Play on"), "things/dice", role="way_out"),
    "close": _Looks(N_("No more bids"), "things/gavel", "things/gavel"),
    "hand": _Looks(N_("Raise a hand"), "things/hand"),
    "lower": _Looks(N_("Lower my hand"), "- things/hand"),
    "plan": _Looks(N_("Confirm"), "things/yes"),
    "trade": _Looks(N_("Make the offer"), "things/yes"),
    "settle": _Looks(N_("Offer deeds instead"), "things/deed"),
    "withdraw": _Looks(N_("Take it back"), "things/no"),
}
_UNKNOWN: Final = _Looks("", "things/question")


def answer_for(decision: Decision, option: Option) -> Answer:
    """A move that has no looks of its own here is given them by its question."""
    verb, amount = verb_of(option["move"]), option.get("amount", 0)
    looks = _LOOKS.get(verb, _UNKNOWN)
    return Answer(
        key=option["move"].replace(" ", "-"),
        label=_(looks.label, amount=money(amount)),
        decision=decision["id"],
        move=option["move"],
        role=looks.role,
        barred=barred_text(option["barred"]),
        commits=verb != "collect",
        pictures=(looks.pictures,),
        icon=looks.icon,
        cost=0 if verb == "collect" else amount,
        host_line=looks.host_line,
    )


def answers_by_verb(decision: Decision) -> dict[str, Answer]:
    """In the order of the options. For a decision that has each verb once, so that the verb can be the key."""
    return {
        verb_of(option["move"]): replace(answer_for(decision, option), key=verb_of(option["move"]))
        for option in decision["options"]
    }


def building_answer(view: GameView, decision: Decision, option: Option) -> Answer:
    """One of Junior's proposals: a building or the artist's token."""
    answer = answer_for(decision, option)
    move = with_seat(decision["seat"], option["move"])
    if not isinstance(move, moves.Build):
        return replace(answer, key="tokens", tokens=1)
    after = view.trying(move)
    return replace(
        answer,
        label=names.building_name(move.kind, after.upgrades[move.square]),
        detail=names.square_name(view.board, move.square),
        pictures=(f"buildings/{move.kind}",),
        square=move.square,
        tokens=after.deed_tokens(move.square) - view.deed_tokens(move.square),
        host_line=f"junior_{move.kind}",
    )


def number_in(option: Option) -> int:
    """The square or the choice that a move such as "pick 6" names."""
    return int(option["move"].split()[1])
