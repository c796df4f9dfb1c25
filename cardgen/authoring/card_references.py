"""Finds references to a card in the project's other files, before an import removes the card."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardgen.catalog import Project
from cardgen.catalog.files.nodes import YamlList, YamlMap
from cardgen.catalog.files.yaml_reader import read_yaml
from cardgen.core.diagnostics import SourceLocation

_REFERENCE = re.compile(r"(?:\[\[card:|cards?\(\s*['\"])\s*([\w-]+)")
_NON_REFERENCE_KEYS = ("id", "name", "title", "fields", "packs", "class", "colour", "icon", "frame")


def find_card_references(project: Project, excluded_file: Path) -> dict[str, SourceLocation]:
    """The first location of each string that may be a card id."""
    locations: dict[str, SourceLocation] = {}
    packs = (pack.location.file for pack in project.packs.values())
    for file in (*project.deck_files.values(), *project.example_files.values(), *packs):
        if file != excluded_file and (data := read_yaml(file, [])):
            for candidate, location in _iter_candidate_ids(data):
                locations.setdefault(candidate.strip().lower(), location)
    texts = [(chapter.body, chapter.location) for chapter in project.chapters]
    for text, location in (
        *texts,
        *((term.text, term.location) for term in project.glossary.values()),
    ):
        for candidate in _REFERENCE.findall(text):
            locations.setdefault(candidate.lower(), location)
    return locations


def _iter_candidate_ids(node: YamlMap | YamlList) -> Iterator[tuple[str, SourceLocation]]:
    values: Any = node.items() if isinstance(node, YamlMap) else enumerate(node)
    for key, value in values:
        if node.key in ("copies", "adjust"):
            yield str(key), node.get_location(key)
        if isinstance(value, YamlMap | YamlList) and key not in _NON_REFERENCE_KEYS:
            yield from _iter_candidate_ids(value)
        elif isinstance(value, str) and key not in _NON_REFERENCE_KEYS:
            candidates = (*value.split(","), *_REFERENCE.findall(value))
            yield from ((candidate, node.get_location(key)) for candidate in candidates)
