"""Distinguish a designer's private columns from those that players need."""

import re
from collections.abc import Sequence

from cardgen.core.formatting import strip_accents
from cardgen.spreadsheets.headings import split_words

IMAGE_FILE_PATTERN = re.compile(r"[^\n]*\.(png|jpe?g|webp|svg)", re.IGNORECASE)
REASON_EMPTY, REASON_REQUESTED = "empty", "as asked"  # two of the reasons to hide a column
PRIVATE = "private"

# One of these words anywhere in a heading is sufficient. Accents are ignored.
_KEYWORDS = {
    "notes": "note notes comment comments remark remarks todo memo rationale thoughts private "
    "internal secret dev "
    "designer playtest playtesting feedback changelog commentaire commentaires remarque remarques "
    "notiz notizen kommentar kommentare anmerkung anmerkungen bemerkung bemerkungen nota notas "
    "comentario comentarios commenti notities opmerking opmerkingen notatki notatka uwagi "
    "komentarz заметки примечания комментарии "
    "ملاحظات الملاحظات ملاحظة הערות メモ 備考 备注 備註 메모 비고",
    PRIVATE: "confidential confidentiel vertraulich confidencial spoiler spoilers nda embargo "
    "licensor unreleased unprinted unpublished nonprinting noprint donotprint dontprint dnp",
    "an id": "id uid uuid guid sku",
    "an address": "url urls uri email phone href website",
    "a path": "filename filepath",
    "unused": "unused deprecated obsolete ignore",
}
_EXACT_HEADINGS = {
    "notes": "to do|idea|ideas|art prompt|image prompt|art brief|art description|art direction|"
    "art idea|image description|illustration prompt|illustration brief|artist fee|"
    "balance|balance score|issues|why",
    "status": "status|statut|estado|stato|статус|art status|design status|print status|done|"
    "printed|tested|approved|reviewed|ready|finished|art done|version|revision|rev|updated|"
    "last updated|modified|last modified|created|changed|last changed|timestamp",
    PRIVATE: "hidden|price paid|fee paid|amount paid|royalty rate|licence fee|license fee|"
    "off card|for me|for my eyes only|非公開|非公开|印刷しない|不打印|不要打印|비공개",
    "an address": "link|links|e mail|address",
    "a path": "file|files|file name|folder|file path",
    "unused": "old|old text|old name|old effect|not used|temp|tmp|scratch",
}
_REASONS_BY_KEYWORD = {
    strip_accents(word): reason for reason, words in _KEYWORDS.items() for word in words.split()
}
_REASONS_BY_HEADING = {
    name: reason for reason, names in _EXACT_HEADINGS.items() for name in names.split("|")
}
# Matched against a heading's words, in lower case and without accents.
_DO_NOT_PRINT = re.compile(
    r"\b(not|don ?t|never|no|non|nicht|pas|niet|nie|nao|не)( to| be| for| zum| a)* "
    r"(print|publi|shown?\b|share|display|export|visible|players?\b|on (the )?cards?\b"
    r"|(ge|aus|af)?druc?k|imprim|stamp(are|a)\b|печат)"
    r"|\b(hide|hidden|exclude|excluded|omit) (from|in|on) (the )?(print|players|cards?\b)"
)
_HIDDEN_MARKER = re.compile(r"[(\[]\s*(hide|hidden)\s*[)\]]", re.IGNORECASE)
_PERCENTAGE = re.compile(r"[0-9.,]+\s?%")
_VALUE_PATTERNS = {
    "an address": re.compile(r"(\w+://|www\.)\S+|[^\s@]+@[^\s@]+\.\w+"),
    "an id": re.compile(r"\S*[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"),
    "a colour code": re.compile(r"#[0-9a-f]{6}([0-9a-f]{2})?", re.IGNORECASE),
    "a path": re.compile(
        rf"{IMAGE_FILE_PATTERN.pattern}|[^\n]*\.(gif|pdf|psd|tiff?|bmp|ai|xcf|[ot]tf)|[a-z]:\\.*",
        re.IGNORECASE,
    ),
}


def classify_heading(heading: str) -> str:
    """The reason to hide a column with `heading`, or an empty string."""
    words = split_words(heading[:80])
    if heading.startswith(("_", "//")):
        return "unused"
    # "No. printed" is a count, and "No print" an instruction.
    is_count = heading.lower().startswith(("no.", "no to ", "no for "))
    if _HIDDEN_MARKER.search(heading) or (_DO_NOT_PRINT.search(" ".join(words)) and not is_count):
        return PRIVATE
    return _REASONS_BY_HEADING.get(" ".join(words)) or next(
        filter(None, map(_REASONS_BY_KEYWORD.get, words)), ""
    )


def classify_values(heading: str, values: Sequence[str]) -> str:
    if not values:
        return REASON_EMPTY
    # Royalty is also a trait of cards, but then its values are not percentages.
    if {"royalty", "royalties"} & {*split_words(heading[:80])} and matches_majority(
        _PERCENTAGE, values
    ):
        return PRIVATE
    return next(
        (
            reason
            for reason, pattern in _VALUE_PATTERNS.items()
            if matches_majority(pattern, values)
        ),
        "",
    )


def matches_majority(pattern: re.Pattern[str], values: Sequence[str]) -> bool:
    return 2 * sum(len(value) < 500 and bool(pattern.fullmatch(value)) for value in values) > len(
        values
    )
