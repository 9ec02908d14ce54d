"""How large a source may be. Past these, the answer is a `limit` error rather than a long wait."""

SOURCE_BYTES = 2_000_000
NESTING = 50
YAML_NODES = 100_000
TABLE_CELLS = 100_000
# What one PDF can hold within 2 GB. `lint/print_capacity.py` counts other text as so many cells.
PRINTED_CELLS = 62_000
TABLE_RESULTS = 1_000
IMAGE_BYTES = 50_000_000
IMAGE_PIXELS = 100_000_000
CAPTION_LETTERS = 500
# Of the pages that one source puts in place: how deep, how many in all, and how long in all.
EMBED_DEPTH = 5
EMBEDS = 200
EMBEDDED_LETTERS = 500_000
MAPS = 40
MAP_PLACES = 50
MAP_CREDIT = 120
MAP_LINES = 100
# In characters: one title, name or label, and all of a map's together.
MAP_LABEL = 60
MAP_LETTERS = 2_000
PATH_LENGTH = 1_000
DRAWING_SHAPES = 100_000
DRAWING_SECONDS = 60
RATING = 100
STAMP = 60
TRANSLATION_LETTERS = 5_000
# A longer handout could not be read in a chat, and has no picture. Some phones open none that is taller than this.
PICTURE_OF_A_HANDOUT_LETTERS = 8_000
PICTURE_OF_A_HANDOUT_PIXELS = 16_000
