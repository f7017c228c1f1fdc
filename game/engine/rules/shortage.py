"""Rule 25: when a kind of building is scarce, the others may claim it."""

from dataclasses import replace
from typing import Final

from game.engine.board import Building
from game.engine.events import Claimed, Passed
from game.engine.moves import Build, Claim, Pass
from game.engine.refusals import Refusal
from game.engine.rules.auction import open_auction
from game.engine.rules.building import building_price, check_build, erect, is_personal
from game.engine.rules.upgrades import is_upgrade
from game.engine.state import State
from game.engine.steps import Auction, Claims

_SCARCE_AT: Final[dict[Building, int]] = {"house": 4, "hotel": 2}


def is_scarce(state: State, kind: Building) -> bool:
    return state.stock[kind] <= _SCARCE_AT.get(kind, 1) and not is_personal(state, kind)


def sites_for(state: State, seat: int, kind: Building) -> list[int]:
    """Where this seat could build a new one now."""
    deeds = state.deeds_of(seat)
    sites = deeds if state.rules.lone_attractions else filter(state.has_whole_family, deeds)
    return [site for site in sites if _check_new(state, Build(seat, site, kind)) is None]


def _check_new(state: State, move: Build) -> Refusal | None:
    """An upgrade takes nothing from the bank's stock, so it is no ground for a claim."""
    if refusal := check_build(state, move):
        return refusal
    return Refusal("site_full") if is_upgrade(state, move.square, move.kind) else None


def build(state: State, move: Build) -> None:
    rivals: tuple[int, ...] = ()
    is_new = not is_upgrade(state, move.square, move.kind)
    if is_new and is_scarce(state, move.kind) and state.rules.auctions != "off":
        rivals = tuple(seat for seat in state.others(move.seat) if sites_for(state, seat, move.kind))
    if rivals:
        state.stack.append(Claims(move.kind, (move.square,), rivals))
    else:
        erect(state, move.square, move.kind, building_price(state, move.seat, move.square, move.kind))


def check_claim(state: State, move: Claim) -> Refusal | None:
    claims = state.stack[-1]
    assert isinstance(claims, Claims)
    return _check_new(state, Build(move.seat, move.square, claims.building))


def answer(state: State, move: Claim | Pass) -> None:
    claims = state.stack.pop()
    assert isinstance(claims, Claims)
    sites = claims.sites
    if isinstance(move, Claim):
        sites += (move.square,)
        state.events.append(Claimed(move.seat, move.square))
    else:
        state.events.append(Passed(move.seat))
    _ask_on(state, replace(claims, sites=sites, asked=tuple(seat for seat in claims.asked if seat != move.seat)))


def _ask_on(state: State, claims: Claims) -> None:
    square, kind = claims.sites[0], claims.building
    if claims.asked:
        state.stack.append(claims)
    elif len(claims.sites) > 1:
        bidders = tuple(sorted(state.owner[site] for site in claims.sites))
        open_auction(state, Auction(square, bidders, building=kind, sites=claims.sites))
    else:
        erect(state, square, kind, building_price(state, state.owner[square], square, kind))
