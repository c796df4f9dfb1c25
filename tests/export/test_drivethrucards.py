"""--to dtc: one PDF/X-1a for a deck, with each back before its front."""

import pytest
from pypdf import PdfReader

from tests.press.helpers import (
    get_max_ink_coverage,
    needs_ghostscript,
    render_separations,
    write_press_project,
)
from tests.sheets.helpers import extract_page_texts, make_swatch_card, render_pages, write_project


def test_each_copy_has_back_then_front_on_poker_pages(cardgen, tmp_path):
    cards = [
        {"id": name, "name": name, "copies": copies, "back": {"name": f"{name}back"}}
        for name, copies in (("ant", 2), ("bee", 1))
    ]
    write_project(tmp_path, cards, back={})
    run = cardgen("export", "--to", "dtc", "-o", "out")
    assert "these are poker" in run.err
    assert "3 cards, on 6 pages of 2.75 x 3.75 inches" in run.out
    pdf = tmp_path / "out/dtc/cards.pdf"
    sides = [text.lower().split()[0] for text in extract_page_texts(pdf)]
    assert sides == ["antback", "ant", "antback", "ant", "beeback", "bee"]
    reader = PdfReader(pdf)
    assert reader.metadata["/GTS_PDFXVersion"] == "PDF/X-1a:2003"
    for page in reader.pages:
        assert list(page.mediabox) == pytest.approx([0, 0, 198, 270], abs=0.001)
        assert list(page.trimbox) == pytest.approx([9, 9, 189, 261], abs=0.001)


@needs_ghostscript
def test_bleed_is_filled_and_total_ink_is_at_most_240_percent(cardgen, tmp_path):
    write_press_project(tmp_path)
    assert cardgen("export", "--to", "dtc", "-o", "out").status == 0
    for page in render_separations(tmp_path / "out/dtc/cards.pdf", tmp_path / "plates"):
        assert get_max_ink_coverage(page.image) <= 240
        for corner in ((0, 0), (-1, 0), (0, -1), (-1, -1)):
            assert sum(page.image.getpixel(corner)) > 100


def test_landscape_cards_are_rotated_and_each_size_has_one_file(cardgen, tmp_path):
    sizes = ["poker", "88.9x63.5", "tarot", "mini"]
    write_project(
        tmp_path, [make_swatch_card(tmp_path, n, size=size) for n, size in enumerate(sizes)]
    )
    run = cardgen("export", "--to", "dtc", "-o", "out")
    assert "leaves out 1 card (c3)" in run.err
    directory = tmp_path / "out/dtc"
    assert sorted(file.name for file in directory.iterdir()) == ["cards-tarot.pdf", "cards.pdf"]
    tarot = PdfReader(directory / "cards-tarot.pdf").pages
    assert [list(page.mediabox) for page in tarot] == [pytest.approx([0, 0, 216, 360])] * 2

    def get_patch_quadrant(page):
        left, top, _, _ = page.find_colour_bounds((255, 255, 255))
        return (
            "top" if top < page.height / 2 else "bottom",
            "left" if left < page.width / 2 else "right",
        )

    pages = render_pages(directory / "cards.pdf")
    assert {page.width < page.height for page in pages} == {True}
    upright, back, front = ("top", "left"), ("top", "right"), ("bottom", "left")
    assert list(map(get_patch_quadrant, pages)) == [upright, upright, back, front]
