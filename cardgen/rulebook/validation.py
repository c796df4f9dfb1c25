"""Finds every error in a project's rule texts, chapters, book templates and worked examples."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from cardgen.catalog.model import Deck, Note, Project
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.rulebook.content.composer import compose_project
from cardgen.rulebook.content.examples import play_example
from cardgen.rulebook.options import A4
from cardgen.rulebook.printing.book import BookUrlResolver
from cardgen.rulebook.printing.html import render_book_html
from cardgen.rulebook.text.references import ReferenceValidator
from cardgen.rulebook.text.scope import get_entry_id


def validate_rulebook(
    project: Project, decks: Iterable[Deck], whole_project: bool = True
) -> list[Diagnostic]:
    steps: list[Callable[[], object]] = [
        partial(render_book_html, project, deck, A4) for deck in decks
    ]
    diagnostics: list[Diagnostic] = []
    if whole_project:
        steps.append(partial(compose_project, project, BookUrlResolver(project)))
        steps += [partial(play_example, project, id) for id in project.example_files]
        references = ReferenceValidator(project)
        for text, location, subject in _iter_rule_texts(project):
            diagnostics += references.validate_text(text, location, subject)
    for step in steps:
        try:
            step()
        except InputError as error:
            diagnostics += error.diagnostics
    # Report an error in a text that many cards inherit only once.
    return list(
        {
            (diagnostic.location, diagnostic.message): diagnostic for diagnostic in diagnostics
        }.values()
    )


def _iter_rule_texts(project: Project) -> Iterator[tuple[str, SourceLocation, str]]:
    """Each text with its location and subject, including texts that no deck shows."""

    def iter_notes(
        items: Iterable[Note], subject: str
    ) -> Iterator[tuple[str, SourceLocation, str]]:
        return ((note.text, note.location, subject) for note in items)

    for chapter in project.chapters:
        yield chapter.body, chapter.location, f"chapter '{chapter.id}'"
    for card in project.cards.values():
        yield card.rule, card.location, f"card '{get_entry_id(card)}'"
        yield from iter_notes(card.notes, f"card '{get_entry_id(card)}'")
    for card_class in project.classes.values():
        subject = f"class '{card_class.id}'"
        yield (
            card_class.rule,
            SourceLocation(project.directory / "card_data" / "game.yaml"),
            subject,
        )
        yield from iter_notes(card_class.notes, subject)
