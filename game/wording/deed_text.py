"""What a deed prints: its rent and its tokens at each stage, and what each attraction does."""

from dataclasses import dataclass
from typing import Final

from game.engine.board import ATTRACTION_LEVELS, BARE, HOTEL, MORTGAGED, Building, building_at
from game.engine.house_rules import MOST_UPGRADES
from game.engine.moves import Build
from game.engine.printed import UTILITY_MULTIPLIERS
from game.engine.steps import BANK
from game.i18n import N_, _, counted, money
from game.match import GameView
from game.wording import names

_WHAT_IT_DOES: Final[dict[Building, str]] = {
    "park": N_("It earns {most} in the sun, and {least} in other weather."),
    "pier": N_("It earns from {least} in a storm to {most} with sun and the ship in."),
    "restaurant": N_("It earns {least}, and up to {most} between other attractions."),
    "casino": N_("Its wheel can win you {most}, or make you pay the visitor {least}."),
}


@dataclass(frozen=True)
class Stage:
    label: str
    rent: str
    tokens: int
    holds: bool
    """Whether the deed is at this stage now."""
    building: Building | None = None
    count: int = 1
    loss: str = ""
    """What the owner may have to pay instead. It is written before the rent."""


def stages_of(view: GameView, deed: int) -> list[Stage]:
    printed = view.board.squares[deed]
    if printed.kind == "site":
        return _stages_of_site(view, deed)
    is_earning = view.owner[deed] != BANK and view.level[deed] != MORTGAGED
    owned = view.owned_in_family(deed) if is_earning else 0
    if printed.kind == "transport":
        rents = list(view.coinage.transport_rents)
        labels = [_("Rent with {count}", count=count + 1) for count in range(len(rents))]
    else:
        labels = [_("With one: dice ×"), _("With both: dice ×")]
        rents = [view.coinage.of(times * view.rules.utility_factor) for times in UTILITY_MULTIPLIERS]
    return [
        Stage(
            label,
            money(view.with_ash(deed, rent)),
            view.tokens_when_owning(deed, count),
            holds=count == min(owned, len(rents)),
        )
        for count, (label, rent) in enumerate(zip(labels, rents, strict=True), start=1)
    ]


def mortgaged_stage(view: GameView, deed: int) -> Stage:
    """Its figure is what the mortgage brings, since the deed then earns no rent."""
    tokens = view.with_level(deed, MORTGAGED).deed_tokens(deed)
    value = money(view.board.squares[deed].mortgage)
    return Stage(_("Mortgage value"), value, tokens, holds=view.level[deed] == MORTGAGED)


def what_it_does(view: GameView, site: int, kind: Building) -> str:
    """Empty for a house or a hotel, whose rent is one figure."""
    if kind not in ATTRACTION_LEVELS:
        return ""
    least, most = view.attraction_rents(site, ATTRACTION_LEVELS[kind])
    return _(_WHAT_IT_DOES[kind], least=money(abs(least)), most=money(most))


def what_it_would_do(view: GameView, move: Build) -> str:
    if not view.is_upgrade(move):
        return what_it_does(view, move.square, move.kind)
    return _("It earns more from now on, and counts for more than the cash would.")


def attraction_lines(view: GameView, site: int) -> list[tuple[Building, str]]:
    """What each attraction would do there. Where one stands that can be upgraded, they tell of that instead."""
    if upgrade := _next_upgrade_text(view, site):
        kind = building_at(view.level[site])
        return [(kind, what_it_does(view, site, kind)), (kind, upgrade)]
    return [(kind, what_it_does(view, site, kind)) for kind in _attractions(view)]


def _attractions(view: GameView) -> dict[Building, int]:
    return {kind: level for kind, level in ATTRACTION_LEVELS.items() if kind in view.board.buildings}


def _next_upgrade_text(view: GameView, site: int) -> str | None:
    """None where there is no attraction that can be made grander."""
    if not view.rules.upgrades or view.level[site] <= HOTEL or view.upgrades[site] == MOST_UPGRADES:
        return None
    move = Build(view.owner[site], site, building_at(view.level[site]))
    after = view.trying(move)
    return _(
        "{building} costs {price}. It earns up to {rent}, and adds {tokens}.",
        building=names.building_name(move.kind, after.upgrades[site]),
        price=money(view.building_price(move)),
        rent=money(after.rent_range(site)[1]),
        tokens=names.tokens(after.deed_tokens(site) - view.deed_tokens(site)),
    )


def stock_text(builder: str, stock: int, planned: int) -> str:
    """For a building that is scarce."""
    has = counted("The bank has {count} left.", "The bank has {count} left.", stock)
    takes = counted("{name} will build {count}.", "{name} will build {count}.", planned, name=builder)
    return f"{has} {takes}"


def _stages_of_site(view: GameView, site: int) -> list[Stage]:
    printed = view.board.squares[site].rents
    rents = [view.with_ash(site, rent) for rent in printed]
    level = view.level[site] if view.owner[site] != BANK else None
    is_whole = level is not None and view.has_whole_family(site)
    bare_tokens = view.site_tokens(site, BARE)
    stages = [
        Stage(_("Rent"), money(rents[BARE]), bare_tokens, holds=level == BARE and not is_whole),
        Stage(
            _("Whole group"),
            money(view.with_ash(site, 2 * printed[BARE])),
            bare_tokens,
            holds=level == BARE and is_whole,
        ),
    ]
    for count in range(1, HOTEL):
        label = counted("{count} house", "{count} houses", count)
        stages.append(Stage(label, money(rents[count]), view.site_tokens(site, count), level == count, "house", count))
    stages.append(Stage(_("Hotel"), money(rents[HOTEL]), view.site_tokens(site, HOTEL), level == HOTEL, "hotel"))
    for kind, its_level in _attractions(view).items():
        least, most = view.attraction_rents(site, its_level)
        span = money(most) if least < 0 else f"{least}–{money(most)}"
        loss = f"−{-least}…" if least < 0 else ""
        stands = level == its_level
        tokens = view.deed_tokens(site) if stands else view.site_tokens(site, its_level)
        name = names.building_name(kind, view.upgrades[site] if stands else 0)
        stages.append(Stage(name, span, tokens, stands, kind, loss=loss))
    return stages
