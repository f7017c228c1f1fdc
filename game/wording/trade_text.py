"""What a trade would do."""

from game.engine import State
from game.engine.board import CASINO, MORTGAGED
from game.engine.moves import Bundle
from game.engine.rules.mortgage import interest_on
from game.engine.rules.rent import rent
from game.engine.rules.scoring import tally
from game.i18n import _, counted, money, with_sign

_USUAL_ROLL = 7


def rent_change(before: State, after: State, deed: int) -> str:
    """A utility's is for a roll of seven."""
    if before.level[deed] == MORTGAGED:
        return _("Mortgaged")
    now, then = (money(_usual_rent(state, deed)) for state in (before, after))
    return _("Rent {amount}", amount=now) if now == then else _("Rent {now} › {after}", now=now, after=then)


def _usual_rent(state: State, deed: int) -> int:
    state = state.copy()
    state.pips = _USUAL_ROLL
    return rent(state, deed, wheel=3) if state.level[deed] == CASINO else rent(state, deed)


def consequences(before: State, after: State, seat: int, gets: Bundle) -> list[tuple[str, bool]]:
    """Each line, and whether it is bad for the seat."""
    change = sum(tally(after, seat)) - sum(tally(before, seat))
    lines = [
        (
            counted("{change} token at the count", "{change} tokens at the count", change, change=with_sign(change)),
            change < 0,
        )
    ]
    had, has = (
        sum(all(state.owner[s] == seat for s in group) for group in state.board.groups.values())
        for state in (before, after)
    )
    gained = sum(
        all(after.owner[s] == seat for s in group) and bool(set(group) & set(gets.deeds))
        for group in before.board.groups.values()
    )
    if gained:
        lines.append((counted("Completes {count} group", "Completes {count} groups", gained), False))
    if lost := had + gained - has:
        lines.append((counted("Breaks up {count} group", "Breaks up {count} groups", lost), True))
    if due := interest_on(before, gets.deeds):
        lines.append((_("Owes {amount} in interest", amount=money(due)), True))
    return lines
