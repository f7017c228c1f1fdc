"""Arguments that several commands share."""

import argparse
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Final

from game.engine import HOUSE_RULES, HouseRules
from game.engine.house_rules import Value
from game.storage.fields import BadField, shown
from game.storage.ways import CLASSIC, Way, load_ways, parse_rule, way_problems

if TYPE_CHECKING:  # reading maps is slow to import, and `--help` reads none
    from game.storage.islands import Island

LARGEST_SEED: Final = 2**128


def add_number(add: Callable[..., object], flag: str, least: int, most: int, help: str, **options: Any) -> None:
    """Adds a whole number with its range, which is stated in the help and in a refusal alike."""
    span = "from -2^128 to 2^128" if most == LARGEST_SEED else f"from {least:,} to {most:,}"

    def parse(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be a whole number {span}, not {shown(text)}")

    add(flag, type=parse, help=f"{help}; {span}", **{"metavar": "N", **options})


def add_seed(add: Callable[..., object], help: str, **options: Any) -> None:
    add_number(add, "--seed", -LARGEST_SEED, LARGEST_SEED, help, **options)


def add_way_and_rules(add: Callable[..., object]) -> None:
    # With no defaults, a command does not forget what was given before its name.
    ways = "the way to play: %(choices)s"
    add("--way", choices=list(load_ways()), type=_way_name, default=argparse.SUPPRESS, metavar="NAME", help=ways)
    keys = "; ".join(f"{key}: {rule.allowed}" for key, rule in HOUSE_RULES.items())
    rules = f"change one of the way's house rules, as often as you like ({keys})"
    add("--rule", type=_rule, action="append", default=argparse.SUPPRESS, metavar="KEY=VALUE", help=rules)


def named_way(arguments: argparse.Namespace) -> Way:
    _check_ways()
    return load_ways()[getattr(arguments, "way", CLASSIC)]


def chosen_way(arguments: argparse.Namespace, island: "Island", **flags: Value) -> tuple[Way, HouseRules]:
    """The way as it is on that island, and its rules as changed by a command's own flags and then by `--rule`."""
    way = island.character.suited(named_way(arguments))
    changes: dict[str, Any] = flags | dict(getattr(arguments, "rule", ()))
    return way, replace(way.rules, **changes).with_an_end()


def _check_ways() -> None:
    if problems := way_problems():
        raise problems[0]


def _way_name(text: str) -> str:
    """In any letter case."""
    _check_ways()
    alike = (name for name in load_ways() if name.casefold() == text.casefold())
    return text if text in load_ways() else next(alike, text)


def _rule(text: str) -> tuple[str, Value]:
    try:
        return parse_rule(text)
    except BadField as error:
        raise argparse.ArgumentTypeError(str(error)) from None
