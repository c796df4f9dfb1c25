"""The PDF that the builder generates in the browser, compared with the output of
`cardgen cards`.
"""

import json
import shutil

import pytest
from PIL import ImageChops
from playwright.sync_api import expect
from pypdf import PdfReader

from cardgen.catalog import load_project
from cardgen.core import bundled, limits
from cardgen.pipeline.preview import Preview
from cardgen.site import build_site
from cardgen.site.builder import print_kit
from tests.sheets import helpers as sheets
from tests.site.helpers import (
    PHONE_VIEWPORT,
    find_serious_violations,
    serve_directory,
    write_project,
    write_site,
)
from tests.site.test_builder import download_deck, get_part

PAPERS = {"a4": "A4", "letter": "Letter"}
SIZES = {1: "standard", 2: "tarot", 3: "25 round", 4: "18 square", 5: "88x63"}
CUT_SIZES = {
    1: (63, 88),
    2: (69.85, 120.65),
    3: (27, 27),
    4: (18, 18),
    5: (88, 63),
}  # a round piece includes bleed
FOOTER_MARGIN = 6.35 + 2.6 + 4  # maximum distance in mm from the sheet edge
TEXT_PACK = """
show: [cost]
cards:
  - {id: newt, name: Newt, copies: 7, text: Swim., fields: {cost: 3, notes: Plagiarised}}
  - {id: aid, name: Aid, copies: players+1, text: Draw., back: {two_sided: true, text: Score.}}
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    directory = tmp_path_factory.mktemp("mixes")
    sheets.write_project(
        directory, [sheets.make_swatch_card(directory, n, size=size) for n, size in SIZES.items()]
    )
    files = {
        "card_data/game.yaml": (directory / "card_data/game.yaml").read_text(),
        "card_data/packs/beasts.yaml": TEXT_PACK,
        "card_data/packs/long.yaml": f"cards: [{{id: saga, name: Saga, text: {'Go on. ' * 75}}}]",
        "card_data/packs/vast.yaml": "cards: [{id: map, name: Map, size: 190x280}]",
        "card_data/decks/dear.yaml": "game: none\npacks: [beasts]\nadjust: {newt: {cost: 987}}",
        "card_data/decks/wee.yaml": "game: none\npacks: [beasts]\nsize: mini\nplayers: 12",
    }
    write_site(write_project(directory, **files), directory / "build/site")
    return directory


@pytest.fixture
def open_builder(visit, project):
    return lambda query, **options: visit(project / "build/site/builder.html", query, **options)


def get_pdf_button(page, paper):
    return page.get_by_role("button", name=f"PDF for {PAPERS[paper]}")


def download_pdf(page, paper, directory):
    with page.expect_download() as download_info:
        get_pdf_button(page, paper).click()
    download_info.value.save_as(file := directory / download_info.value.suggested_filename)
    return file


def assert_same_as_cards(page, paper, project, cardgen, directory):
    """Assert that every pixel outside the footer matches. Return the builder's PDF."""
    pdf, deck = download_pdf(page, paper, directory), download_deck(page, directory)
    run = cardgen("cards", deck, "--project", project, "--paper", paper, "-o", "cli")
    assert run.status == 0, run.err
    builder_pages, cli_pages = (
        sheets.render_pages(f.read_bytes(), 2) for f in (pdf, directory / "cli/cards.pdf")
    )
    placements = json.loads((directory / "cli/manifest.json").read_text())["placements"]
    bottom = max(item["y"] + item["height"] for item in placements) + 1
    right = max(item["x"] + item["width"] for item in placements) + 1
    for number, (one, other) in enumerate(zip(builder_pages, cli_pages, strict=True), 1):
        assert (one.width, one.height) == pytest.approx((other.width, other.height), abs=0.01)
        area = (
            0,
            0,
            max(right, one.width - FOOTER_MARGIN),
            max(bottom, one.height - FOOTER_MARGIN - 6),
        )
        difference = ImageChops.difference(one.crop(*area), other.crop(*area))
        assert max(high for _, high in difference.getextrema()) <= 8, number
    expect(get_part(page, "paper")).to_contain_text(f"{len(builder_pages) // 2} ")
    return PdfReader(pdf, strict=True)


