"""Validates each [[kind:id]] reference in a text, independently of the deck."""

import re
from collections.abc import Iterator

from cardgen.catalog.model import Project
from cardgen.core.diagnostics import Diagnostic, SourceLocation, describe_unknown
from cardgen.core.sanitize.comments import blank_comments
from cardgen.faces.artwork.custom_icons import IconLibrary
from cardgen.rulebook.model import CARD, PACK, REFERENCE_KINDS
from cardgen.rulebook.text.expansions import PACK_LABEL_KIND
from cardgen.rulebook.text.scope import collect_project_names, get_unknown_id_error
from cardgen.rulebook.text.syntax import DIRECTIVE_KINDS, REFERENCE_PATTERN

ICON = "icon"
FIGURES = ("table", "colours")
LISTS = ("components", "setup", "points", "stacking", "counters", "house-rules")

_CODE = re.compile(r"(?s)(`+).*?\1|\{#.*?#\}|\\\[")


def split_ids(id_list: str) -> list[str]:
    return [id.strip() for id in id_list.split(",")]


class ReferenceValidator:
    def __init__(self, project: Project) -> None:
        self._project = project
        self.icons = IconLibrary(project.directory)
        self._names = collect_project_names(project)

    def get_error(self, kind: str, id: str) -> str:
        if kind in REFERENCE_KINDS:
            return get_unknown_id_error(self._names, kind, id)
        if kind == ICON:
            return self.icons.get_icon_error(id)
        if kind == "cards":
            errors = (get_unknown_id_error(self._names, CARD, card) for card in split_ids(id))
            return "; ".join(filter(None, errors))
        if kind == PACK_LABEL_KIND:
            errors = (
                get_unknown_id_error(self._names, PACK, pack) for pack in split_ids(id) if pack
            )
            return "; ".join(filter(None, errors))
        if kind == "example":
            return self._get_example_error(id)
        valid_ids = {"figure": FIGURES, "list": LISTS}
        if kind in valid_ids:
            return "" if id in valid_ids[kind] else describe_unknown(kind, id, valid_ids[kind])
        return describe_unknown(
            "kind of reference", kind, (*REFERENCE_KINDS, ICON, *DIRECTIVE_KINDS)
        )

    def _get_example_error(self, id: str) -> str:
        if id in self._project.example_files:
            return ""
        suggestion = describe_unknown("example", id, self._project.example_files)
        if "did you mean" in suggestion:
            return suggestion
        return f"unknown example '{id}'; write it as card_data/examples/{id}.yaml"

    def find_references(self, source: str) -> Iterator[re.Match[str]]:
        """The references in every branch of a chapter's Jinja, except those that Jinja expressions
        generate.
        """
        prose = _CODE.sub(lambda code: re.sub(r"[^\n]", " ", code[0]), blank_comments(source))
        return (match for match in REFERENCE_PATTERN.finditer(prose) if "{" not in match[2])

    def validate_text(
        self, source: str, location: SourceLocation, subject: str
    ) -> Iterator[Diagnostic]:
        for match in self.find_references(source):
            if error := self.get_error(match[1], match[2]):
                yield Diagnostic(error, locate_text(match[0], location), subject)


def locate_text(text: str, location: SourceLocation) -> SourceLocation:
    """The first line that contains `text`, searching from `location`.

    YAML folds lines and Jinja drops them, so offsets are unreliable.
    """
    try:
        lines = blank_comments(location.file.read_text(encoding="utf-8-sig")).split("\n")
    except OSError, ValueError:
        return location
    start = (location.line or 1) - 1
    needle = re.split(r"\\?\||\n", text)[0]
    for number in (*range(start, len(lines)), *range(min(start, len(lines)))):
        if needle in lines[number]:
            return SourceLocation(location.file, number + 1)
    return location
