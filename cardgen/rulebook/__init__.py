"""One document model, written as HTML and PDF."""

from cardgen.rulebook.builder import build_rulebook
from cardgen.rulebook.content.composer import compose_deck, compose_project
from cardgen.rulebook.fingerprint import compute_book_fingerprint
from cardgen.rulebook.model import Document, Target, UrlResolver
from cardgen.rulebook.options import RulebookOptions
from cardgen.rulebook.validation import validate_rulebook

__all__ = [
    "Document",
    "RulebookOptions",
    "Target",
    "UrlResolver",
    "build_rulebook",
    "compose_deck",
    "compose_project",
    "compute_book_fingerprint",
    "validate_rulebook",
]
