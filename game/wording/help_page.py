"""A topic of the help, as it holds for the roles at this table."""

from collections.abc import Collection

from game.engine.cards import ROLES, Role
from game.i18n import _
from game.wording.help_text import REBUSES, TOPICS
from game.wording.names import sums_of_the_rules


def help_lines(topic: str, roles: Collection[Role | None] = ROLES) -> list[tuple[str, str]]:
    """Each line, and its row of pictures. A role that nobody has is not mentioned."""
    if topic == "jail" and "chief" not in roles:
        ways_out = _("In jail you may pay {fine} and take a normal turn, or try for a double.", **sums_of_the_rules())
        last_try = _("After the third miss you must pay, and move by that roll.")
        return [(ways_out, "things/coin things/dice > things/sun"), (last_try, "things/no > things/coin")]
    lines = list(zip(_(TOPICS[topic].text, **sums_of_the_rules()).split("\n"), REBUSES[topic], strict=True))
    if topic == "roles":
        at_the_table = [line for role, line in zip(ROLES, lines, strict=True) if role in roles]
        return at_the_table or [(_("Nobody has a role in this game."), "things/deckchair")]
    return lines
