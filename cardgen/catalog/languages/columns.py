"""A card's translations from spreadsheet columns such as Text (de)."""

from cardgen.catalog.formats.project_files import CardEntry
from cardgen.catalog.languages.translations import TextPath
from cardgen.core.diagnostics import SourceLocation
from cardgen.core.language_codes import get_fallback_chain
from cardgen.spreadsheets.headings import classify_role, split_language_tag
from cardgen.spreadsheets.options import BACK_NAME, BACK_TEXT, COLOUR, NAME, TEXT

_PATHS_BY_ROLE: dict[str, TextPath] = {
    NAME: ("name",),
    TEXT: ("text",),
    BACK_NAME: ("back", "name"),
    BACK_TEXT: ("back", "text"),
    COLOUR: (COLOUR,),
}


def read_column_translations(
    entry: CardEntry, code: str
) -> dict[TextPath, tuple[str, SourceLocation]]:
    """Translations by path within the card. A non-empty Text (pt-BR) overrides Text (pt)."""
    parts = {key: split_language_tag(key) for key in entry.fields}
    translations: dict[TextPath, tuple[str, SourceLocation]] = {}
    tags = get_fallback_chain(code)
    non_empty = {
        key: value for key, value in entry.fields.items() if value and parts[key][1] in tags
    }
    for stem in dict.fromkeys(parts[key][0] for key in non_empty):
        most_specific_tag = max(
            (parts[key][1] for key in non_empty if parts[key][0] == stem), key=len
        )
        for key in (key for key in non_empty if parts[key] == (stem, most_specific_tag)):
            value = non_empty[key]
            same_stem_key = next((k for k, (other, _) in parts.items() if other == stem), key)
            source_key = next((k for k, part in parts.items() if part == (stem, "")), same_stem_key)
            if text_path := _get_target_path(
                stem, source_key if _is_source_field(source_key, key, parts) else ""
            ):
                previous = translations.get(text_path)  # a text may come from several columns
                joined = f"{previous[0]}\n{value}" if previous and text_path == ("text",) else value
                translations[text_path] = joined, entry.get_location("fields", key)
    return translations


def _is_source_field(field: str, translation: str, parts: dict[str, tuple[str, str]]) -> bool:
    """Text (fr) is not the source of Text (de), as both translate the card's text."""
    stem, language = parts[field]
    return field != translation and not (language and _get_target_path(stem, ""))


def _get_target_path(stem: str, field: str) -> TextPath:
    if field:
        return ("fields", field)
    return (stem,) if stem in ("rule", "tag") else _PATHS_BY_ROLE.get(classify_role(stem)[0], ())


def find_card_languages(entry: CardEntry) -> set[str]:
    codes = {split_language_tag(key)[1] for key in entry.fields} - {""}
    return {code for code in codes if read_column_translations(entry, code)}
