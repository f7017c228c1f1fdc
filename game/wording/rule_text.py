"""The ways to play and the house rules, in words."""

from typing import Final

from game.engine import HOUSE_RULES, HouseRules
from game.i18n import N_, _, counted, money

WAYS: Final = {
    "classic": (N_("Classic"), N_("The game as printed, to the first bankruptcy")),
    "tycoon": (N_("Tycoon"), N_("Everyone builds, and the island fills up")),
    "quick": (N_("Quick"), N_("Start with deeds, and build at once")),
    "junior": (N_("Junior"), N_("All in pictures, and nobody goes bankrupt")),
}
"""The title and one line for each of the game's own."""


def way_title(name: str) -> str:
    return _(WAYS[name][0]) if name in WAYS else name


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
    return money(value) if rule.unit == "cash" else _("{share}%", share=value) if rule.unit == "percent" else str(value)


def ending_text(rules: HouseRules) -> str:
    if rules.round_limit is None:
        return _("The game ends with the first bankruptcy.")
    if rules.mercy:
        return _("The game ends after round {number}.", number=rules.round_limit)
    return _("The game ends after round {number}, or with the first bankruptcy.", number=rules.round_limit)
