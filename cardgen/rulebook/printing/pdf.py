"""Renders the book's HTML to PDF with WeasyPrint.

Importing this raises OSError if Pango is missing.
"""

import gc
import logging
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from html import unescape
from typing import Any
from urllib.parse import unquote

import pypdfium2
import weasyprint
from PIL import ImageFile
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from cardgen.core.cache import compute_key_digest, get_or_compute
from cardgen.core.diagnostics import Diagnostic, OutputError, raise_on_errors
from cardgen.rulebook.printing.assembly import (
    add_navigation,
    assemble_pdf,
    make_placeholder,
    save_pdf,
)
from cardgen.rulebook.printing.book import IMAGE_SCHEME
from cardgen.rulebook.printing.booklet import impose_booklet, pair_booklet_pages
from cardgen.rulebook.printing.chunks import lay_out_in_chunks
from cardgen.rulebook.printing.html import find_image_urls, insert_style
from cardgen.rulebook.printing.images import adapt_image_url
from cardgen.rulebook.printing.layout import BookLayout, Bookmark, Layout, PageLayout, index_anchors

# Importing WeasyPrint enables this for the whole process, which would let a truncated image print.
ImageFile.LOAD_TRUNCATED_IMAGES = False


AID_SCALES = (1.0, 0.88, 0.78, 0.68)  # the last is about 6.5 pt on the smallest page

# Where text fills a line but for a final space, WeasyPrint breaks it after its first word.
# So the space moves into the element that follows.
_SPACE_BEFORE_TAG = re.compile(r"(?<=[^\s>])[ \n](<(?:a|strong|em)(?: [^>]*)?>)")
_RTL = re.compile(r'<html[^>]* dir="rtl"')
_BODY = re.compile(r"(?is)(<body[^>]*>).*")
_AID = re.compile(r'(?s)<section class="aid[" ].*?</section>')
_SIDE = re.compile(r'(?s)<section class="side".*?</section>')
_FINGERPRINT = re.compile(r'<meta name="cardgen-source"[^>]*>')
_LINKS = re.compile(r' (?:href="#|id=")[^"]*"')


@dataclass(frozen=True)
class RenderedPdf:
    content: bytes
    diagnostics: tuple[Diagnostic, ...]
    reference_cards: bytes = b""


class _OfflineFetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(allowed_protocols=["data"])
        self._files = files
        self.rejected_urls: list[str] = []

    def fetch(self, url: str, headers: object = None) -> Any:
        if (key := url if url.startswith("data:") else unquote(url)) in self._files:
            return URLFetcherResponse(url, self._files[key])
        if not url.startswith("data:"):
            self.rejected_urls.append(url)
        return super().fetch(adapt_image_url(url), headers)


def render_book_pdf(
    html: str,
    font_css: str,
    files: Mapping[str, bytes],
    booklet: bool,
    cards_html: str = "",
    use_chunks: bool = True,
) -> RenderedPdf:
    """`files` maps URLs to the only resources that the pages may load.

    `cards_html` is the reference cards' page.
    """
    try:
        with _pin_source_date():
            renderer = _PdfRenderer(font_css, files)
            book = _render_book(html, renderer, booklet, use_chunks)
            reference = _render_reference_cards(cards_html, renderer)
            diagnostics = (*book.diagnostics, *reference.diagnostics)
            return RenderedPdf(book.content, diagnostics, reference.content)
    except OSError as error:  # WeasyPrint hands fonts to Pango as files
        directory = f" {tempfile.tempdir}" if tempfile.tempdir else ""
        raise OutputError(
            f"cannot write the rulebook's fonts to the temporary folder{directory} "
            f"({error.strerror or error}); make room there, or set TMPDIR to another folder"
        ) from None


