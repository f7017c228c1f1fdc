"""What a trade would do."""

from collections.abc import Sequence
from typing import get_args

from game.engine.board import MORTGAGED, Building
from game.engine.moves import Build, Bundle, Offer
from game.i18n import _, counted, money
from game.match import GameView
from game.wording import names
from game.wording.narration import Narrator


def rent_change(before: GameView, after: GameView, deed: int) -> str:
    """A utility's is for a roll of seven."""
    if before.level[deed] == MORTGAGED:
        return _("Mortgaged")
    now, then = (money(_usual_rent(view, deed)) for view in (before, after))
    return _("Rent {amount}", amount=now) if now == then else _("Rent {now} › {after}", now=now, after=then)


def _usual_rent(view: GameView, deed: int) -> int:
    return view.rent(deed, wheel=3)


def terms_text(narrator: Narrator, gets: Bundle, gives: Bundle, cancels: int = 0) -> str:
    """Both sides in full, as one of the parties is told them. With a debt that it `cancels`, one side is empty."""
    if not cancels:
        return _(
            "You get: {gets}\nYou give: {gives}", gets=_bundle_text(narrator, gets), gives=_bundle_text(narrator, gives)
        )
    if gets == Bundle():
        return _("You give: {gives}", gives=_bundle_text(narrator, gives)) + "\n" + cancelled_text(cancels)
    return _("You get: {gets}", gets=_bundle_text(narrator, gets)) + "\n" + cancelled_text(cancels)


def swap_text(narrator: Narrator, swap: Offer) -> str:
    return _(
        "{name}, swap {gives} for {other}'s {gets}, and you will both have a whole group!",
        name=narrator.who(swap.seat),
        other=narrator.who(swap.to),
        gives=_bundle_text(narrator, Bundle(swap.give.deeds)),
        gets=_bundle_text(narrator, Bundle(swap.get.deeds)),
    )


def price_text(view: GameView, deed: int) -> str:
    return _("Price {amount}", amount=money(view.board.squares[deed].price))


def cancelled_text(debt: int) -> str:
    return _("The debt of {amount} is cancelled.", amount=money(debt))


def _deed_text(narrator: Narrator, deed: int) -> str:
    name, view = narrator.where(deed), narrator.view
    if attraction := names.attraction_name(view.level[deed], view.upgrades[deed]):
        return f"{name} ({attraction})"
    return _("{square} (mortgaged)", square=name) if narrator.view.level[deed] == MORTGAGED else name


def _bundle_text(narrator: Narrator, bundle: Bundle) -> str:
    parts = [_deed_text(narrator, deed) for deed in bundle.deeds]
    if bundle.cash:
        parts.append(money(bundle.cash))
    return names.listed(parts) if parts else _("Nothing")


def consequences(before: GameView, after: GameView, seat: int, gets: Bundle) -> list[tuple[str, bool]]:
    """Each line, and whether it is bad for the seat."""
    change = sum(after.score_parts(seat)) - sum(before.score_parts(seat))
    lines = [(_token_change_text(change), change < 0)]
    had, has = (
        sum(all(view.owner[s] == seat for s in group) for group in view.board.groups.values())
        for view in (before, after)
    )
    gained = [
        group
        for group in before.board.groups.values()
        if all(after.owner[s] == seat for s in group) and set(group) & set(gets.deeds)
    ]
    if gained:
        lines.append((counted("Completes {count} group", "Completes {count} groups", len(gained)), False))
        sites = [site for group in gained for site in group]
        lines.append(_building_verdict(after, seat, sites, before.interest_on(gets.deeds)))
    if lost := had + len(gained) - has:
        lines.append((counted("Breaks up {count} group", "Breaks up {count} groups", lost), True))
    if due := before.interest_on(gets.deeds):
        lines.append((_("Owes {amount} in interest", amount=money(due)), True))
    return lines


def _building_verdict(after: GameView, seat: int, sites: Sequence[int], interest: int) -> tuple[str, bool]:
    """Whether the seat could build on one of those sites straight after the trade, once the `interest` is paid."""
    view = after.before_a_turn()
    builds = [Build(seat, site, kind) for site in sites for kind in get_args(Building)]
    refusals = {build: view.check(build) for build in builds}
    prices = [
        view.building_price(build) for build, refusal in refusals.items() if refusal is None or refusal.reason == "cash"
    ]
    if prices and min(prices) <= view.cash[seat] - interest:
        return _("Can build there at once"), False
    if prices:
        return _("Has too little left to build"), True
    if any(view.level[site] == MORTGAGED for site in sites):
        return _("Must lift a mortgage to build"), True
    return _("Cannot build there now"), True


def _token_change_text(change: int) -> str:
    if change > 0:
        return counted("Gains {count} token at the count", "Gains {count} tokens at the count", change)
    if change < 0:
        return counted("Loses {count} token at the count", "Loses {count} tokens at the count", -change)
    return _("Keeps as many tokens")
