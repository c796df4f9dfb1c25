"""The core deck's generated rulebook PDF and HTML."""

import base64
import io
import re
from itertools import pairwise

import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from cardgen.rulebook import RulebookOptions
from tests.rulebook.helpers import HtmlPage, ParsedPdf, normalise_text


@pytest.fixture(scope="module", params=["a4", "a5"])
def core_rulebook(request, core_rulebook_factory):
    artifacts = core_rulebook_factory(RulebookOptions(request.param))
    assert artifacts.diagnostics == ()
    page = HtmlPage(artifacts.files["rulebook.html"].decode())
    return page, ParsedPdf(artifacts.files["rulebook.pdf"]), request.param


def test_page_size_matches_paper(core_rulebook):
    _, pdf, paper = core_rulebook
    assert set(pdf.page_sizes) == {{"a4": (210, 297), "a5": (148, 210)}[paper]}


def test_pdf_contains_all_html_text(core_rulebook):
    page, pdf, _ = core_rulebook
    pdf_text = "".join(pdf.get_body_text(number) for number in range(len(pdf.page_texts)))
    pdf_text = normalise_text(re.sub(r"\(page\s+\d+\)", "", pdf_text))
    for block in page.find_by_tag("p", "td", "dt", "h1", "h2", "h3", "li"):
        for text_run in map(normalise_text, block.texts):
            # List numbers are drawn last on a page, so they interrupt a text run that continues on
            # the next page.
            assert text_run in pdf_text or re.search(r"\d*".join(text_run), pdf_text), block.text


def test_text_stays_within_page_bounds(core_rulebook):
    _, pdf, _ = core_rulebook
    for page in pdf.document:
        text = page.get_textpage()
        for number in range(text.count_rects()):
            left, bottom, right, top = text.get_rect(number)
            assert 14 < left < right < page.get_width() - 14
            assert 8 < bottom < top < page.get_height() - 14


def test_images_stay_out_of_margins(core_rulebook):
    _, pdf, _ = core_rulebook
    image_count = 0
    for page in list(pdf.document)[1:]:
        for image in page.get_objects(filter=[FPDF_PAGEOBJ_IMAGE], max_depth=1):
            image_count += 1
            left, bottom, right, top = image.get_bounds()
            assert 0.08 < left / page.get_width() < right / page.get_width() < 0.92
            assert 0.06 < bottom / page.get_height() < top / page.get_height() < 0.95
    assert image_count > 100


def test_no_entry_is_split_across_pages(core_rulebook):
    page, pdf, _ = core_rulebook
    entries = page.find_by_class("entry")
    assert len(entries) == 26  # the numbers, three actions and 22 other designs
    for entry in entries:
        pdf_text = normalise_text(
            re.sub(r"\(page\s+\d+\)", "", pdf.get_body_text(pdf.get_page_index(entry.attrs["id"])))
        )
        assert all(normalise_text(text_run) in pdf_text for text_run in entry.texts), entry.attrs[
            "id"
        ]


def test_heading_is_on_same_page_as_following_text(core_rulebook):
    page, pdf, _ = core_rulebook
    blocks = [e for e in page.find_by_tag("h1", "h2", "h3", "p", "li", "th", "dt") if e.text]
    for heading, following in pairwise(blocks):
        if heading.tag.startswith("h") and "id" in heading.attrs:
            opening = normalise_text(
                next(text_run for text_run in following.texts if text_run.strip())
            )[:20]
            assert opening in normalise_text(
                pdf.get_body_text(pdf.get_page_index(heading.attrs["id"]))
            ), heading.text


def test_table_of_contents_has_correct_page_numbers(core_rulebook):
    page, pdf, _ = core_rulebook
    lines = page.find_by_class("toc-main") + page.find_by_class("toc-sub")
    assert len(lines) > 10
    rows = normalise_text("".join(pdf.get_text_rows(pdf.get_page_index("book.contents"))))
    for line in lines:
        number = pdf.get_page_index(line.attrs["href"][1:])
        title = line.texts[-1]
        assert normalise_text(title) in normalise_text(pdf.get_body_text(number))
        assert f"{normalise_text(title)}{number + 1}" in rows


def test_the_index_gives_each_cards_page(core_rulebook):
    page, pdf, _ = core_rulebook
    index = " ".join(" ".join(pdf.page_texts[pdf.get_page_index("book.index") :]).split())
    for entry in page.find_by_class("entry")[1:]:  # the first entry is the number cards
        name = next(text_run for text_run in entry.texts if text_run.strip())
        page_number = pdf.get_page_index(entry.attrs["id"]) + 1
        assert re.search(rf"{re.escape(name)} ?(\d+, ?)?{page_number}\b", index), name


def test_every_chapter_and_card_has_a_bookmark(core_rulebook):
    page, pdf, _ = core_rulebook
    bookmarks = [mark.get_title() for mark in pdf.document.get_toc()]
    assert bookmarks == [heading.text for heading in page.find_by_tag("h1", "h2", "h3")]


def test_player_aid_occupies_only_the_last_page(core_rulebook):
    page, pdf, _ = core_rulebook
    assert pdf.get_page_index(page.find_by_tag("h1")[-1].attrs["id"]) == len(pdf.page_texts) - 1


def test_only_the_bundled_fonts_are_used_and_all_are_embedded(core_rulebook):
    _, pdf, _ = core_rulebook
    fonts = [font.get_object() for font in pdf.reader.pages[2]["/Resources"]["/Font"].values()]
    assert fonts
    for font in fonts:
        assert "Rulebook" in font["/BaseFont"]
        assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


def test_html_inlines_images_fonts_and_licence_notices(core_rulebook):
    page, _, _ = core_rulebook
    for url in set(page.get_attribute_values("src")):
        assert url.startswith("data:image/")
        Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).verify()
    fonts = re.findall(r'url\("([^"]*)"\)', page.html)
    assert fonts and all(url.startswith("data:font/") for url in fonts)
    regular = TTFont(io.BytesIO(base64.b64decode(fonts[0].partition(",")[2])))
    assert set(map(ord, page.text)) <= set(regular.getBestCmap())
    assert "SIL OPEN FONT LICENSE" in page.text and "Pictogrammers" in page.text
