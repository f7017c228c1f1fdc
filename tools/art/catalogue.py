"""Every generated file, by its path in the project."""

from tools.art import (
    attractions,
    backdrops,
    beach,
    buildings,
    emblems,
    kit,
    logo,
    lots,
    people,
    pictures,
    pieces,
    props,
    scenery,
    squares,
    styles,
    symbols,
    table_things,
    tilesets,
    traffic,
    upgrades,
    voyage,
    wildlife,
    wonders,
)

ART_MODULES = (
    kit,
    pieces,
    people,
    buildings,
    squares,
    emblems,
    symbols,
    table_things,
    props,
    logo,
    backdrops,
    pictures,
    styles,
    attractions,
    upgrades,
    traffic,
    lots,
    wildlife,
    beach,
    wonders,
    voyage,
)


def files() -> dict[str, str]:
    art = {f"assets/art/{name}.svg": text for module in ART_MODULES for name, text in module.drawings().items()}
    return art | {f"maps/tiles/{name}": text for name, text in (tilesets.files() | scenery.files()).items()}
