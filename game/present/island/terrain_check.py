"""The checks on a map that take drawing it."""

from game.present.island.boardwalk import FIGURE_NEEDS
from game.present.island.terrain import Terrain
from game.present.island.terrain_images import load_image
from game.present.island.track import fit_track
from game.storage.files import FileProblem, read_bytes
from game.storage.islands import Island
from game.storage.islands.findings import Findings
from game.storage.islands.images import image_size, is_vector
from game.storage.islands.island import Picture
from game.storage.islands.limits import MAX_IMAGE_BYTES
from game.storage.islands.vectors import left_out
from game.storage.islands.wording import quoted

SCREEN = (1920, 1080)


def check_images(findings: Findings) -> None:
    """Decode each image: a sound header can hide a damaged file."""
    for path in sorted(findings.images):
        with findings.about("the map"):
            load_image(Picture(path), image_size(path))
            for what, fix in left_out(read_bytes(path, MAX_IMAGE_BYTES)) if is_vector(path) else ():
                findings.note(f"the image {quoted(path.name)} holds {what}, which the game does not draw; {fix}")


def check_drawing(island: Island, findings: Findings) -> None:
    track = fit_track(island)
    try:
        Terrain(island, SCREEN, track.scale, (track.origin.x, track.origin.y))
    except FileProblem as problem:
        findings.problem(f"the map {problem.cause}")
    if track.width < FIGURE_NEEDS:
        findings.note(
            f"the squares are {track.width:.0f} pixels wide on the screen, and show their figures from "
            f"{FIGURE_NEEDS}; enlarge the smallest square, or make the ring more compact"
        )
