"""Why not: the engine's refusals and the computer players' objections, in words."""

from typing import Final, cast

from game.bots import Objection
from game.engine.refusals import Reason, Refusal
from game.i18n import N_, _, money
from game.match.options import Barred, MatchReason

REFUSALS: Final[dict[Reason, str]] = {
    "no_such_seat": N_("There is no such player."),
    "no_such_square": N_("There is no such square."),
    "not_now": N_("That cannot be done right now."),
    "not_your_move": N_("Wait until just before a turn's first roll."),
    "cash": N_("That costs {need}, and you have {have}."),
    "not_in_jail": N_("You are not in jail."),
    "no_chief": N_("There is no other police chief to ask."),
    "already_asked": N_("You may ask the chief only once a turn."),
    "nothing_to_collect": N_("Nobody owes you rent."),
    "no_such_option": N_("That is not one of the options."),
    "not_artist": N_("Only the artist may buy tokens."),
    "bad_amount": N_("That amount is too small."),
    "bid_too_low": N_("The lowest bid is now {need}."),
    "bid_too_high": N_("You can bid at most {have}."),
    "high_bidder": N_("You already have the highest bid."),
    "not_yours": N_("That deed is not yours."),
    "not_a_site": N_("Only sites can be built on."),
    "group_incomplete": N_("You need the whole colour group first."),
    "group_mortgaged": N_("Lift the group's mortgages first."),
    "site_full": N_("There is no room for that on this site."),
    "needs_bare_site": N_("An attraction needs a bare site."),
    "needs_four_houses": N_("A hotel needs four houses on every site of the group."),
    "build_evenly": N_("Build evenly: start on a site with the fewest houses."),
    "bank_has_none": N_("The bank has none left."),
    "not_on_this_island": N_("That cannot be built on this island."),
    "nothing_built": N_("Nothing is built here."),
    "sell_evenly": N_("Sell evenly: start on a site with the most houses."),
    "not_a_hotel": N_("Only a hotel can be sold whole."),
    "no_houses_for_hotel": N_("The bank has too few houses to swap for it. Sell the hotel whole."),
    "already_mortgaged": N_("It is mortgaged already."),
    "not_mortgaged": N_("It is not mortgaged."),
    "group_built": N_("Sell the group's buildings first."),
    "other_deed_first": N_("Another deed comes first."),
    "interest": N_("You would have {have} left, and need {need} for interest."),
    "trade_with_self": N_("You cannot trade with yourself."),
    "trade_needs_deed": N_("A trade needs at least one deed."),
    "deed_twice": N_("A deed can be in a trade only once."),
    "not_theirs": N_("That deed is not theirs."),
    "their_cash": N_("They have only {have}."),
    "their_interest": N_("They would have {have} left, and need {need} for interest."),
    "debt_not_covered": N_("After that you could raise {have}, and you owe {need}."),
    "owed_to_bank": N_("The bank takes only cash."),
    "can_raise_debt": N_("You can raise {have}, and owe only {need}."),
    "not_for_sale": N_("The bank does not have that deed."),
    "bad_score": N_("A score is from 0 to a million."),
    "already_bid": N_("You have already given your answer."),
    "one_lone_attraction": N_("Only one attraction until you own the whole colour group."),
    "have_one": N_("You have built yours already."),
    "token_limit": N_("That is more tokens than the artist may buy in this game."),
    "round_is_over": N_("That round is already over."),
    "ends_sooner": N_("The game already ends by then."),
    "out_of_reach": N_("This roll does not reach that square."),
    "fully_upgraded": N_("It is as grand as it can be."),
}

MATCH_REASONS: Final[dict[MatchReason, str]] = {
    "stale": N_("Too late: the game has moved on."),
    "not_a_move": N_("That cannot be done right now."),
    "not_offered": N_("That cannot be done right now."),
    "needs_agreement": N_("Everyone must agree to end the game."),
    "nothing_to_undo": N_("A move stands once luck has come to light, and a bid once it is answered."),
    "nothing_drafted": N_("Nothing has been changed yet."),
    "already_sent": N_("Your offer is on its way."),
    "no_offers_now": N_("You can make offers of your own only before a turn's first roll."),
    "no_business": N_("There is nothing for you to build or trade just now."),
    "interrupted": N_("Something came between, so the rest of your plan is a draft again."),
    "dearer": N_("The price has gone up since you confirmed."),
    "deed_changed": N_("A deed that you asked for has changed since you confirmed."),
}

OBJECTIONS: Final[dict[Objection, str]] = {
    "too_cheap": N_("That is worth more to me."),
    "completes_group": N_("That would give you a whole group."),
    "needs_deed": N_("I have plans for that deed."),
    "needs_cash": N_("I need my cash."),
    "mortgaged": N_("Those mortgages would cost me too much."),
    "ends_game": N_("I would rather see the game end."),
    "loses_place": N_("That could cost me my place in the count."),
}


def refusal_text(refusal: Refusal | None) -> str | None:
    return _(REFUSALS[refusal.reason], have=money(refusal.have), need=money(refusal.need)) if refusal else None


def barred_text(barred: Barred | None) -> str | None:
    if barred is None:
        return None
    if barred["reason"] in MATCH_REASONS:
        return _(MATCH_REASONS[barred["reason"]])
    return refusal_text(Refusal(cast(Reason, barred["reason"]), barred["have"], barred["need"]))
