"""Character classification, and text normalisation before shaping."""

import re
import unicodedata

lazy import unicode_segmentation_rs

SOFT_HYPHEN = "\u00ad"
TEXT_SELECTOR, EMOJI_SELECTOR = "\ufe0e", "\ufe0f"
ICON_PLACEHOLDER = "\ufffc"  # represents an icon in character-based algorithms

# These control line breaks and direction, and are removed before shaping.
LAYOUT_CONTROLS = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# These select the forms of adjacent characters, so a font needs no glyphs for them.
SHAPING_CONTROLS = re.compile(
    "[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
# Scripts with connected letters, which tracking would separate: Arabic and related scripts, Indic
# and Mongolian.
JOINING_SCRIPTS = re.compile(
    "[\u0600-\u077f\u07c0-\u07ff\u0840-\u0dff\u1800-\u18af\ufb50-\ufdff\ufe70-\ufefc]"
)
# Scripts that stack marks far above and below their letters, such as Hebrew, Thai and Khmer.
TALL_SCRIPTS = re.compile("[\u0590-\u109f\u1780-\u1cff\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc]")

_IGNORED_CHARACTERS = re.compile("[\u2060\ufeff]")
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_SPACE = re.compile("[\t\u2000-\u2006\u2008-\u200a\u205f]")
_NON_BREAKING_SPACE = re.compile("[\u2007\u202f]")
_GREEK_ACCENT = re.compile("(?<=[\u0391-\u03a9\u0308])\u0301")
_GEORGIAN = re.compile("([\u10d0-\u10ff]+)")


def normalise_text(text: str) -> str:
    """Return `text` in NFC, with line endings and spaces normalised."""
    if text.isascii() and text.isprintable():
        return text
    text = _LINE_END.sub("\n", _IGNORED_CHARACTERS.sub("", unicodedata.normalize("NFC", text)))
    return _NON_BREAKING_SPACE.sub("\u00a0", _SPACE.sub(" ", text))


def split_graphemes(text: str) -> list[str]:
    """Split `text` into grapheme clusters, such as a letter with its marks or a whole emoji."""
    if text.isascii():
        return list(text)
    return unicode_segmentation_rs.graphemes(text, True)


def is_emoji(grapheme: str) -> bool:
    """Whether `grapheme` has emoji presentation, as ⚡ does and ♥ does not."""
    first = grapheme[0]
    if TEXT_SELECTOR in grapheme or EMOJI_SELECTOR in grapheme:
        return EMOJI_SELECTOR in grapheme and not (first.isalpha() and first < "\u2100")
    if "\U0001f1e6" <= first <= "\U0001f1ff":  # a regional indicator
        return True
    is_symbol = "\u231a" <= first <= "\u2b55" or "\U0001f000" <= first <= "\U0001faff"
    return is_symbol and (unicodedata.east_asian_width(first) == "W" or len(grapheme) > 1)


def to_upper_case(text: str, language: str) -> str:
    """Turkish keeps the dot of its i, Greek drops its accents, and Georgian has no capitals."""
    if language.partition("-")[0] in ("tr", "az"):
        text = text.replace("i", "\u0130")
    if text.isascii():
        return text.upper()
    segments = (
        segment if n % 2 else segment.upper() for n, segment in enumerate(_GEORGIAN.split(text))
    )
    unaccented = _GREEK_ACCENT.sub("", unicodedata.normalize("NFD", "".join(segments)))
    return unicodedata.normalize("NFC", unaccented)


def get_control_character_error(text: str) -> str:
    """Return an error message if `text` contains a control character or a
    surrogate, otherwise "".
    """
    for character in text:
        if unicodedata.category(character) in ("Cc", "Cs"):
            return f"the text holds the control character U+{ord(character):04X}; delete it"
    return ""


def describe_character(character: str) -> str:
    """Format `character` for an error message."""
    label = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".strip()
    return f"'{character}' ({label})" if character.isprintable() else label
