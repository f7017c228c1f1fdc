"""Every line that is spoken: who says it, in which words, into which file. Needs no build tools."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.audio.clips import clip_path
from game.i18n import _, speaking
from game.paths import ASSETS

ANCHOR, HOST = "anchor", "host"
_READERS = {"news": ANCHOR, "chance": HOST, "luck": HOST}
# The spoken keys of a card, and how long each may last for a broadcast to end within 12 seconds.
_MOST_SECONDS = {"text": 6.5, "say": 3.0, "labels": 3.0}
_MOST_HOST_SECONDS = 6.0
IDEA = "idea_"
"""Starts the key of a line in which the host explains an island, before the game."""
_MOST_IDEA_SECONDS = 9.0
# These are called out in the middle of play, so they are short.
_CALLS = ("low_tide", "high_tide", "rumble", "eruption", "lava_cooled", "treasure", "well_done")
_MOST_CALL_SECONDS = 2.5
_SPOKEN_NAMES = {
    None: "this player",
    "chief": "the police chief",
    "developer": "the developer",
    "mayor": "the mayor",
    "surfer": "the surfer",
    "artist": "the artist",
}
_SPOKEN_AREA = "one part of the island"
STAND_INS = (*_SPOKEN_NAMES.values(), _SPOKEN_AREA)
"""What a recording says for a placeholder. They are translated with the stories."""
# The English voice softens a last "b", which made this word unfit for children in every take.
_SAID_AS = {"Crab!": "Captain Claws!"}


@dataclass(frozen=True)
class Clip:
    speaker: str
    line: str
    role: str | None
    most_seconds: float
    language: str

    @property
    def path(self) -> Path:
        return clip_path(self.line, self.role, self.language)

    @property
    def words(self) -> str:
        line = _SAID_AS.get(self.line, self.line) if self.language == "en" else self.line
        with speaking(self.language):
            words = _(line, name=_(_SPOKEN_NAMES[self.role]), area=_(_SPOKEN_AREA))
        return words[0].upper() + words[1:]


def strings_under(data: object, keys: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each key and string, at any depth of JSON data, whose key is one of `keys`."""
    if isinstance(data, list):
        for item in data:
            yield from strings_under(item, keys)
    elif isinstance(data, dict):
        for key, value in data.items():
            if key in keys and isinstance(value, str):
                yield key, value
            elif key in keys and isinstance(value, list):
                yield from ((key, line) for line in value)
            else:
                yield from strings_under(value, keys)


def read_deck(deck: str) -> list[dict[str, Any]]:
    """The game's cards, and then every island's."""
    cards = list(json.loads((ASSETS / "events" / f"{deck}.json").read_text(encoding="utf-8")))
    for island in sorted((ASSETS / "events" / "islands").glob("*.json")):
        cards += json.loads(island.read_text(encoding="utf-8")).get(deck, [])
    return cards


def host_lines() -> dict[str, str]:
    return dict(json.loads((ASSETS / "host.json").read_text(encoding="utf-8")))


def challenges() -> list[dict[str, Any]]:
    return [json.loads(file.read_text(encoding="utf-8")) for file in sorted((ASSETS / "voyage").glob("*.json"))]


def lines_of_challenge(challenge: dict[str, Any]) -> list[str]:
    """Those that the host reads out."""
    return [challenge["goal"], challenge["hint"], *(tip["say"] for tip in challenge.get("tips", []))]


def _most_host_seconds(key: str) -> float:
    if key.startswith(IDEA):
        return _MOST_IDEA_SECONDS
    return _MOST_CALL_SECONDS if key.partition(".")[0] in _CALLS else _MOST_HOST_SECONDS


def _variants(speaker: str, line: str, most_seconds: float, language: str, about: str | None = None) -> list[Clip]:
    """A line with {name} has a clip for every role that its subject can have, no role included."""
    roles: list[str | None] = [None]
    if "{name}" in line:
        roles = [about] if about and about in _SPOKEN_NAMES else list(_SPOKEN_NAMES)
    return [Clip(speaker, line, role, most_seconds, language) for role in roles]


def clips(language: str) -> list[Clip]:
    """One for each file: lines that are translated alike share a clip."""
    script = []
    for key, line in host_lines().items():
        script += _variants(HOST, line, _most_host_seconds(key), language)
    for challenge in challenges():
        script += [Clip(HOST, line, None, _MOST_IDEA_SECONDS, language) for line in lines_of_challenge(challenge)]
    for deck, speaker in _READERS.items():
        for card in read_deck(deck):
            for key, line in strings_under(card, tuple(_MOST_SECONDS)):
                script += _variants(speaker, line, _MOST_SECONDS[key], language, card.get("about"))
    return list({clip.path: clip for clip in script}.values())
