"""`python -m tools.rules_table`: rewrites the tables of house rules and ways in docs/rules.md."""

import re
from pathlib import Path

from game.engine import HOUSE_RULES
from game.storage.ways import load_ways

PAGE = Path(__file__).parent.parent / "docs" / "rules.md"


def rules_table() -> list[str]:
    rows = [
        f"| `{key}` | {rule.allowed.removeprefix('a whole number from ')} | {str(rule.default).lower()} | {rule.help} |"
        for key, rule in HOUSE_RULES.items()
    ]
    return ["| key | values | default | what it changes |", "|---|---|---|---|", *rows]


def ways_table() -> list[str]:
    ways = {name: way.rules.changes() for name, way in load_ways().items() if way.rules.changes()}
    rows = [
        f"| `{key}` | " + " | ".join(str(rules.get(key, "")).lower() for rules in ways.values()) + " |"
        for key in HOUSE_RULES
        if any(key in rules for rules in ways.values())
    ]
    return ["| rule | " + " | ".join(f"`{name}`" for name in ways) + " |", "|---" * (len(ways) + 1) + "|", *rows]


def refreshed(page: str) -> str:
    for heading, table in ("key", rules_table()), ("rule", ways_table()):
        page = re.sub(rf"^\| {heading} \|.*\n(\|.*\n)*", "\n".join(table) + "\n", page, count=1, flags=re.MULTILINE)
    return page


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text("utf-8")), "utf-8")
