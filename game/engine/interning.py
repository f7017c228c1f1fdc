"""Caches for immutable things that are slow to make, as every frozen dataclass is."""

from collections.abc import Callable
from functools import cache
from typing import Any, Final, ParamSpec, TypeVar, cast

_P = ParamSpec("_P")
_Key = TypeVar("_Key")
_T = TypeVar("_T")
_MOST_KEPT: Final = 16384
_MOST_IDENTITIES: Final = 2048


_caches: Final[list[Any]] = []


def shared(make: Callable[_P, _T]) -> Callable[_P, _T]:
    """Like `make`, but equal arguments may give the very same object."""
    _caches.append(cache(make))
    return cast(Callable[_P, _T], _caches[-1])


def empty_full_caches() -> None:
    """For whoever plays thousands of games: it is faster than keeping each cache in the order of use."""
    for kept in _caches:
        if kept.cache_info().currsize > _MOST_KEPT:
            kept.cache_clear()


def by_identity(work_out: Callable[[_Key], _T]) -> Callable[[_Key], _T]:
    """Remembers results for an immutable argument that is slow to hash, such as a deck."""
    known: dict[int, tuple[_Key, _T]] = {}  # holding the argument keeps its identity its own

    def look_up(key: _Key) -> _T:
        entry = known.get(id(key))
        if entry is None:
            if len(known) >= _MOST_IDENTITIES:
                known.clear()
            entry = known[id(key)] = key, work_out(key)
        return entry[1]

    return look_up
