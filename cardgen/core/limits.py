"""Limits on input size.

Each is far above real use, and stops invalid input from exhausting time or memory.
"""

FORMAT_VERSION = 1  # the newest file format that this version reads

MAX_FILE_BYTES = 5_000_000
MAX_SPREADSHEET_BYTES = 20_000_000
MAX_UNPACKED_SPREADSHEET_BYTES = 50_000_000
MAX_SPREADSHEET_COLUMNS = 200
MAX_NESTING_DEPTH = 20
MAX_YAML_VALUES = 250_000  # per YAML file, with aliases expanded

MAX_COPIES = 1_000  # per design
MAX_DESIGNS = 10_000  # per project
MAX_DECK_CARDS = 20_000
MAX_PLAYERS = 99  # for a deck that has no game
MAX_EFFECT_STEPS = 20  # per effect
MAX_ID_LENGTH = 64
MAX_TEXT_LENGTH = 20_000

MAX_TEMPLATE_STEPS = 5_000_000  # loop iterations, calls and includes, per page or chapter
MAX_PAGE_LENGTH = 200_000_000  # characters per template; a chapter's limit is MAX_FILE_BYTES
MAX_GAMES = 10_000_000  # per player count
MAX_CACHE_BYTES = 1_000_000_000  # in total, across all projects and output directories

# For the deck builder's images, and for a cards.pdf that is generated twice.
MAX_SITE_PRINT_BYTES = 100_000_000
