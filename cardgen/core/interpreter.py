"""Reduce Python's memory management overhead in cardgen's own processes."""

import atexit
import gc

# Imports and page layout allocate many long-lived objects, which the collector scans repeatedly at
# the default threshold of 700. At this threshold it never runs while printing 500 cards.
GC_THRESHOLD = 300_000


def configure_gc() -> None:
    gc.freeze()  # otherwise a collection in a forked worker copies all of its parent's memory
    gc.set_threshold(GC_THRESHOLD)
    atexit.register(gc.freeze)  # the operating system frees all memory at exit
