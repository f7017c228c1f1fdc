"""Reads house rules, from files and from the command line, and the ways to play, which are named sets of them."""

import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Final

from game import paths
from game.engine import HOUSE_RULES, HouseRules
from game.engine.house_rules import Value
from game.storage.fields import BadField, as_bool, as_int, as_object, as_text, plain, shown
from game.storage.files import FileProblem, read_json

CLASSIC: Final = "classic"
_PRINTED: Final = HouseRules()
_WORDS: Final[dict[str, Value]] = {"true": True, "false": False, "none": None, "null": None}


@dataclass(frozen=True, slots=True)
class Way:
    name: str
    rules: HouseRules
    junior: bool = False
    """Every choice is a picture, there are no trades or mortgages, and computers keep to that too."""
    show_score: bool = False
    minutes: int | None = None
    """About how long four people take."""
    island: str = ""
    """The file of the game's own map that it is played on, unless the table picks another."""

    @property
    def map_file(self) -> Path:
        return paths.MAPS / self.island if self.island else paths.DEFAULT_MAP

    def to_data(self) -> dict[str, Any]:
        """What `read_way` reads back."""
        data = {"rules": self.rules.changes(), "junior": self.junior, "show_score": self.show_score}
        if self.minutes is not None:
            data["minutes"] = self.minutes
        return data | {"island": self.island} if self.island else data


@cache
def load_ways() -> dict[str, Way]:
    """The game's own ways by name, without any that `way_problems` finds fault with. Classic is always the first."""
    return _read_ways()[0]


def way_problems() -> list[FileProblem]:
    return _read_ways()[1]


def _read_ways() -> tuple[dict[str, Way], list[FileProblem]]:
    path = paths.ASSETS / "ways.json"
    ways, problems = {CLASSIC: Way(CLASSIC, _PRINTED)}, []
    try:
        entries = as_object(read_json(path), "the file")
    except BadField as error:
        return ways, [FileProblem(path, str(error))]
    except FileProblem as problem:
        return ways, [problem]
    for name, entry in entries.items():
        try:
            if not plain(name):
                raise BadField("a way", "has no name; type one between the quotes")
            ways[name] = read_way(name, entry)
        except BadField as error:
            problems.append(FileProblem(path, str(error)))
    return ways, problems


def read_way(name: str, value: Any) -> Way:
    """Raises BadField."""
    entry = as_object(value, name, ("rules", "junior", "show_score", "minutes", "island"))
    return Way(
        name,
        read_rules(entry.get("rules", {}), f"{name}.rules"),
        as_bool(entry.get("junior", False), f"{name}.junior"),
        as_bool(entry.get("show_score", False), f"{name}.show_score"),
        as_int(entry["minutes"], f"{name}.minutes", 1) if "minutes" in entry else None,
        as_text(entry.get("island", ""), f"{name}.island"),
    )


def read_rules(value: Any, where: str = "rules", base: HouseRules = _PRINTED) -> HouseRules:
    """`base` with the changes in a JSON object. Raises BadField, which lists the good keys or values."""
    changes: dict[str, Any] = {
        key: _checked(key, item, where, f"{where}.{key}") for key, item in as_object(value, where).items()
    }
    return replace(base, **changes)


def parse_rule(text: str) -> tuple[str, Value]:
    """The key and value of `KEY=VALUE`. Raises BadField."""
    key, equals, word = (part.strip().lower() for part in text.partition("="))
    key = key.replace("-", "_")
    if not equals:
        raise BadField(shown(text), f"must be KEY=VALUE; the keys are {', '.join(HOUSE_RULES)}")
    value = int(word) if re.fullmatch(r"-?[0-9]{1,18}", word) else _WORDS.get(word, word)
    return key, _checked(key, value, shown(text), key)


def _checked(key: str, value: Any, holder: str, where: str) -> Value:
    if key not in HOUSE_RULES:
        raise BadField(holder, f"has an unknown key {shown(key)}; the keys are {', '.join(HOUSE_RULES)}")
    rule = HOUSE_RULES[key]
    checked: Value = int(value) if isinstance(value, float) and value.is_integer() else value
    if not rule.allows(checked):
        raise BadField(where, f"must be {rule.allowed}, not {shown(value)}")
    return checked
