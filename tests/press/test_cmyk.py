"""--cmyk: PDF/X-1a conformance and ink coverage."""

import io
import random
import re
import subprocess

import pytest
from PIL import Image, ImageChops, ImageCms, ImageFilter
from pypdf import PdfReader
from pypdf.generic import ContentStream

from cardgen.catalog import load_deck, load_project
from cardgen.faces.marks import Box
from cardgen.pdf.press.cell_mask import CellMask
from cardgen.pdf.press.colour_profile import BUNDLED_PROFILE
from cardgen.sheets.cards import build_card_sheets
from cardgen.sheets.options import PrintOptions
from tests.press.helpers import (
    SAMPLE_TEXT,
    get_max_ink_coverage,
    needs_ghostscript,
    needs_poppler,
    render_separations,
    write_press_project,
)
from tests.sheets.helpers import extract_page_texts

BLEED = 3
CMYK_ARGUMENTS = ("--layout", "single", "--bleed", "3", "--cmyk")


@pytest.fixture(scope="module")
def press_project(tmp_path_factory):
    return write_press_project(tmp_path_factory.mktemp("shop"))


@pytest.fixture(scope="module")
def pdf_paths(press_project):
    project = load_project(press_project)
    for name in ("rgb", "cmyk"):
        options = PrintOptions(layout="single", bleed=BLEED, cmyk=name == "cmyk")
        run = build_card_sheets(project, load_deck(project, None), options, press_project)
        (press_project / f"{name}.pdf").write_bytes(run.artifacts[0].files["cards.pdf"])
    return press_project / "rgb.pdf", press_project / "cmyk.pdf"


@pytest.fixture(scope="module")
def cmyk_pages(press_project, pdf_paths):
    return render_separations(pdf_paths[1], press_project / "plates")


def get_distinct_inks(page, *box):
    """Return the distinct CMYK values in `box`, given in mm from the card's top left corner."""
    return {ink for _, ink in page.crop(*(side + BLEED for side in box)).getcolors(1 << 20)}


def walk_xobjects(pdf_object):
    yield pdf_object
    for stream in pdf_object.get("/Resources", {}).get("/XObject", {}).values():
        yield from walk_xobjects(stream.get_object())


def test_pdf_declares_pdfx_1a_and_embeds_output_profile(pdf_paths):
    reader = PdfReader(pdf_paths[1])
    assert reader.pdf_header <= "%PDF-1.4"
    assert not reader.is_encrypted
    assert reader.trailer["/ID"]
    info = reader.metadata
    assert (info["/GTS_PDFXVersion"], info["/Trapped"]) == ("PDF/X-1a:2003", "/False")
    assert info.title == "Shop"
    assert info.creation_date <= info.modification_date
    (intent,) = reader.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 003")
    assert intent["/DestOutputProfile"]["/N"] == 4
    assert intent["/DestOutputProfile"].get_data() == BUNDLED_PROFILE.read_bytes()
    assert len(reader.pages) == 6
    for page in reader.pages:
        trim = [side * 25.4 / 72 for side in page["/TrimBox"]]
        assert trim == pytest.approx([3, 3, 66, 91], abs=0.01)
        assert page["/BleedBox"] == page["/MediaBox"]
        assert "/ArtBox" not in page


