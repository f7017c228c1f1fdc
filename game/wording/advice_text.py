"""The coach's advice in words: the move, and one plain reason."""

from typing import Final, assert_never

from game.bots.coach import Advice, Why
from game.engine import moves, steps
from game.engine.moves import AnyMove
from game.engine.steps import NOBODY, NOWHERE
from game.i18n import N_, _, money
from game.wording import names
from game.wording.narration import Narrator

REASONS: Final[dict[Why, str]] = {
    "completes_group": N_("It gives you a whole colour group."),
    "blocks_group": N_("It keeps {other} from a whole colour group."),
    "good_buy": N_("For {amount} it adds {tokens} at the count."),
    "cannot_afford": N_("It costs {amount}, and you have {versus}."),
    "cheaper_at_auction": N_("Nobody else should bid as much as {amount}, so the auction is cheaper."),
    "keep_cash": N_("Your {amount} is worth more in hand for now: the dearest rent is about {versus}."),
    "no_good_pick": N_("With {amount} in hand, no deed is worth its price."),
    "worth_up_to": N_("It is worth up to {amount} to you."),
    "scarce": N_("The bank has only {count} left, and it is worth its price to you."),
    "builds": N_("It adds {tokens} at the count, and the rent becomes about {amount}."),
    "earns": N_("The rent there goes from {versus} to about {amount}."),
    "raises_debt": N_("You are {amount} short, and this costs you least."),
    "funds": N_("Its {amount} helps pay for something that brings more."),
    "makes_room": N_("You get {amount} back, and can then build a park where it counts for more."),
    "lifts": N_("It wins back {tokens} at the count, and the deed earns rent again."),
    "cheap_tokens": N_("A token costs you {amount}, and cash counts only one for each {versus}."),
    "trade_helps": N_("Your chance of winning goes from {now}% to {then}%."),
    "trade_pays": N_("In tokens and rent, you get more than you give."),
    "trade_gives_group": N_("It would give {other} a whole colour group."),
    "trade_does_not_help": N_("It brings too little: your chance of winning is {now}%, and would be {then}%."),
    "settles": N_("Those deeds are worth more than the cash you would get from {other}."),
    "cannot_pay": N_("You owe {amount}, and can raise only {versus}."),
    "nothing_to_build": N_("There is nothing that you can build now."),
    "nothing_more": N_("Nothing beats your cash, which counts a token for each {amount}."),
    "shelter": N_("In jail you pay no rent, and the dearest is about {amount}."),
    "deeds_for_sale": N_("There are still {count} deeds for sale."),
    "keep_moving": N_("Being out brings you more than it risks."),
    "fee": N_("You get {amount} for the visit."),
    "let_them_roll": N_("The next roll is more likely to cost {other} than to help."),
    "keep_them_in": N_("A pardon would help {other} more than you."),
    "best_option": N_("On average it is about {amount} better than the next best."),
    "rent_due": N_("You are owed {amount}, and it lapses at the next turn."),
    "spending_helps": N_("Your chance of winning goes from {now}% to {then}%."),
    "plan_helps": N_("With the spending that follows, your chance of winning goes from {now}% to {then}%."),
    "spending_hurts": N_("Keep your cash: spending would take your chance of winning from {now}% to {then}%."),
    "with_and_without": N_("Your chance of winning is {then}% with it, and {now}% without."),
    "route_to_deed": N_("It is for sale, and for {amount} it adds {tokens} at the count."),
    "route_to_treasure": N_("That way passes the treasure, which is worth {tokens}."),
    "route_from_lava": N_("The other way ends in the lava's path, which would cost you {tokens}."),
    "route_saves": N_("{square} would cost you {amount} more."),
    "route_keeps_ticket": N_("A ticket is worth more later, against a dear rent or for a good deed."),
    "route_pays_salary": N_("That way passes START, which pays you {amount}."),
}


def advice_text(narrator: Narrator, advice: Advice) -> tuple[str, str]:
    """The move and the reason, a sentence each. The narrator has the position that was asked about."""
    reason = _(
        REASONS[advice.why],
        amount=money(advice.amount),
        versus=money(advice.versus),
        then=advice.amount,
        now=advice.versus,
        count=advice.count,
        tokens=names.tokens(advice.count),
        other="" if advice.other == NOBODY else narrator.who(advice.other),
        square="" if advice.square == NOWHERE else narrator.where(advice.square),
    )
    return _move_text(narrator, advice.move), reason


def _move_text(narrator: Narrator, move: AnyMove | None) -> str:
    where, step = narrator.where, narrator.view.step
    match move:
        case None | moves.Finish() | moves.CallLastRound():
            return _("Leave things as they are.")
        case moves.Roll():
            return _("Roll the dice.")
        case moves.Go():
            route = narrator.view.route_to(move.square)
            assert route is not None
            text = N_("Spend a ticket, and go {steps} to {square}.") if route.ticket else N_("Go {steps} to {square}.")
            return _(text, steps=names.steps(len(route.path)), square=where(move.square))
        case moves.Build() if narrator.view.is_upgrade(move):
            return _("Upgrade the attraction on {square}.", square=where(move.square))
        case moves.Fine():
            return _("Pay the fine and leave jail.")
        case moves.Ask():
            return _("Ask the chief for a pardon.")
        case moves.Pardon():
            return _("Grant the pardon.")
        case moves.Refuse():
            return _("Say no.")
        case moves.Accept():
            return _("Accept the offer.")
        case moves.Buy():
            return _("Buy {square}.", square=where(narrator.view.square[move.seat]))
        case moves.Pick():
            return _("Buy {square}.", square=where(move.square))
        case moves.Decline():
            return _("Do not buy.")
        case moves.Bid():
            return _("Bid {amount}.", amount=money(move.amount))
        case moves.Pass():
            return _("Pass.")
        case moves.Claim():
            return _("Claim it for {square}.", square=where(move.square))
        case moves.Choose():
            labels = step.choice.labels if isinstance(step, steps.Choosing) else ()
            if isinstance(step, steps.Choosing) and labels:
                return _("Choose “{option}”.", option=narrator.story(labels[move.option], step.story))
            return _("Choose option {number}.", number=move.option + 1)
        case moves.Build():
            building = _(names.BUILDING_NAMES[move.kind]).lower()
            return _("Build a {building} on {square}.", building=building, square=where(move.square))
        case moves.Sell():
            return _("Sell a building on {square}.", square=where(move.square))
        case moves.Mortgage():
            return _("Mortgage {square}.", square=where(move.square))
        case moves.Lift():
            return _("Lift the mortgage on {square}.", square=where(move.square))
        case moves.Keep():
            return _("Keep the mortgage on {square}.", square=where(move.square))
        case moves.BuyTokens():
            return _("Buy {tokens}.", tokens=names.tokens(move.count))
        case moves.Offer():
            give = _bundle(narrator, move.give)
            get = _bundle(narrator, move.get)
            return _("Offer {name} {give} for {get}.", name=narrator.who(move.to), give=give, get=get)
        case moves.Settle():
            return _("Offer {give} in place of the debt.", give=_bundle(narrator, move.give))
        case moves.Bankrupt():
            return _("Declare bankruptcy.")
        case moves.Collect():
            return _("Ask for your rent.")
        case moves.Score():
            raise AssertionError("the coach never advises a score")
        case _:
            assert_never(move)


def _bundle(narrator: Narrator, bundle: moves.Bundle) -> str:
    return names.listed([*map(narrator.where, bundle.deeds), *([money(bundle.cash)] if bundle.cash else [])]) or _(
        "nothing"
    )
