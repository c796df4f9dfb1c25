"""Read the texts that apply only to some decks: notes, setup steps, terms and chapters."""

import re
from collections.abc import Iterable
from pathlib import Path

from cardgen.catalog.defaults import id_to_title
from cardgen.catalog.files.discovery import find_data_files
from cardgen.catalog.files.entries import YamlEntry, validate_entry
from cardgen.catalog.files.paths import slugify, slugify_latin
from cardgen.catalog.files.yaml_reader import parse_yaml
from cardgen.catalog.formats.project_files import ChapterEntry, Conditions, NoteEntry, TermEntry
from cardgen.catalog.games import validate_game_id
from cardgen.catalog.model import NO_GAME, Chapter, DeckCondition, Note, Term
from cardgen.catalog.settings import find_param, infer_value, parse_param
from cardgen.catalog.symbols import SymbolTable, describe_duplicate_id
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.core.text_files import read_text
from cardgen_engine.rulesets import DEFAULT_RULESET

_EXAMPLE = re.compile(r"\[\[ *example *: *([^\[\]|]*?) *\]\]")
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^---[ \t]*$\n?", re.DOTALL | re.MULTILINE)


def read_deck_condition(
    entry: Conditions, symbols: SymbolTable, diagnostics: list[Diagnostic]
) -> DeckCondition:
    diagnostics += symbols.pack_ids.validate_references(entry.packs, entry, "packs")
    diagnostics += symbols.card_ids.validate_references(entry.cards, entry, "cards")
    for key, ids in (("games", entry.games), ("game", entry.game)):
        for index, id in enumerate(ids):
            diagnostics += validate_game_id(id, (*symbols.games, NO_GAME), entry, key, index)
    selected_games = (game for id, game in symbols.games.items() if id in entry.games + entry.game)
    allow_any_name = any(
        game.ruleset.reads_fields for game in [*selected_games] or symbols.games.values()
    )
    rules = {}
    for key, raw_values in entry.rules.items():
        try:
            if allow_any_name:
                rules[key] = tuple(map(infer_value, raw_values))
                continue
            param = find_param(DEFAULT_RULESET.rules, "rule", key)
            rules[param.name] = tuple(parse_param(param, value) for value in raw_values)
        except ValueError as error:
            diagnostics.append(entry.create_diagnostic(str(error), "rules", key))
    return DeckCondition(
        games=entry.games + entry.game, packs=entry.packs, cards=entry.cards, rules=rules
    )


def read_notes(
    owner: YamlEntry, key: str, symbols: SymbolTable, diagnostics: list[Diagnostic]
) -> tuple[Note, ...]:
    entries: tuple[NoteEntry, ...] = getattr(owner, key)
    return tuple(
        Note(
            text=entry.text,
            when=read_deck_condition(entry, symbols, diagnostics),
            location=owner.get_location(key, index),
        )
        for index, entry in enumerate(entries)
    )


def read_glossary(
    entries: Iterable[TermEntry], symbols: SymbolTable, diagnostics: list[Diagnostic]
) -> dict[str, Term]:
    terms: dict[str, Term] = {}
    first_entries: dict[str, TermEntry] = {}
    for entry in entries:
        term_id = entry.id or slugify_latin(entry.name) or f"term-{len(terms) + 1}"
        when = read_deck_condition(entry, symbols, diagnostics)
        if first_entries.setdefault(term_id, entry) is entry:
            location = entry.get_location("text")
            terms[term_id] = Term(
                id=term_id,
                name=entry.name,
                text=entry.text,
                also=entry.also,
                when=when,
                location=location,
            )
        else:
            diagnostics.append(
                entry.create_diagnostic(describe_duplicate_id(first_entries[term_id]), "id")
            )
    return terms


def read_chapters(
    directory: Path, symbols: SymbolTable, diagnostics: list[Diagnostic]
) -> tuple[Chapter, ...]:
    chapters: dict[str, Chapter] = {}
    files = find_data_files(directory, "rules", diagnostics, extensions=(".md",))
    for name in sorted(files, key=_get_chapter_sort_key):
        label = re.sub(r"^[0-9]+[-_. ]+(?=.)", "", name)
        chapter = _read_chapter(
            files[name],
            slugify_latin(label) or f"chapter-{len(chapters) + 1}",
            label,
            symbols,
            diagnostics,
        )
        if (first := chapters.setdefault(chapter.id, chapter)) is not chapter:
            message = f"{first.location.file.name} is also the chapter '{chapter.id}'; rename one"
            diagnostics.append(Diagnostic(message, SourceLocation(files[name])))
    return tuple(chapters.values())


def find_referenced_examples(chapters: Iterable[str]) -> set[str]:
    return {id for text in chapters for id in _EXAMPLE.findall(text)}


def _get_chapter_sort_key(name: str) -> tuple[float, str]:
    number = re.match(r"[0-9]+", name)
    return (int(number[0]) if number else float("inf"), name)


def _read_chapter(
    path: Path, chapter_id: str, label: str, symbols: SymbolTable, diagnostics: list[Diagnostic]
) -> Chapter:
    text = read_text(path, diagnostics) or ""
    front_matter = _FRONT_MATTER.match(text)
    if not front_matter and text.startswith("---"):
        diagnostics.append(
            Diagnostic("the front matter needs a line of --- to end it", SourceLocation(path, 1))
        )
    data = parse_yaml(text[: front_matter.end(1)] if front_matter else "", path, diagnostics)
    entry = None if data is None else validate_entry(ChapterEntry, data, diagnostics)
    entry = entry or ChapterEntry()  # retain the chapter, so that references to it resolve
    start = front_matter.end() if front_matter else 0
    return Chapter(
        id=chapter_id,
        title=entry.title or id_to_title(label),
        part=entry.part,
        when=read_deck_condition(entry, symbols, diagnostics),
        also=entry.also,
        alias="" if slugify_latin(label) else slugify(label),
        body=text[start:],
        location=SourceLocation(path, text.count("\n", 0, start) + 1),
    )
