"""A map's own properties: its money, its music and stories, and the way to play that it suggests."""

import re
from pathlib import Path
from typing import Final, get_args

from game import paths
from game.engine.board import ATTRACTION_LEVELS, PRINTED_TERMS, Terms
from game.engine.cards import Decks
from game.engine.coinage import MOST_K_A_COIN, Coinage
from game.engine.house_rules import Value
from game.storage.decks import load_island_stories
from game.storage.fields import BadField, plain
from game.storage.islands.findings import Fault, Findings
from game.storage.islands.island import Character, Wilds
from game.storage.islands.limits import MAX_ABOUT, MAX_MUSIC_BYTES, MAX_TOKENS, MUSIC_SUFFIXES
from game.storage.islands.links import find_file
from game.storage.islands.squares import Fields
from game.storage.islands.wording import keyword, quoted
from game.storage.ways import load_ways, parse_rule

STORIES: Final = paths.ASSETS / "events" / "islands"
MUSIC: Final = paths.ASSETS / "music"
_LONGEST_GAME: Final = 999


def read_terms(fields: Fields) -> Terms:
    coin = fields.optional_figure("coin", least=1, most=MOST_K_A_COIN) or 1
    coinage = Coinage.scaled(coin, fields.optional_figure("salary"), fields.optional_figure("fine"))
    tokens = fields.optional_figure("treasure_tokens", least=1, most=MAX_TOKENS)
    named = [keyword(word) for word in _parts(fields.typed("without"))]
    for word in named:
        if word not in ATTRACTION_LEVELS:
            fields.complain(f'has {quoted(word)} in "without"; choose among {", ".join(ATTRACTION_LEVELS)}')
    without = tuple(kind for kind in ATTRACTION_LEVELS if kind in named)
    day_starts = fields.optional_figure("day_starts", most=100) or 0
    return Terms(coinage, without, tokens or PRINTED_TERMS.treasure_tokens, day_starts)


def read_character(fields: Fields, folder: Path, findings: Findings) -> Character:
    about = (("", fields.short("about", fields.typed("about"), MAX_ABOUT)), *fields.translations("about", MAX_ABOUT))
    return Character(
        about=tuple(line for line in about if line[1]),
        music=_music(fields.typed("music"), folder, findings),
        stories=_stories(fields.typed("stories"), folder, findings),
        way=_way(fields),
        way_rules=_way_rules(fields),
        minutes=fields.optional_figure("minutes", least=1, most=_LONGEST_GAME),
        deck=fields.colour("deck"),
        wilds=_wilds(fields.typed("wilds"), findings),
    )


def _wilds(typed: str, findings: Findings) -> Wilds:
    known: tuple[Wilds, ...] = get_args(Wilds)
    wilds = next((each for each in known if each == keyword(typed)), None)
    if typed and not wilds:
        findings.note(f'the map has {quoted(typed)} for "wilds"; choose one of {", ".join(known)}')
    return wilds or "jungle"


def _parts(text: str) -> list[str]:
    """Of a list that is typed with commas, spaces or both."""
    return re.findall(r"[^\s,;]+", re.sub(r"\s*=\s*", "=", text))


def _shipped_or_own(typed: str, shipped: Path, suffix: str, folder: Path) -> Path:
    """One of the game's by its name, or else a file beside the map."""
    ours = {keyword(file.stem): file for file in sorted(shipped.glob(f"*{suffix}"))}
    if keyword(typed) in ours:
        return ours[keyword(typed)]
    if "." not in typed:
        raise Fault(f"is {quoted(typed)}; pick a file, or type one of {', '.join(file.stem for file in ours.values())}")
    return find_file(folder, typed)


def _music(typed: str, folder: Path, findings: Findings) -> Path | None:
    if not typed:
        return None
    try:
        file = _shipped_or_own(typed, MUSIC, ".ogg", folder)
        if file.suffix.lower() not in MUSIC_SUFFIXES:
            raise Fault(f"is {quoted(file.name)}; pick a file that ends in {', '.join(MUSIC_SUFFIXES)}")
        if file.stat().st_size > MAX_MUSIC_BYTES:
            raise Fault(f"is past the limit of {MAX_MUSIC_BYTES // 1_000_000} MB; pick a shorter file")
    except Fault as fault:
        findings.note(f'the usual music is played, as the map\'s "music" {fault}')
        return None
    return file


def _stories(typed: str, folder: Path, findings: Findings) -> Decks:
    with findings.about('the map\'s "stories"'):
        if typed:
            return load_island_stories(_shipped_or_own(typed, STORIES, ".json", folder))
    return {}


def _way(fields: Fields) -> str:
    typed = plain(fields.typed("way"))
    way = next((name for name in load_ways() if name.casefold() == typed.casefold()), "")
    if typed and not way:
        fields.complain(f'has {quoted(typed)} for "way"; choose one of {", ".join(load_ways())}')
    return way


def _way_rules(fields: Fields) -> dict[str, Value]:
    parts = _parts(fields.typed("way_rules"))
    if parts and not fields.typed("way"):
        fields.complain('has "way_rules" but no "way"; name the way that they change')
    try:
        return dict(map(parse_rule, parts))
    except BadField as error:
        fields.complain(f'has a fault in "way_rules": {error}')
        return {}