@pytest.mark.parametrize("paper", PAPERS)
def test_builder_pdf_is_vector_and_matches_cards_command(visit, site, cardgen, tmp_path, paper):
    query = "?packs=core,field-deck&colours=steel&game=none&copies=clone:0,nou:5&name=Zoë’s 山"
    page = visit(site / "builder.html", query)
    pdf = assert_same_as_cards(page, paper, bundled.PROJECT, cardgen, tmp_path)
    assert not any(item.images for item in pdf.pages)
    assert "Scavenger" in "".join(sheets.extract_page_texts(pdf.stream.getvalue())[::2]).title()
    assert pdf.metadata.title == "Zoë’s 山"
    presets = pdf.root_object["/ViewerPreferences"]
    assert (presets["/PrintScaling"], presets["/Duplex"]) == ("/None", "/DuplexFlipLongEdge")


@pytest.mark.parametrize(
    ("query", "paper", "cost", "aids"),
    [
        ("packs=beasts&players=2-4", "letter", "3", 5),
        ("packs=beasts&from=dear", "a4", "987", 7),
        ("packs=beasts&from=dear&size=mini&players=12", "a4", "987", 13),
        ("packs=beasts&size=mini&players=9", "letter", "3", 10),
    ],
)
def test_adjusted_two_sided_and_per_player_cards_match_cli(
    open_builder, project, cardgen, tmp_path, query, paper, cost, aids
):
    pdf = assert_same_as_cards(open_builder(f"?{query}"), paper, project, cardgen, tmp_path)
    fronts, backs = ("".join(p.extract_text() for p in pdf.pages[side::2]) for side in (0, 1))
    assert fronts.count(cost) >= 7 and fronts.count("987") == 7 * (cost == "987")
    assert fronts.count("Draw.") == backs.count("Score.") == aids


@pytest.mark.parametrize("paper", PAPERS)
def test_piece_sizes_are_exact_and_backs_align(open_builder, tmp_path, paper):
    page = open_builder("?packs=base")
    expect(get_part(page, "mixed")).to_be_visible()
    pages = sheets.render_pages(download_pdf(page, paper, tmp_path).read_bytes(), 5)
    ((width, height),) = {(round(item.width, 1), round(item.height, 1)) for item in pages}
    assert sorted((width, height)) == list(sheets.PAPER_SIZES[paper])
    on_long_edge = sheets.FLIP_HORIZONTAL if width < height else sheets.FLIP_VERTICAL
    largest_first = [2, 1, 5, 3, 4]
    for number, front, back in zip(largest_first, pages[::2], pages[1::2], strict=True):
        left, top, right, bottom = front_bounds = front.find_colour_bounds(
            sheets.get_swatch_colour(number, "front")
        )
        bleed = 2 * (number == 4)
        assert (right - left - bleed, bottom - top - bleed) == pytest.approx(
            CUT_SIZES[number], abs=0.6
        )
        back_bounds = back.flip_image(on_long_edge).find_colour_bounds(
            sheets.get_swatch_colour(number, "back")
        )
        assert back_bounds == pytest.approx(front_bounds, abs=0.5)


def test_sheets_are_numbered_on_both_sides(open_builder, tmp_path):
    pdf = PdfReader(download_pdf(open_builder("?packs=beasts&copies=newt:100"), "a4", tmp_path))
    ends = ["".join(page.extract_text().split()) for page in (pdf.pages[0], *pdf.pages[-2:])]
    assert [end.partition("50mm")[2] for end in ends] == ["1/12", "12/12", "12/12"]


def test_a_card_that_does_not_fit_the_size_is_named(open_builder, project, cardgen, tmp_path):
    page = open_builder("?packs=beasts,long&size=mini")
    assert cardgen("cards", download_deck(page, tmp_path), "--project", project).status == 2
    get_pdf_button(page, "a4").click()
    expect(get_part(page, "printed")).to_contain_text("too small for Saga")
    page.get_by_label("Card size").select_option(label="63 \u00d7 88 mm")
    expect(get_part(page, "printed")).to_be_empty()
    assert "Saga" in "".join(
        p.extract_text() for p in PdfReader(download_pdf(page, "a4", tmp_path)).pages
    )


def test_too_small_paper_is_disabled_and_page_fits_phone(open_builder, tmp_path):
    page = open_builder("?packs=vast,beasts", viewport=PHONE_VIEWPORT)
    expect(get_pdf_button(page, "letter")).to_be_disabled()
    expect(get_part(page, "print-faults")).to_have_text("These cards do not fit on Letter.")
    assert len(PdfReader(download_pdf(page, "a4", tmp_path)).pages) == 6
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE_VIEWPORT["width"]
    assert find_serious_violations(page) == []


