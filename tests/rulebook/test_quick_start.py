import pypdfium2
import pytest
from PIL import ImageStat

from cardgen.rulebook import RulebookOptions


@pytest.fixture(scope="module", params=["a4", "letter"])
def built_rulebook(request, core_rulebook_factory):
    options = RulebookOptions(request.param, low_ink=request.param == "letter")
    return options, core_rulebook_factory(options)


def extract_page_texts(content):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(content)]


def test_core_rulebook_has_one_page_quick_start_and_at_most_16_pages(built_rulebook):
    book = extract_page_texts(built_rulebook[1].files["rulebook.pdf"])
    assert book[1].startswith("Quick start")
    assert "you win" in book[1]
    assert "†" not in book[1]
    assert book[2].startswith("Contents")
    assert len(book) <= 16


def test_the_cover_is_light_only_with_low_ink(built_rulebook):
    options, rulebook = built_rulebook
    cover = pypdfium2.PdfDocument(rulebook.files["rulebook.pdf"])[0].render(scale=0.3).to_pil()
    assert (ImageStat.Stat(cover.convert("L")).mean[0] > 230) == options.low_ink


def test_four_reference_cards_are_on_one_sheet_of_the_same_paper(built_rulebook):
    options, rulebook = built_rulebook
    (sheet,) = extract_page_texts(rulebook.files["reference.pdf"])
    assert sheet.count("On your turn, do one") == sheet.count("the fewest cards wins") == 4
    width, height = pypdfium2.PdfDocument(rulebook.files["reference.pdf"])[0].get_size()
    assert (height * 25.4 / 72, width * 25.4 / 72) == pytest.approx(
        (options.sheet.width, options.sheet.height), abs=0.1
    )
