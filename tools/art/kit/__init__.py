"""The kit that the stories' scenes are made of: sets, characters and props."""

from tools.art.kit import animals, folk, island_animals, island_sets, island_things, landmarks, sets, sky, things
from tools.art.svg import at, document


def drawings() -> dict[str, str]:
    modules = animals, folk, island_animals, island_things, landmarks, sky, things
    props = {name: prop for module in modules for name, prop in module.props().items()}
    kit = {
        f"kit/{name}": document(width, height, at(width / 2, height, drawing))
        for name, (width, height, drawing) in props.items()
    }
    return kit | sets.drawings() | island_sets.drawings()
