"""The built-in words, classes, frames and colours that a project has without declaring them."""

from cardgen.catalog.formats.project_files import ClassEntry
from cardgen.catalog.model import Colour
from cardgen_engine.kernel import spec
from cardgen_engine.kernel.language import mark_phrase

IMPLICIT_DECK_ID = "all"  # the deck of a project that has no deck file
NO_CLASS = spec.NO_CLASS

WORDS = {
    "wild": mark_phrase("a card that matches anything|Wild"),
    "pure": mark_phrase("a wild card played with no effect|Plain Wild"),
    "call": mark_phrase("what a player calls out|Last card"),
    "relic": mark_phrase("a card kept face up for its power|relic"),
}

CLASS_NAMES = {
    NO_CLASS: mark_phrase("class of card|Card"),
    "number": mark_phrase("class of card|Number"),
    "action": mark_phrase("class of card|Action"),
    "normal": mark_phrase("class of card|Wild"),
    "counter": mark_phrase("class of card|Counter"),
    "trap": mark_phrase("class of card|Trap"),
    "marker": mark_phrase("class of card|Marker"),
}
CLASSES = {
    entry.id: entry
    for entry in (
        ClassEntry.model_construct(id=NO_CLASS),
        ClassEntry.model_construct(id="number", kind=spec.COLOURED),
        ClassEntry.model_construct(id="action", kind=spec.COLOURED),
        ClassEntry.model_construct(id="normal", name="Wild", kind=spec.WILD),
        ClassEntry.model_construct(id="counter", kind=spec.WILD, frame="counter"),
        ClassEntry.model_construct(id="trap", kind=spec.TRAP),
        ClassEntry.model_construct(id="marker", kind=spec.MARKER),
    )
}

PLAIN_FRAME, TOKEN_FRAME = "plain", "token"
FRAMES = {
    spec.COLOURED: "coloured",
    spec.WILD: "wild",
    spec.TRAP: "trap",
    spec.REUSABLE: "wild",
    spec.RELIC: "relic",
    spec.FIELD: "field",
    spec.FIXTURE: "wild",
    spec.MARKER: "marker",
}

COLOURS = {
    name.lower(): Colour(id=name.lower(), name=name, hex=ink, icon=icon)
    for name, ink, icon in (
        (mark_phrase("Red"), "#C62828", "circle"),
        (mark_phrase("Blue"), "#1F4E9E", "square"),
        (mark_phrase("Green"), "#1B7A3E", "triangle"),
        (mark_phrase("Yellow"), "#F5C518", "star"),
        (mark_phrase("Orange"), "#F07F1A", "hexagon"),
        (mark_phrase("Purple"), "#6A329F", "rhombus"),
        (mark_phrase("Pink"), "#F49AB8", "heart"),
        (mark_phrase("Brown"), "#6B4226", "pentagon"),
        (mark_phrase("Black"), "#22252A", "moon-waning-crescent"),
        (mark_phrase("White"), "#F2F0EA", "circle-outline"),
        (mark_phrase("Grey"), "#8A9099", "octagon"),
    )
}


def id_to_title(item_id: str) -> str:
    words = item_id.replace("-", " ").replace("_", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words)
