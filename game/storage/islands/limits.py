"""How much a map may hold. Each limit is far above real use, and is checked before the work that it bounds."""

from typing import Final

MAX_FILE_BYTES: Final = 16_000_000
MAX_LINKED_BYTES: Final = 32_000_000
"""For all of a map's tileset and template files together."""
MAX_TAGS: Final = 1_000_000
MAX_DEPTH: Final = 40

MAX_GRID_SIDE: Final = 500
MAX_TILE_SIDE: Final = 1024
MAX_CELLS: Final = 2_000_000
"""For all visible tile layers together."""
MAX_LAYERS: Final = 200
MAX_TILESETS: Final = 100
MAX_SHEET_TILES: Final = 65_536
MAX_FRAMES: Final = 256
MAX_OBJECTS: Final = 10_000
MAX_PROPERTIES: Final = 200
MAX_COORDINATE: Final = 1_000_000
MAX_FEATURES: Final = 400
MAX_CORNERS: Final = 200
MAX_LAND_HEIGHT: Final = 200

MAX_IMAGE_BYTES: Final = 64_000_000
MAX_IMAGE_SIDE: Final = 8192

MIN_SQUARES: Final = 20
MAX_SQUARES: Final = 80
MIN_SQUARE_SIDE: Final = 8
MAX_NAME: Final = 40
MAX_ABOUT: Final = 80
MAX_MUSIC_BYTES: Final = 64_000_000
MUSIC_SUFFIXES: Final = (".ogg", ".mp3", ".wav", ".flac")
MAX_MONEY: Final = 99_999
MAX_TOKENS: Final = 999
