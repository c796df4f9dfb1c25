"""Apply translations to a project's entries, so that an edition's cards are built by the normal
code path.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from cardgen.catalog.defaults import id_to_title
from cardgen.catalog.files.entries import YamlEntry
from cardgen.catalog.formats.project_files import CardEntry, ColourEntry, GameEntry, PackFile
from cardgen.catalog.languages.columns import read_column_translations
from cardgen.catalog.languages.translations import TextPath, Translations
from cardgen.catalog.model import Project
from cardgen.catalog.sources import ProjectSources
from cardgen.core.diagnostics import SourceLocation
from cardgen.spreadsheets.options import COLOUR
from cardgen_engine.rulesets import BUNDLED_RULESETS

E = TypeVar("E", bound=YamlEntry)
TranslatedCells = Mapping[TextPath, tuple[str, SourceLocation]]
_NO_CELLS: TranslatedCells = {}


class TranslationOverlay:
    def __init__(self, project: Project, code: str, translations: Translations) -> None:
        self.project, self.code, self.translations = project, code, translations
        self._colour_cells: dict[str, TranslatedCells] = {}

    def translate_sources(self, sources: ProjectSources) -> ProjectSources:
        project, game = self.project, sources.game
        for card in (card for pack in sources.packs.values() for card in pack.cards):
            if cell := read_column_translations(card, self.code).get((COLOUR,)):
                self._colour_cells.setdefault(card.colour, {("name",): cell})
        name = self.translations(("game", "name"), project.name)
        game = self._translate_entry(
            game, ("game",), "tagline", "credits", name=name, language=self.code
        )
        words = {k: self.translations(("game", "words", k), word) for k, word in game.words.items()}
        scripted_games = {id: None for id, item in project.games.items() if item.file}
        game = game.model_copy(
            update={
                "words": words,
                "games": {
                    id: self._translate_game(id, e)
                    for id, e in (game.games or scripted_games).items()
                },
                "colours": tuple(map(self._translate_colour, game.colours)),
                "classes": tuple(
                    self._translate_entry(
                        item,
                        ("classes", item.id),
                        "rule",
                        name=self._translate_name("classes", item),
                    )
                    for item in game.classes
                ),
                "colour_set": tuple(map(self._translate_card, game.colour_set)),
            }
        )
        packs = {id: self._translate_pack(id, pack) for id, pack in sources.packs.items()}
        terms = tuple(
            self._translate_entry(
                term,
                ("terms", id),
                "name",
                "text",
                id=id,
                also=self.translations.translate_synonyms(("terms", id, "also"), term.also),
            )
            for term, id in zip(sources.terms, project.glossary, strict=True)
        )
        return replace(sources, game=game, packs=packs, terms=terms)

    def _translate_entry(
        self,
        entry: E,
        text_path: TextPath,
        /,
        *keys: str,
        cells: TranslatedCells = _NO_CELLS,
        **overrides: Any,
    ) -> E:
        changes = dict(overrides)
        for key in keys:
            original = getattr(entry, key) or ""
            if (
                text := self.translations((*text_path, key), original, cell=cells.get((key,)))
            ) != original:
                changes[key] = text
        for key in ("setup", "notes"):
            if notes := getattr(entry, key, ()):
                changes[key] = tuple(
                    note.model_copy(
                        update={"text": self.translations((*text_path, key, n), note.text)}
                    )
                    for n, note in enumerate(notes)
                )
        if style := getattr(entry, "style", None):
            changes["style"] = {
                key: self.translations((*text_path, "style", key), value, is_required=False)
                for key, value in style.items()
            }
        if back := getattr(entry, "back", None):
            back_cells = {
                cell_path[1:]: cell for cell_path, cell in cells.items() if cell_path[0] == "back"
            }
            changes["back"] = self._translate_entry(
                back, (*text_path, "back"), "name", "text", cells=back_cells
            )
        return entry.model_copy(update=changes)

    def _translate_name(self, kind: str, entry: Any, cells: TranslatedCells = _NO_CELLS) -> str:
        original = entry.name or id_to_title(entry.id)
        return self.translations((kind, entry.id, "name"), original, cell=cells.get(("name",)))

    def _translate_game(self, id: str, entry: GameEntry | None) -> GameEntry:
        entry = entry or GameEntry()
        original_name = entry.name or (
            "" if id in BUNDLED_RULESETS else self.project.games[id].name
        )
        name = self.translations(("games", id, "name"), original_name)
        return self._translate_entry(entry, ("games", id), "summary", name=name)

    def _translate_colour(self, entry: ColourEntry) -> ColourEntry:
        name = self._translate_name("colours", entry, self._colour_cells.get(entry.id, {}))
        return entry.model_copy(update={"name": name})

    def _translate_pack(self, id: str, pack: PackFile) -> PackFile:
        name = self.translations(("packs", id, "name"), self.project.packs[id].name)
        return self._translate_entry(
            *(pack, ("packs", id), "summary", "difficulty", "best_with"),
            name=name,
            palette=tuple(map(self._translate_colour, pack.palette)),
            cards=tuple(map(self._translate_card, pack.cards)),
        )

    def _translate_card(self, entry: CardEntry) -> CardEntry:
        keys = "name", "family_name", "index", "tag", "text", "rule"
        cells = read_column_translations(entry, self.code)
        return self._translate_entry(entry, ("cards", entry.id), *keys, cells=cells)
