"""The questions about getting something from the bank: buying, picking, bidding and claiming."""

from dataclasses import replace
from typing import Final

from game.i18n import N_, _, money
from game.match import GameView, Match, Option, decisions
from game.questions.answers import answer_for, answers_by_verb, number_in
from game.questions.question import Answer, Deed, DeedsOnOffer, Question, ScarceBuilding
from game.questions.turns import ways_to_raise_cash
from game.wording.deed_text import stock_text
from game.wording.narration import Narrator
from game.wording.standing_text import deed_meaning

SMALL_RAISE: Final = 10
LARGE_RAISE: Final = 50


def buy(match: Match, narrator: Narrator, decision: decisions.BuyDecision) -> Question:
    seat, square, view = decision["seat"], decision["about"]["square"], narrator.view
    yes, no = answers_by_verb(decision).values()
    yes = replace(yes, square=square, tokens=view.deed_tokens(square))
    hint = None
    if decision["about"]["auction"]:
        no = replace(no, label=_("Auction"))
        hint = N_("Every deed from the bank brings a token. Say no, and everyone may bid.")
    name, where = narrator.who(seat), narrator.where(square)
    text = _("{name}, buy {square} for {price}?", name=name, square=where, price=money(yes.cost))
    raising = [] if match.junior else ways_to_raise_cash(view, seat)
    return Question(decision["id"], seat, text, (yes, no, *raising), Deed(square), help_topic="buying", hint=hint)


def pick(match: Match, narrator: Narrator, decision: decisions.PickDecision) -> Question:
    seat, view = decision["seat"], narrator.view
    *deeds, decline = decision["options"]
    by_square = {number_in(option): option for option in deeds}
    squares = view.board.in_order(by_square)
    if match.junior:  # only the first few are shown
        squares = sorted(by_square, key=lambda square: _worth_picking(view, seat, square), reverse=True)
    answers = [
        replace(
            answer_for(decision, by_square[square]),
            label=narrator.where(square),
            detail=deed_meaning(narrator, seat, square),
            square=square,
            tokens=view.deed_tokens(square),
        )
        for square in squares
    ]
    answers.append(replace(answer_for(decision, decline), role="way_out"))
    text = _("{name}, pick any deed in the bank", name=narrator.who(seat))
    return Question(decision["id"], seat, text, tuple(answers), DeedsOnOffer(), help_topic="rules")


def auction(narrator: Narrator, decision: decisions.AuctionDecision) -> Question:
    seat, about = decision["seat"], decision["about"]
    bid, drop_out = decision["options"]
    small = narrator.view.coinage.of(SMALL_RAISE)
    raises = {
        f"bid-{SMALL_RAISE}": _raised(_allowed(bid), about["bid"], small, small),
        f"bid-{LARGE_RAISE}": _raised(
            _allowed(bid), about["bid"], max(narrator.view.coinage.of(LARGE_RAISE), 2), small
        ),
    }
    answers = (*_set_bids(narrator.view, decision, raises), _any_bid(decision), answer_for(decision, drop_out))
    text = _("Who will start?")
    if about["bid"]:
        text = _("{name} leads", name=narrator.who(about["leader"])) + f": {money(about['bid'])}"
    subject: Deed | ScarceBuilding
    if about["building"] and about["site"] is not None:
        subject = ScarceBuilding(about["building"], about["site"])
        note = narrator.where(about["site"])
    else:
        subject = Deed(about["square"])
        note = deed_meaning(narrator, seat, about["square"])
    hint = N_("Everyone bids at once. The last one left gets it, and a pass is final.")
    return Question(f"auction-{about['square']}", seat, text, answers, subject, note, "buying", hint)


def sealed(match: Match, narrator: Narrator, decision: decisions.SealedDecision) -> Question:
    seat, square = decision["seat"], decision["about"]["square"]
    bid, drop_out = decision["options"]
    answers = [replace(_any_bid(decision), label=_("Seal")), answer_for(decision, drop_out)]
    if match.junior:  # a child who cannot write a number chooses between two piles of coins
        price = narrator.view.board.squares[square].price
        piles = {"bid-half": min(price // 2, bid["most"]), "bid-price": min(price, bid["most"])}
        answers = _set_bids(narrator.view, decision, piles) + answers
    note = deed_meaning(narrator, seat, square)
    return Question(decision["id"], seat, _("Your secret bid:"), tuple(answers), Deed(square), note, "buying")


def claim(match: Match, narrator: Narrator, decision: decisions.ClaimDecision) -> Question:
    about = decision["about"]
    building = about["building"]
    *claims, drop_out = decision["options"]
    if match.junior:  # two sites of one group would look alike
        claims = [max(claims, key=lambda option: narrator.view.board.squares[number_in(option)].price)]
    answers = [
        replace(
            answer_for(decision, option),
            detail=narrator.where(number_in(option)),
            pictures=(f"buildings/{building} things/yes",),
            square=number_in(option),
        )
        for option in claims
    ]
    let_it_go = answer_for(decision, drop_out)
    would_be_left = about["stock"] > about["planned"]
    return Question(
        decision["id"],
        decision["seat"],
        _("Who else wants one?"),
        (let_it_go, *answers) if would_be_left else (*answers, let_it_go),
        ScarceBuilding(building, None),
        note=stock_text(narrator.who(about["builder"]), about["stock"], about["planned"]),
        help_topic="buying",
        hint=N_("The bank is running out. Claim a site for this building, and it goes to auction."),
    )


def _worth_picking(view: GameView, seat: int, deed: int) -> tuple[int, int]:
    owned_in_group = sum(view.owner[other] == seat for other in view.board.family[deed])
    return owned_in_group, view.board.squares[deed].price


def _allowed(bid: Option) -> range:
    return range(bid["least"], bid["most"] + 1)


def _raised(allowed: range, high_bid: int, step: int, smallest_step: int) -> int:
    """The bid for a raise of this size: never under the lowest allowed, nor over the most while a bid is possible."""
    wanted = max(high_bid + step, allowed.start + step - smallest_step)
    return min(wanted, allowed.stop - 1) if allowed else wanted


def _set_bids(
    view: GameView, decision: decisions.AuctionDecision | decisions.SealedDecision, bids: dict[str, int]
) -> list[Answer]:
    """An answer for each key's amount. Two that come to the same are one."""
    bid = answer_for(decision, decision["options"][0])
    answers: dict[int, Answer] = {}
    for key, amount in bids.items():
        detail = _("Needs a mortgage") if amount > view.cash[decision["seat"]] else ""
        answer = replace(bid, key=key, label=money(amount), move=f"bid {amount}", cost=amount, detail=detail)
        answers.setdefault(amount, replace(answer, pictures=(*bid.pictures, -amount)))
    return list(answers.values())


def _any_bid(decision: decisions.AuctionDecision | decisions.SealedDecision) -> Answer:
    bid = decision["options"][0]
    span = _("From {least} to {most}", least=money(bid["least"]), most=money(bid["most"]))
    return replace(answer_for(decision, bid), key="amount", amounts=_allowed(bid), detail=span)
