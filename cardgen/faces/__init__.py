"""Layout and rendering of a single card."""

import logging

# Without a handler, fontTools logs a warning to the terminal for each harmless font irregularity.
logging.getLogger("fontTools").addHandler(logging.NullHandler())