class _PdfRenderer:
    def __init__(self, font_css: str, files: Mapping[str, bytes]) -> None:
        self.images = {url: files[url] for url in files if url.startswith(IMAGE_SCHEME)}
        self._placeholders = {url: make_placeholder(url, jpeg) for url, jpeg in self.images.items()}
        self._font_css, self._fonts = font_css, FontConfiguration()
        self._font_digests = [
            (url, sha256(content).digest())
            for url, content in files.items()
            if url not in self.images
        ]
        self._fetcher = _OfflineFetcher({**files, **self._placeholders})
        self._layouts: dict[str, Layout] = {}

    @cached_property
    def _font_stylesheet(self) -> Any:
        css = self._font_css
        return weasyprint.CSS(string=css, font_config=self._fonts, url_fetcher=self._fetcher)

    def render(self, html: str, *, draw: bool = True) -> Layout:
        """Cached by `html`, `draw`, the fonts and the dimensions of the card images."""
        image_digests = [
            sha256(self._placeholders.get(unescape(url), b"")).digest()
            for url in find_image_urls(html)
        ]
        page = _FINGERPRINT.sub("", html)  # the fingerprint covers more than the book shows
        key = compute_key_digest((page, draw, self._font_css, self._font_digests, image_digests))
        if key not in self._layouts:
            self._layouts[key] = get_or_compute(("pages", key), lambda: self._lay_out(html, draw))
            gc.collect(1)  # WeasyPrint's boxes have reference cycles
        return self._layouts[key]

    def count_pages(self, html: str) -> int:
        return len(self.render(html, draw=False).pages)

    def _lay_out(self, html: str, draw: bool) -> Layout:
        with _capture_log(logging.ERROR) as errors:
            source = weasyprint.HTML(string=html, url_fetcher=self._fetcher, base_url="book:/")
            document = source.render(font_config=self._fonts, stylesheets=[self._font_stylesheet])
            pages = list(map(_describe_page, document.pages))
            # WeasyPrint drops a link whose target is in another chunk. Assembly replaces these.
            document.pages[0].anchors = {
                target: (0, 0, 0, 0) for page in pages for target in page.link_targets
            }
            content = document.write_pdf() if draw else b""
        raise_on_errors(
            Diagnostic(
                f"the rulebook asks for '{url[:200]}', but building fetches nothing; copy the file "
                "into the project, and show it with <img src> or with url() in a stylesheet"
            )
            for url in dict.fromkeys(self._fetcher.rejected_urls)
        )
        return Layout(pages, content, dict(_find_overflows(content)) if draw else {}, errors)


def _describe_page(page: Any) -> PageLayout:
    return PageLayout(
        page.height,
        {name: (x, y) for name, (x, y, *_) in page.anchors.items()},
        [
            Bookmark(level, label, position, state == "closed")
            for level, label, position, state in page.bookmarks
        ],
        [target for kind, target, *_ in page.links if kind == "internal"],
    )


def _render_book(html: str, renderer: _PdfRenderer, booklet: bool, use_chunks: bool) -> RenderedPdf:
    html, diagnostics = _fit_aid_to_page(_SPACE_BEFORE_TAG.sub(r"\1 ", html), renderer)
    chunked_layout = lay_out_in_chunks(html, renderer.render) if use_chunks else None
    layout = chunked_layout or BookLayout(renderer.render(html))
    diagnostics += _report_errors(layout)
    back_cover = int('<section class="aid">' in html)
    diagnostics += _report_overflows(layout, booklet, back_cover)
    warnings = raise_on_errors(diagnostics)
    with assemble_pdf(layout, renderer.images) as pdf:
        if booklet:
            impose_booklet(pdf, back_cover, bool(_RTL.search(html)))
        else:
            add_navigation(pdf, layout.pages)
        return RenderedPdf(save_pdf(pdf), warnings)


def _report_errors(layout: BookLayout) -> Iterator[Diagnostic]:
    anchors = index_anchors(pages := layout.pages)
    if dead := [target for page in pages for target in page.link_targets if target not in anchors]:
        message = f"links lead to parts that the templates leave out (no anchor #{dead[0]})"
        yield Diagnostic(message, level="warning")
    errors = (error for part in (layout.skeleton, *layout.chunks) for error in part.errors)
    for error in dict.fromkeys(errors):
        if "anchor" not in error:
            yield Diagnostic(f"the rulebook cannot be drawn: {_strip_base64_data(error)}")