def test_invalid_deck_disables_pdf_buttons(open_builder):
    page = open_builder("?packs=beasts&copies=newt:many")
    for paper in PAPERS:
        expect(get_pdf_button(page, paper)).to_be_disabled()


def test_print_kit_loads_lazily_and_pdf_omits_unused_images(visit, project, tmp_path):
    site = project / "build/site"
    assert "downloads/" not in (site / "offline-worker.js").read_text()
    with serve_directory(site) as base_url:
        page, loaded = visit("about:blank"), []
        page.on("request", lambda request: loaded.append(request.url))
        page.goto(f"{base_url}builder.html?packs=base&copies=c2:0,c3:0,c4:0,c5:0")
        assert not any("/downloads/" in url for url in loaded)
        pdf = download_pdf(page, "a4", tmp_path).read_bytes()
    assert pdf.count(b"/Subtype /Image") == 2


def test_hidden_field_is_not_in_print_kit(open_builder, project, tmp_path):
    pdf = PdfReader(download_pdf(open_builder("?packs=beasts"), "a4", tmp_path))
    assert "Plagiarised" not in "".join(page.extract_text() for page in pdf.pages)
    for file in (*project.glob("build/site/downloads/*"), *project.glob("build/site/assets/*.js")):
        assert b"Plagiarised" not in file.read_bytes()


def test_print_kit_load_error_is_shown_and_retry_works(visit, project, tmp_path):
    site = shutil.copytree(project / "build/site", tmp_path / "site")
    page = visit(site / "builder.html", "?packs=beasts")
    (site / "downloads").rename(site / "away")
    get_pdf_button(page, "a4").click()
    expect(get_part(page, "printed")).to_contain_text("could not be loaded")
    (site / "away").rename(site / "downloads")
    assert download_pdf(page, "a4", tmp_path).name == "zoo-a4.pdf"


def test_packs_over_image_limit_are_reported_and_others_print(
    visit, cardgen, tmp_path, monkeypatch
):
    sheets.write_project(tmp_path, [sheets.make_swatch_card(tmp_path, 1)])
    album = [sheets.make_swatch_card(tmp_path, number) for number in range(2, 12)]
    sheets.write_yaml(tmp_path, "packs/photos", {"name": "Album", "cards": album})
    sheets.write_yaml(tmp_path, "decks/album", {"game": "none", "packs": ["base", "photos"]})
    monkeypatch.setattr(
        limits, "MAX_SITE_PRINT_BYTES", 5 * (tmp_path / "art/back1.png").stat().st_size
    )
    monkeypatch.setattr(print_kit, "_BUNDLE_BYTES", 1000)  # so that one PDF needs several bundles
    assert "deck builder cannot print photos" in cardgen("site").err
    page = visit(tmp_path / "build/site/builder.html", "?packs=base,photos")
    get_pdf_button(page, "a4").click()
    expect(get_part(page, "printed")).to_contain_text("too many pictures in Album")
    page.locator("[value=photos]").uncheck()
    front, _ = sheets.render_pages(download_pdf(page, "a4", tmp_path).read_bytes(), 1)
    assert front.find_colour_bounds(sheets.get_swatch_colour(1, "front"))


def test_preview_builds_print_kit_lazily_and_after_each_change(tmp_path, monkeypatch):
    drawn, draw = [], print_kit.build_print_kit
    monkeypatch.setattr(
        print_kit, "build_print_kit", lambda *arguments: drawn.append(1) or draw(*arguments)
    )
    preview = Preview(write_project(tmp_path), tmp_path / "build/site", lambda update: None)
    preview.rebuild()
    assert preview.read_file("builder.html")[0] and preview.read_file("assets/ready-files.js")[0]
    assert not drawn
    first = preview.read_file(print_kit.KIT_INDEX)[0]
    write_project(tmp_path, **{"card_data/packs/beasts.yaml": TEXT_PACK})
    preview.rebuild()
    published = build_site(load_project(tmp_path)).files
    kit = {name: published[name] for name in published if name.startswith("downloads/")}
    assert {name: preview.read_file(name)[0] for name in kit} == kit
    assert first != kit[print_kit.KIT_INDEX] and len(drawn) == 3
