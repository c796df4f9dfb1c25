"""Project and deck names, formatted for footers and other text outside a card."""

from collections.abc import Sequence

from cardgen.catalog.model import Deck, Project
from cardgen.core.diagnostics import Diagnostic
from cardgen.pdf.plain_text import get_text_error


def format_deck_title(project: Project, deck: Deck, diagnostics: list[Diagnostic]) -> str:
    return format_footer_title(project, [deck.name], diagnostics)


def format_footer_title(
    project: Project, extra_names: Sequence[str], diagnostics: list[Diagnostic]
) -> str:
    """A name that cannot be printed is omitted with a warning, not an error."""
    names = []
    for name in dict.fromkeys((f"{project.name} {project.version}", *extra_names)):
        if error_message := get_text_error(collapse_whitespace(name), project):
            diagnostics.append(
                Diagnostic(f"'{name}' is left out of the footer: {error_message}", level="warning")
            )
        else:
            names.append(collapse_whitespace(name))
    return " · ".join(dict.fromkeys(names))


def collapse_whitespace(text: str) -> str:
    return " ".join(text.split())
