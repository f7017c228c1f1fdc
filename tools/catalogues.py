"""`python -m tools.catalogues`: brings each language's .po files up to date with the game's text, and compiles them."""

import io
import json
from collections.abc import Iterator
from contextlib import redirect_stderr
from pathlib import Path
from typing import Any

import polib
from babel.messages.extract import extract_from_file

from game.i18n import DOMAINS, LANGUAGES
from game.paths import ASSETS
from tools.sound.script import STAND_INS, challenges, lines_of_challenge

SOURCE = Path(__file__).parent.parent / "game"
_MARKERS = {"_": None, "N_": None, "counted": (1, 2)}
"""The functions whose text is translated. `counted` has a singular and a plural."""
Message = tuple[str, str]
"""The English text, and its plural or ""."""


def messages(domain: str) -> list[Message]:
    return list(dict.fromkeys(_in_code() if domain == "game" else _in_stories()))


def catalogue_path(language: str, domain: str) -> Path:
    return ASSETS / "locale" / language / "LC_MESSAGES" / f"{domain}.po"


def _in_code() -> Iterator[Message]:
    for file in sorted(SOURCE.rglob("*.py")):
        yield from _in_file(file)


def _in_file(file: Path) -> list[Message]:
    """Babel does not see a call in an f-string, nor one in brackets inside another call of the same function."""
    found = []
    # It warns of every f-string that fills a placeholder, which is harmless.
    with redirect_stderr(io.StringIO()):
        for name, arguments in _MARKERS.items():  # one at a time, or it would miss `_(table.get(key, N_("text")))`
            found += extract_from_file("python", file, {name: arguments})
    texts = [text for _line, text, _comments, _context in sorted(found, key=lambda entry: entry[0])]
    return [(text, "") if isinstance(text, str) else (text[0], text[1]) for text in texts]


def _in_stories() -> Iterator[Message]:
    for deck in sorted((ASSETS / "events").rglob("*.json")):
        yield from ((line, "") for line in _lines(json.loads(deck.read_text("utf-8"))))
    yield from ((line, "") for line in json.loads((ASSETS / "host.json").read_text("utf-8")).values())
    for challenge in challenges():
        rival = challenge["rival"]
        lines = challenge["title"], *lines_of_challenge(challenge), rival["says"], rival["if_beaten"]
        yield from ((line, "") for line in lines)
    yield from ((words, "") for words in STAND_INS)


def _lines(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _lines(item)
    elif isinstance(value, dict):
        yield from (value[key] for key in ("headline", "text", "say") if key in value)
        yield from value.get("labels", [])
        yield from _lines(list(value.values()))


def update(language: str, domain: str) -> int:
    """Returns how many messages still lack a translation."""
    path = catalogue_path(language, domain)
    old = polib.pofile(path) if path.exists() else polib.POFile()
    known = {(entry.msgid, entry.msgid_plural): entry for entry in old}
    catalogue = polib.POFile(wrapwidth=120)
    catalogue.metadata = {
        "Project-Id-Version": "Fortune Isle",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": old.metadata.get("Plural-Forms", "nplurals=2; plural=(n != 1);"),
    }
    for one, many in messages(domain):
        blank = polib.POEntry(msgid=one, msgid_plural=many, msgstr_plural={0: "", 1: ""} if many else {})
        catalogue.append(known.get((one, many), blank))
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.save(str(path))
    catalogue.save_as_mofile(str(path.with_suffix(".mo")))
    return len(catalogue.untranslated_entries())


if __name__ == "__main__":
    for code in LANGUAGES.keys() - {"en"}:
        for name in DOMAINS:
            print(f"{catalogue_path(code, name).relative_to(ASSETS)}: {update(code, name)} untranslated")
