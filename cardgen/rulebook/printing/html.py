"""The book and its reference cards as HTML strings, whose images and fonts are
embedded afterwards.
"""

import re
from collections.abc import Iterator, Mapping
from html import unescape
from pathlib import Path

from markupsafe import Markup

from cardgen import __version__
from cardgen.catalog.files.paths import is_inside_directory
from cardgen.catalog.model import Deck, Project
from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.core.diagnostics import SourceLocation
from cardgen.faces.bundled_fonts import CREDIT, read_licence_notices
from cardgen.rulebook.assets.embedding import embed_file, embed_in_css, to_data_url
from cardgen.rulebook.content.composer import load_rulebook_templates
from cardgen.rulebook.fingerprint import compute_book_fingerprint
from cardgen.rulebook.options import A4, LETTER, PageSize
from cardgen.rulebook.printing.book import IMAGE_SCHEME, SMALL, TINY, Book, arrange_book
from cardgen.rulebook.text.direction import add_text_directions

STYLESHEETS = ("parts", "book", "screen", "print", "extra")
PAGE_COUNTER = "target-counter(attr(href), page)"

_RESOURCE_ATTRIBUTE = re.compile(
    r"""(?is)(<(?:\w+\b[^<>]*?\ssrc|link\b[^<>]*?\shref)\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)"""
)
_IMAGE_SOURCE = re.compile(f'src="({IMAGE_SCHEME}[^"]*)"')
_NOT_TEXT = re.compile(r"(?s)<style.*?</style>|<[^>]*>")


def render_book_html(
    project: Project, deck: Deck, page: PageSize, book: Book | None = None, low_ink: bool = False
) -> str:
    templates = load_rulebook_templates(project)
    html = templates.render(
        "rulebook/book.html",
        book=book or arrange_book(project, deck, page),
        low_ink=low_ink,
        page=page,
        page_reference=_format_page_reference(project),
        css={name: load_stylesheet(project, templates, name) for name in STYLESHEETS},
        generator=f"cardgen {__version__}",
        fingerprint=compute_book_fingerprint(project, deck),
        font_credit=project.language.translate(CREDIT),
        notices=list(read_licence_notices().values()),
    )
    return postprocess_html(project, html)


def postprocess_html(project: Project, html: str) -> str:
    """Set paragraph directions, select thumbnail sizes, and embed the project's image files."""
    html = add_text_directions(html, project.language.is_rtl)
    thumbnail = f'data-thumbnail src="{IMAGE_SCHEME}'
    html = html.replace(thumbnail + SMALL, thumbnail + TINY)
    return _RESOURCE_ATTRIBUTE.sub(lambda match: _embed_resource(match, project), html)


def _format_page_reference(project: Project) -> Markup:
    """As CSS content, with every character escaped."""
    label = project.language.translate("(page {page})").replace(" ", "\u00a0")
    before, _, after = f" {label}".partition("{page}")
    first, last = (
        "".join(f"\\{ord(character):06x}" for character in part) for part in (before, after)
    )
    return Markup(f'"{first}" {PAGE_COUNTER} "{last}"')


def load_stylesheet(project: Project, templates: TemplateRenderer, name: str) -> Markup:
    file = f"rulebook/{name}.css"
    return Markup(
        embed_in_css(templates.read_source(file), templates.resolve_path(file), project.directory)
    )


def find_image_urls(html: str) -> list[str]:
    return list(dict.fromkeys(_IMAGE_SOURCE.findall(html)))


def embed_images(html: str, jpegs: Mapping[str, bytes]) -> Iterator[bytes]:
    """The complete file, encoded in fragments because the images make it large."""
    for number, fragment in enumerate(_IMAGE_SOURCE.split(html)):
        text = f'src="{to_data_url("image/jpeg", jpegs[fragment])}"' if number % 2 else fragment
        yield text.encode()


def insert_style(html: str, css: str) -> str:
    """Insert `css` before the other styles, so that a project's styles override it."""
    match = re.search(r"(?i)<style|</head|<body", html)
    offset = match.start() if match else 0
    return f"{html[:offset]}<style>{css}</style>\n{html[offset:]}"


def extract_visible_text(html: str) -> str:
    return unescape(_NOT_TEXT.sub("", html))


def _embed_resource(match: re.Match[str], project: Project) -> str:
    """A project's custom template may reference the project's image files."""
    url = unescape(match[2].strip("\"'"))
    if url.startswith((IMAGE_SCHEME, "data:")):
        return match[0]
    directory = project.directory / "templates" / "rulebook"
    embedded = embed_file(url, directory, project.directory, _locate_in_templates(directory, url))
    return f'{match[1]}"{embedded}"'


def _locate_in_templates(directory: Path, url: str) -> SourceLocation:
    for file in sorted(directory.rglob("*.html")):
        if file.is_file() and is_inside_directory(file, directory):
            for number, line in enumerate(file.read_bytes().split(b"\n"), 1):
                if url.encode() in line:
                    return SourceLocation(file, number)
    return SourceLocation(directory)


def render_reference_cards(project: Project, book: Book, paper: PageSize) -> str:
    """The player aid as foldable cards on a separate sheet, which are not part of the deck.

    Empty if the deck has no aid.
    """
    if not book.reference_cards:
        return ""
    templates = load_rulebook_templates(project)
    html = templates.render(
        "rulebook/reference-cards.html",
        book=book,
        page=LETTER if paper == LETTER else A4,
        css={
            name: load_stylesheet(project, templates, name) for name in ("parts", "reference-cards")
        },
    )
    return postprocess_html(project, html)
