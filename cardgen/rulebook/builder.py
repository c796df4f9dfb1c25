"""The rulebook step: one deck's book as rulebook.html and rulebook.pdf."""

import io
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path
from types import ModuleType

lazy import pypdfium2

from cardgen.catalog.model import Deck, Project
from cardgen.core.artifacts import ArtifactGroup, Spool
from cardgen.core.diagnostics import Diagnostic, InputError, MissingLibraryError, SourceLocation
from cardgen.core.sanitize.comments import find_unclosed_comment
from cardgen.faces.layout import lay_out_cards
from cardgen.faces.sizes import parse_size
from cardgen.pdf.raster import render_thumbnails
from cardgen.rulebook.assets.embedding import embed_in_css
from cardgen.rulebook.assets.fonts import (
    font_to_data_url,
    prepare_for_weasyprint,
    render_font_css,
    select_fonts,
)
from cardgen.rulebook.options import RulebookOptions
from cardgen.rulebook.printing.book import IMAGE_SCHEME, LARGE, SMALL, TINY, arrange_book
from cardgen.rulebook.printing.chunks import supports_chunks
from cardgen.rulebook.printing.html import (
    embed_images,
    extract_visible_text,
    find_image_urls,
    insert_style,
    render_book_html,
    render_reference_cards,
)
from cardgen.rulebook.printing.pango import get_install_instructions

ARTIFACT_GROUP = "rulebook"
HTML_NAME, PDF_NAME = "rulebook.html", "rulebook.pdf"
REFERENCE_NAME = "reference.pdf"
IMAGE_WIDTHS = {TINY: 150, SMALL: 312, LARGE: 620}  # 300 dpi in an example, an entry, the cover


def build_rulebook(
    project: Project, deck: Deck, options: RulebookOptions | None = None
) -> ArtifactGroup:
    """Without Pango the HTML is still built, and a diagnostic of level "error" says what to
    install.
    """
    options = options or RulebookOptions()
    book = arrange_book(project, deck, options.page)
    html = render_book_html(project, deck, options.page, book, options.low_ink)
    cards_html = render_reference_cards(project, book, options.sheet)
    images = _render_card_images(project, deck, find_image_urls(html + cards_html), options.low_ink)
    web_fonts, diagnostics = select_fonts(project, extract_visible_text(html + cards_html))
    diagnostics += _report_unclosed_comments(project)
    screen_html = insert_style(html, render_font_css(web_fonts, font_to_data_url))
    files = Spool(Path(tempfile.gettempdir()))
    with files.open_entry(HTML_NAME) as file:
        file.writelines(embed_images(screen_html, images))
    try:
        pdf = _import_pdf_module()
    except MissingLibraryError as error:
        return ArtifactGroup(ARTIFACT_GROUP, files, (*diagnostics, *error.diagnostics))
    font_urls = {face: f"font:{number}" for number, face in enumerate(web_fonts)}
    resources = images | {url: prepare_for_weasyprint(face) for face, url in font_urls.items()}
    rendered = pdf.render_book_pdf(
        html,
        render_font_css(web_fonts, font_urls.__getitem__),
        resources,
        options.booklet,
        cards_html,
        supports_chunks(project.directory / "templates" / "rulebook"),
    )
    diagnostics += [*rendered.diagnostics, *_check_extra_css(project, pdf)]
    files[PDF_NAME] = rendered.content
    if rendered.reference_cards:
        files[REFERENCE_NAME] = rendered.reference_cards
    return ArtifactGroup(ARTIFACT_GROUP, files, tuple(diagnostics))


def count_pages(pdf: bytes) -> int:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return len(document)


def _import_pdf_module() -> ModuleType:
    try:
        discarded_output = io.StringIO()  # WeasyPrint prints its own installation advice
        with redirect_stdout(discarded_output), redirect_stderr(discarded_output):
            from cardgen.rulebook.printing import pdf
    except OSError:
        raise MissingLibraryError(
            f"{PDF_NAME} needs the Pango library, which is missing; {HTML_NAME} has the same "
            f"rules. To install it, {get_install_instructions()}"
        ) from None
    return pdf


def _render_card_images(
    project: Project, deck: Deck, urls: Iterable[str], low_ink: bool
) -> dict[str, bytes]:
    url_parts = {url: url.removeprefix(IMAGE_SCHEME).split("/") for url in urls}
    for url, parts in url_parts.items():
        if len(parts) != 3 or parts[0] not in IMAGE_WIDTHS or parts[2] not in project.cards:
            raise InputError(f"a rulebook template shows '{url}', which is no card's picture")
    ids, cards = (
        dict.fromkeys(id for _, _, id in url_parts.values()),
        project.apply_adjustments(deck).cards,
    )
    faces = lay_out_cards(project, [cards[id] for id in ids], parse_size(deck.size), low_ink)
    images: dict[str, bytes] = {}
    for name, width in IMAGE_WIDTHS.items():
        faces_by_url = {
            url: (faces.fronts if side == "front" else faces.backs)[id]
            for url, (size, side, id) in url_parts.items()
            if size == name
        }
        jpegs = render_thumbnails(faces_by_url.values(), width)
        images |= {url: jpegs[face.digest] for url, face in faces_by_url.items()}
    return images


def _report_unclosed_comments(project: Project) -> Iterator[Diagnostic]:
    message = "this <!-- has no -->, so the rest of the chapter is left out; add the -->"
    for chapter in project.chapters:
        if (line_index := find_unclosed_comment(chapter.body)) is not None:
            location = SourceLocation(
                chapter.location.file, (chapter.location.line or 1) + line_index
            )
            yield Diagnostic(message, location, level="warning")


def _check_extra_css(project: Project, pdf: ModuleType) -> Iterator[Diagnostic]:
    """Only extra.css is checked: an edited copy of a bundled stylesheet has rules that are meant
    for browsers.
    """
    file = project.directory / "templates" / "rulebook" / "extra.css"
    if file.is_file():
        css = embed_in_css(file.read_text(encoding="utf-8-sig"), file, project.directory)
        for line, message in pdf.find_unsupported_css(css):
            yield Diagnostic(f"in the PDF: {message}", SourceLocation(file, line), level="warning")
