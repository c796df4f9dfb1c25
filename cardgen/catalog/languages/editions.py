"""Build an edition: the project with the same ids and behaviour, and translated text."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from cardgen.catalog.cards.shorthand import Shorthand
from cardgen.catalog.defaults import id_to_title
from cardgen.catalog.files.discovery import DATA_DIRECTORY
from cardgen.catalog.files.yaml_reader import read_yaml
from cardgen.catalog.formats.project_files import CardEntry
from cardgen.catalog.languages.catalogues import (
    LANGUAGES_DIRECTORY,
    find_language_files,
    has_bundled_catalogue,
    warn_untranslated_phrases,
)
from cardgen.catalog.languages.columns import find_card_languages, read_column_translations
from cardgen.catalog.languages.overlay import TranslationOverlay
from cardgen.catalog.languages.translations import TextPath, Translations, format_text_path
from cardgen.catalog.model import Card, CardClass, Chapter, Note, Pack, Project
from cardgen.catalog.notes import find_referenced_examples
from cardgen.catalog.project import build_project, sort_diagnostics
from cardgen.catalog.sources import ProjectSources
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.core.formatting import format_count, format_list, format_truncated_list
from cardgen.spreadsheets.emphasis import strip_tags
from cardgen.spreadsheets.headings import split_language_tag, to_field_key


def list_edition_codes(sources: ProjectSources, is_standalone: bool = False) -> tuple[str, ...]:
    files = {} if is_standalone else find_language_files(sources.directory, ".yaml", [])
    return tuple(sorted({*files, *find_spreadsheet_languages(sources)} - {sources.game.language}))


def find_spreadsheet_languages(sources: ProjectSources) -> set[str]:
    return {
        code
        for entry in _collect_card_entries(sources).values()
        for code in find_card_languages(entry)
    }


def get_edition_path(directory: Path, code: str, diagnostics: list[Diagnostic]) -> Path:
    return (
        find_language_files(directory, ".yaml", diagnostics).get(code)
        or directory / DATA_DIRECTORY / LANGUAGES_DIRECTORY / f"{code}.yaml"
    )


def build_edition(
    sources: ProjectSources,
    project: Project,
    code: str,
    is_standalone: bool = False,
    is_new: bool = False,
) -> tuple[Project, Translations]:
    """`project` must be valid and built from `sources`."""
    if not (is_new or has_bundled_catalogue(code) or code in project.editions):
        available_text = f"it has {format_list([project.language.code, *project.editions])}"
        raise InputError(
            f"there is no edition in '{code}': {available_text}; `cardgen translate {code}` "
            "starts one"
        )
    diagnostics: list[Diagnostic] = []
    translations = Translations(get_edition_path(sources.directory, code, diagnostics), diagnostics)
    translated_project = build_project(
        TranslationOverlay(project, code, translations).translate_sources(sources),
        diagnostics,
        is_standalone,
    )
    translator = _ModelTranslator(project, sources, code, translations)
    cards = {id: translator.translate_card(card) for id, card in translated_project.cards.items()}
    edition = replace(
        translated_project,
        source=project,
        editions=project.editions,
        cards=cards,
        packs={
            id: translator.translate_pack(pack, cards)
            for id, pack in translated_project.packs.items()
        },
        classes={
            id: translator.translate_class(card_class)
            for id, card_class in translated_project.classes.items()
        },
        glossary={
            id: replace(
                term, location=translations.get_location(("terms", id, "text")) or term.location
            )
            for id, term in translated_project.glossary.items()
        },
        chapters=tuple(map(translator.translate_chapter, translated_project.chapters)),
        translations=dict(translator.translate_file_texts()),
    )
    diagnostics += (
        *translations.validate_unused_keys(),
        *_warn_untranslated_texts(translations, project, code, is_standalone),
    )
    retained_diagnostics = set(project.diagnostics) - set(
        warn_untranslated_phrases(project.language, project.directory)
    )
    return replace(
        edition,
        diagnostics=sort_diagnostics(
            [*filter(retained_diagnostics.__contains__, project.diagnostics), *diagnostics]
        ),
    ), translations


def _collect_card_entries(sources: ProjectSources) -> dict[str, CardEntry]:
    entries = (
        *sources.game.colour_set,
        *(c for pack in sources.packs.values() for c in pack.cards),
    )
    return {entry.id: entry for entry in entries}


class _ModelTranslator:
    """Fields are translated after the cards are built, as their source values determine inks and
    display styles.
    """

    def __init__(
        self, source: Project, sources: ProjectSources, code: str, translations: Translations
    ) -> None:
        self.source, self.code, self.translations = source, code, translations
        self.entries = _collect_card_entries(sources)
        self.shorthand = Shorthand(source.shorthand)
        self.value_counts = Counter(
            v for entry in self.entries.values() for v in {*entry.fields.values()}
        )

    def translate_card(self, card: Card) -> Card:
        entry, pack = self.entries[card.family or card.id], self.source.packs[card.pack]
        text_path, cells = ("cards", entry.id), read_column_translations(entry, self.code)
        translations = {}
        for key, value in entry.fields.items():
            is_displayed = pack.show is None or to_field_key(key) in pack.show
            is_flag = "tag" in pack.field_formats.get(to_field_key(key), ())[1:]
            is_required = (
                is_displayed
                and not is_flag
                and not (pack.show is None and split_language_tag(key)[1])
            )
            field_path, cell = (*text_path, "fields", key), cells.get(("fields", key))
            is_shared = (
                not cell
                and field_path not in self.translations.file_entries
                and self.value_counts[value] > 1
            )
            text = self.translations(
                field_path, value or "", is_required=is_required and not is_shared, cell=cell
            )
            if value and text == value and not cell:
                text = self.translations(
                    ("values", strip_tags(value)), value, is_required=is_required and is_shared
                )
            translations[key] = text
        fields, styled_fields = self.shorthand.expand_fields(translations, card.name)
        printed_fields = fields | styled_fields
        labels = self._translate_labels(pack)
        displayed_fields = card.displayed_fields and tuple(
            displayed._replace(
                label=labels[to_field_key(displayed.field)], value=printed_fields[displayed.field]
            )
            for displayed in card.displayed_fields
        )
        keys = ("text", "name", "rule")
        locations = [
            location
            for key in keys
            if (location := self.translations.get_location((*text_path, key)))
        ]
        return replace(
            card,
            fields=fields,
            styled_fields=styled_fields,
            source_fields=card.fields,
            displayed_fields=displayed_fields,
            notes=self._relocate_notes(card.notes, (*text_path, "notes")),
            card_class=self.translate_class(card.card_class),
            location=locations[0] if locations else card.location,
        )

    def _translate_labels(self, pack: Pack) -> dict[str, str]:
        return {
            key: self.translations(
                ("labels", key), label, is_required=form not in ("text", "flavour")
            )
            for key, (label, form) in pack.field_formats.items()
        }

    def translate_pack(self, pack: Pack, cards: Mapping[str, Card]) -> Pack:
        labels = self._translate_labels(pack)
        return replace(
            pack,
            cards=tuple(cards[card.id] for card in pack.cards),
            field_formats={
                key: (labels[key], form) for key, (_, form) in pack.field_formats.items()
            },
            setup=self._relocate_notes(pack.setup, ("packs", pack.id, "setup")),
            notes=self._relocate_notes(pack.notes, ("packs", pack.id, "notes")),
        )

    def translate_class(self, card_class: CardClass) -> CardClass:
        return replace(
            card_class,
            notes=self._relocate_notes(card_class.notes, ("classes", card_class.id, "notes")),
        )

    def _relocate_notes(self, notes: tuple[Note, ...], text_path: TextPath) -> tuple[Note, ...]:
        return tuple(
            replace(note, location=self.translations.get_location((*text_path, n)) or note.location)
            for n, note in enumerate(notes)
        )

    def translate_chapter(self, chapter: Chapter) -> Chapter:
        text_path = "chapters", chapter.id
        title = self.translations((*text_path, "title"), chapter.title)
        body = self.translations((*text_path, "text"), chapter.body)
        text_location = self.translations.get_location((*text_path, "text"))
        location = (
            SourceLocation(text_location.file, (text_location.line or 0) + ("\n" in body))
            if text_location
            else chapter.location
        )
        also = self.translations.translate_synonyms((*text_path, "also"), chapter.also)
        return replace(chapter, title=title, body=body, location=location, also=also)

    def translate_file_texts(self) -> Iterator[tuple[TextPath, str]]:
        """Only the examples that a chapter references need a translation."""
        source = self.source
        referenced_ids = find_referenced_examples(chapter.body for chapter in source.chapters)
        referenced_ids.update(
            str(text_path[1])
            for text_path in self.translations.file_entries
            if text_path[:-2] == ("examples",)
        )
        examples = {id: file for id, file in source.example_files.items() if id in referenced_ids}
        for kind, files, (title_key, body_key) in (
            ("decks", source.deck_files, ("name", "summary")),
            ("examples", examples, ("title", "about")),
        ):
            for id, file in files.items():
                data: Mapping[str, object] = read_yaml(file, []) or {}
                for key, default in ((title_key, id_to_title(file.stem)), (body_key, "")):
                    original = data.get(key) or default
                    if isinstance(original, str):
                        yield (kind, id, key), self.translations((kind, id, key), original)


def _warn_untranslated_texts(
    translations: Translations, project: Project, code: str, is_standalone: bool
) -> Iterator[Diagnostic]:
    fix = "fill in their cells" if is_standalone else f"`cardgen translate {code}` lists them"
    for state, description in (
        ("missing", "no translation"),
        ("outdated", "an outdated translation"),
    ):
        texts = [text.text_path for text in translations.texts.values() if text.state == state]
        if texts := [
            text_path for text_path in texts if not is_standalone or text_path[0] == "cards"
        ]:
            yield Diagnostic(
                f"{format_count(len(texts), 'text has', 'texts have')} {description}, and will be "
                f"in '{project.language.code}': "
                f"{format_truncated_list([*map(format_text_path, texts)], 5)}; {fix}",
                SourceLocation(translations.file)
                if not is_standalone and translations.file.exists()
                else None,
                level="warning",
            )