def test_pdf_has_no_rgb_transparency_or_unembedded_fonts(pdf_paths):
    reader, operators = PdfReader(pdf_paths[1]), set()
    for pdf_object in (pdf_object for page in reader.pages for pdf_object in walk_xobjects(page)):
        assert not {"/SMask", "/Mask", "/Group"} & set(pdf_object)
        if pdf_object.get("/Subtype") == "/Image":
            assert pdf_object["/ColorSpace"] == "/DeviceCMYK"
            continue
        content = ContentStream(pdf_object.get("/Contents", pdf_object), reader)
        operators |= {operator.decode() for _, operator in content.operations}
        for state in pdf_object["/Resources"].get("/ExtGState", {}).values():
            assert set(state) <= {"/op", "/OP", "/OPM"}
        for font in pdf_object["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]
    assert {"k", "K", "TJ", "gs"} <= operators
    assert not operators & {"rg", "RG", "cs", "CS", "sh", "BI"}


def test_text_and_vector_faces_are_not_rasterised(pdf_paths):
    rgb, cmyk = map(extract_page_texts, pdf_paths)
    assert [sorted(text.replace(" ", "")) for text in cmyk] == [
        sorted(text.replace(" ", "")) for text in rgb
    ]
    assert SAMPLE_TEXT in cmyk[0]
    back = PdfReader(pdf_paths[1]).pages[1]
    assert "/Image" not in {pdf_object.get("/Subtype") for pdf_object in walk_xobjects(back)}


@needs_poppler
def test_every_image_is_cmyk_at_300_dpi_or_more(pdf_paths):
    listing = subprocess.run(["pdfimages", "-list", pdf_paths[1]], capture_output=True, text=True)
    rows = [line.split() for line in listing.stdout.splitlines()[2:]]
    assert {(row[2], row[5]) for row in rows} == {("image", "cmyk")}
    assert min(int(ppi) for row in rows for ppi in row[12:14]) >= 300


@needs_ghostscript
def test_total_ink_is_at_most_240_percent(cmyk_pages):
    assert 200 < max(get_max_ink_coverage(page.image) for page in cmyk_pages) <= 240


@needs_ghostscript
def test_flattened_pdf_matches_rgb_rendering(pdf_paths, cmyk_pages, tmp_path):
    """The reference is the RGB PDF, composited by Ghostscript and then converted to CMYK."""
    separation = ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        str(BUNDLED_PROFILE),
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    for rgb, cmyk in zip(
        render_separations(pdf_paths[0], tmp_path / "rgb", device="tiff24nc")[:3],
        cmyk_pages,
        strict=False,
    ):
        pair = separation.apply(rgb.image), cmyk.image
        blurred = [image.convert("RGB").filter(ImageFilter.BoxBlur(8)) for image in pair]
        assert max(high for _, high in ImageChops.difference(*blurred).getextrema()) < 40


@needs_ghostscript
def test_small_dark_text_and_inline_icons_use_only_black_ink(cmyk_pages):
    on_white = get_distinct_inks(cmyk_pages[0], 9, 63, 54, 77)
    assert (0, 0, 0, 255) in on_white
    assert {ink[:3] for ink in on_white} == {(0, 0, 0)}


@needs_ghostscript
def test_black_text_overprints_light_and_knocks_out_heavy_background(cmyk_pages):
    background_ink, text_ink = sorted(
        get_distinct_inks(cmyk_pages[0], 9, 10.5, 54, 17.5), key=lambda ink: ink[3]
    )
    assert text_ink == (*background_ink[:3], 255)
    assert background_ink[2] > 50
    background_ink, text_ink = sorted(
        get_distinct_inks(cmyk_pages[0], 9, 20.5, 54, 27.5), key=lambda ink: ink[3]
    )
    assert sum(background_ink[:3]) > 1.4 * 255
    assert text_ink == (0, 0, 0, 255)


def test_noisy_alpha_mask_gets_bounded_clip_path_that_covers_it():
    rng, mask = random.Random(2), Image.new("L", (1000, 1400))
    points = [(rng.randrange(1000), rng.randrange(1400)) for _ in range(9000)]
    for point in points:
        mask.putpixel(point, 1)
    boxes = list(CellMask.from_image(mask, Box(0, 0, 1000, 1400)).simplify_mask().iter_boxes())
    assert len(boxes) <= 1500
    for x, y in points[:200]:
        assert any(box.contains(Box(x, y, x + 1, y + 1)) for box in boxes)


@pytest.mark.slow
def test_custom_icc_profile_is_embedded_and_named(cardgen, press_project, tmp_path):
    custom_profile = BUNDLED_PROFILE.read_bytes().replace(b"SWOP TR003 240", b"Corner Shop 01")
    (tmp_path / "own.icc").write_bytes(custom_profile)
    arguments = ("--project", press_project, *CMYK_ARGUMENTS, "--icc", "own.icc", "-o", "out")
    run = cardgen("build", *arguments, "--only", "card:plain", "--jobs", 1)
    assert "Corner Shop 01" in run.out
    (intent,) = PdfReader(tmp_path / "out/cards.pdf").root_object["/OutputIntents"]
    assert (intent["/OutputConditionIdentifier"], intent["/Info"]) == ("Custom", "Corner Shop 01")
    assert intent["/DestOutputProfile"].get_data() == custom_profile


def test_cmyk_output_is_reproducible(cardgen, press_project, pdf_paths, tmp_path):
    assert cardgen("cards", "--project", press_project, *CMYK_ARGUMENTS, "-o", "out").status == 0
    assert (tmp_path / "out/cards.pdf").read_bytes() == pdf_paths[1].read_bytes()


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        (None, "there is no such file"),
        (b"", "not an ICC profile"),
        (b"%PDF-1.4" * 50, "not an ICC profile"),
        (BUNDLED_PROFILE.read_bytes()[:50_000], "cut short"),
        (re.sub(b"[AB]2[AB][012]", b"zzzz", BUNDLED_PROFILE.read_bytes()), "damaged"),
        (BUNDLED_PROFILE.read_bytes().replace(b"prtr", b"scnr", 1), "does not describe a press"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "for RGB, not CMYK"),
    ],
    ids=["missing", "empty", "other", "short", "no tables", "scanner", "rgb"],
)
def test_invalid_icc_profile_is_an_error(
    cardgen, press_project, tmp_path, content, expected_message
):
    if content is not None:
        (tmp_path / "shop.icc").write_bytes(content)
    run = cardgen("cards", "--project", press_project, *CMYK_ARGUMENTS, "--icc", "shop.icc")
    assert run.status == 2
    assert "shop.icc: " in run.err
    assert expected_message in run.err
    assert not (tmp_path / "build").exists()


def test_version_4_icc_profile_is_a_warning(cardgen, press_project, tmp_path):
    profile = io.BytesIO(BUNDLED_PROFILE.read_bytes())
    profile.getbuffer()[8] = 4
    (tmp_path / "new.icc").write_bytes(profile.getvalue())
    run = cardgen(
        "cards",
        "--project",
        press_project,
        *CMYK_ARGUMENTS,
        "--icc",
        "new.icc",
        "--only",
        "card:plain",
    )
    assert run.status == 0
    assert "PDF/X-1a allows version 2" in run.err


@pytest.mark.parametrize(
    ("options", "expected_hint"), [("--cmyk", "add --layout single"), ("--icc a.icc", "add --cmyk")]
)
def test_cmyk_and_icc_report_missing_required_option(cardgen, options, expected_hint):
    run = cardgen("cards", *options.split())
    assert run.status == 2
    assert expected_hint in run.err
