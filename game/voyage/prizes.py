"""What stars bring: hats, boats and trophies. All of it follows from a person's best stars in each challenge."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, NamedTuple

from game.match.results import HATS
from game.storage.family import Family
from game.storage.records import Player
from game.voyage.challenge import OWN, Challenge
from game.voyage.stars import STARS

Progress = Mapping[str, int]
Trophy = Literal["silver", "gold"]
VOYAGE_HATS: Final = {"sailor": 3, "snorkel": 15, "explorer": 30, "viking": 48, "admiral": 66}
BOATS: Final = {"raft": 0, "rowboat": 9, "sailboat": 21, "steamer": 39, "galleon": 57, "golden": 72}
"""Each with the stars that it takes."""
ALL_HATS: Final = (*HATS, *VOYAGE_HATS)


class Prize(NamedTuple):
    kind: Literal["hat", "boat", "trophy"]
    name: str
    stars: int = 0


def stars_in(progress: Progress) -> int:
    """A player's own challenges bring no prizes, or one could write oneself a hat."""
    return sum(stars for id, stars in progress.items() if not id.startswith(OWN))


def boat_for(stars: int) -> str:
    return [boat for boat, least in BOATS.items() if stars >= least][-1]


def _for_stars() -> list[Prize]:
    hats = [Prize("hat", hat, least) for hat, least in VOYAGE_HATS.items()]
    boats = [Prize("boat", boat, least) for boat, least in BOATS.items()]
    return sorted(hats + boats, key=lambda prize: prize.stars)


def next_prize(stars: int) -> Prize | None:
    return next((prize for prize in _for_stars() if prize.stars > stars), None)


def trophy_of(champion: Challenge, challenges: Iterable[Challenge], progress: Progress) -> Trophy | None:
    """Silver for beating an island's champion, and gold for all of that island's stars."""
    if not progress.get(champion.id):
        return None
    on_the_island = [each for each in challenges if each.island.path == champion.island.path]
    return "gold" if all(progress.get(each.id) == STARS for each in on_the_island) else "silver"


def prizes_between(before: Progress, after: Progress, challenges: Iterable[Challenge]) -> list[Prize]:
    challenges = list(challenges)
    prizes = [prize for prize in _for_stars() if stars_in(before) < prize.stars <= stars_in(after)]
    for champion in (each for each in challenges if each.has_champion):
        trophy = trophy_of(champion, challenges, after)
        if trophy and trophy != trophy_of(champion, challenges, before):
            prizes.append(Prize("trophy", trophy))
    return prizes


def note_stars(player: Player, challenge_id: str, stars: int, family: Family) -> None:
    """Only the best counts, so noting a result twice does no harm."""
    person = family.behind(player)
    if person is None or stars <= person.voyage.get(challenge_id, 0):
        return
    person.voyage[challenge_id] = stars
    total = stars_in(person.voyage)
    earned = [hat for hat, least in VOYAGE_HATS.items() if total >= least and hat not in person.hats]
    person.give_hats(earned)
