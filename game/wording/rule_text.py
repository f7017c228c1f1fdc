"""The ways to play and the house rules, in words."""

from typing import Final

from game.engine.house_rules import HOUSE_RULES, HouseRules
from game.i18n import N_, _, counted, scaled_money
from game.storage.fields import plain
from game.storage.ways import Way, load_ways
from game.wording.names import capitalised

WAYS: Final = {
    "classic": (N_("Classic"), N_("The printed game, but your rent is collected for you")),
    "tycoon": (N_("Tycoon"), N_("Everyone builds, and the island fills up")),
    "quick": (N_("Quick"), N_("Start with deeds, and build at once")),
    "party": (N_("Party"), N_("Build, and race to the beach every other round")),
    "junior": (N_("Junior"), N_("All in pictures, and nobody goes bankrupt")),
}
"""The title and one line for each that is shipped. Any other in the file of ways goes by its name and its rules."""


def way_title(name: str) -> str:
    if name in WAYS:
        return _(WAYS[name][0])
    return capitalised(plain(name)) if name in load_ways() else name


def way_line(way: Way) -> str:
    if way.name in WAYS:
        return _(WAYS[way.name][1])
    rounds = way.rules.with_an_end().round_limit
    if rounds is None:
        return _("Played to the first bankruptcy")
    return counted("Over in {count} round", "Over in {count} rounds", rounds)


def on_off(value: bool) -> str:
    return _("On") if value else _("Off")


def value_text(rules: HouseRules, key: str) -> str:
    rule, value = HOUSE_RULES[key], getattr(rules, key)
    if rule.kind == "switch":
        return on_off(value)
    if rule.kind == "choice":
        return _(rule.labels[rule.steps.index(value)])
    if value is None:
        return _("No limit")
    if not value and not rule.default:
        return _("Off")
    if rule.unit == "rounds":
        return counted("{count} round", "{count} rounds", value)
    if rule.unit == "percent":
        return _("{share}%", share=value)
    return scaled_money(value) if rule.unit == "cash" else str(value)


def ending_text(rules: HouseRules) -> str:
    if rules.round_limit is None:
        return _("The game ends with the first bankruptcy.")
    if rules.mercy:
        return _("The game ends after round {number}.", number=rules.round_limit)
    return _("The game ends after round {number}, or with the first bankruptcy.", number=rules.round_limit)


def uneven_cash_text(rules: HouseRules) -> str:
    """Why the players will not start with the same cash. It is empty if they will."""
    extra = rules.late_seat_cash - rules.early_seat_cash
    if not extra:
        return ""
    if extra < 0:
        return _(
            "Going last is an advantage, so each player starts with {amount} more than the one who plays after.",
            amount=scaled_money(-extra),
        )
    return _(
        "Going first is an advantage, so each player starts with {amount} more than the one who plays before.",
        amount=scaled_money(extra),
    )
