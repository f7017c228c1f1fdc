"""The kit that the stories' scenes are made of: sets, characters and props."""

from tools.art.kit import animals, folk, landmarks, sets, sky, things
from tools.art.svg import at, document


def drawings() -> dict[str, str]:
    props = {name: prop for module in (animals, folk, landmarks, sky, things) for name, prop in module.props().items()}
    return {
        f"kit/{name}": document(width, height, at(width / 2, height, drawing))
        for name, (width, height, drawing) in props.items()
    } | sets.drawings()