def _report_overflows(layout: BookLayout, booklet: bool, back_cover: int) -> Iterator[Diagnostic]:
    overflows, page_count = layout.overflows, len(layout.skeleton.pages)
    sides = pair_booklet_pages(page_count, back_cover) if booklet else zip(range(page_count))
    for number, side in enumerate(sides, 1):
        if texts := [overflows[index] for index in side if index in overflows]:
            yield Diagnostic(
                f"text runs off {'side' if booklet else 'page'} {number} of the rulebook at "
                f"'{texts[0]}'; make that table or picture smaller, or use larger paper",
                level="warning",
            )


def _fit_aid_to_page(html: str, renderer: _PdfRenderer) -> tuple[str, list[Diagnostic]]:
    """Lay out the aid alone, which is fast, at each of AID_SCALES until it fits."""
    if not (aids := _AID.findall(html)):
        return html, []
    isolated_html = _BODY.sub(lambda body: body[1] + "".join(aids), html)
    for scale in AID_SCALES:
        css = f":root {{ --aid-size: {scale}em }}"
        if renderer.count_pages(insert_style(isolated_html, css)) <= len(aids):
            return insert_style(html, css), []
    message = (
        "the quick start or the player aid does not fit one page of this size; shorten its chapter"
    )
    return html, [Diagnostic(message, level="warning")]


def _render_reference_cards(html: str, renderer: _PdfRenderer) -> RenderedPdf:
    if not html:
        return RenderedPdf(b"", ())
    # The links would point into the book.
    html = _LINKS.sub("", _SPACE_BEFORE_TAG.sub(r"\1 ", html))
    sides = list(dict.fromkeys(_SIDE.findall(html)))
    trial_style = "<style>@page { size: 63mm 88mm; margin: 0 } .side { break-before: page }</style>"
    isolated_html = _BODY.sub(lambda body: body[1] + trial_style + "".join(sides), html)
    for scale in AID_SCALES:
        css = f":root {{ --aid-scale: {scale} }}"
        if renderer.count_pages(insert_style(isolated_html, css)) <= len(sides):
            layout = BookLayout(renderer.render(insert_style(html, css)))
            with assemble_pdf(layout, renderer.images) as pdf:
                add_navigation(pdf, layout.pages)
                return RenderedPdf(save_pdf(pdf), ())
    message = "the player aid is too long for a card, so there are no reference cards; shorten it"
    return RenderedPdf(b"", (Diagnostic(message, level="note"),))


def _find_overflows(content: bytes) -> Iterator[tuple[int, str]]:
    """A table of very many columns, or a project's own styles, can push text off the paper."""
    with closing(pypdfium2.PdfDocument(content)) as document:
        for index, page in enumerate(document):
            width, height = page.get_size()
            text = page.get_textpage()
            for box in map(text.get_rect, range(text.count_rects())):
                left, bottom, right, top = box
                if min(left, bottom) < 0 or right > width or top > height:
                    yield index, text.get_text_bounded(*box)[:40]
                    break


def find_unsupported_css(css: str) -> list[tuple[int | None, str]]:
    """The line number and message for each part of `css` that WeasyPrint ignores."""
    with _capture_log(logging.WARNING) as messages:
        weasyprint.CSS(string=css, url_fetcher=_OfflineFetcher({}), font_config=FontConfiguration())
    matches = [(re.search(r" at (\d+):\d+", message), message) for message in messages]
    return [
        (
            int(match[1]) if match else None,
            _strip_base64_data(message.replace(match[0], "") if match else message),
        )
        for match, message in matches
    ]


def _strip_base64_data(message: str) -> str:
    return re.sub(r"(data:[\w/+]*);base64,[\w+/=]*", r"\1", message)


@contextmanager
def _capture_log(level: int) -> Iterator[list[str]]:
    """WeasyPrint logs the content that it skips, and raises no error."""
    messages: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            messages.append(record.getMessage())

    logger, collector = logging.getLogger("weasyprint"), Collector(level)
    logger.addHandler(collector)
    try:
        yield messages
    finally:
        logger.removeHandler(collector)


@contextmanager
def _pin_source_date() -> Iterator[None]:
    """Where HarfBuzz cannot subset fonts, fontTools does, and timestamps them with
    SOURCE_DATE_EPOCH.
    """
    was_set = "SOURCE_DATE_EPOCH" in os.environ
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        yield
    finally:
        if not was_set:
            del os.environ["SOURCE_DATE_EPOCH"]
