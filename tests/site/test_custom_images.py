"""A project's icons and pieces of several sizes, in the site and in the rulebook."""

import json
import shutil
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from cardgen.pipeline.preview import Preview
from cardgen.pipeline.serve import is_source_file
from tests.cli_runner import run_successfully
from tests.faces.helpers import find_colour_bounds, make_svg, write_files
from tests.site.helpers import (
    find_dead_links,
    find_serious_violations,
    measure_colour_fraction,
    write_project,
)

MAGENTA = (255, 0, 255)
SIZES = {"Hero": (63, 88), "Coin": (25, 25), "Valley": (88, 63), "Scout": (44.45, 63.5)}
PACK = """
cards:
  - {id: hero, name: Hero, text: "Gain [[icon:gem]] and [[icon:spark]]."}
  - {id: coin, name: Coin, size: 25 round, frame: drawn, copies: 3}
  - {id: valley, name: Valley, size: 88x63}
  - {id: scout, name: Scout, size: mini}
"""


def make_square_svg(fill, extra_markup=""):
    return make_svg(f'<rect width="100" height="100" fill="{fill}"/>{extra_markup}')


FILES = {
    "card_data/packs/beasts.yaml": PACK,
    "card_data/rules/1-play.md": "Pay [[icon:spark]].\n\n[[cards:hero,coin,valley,scout]]\n\n"
    "[[list:components]]",
    "templates/frames/drawn.yaml": "parts: {all: {type: image, in: card, file: art/coin.svg}}",
    "art/coin.svg": make_square_svg("lime", "<script>alert('mischief')</script>"),
    "icons/gem.svg": make_svg('<circle cx="50" cy="50" r="50"/><script>alert("mischief")</script>'),
    "icons/spark.svg": make_square_svg("#F0F"),
}


@pytest.fixture(scope="module")
def build_directory(tmp_path_factory):
    directory = write_project(tmp_path_factory.mktemp("own"), **FILES)
    run_successfully(directory, "build", "--jobs", 1)
    return directory / "build"


def take_screenshot(element):
    return Image.open(BytesIO(element.screenshot())).convert("RGB")


@pytest.mark.parametrize("path", ["site/cards/hero.html", "zoo/rulebook.html"])
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_icons_use_text_colour_unless_coloured(build_directory, visit, path, theme):
    page = visit(build_directory / path, color_scheme=theme, device_scale_factor=3)
    gem, spark = (page.get_by_role("img", name=name, exact=True).first for name in ("gem", "spark"))
    text_colour, image = gem.evaluate("icon => getComputedStyle(icon).color"), take_screenshot(gem)
    middle = image.getpixel((image.width // 2, image.height // 2))
    assert f"rgb{middle}" == text_colour
    assert image.getpixel((8, 8)) != middle  # it is round
    assert find_colour_bounds(take_screenshot(spark), MAGENTA)


def test_svg_sources_are_not_published_and_pages_are_valid(build_directory, visit):
    assert not [
        f for f in build_directory.rglob("*") if f.is_file() and b"mischief" in f.read_bytes()
    ]
    assert not find_dead_links(build_directory / "site")
    assert not find_serious_violations(visit(build_directory / "site/cards/hero.html"))


@pytest.mark.parametrize(
    ("path", "selector"),
    [
        ("site/cards.html", ".card-grid img"),
        ("site/rules/index.html", ".card-row img"),
        ("site/rules/index.html", ".components img"),
        ("zoo/rulebook.html", ".card-row img"),
        ("zoo/rulebook.html", ".entry img"),
    ],
)
def test_pieces_preserve_aspect_ratio_and_relative_size(build_directory, visit, path, selector):
    images = visit(build_directory / path).locator(selector).all()
    boxes = dict(
        zip(SIZES, (image_element.bounding_box() for image_element in images), strict=True)
    )
    for name, (width, height) in SIZES.items():
        assert boxes[name]["width"] / boxes[name]["height"] == pytest.approx(width / height, 0.02)
    assert boxes["Coin"]["width"] < boxes["Scout"]["width"] < boxes["Hero"]["width"]
    coin = take_screenshot(images[1])
    assert coin.getpixel((coin.width // 2, 4))[2] < 60 < coin.getpixel((2, 2))[2]


def test_a_disc_is_round_on_its_page_and_in_search_results(build_directory, visit):
    page = visit(build_directory / "site/cards/coin.html")
    page.keyboard.press("/")
    page.keyboard.type("coin")
    for image_element in (
        page.locator(".card-pictures > img"),
        page.get_by_role("option").locator("img"),
    ):
        box = image_element.first.bounding_box()
        assert box["width"] == pytest.approx(box["height"], abs=0.5)
        assert image_element.first.evaluate("img => getComputedStyle(img).borderRadius") == "50%"


def test_search_index_includes_icon_names(build_directory):
    assert "Gain gem and spark." in (build_directory / "site/assets/search-index.js").read_text()


def test_rulebook_pdf_has_icons_and_small_round_token(build_directory):
    pages = pypdfium2.PdfDocument(build_directory / "zoo/rulebook.pdf")
    [page] = [
        page for page in pages if "3 tokens\r\nValley" in page.get_textpage().get_text_range()
    ]
    image = page.render(4 * 25.4 / 72).to_pil().convert("RGB")
    assert find_colour_bounds(image, MAGENTA)
    text = page.get_textpage()
    *_, entry_top = text.get_charbox(text.get_text_range().index("3 tokens\r\nValley"))
    y = round((page.get_height() - entry_top) * 4 * 25.4 / 72)
    image = image.crop((0, y - 20, image.width, image.height))  # the deck's contents are above
    left, top, right, bottom = find_colour_bounds(image, (0, 255, 0))
    assert right - left == pytest.approx(bottom - top, abs=0.5)
    assert right - left < 12  # a card is 26 mm wide here
    assert image.getpixel((left * 4 + 2, top * 4 + 2)) == (255, 255, 255)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "card"), [("icons/spark.svg", "hero"), ("art/coin.svg", "coin")])
def test_changed_icon_or_image_is_reprinted_and_downloads_are_stale(
    build_directory, cardgen, tmp_path, name, card
):
    shutil.copytree(build_directory.parent, tmp_path, dirs_exist_ok=True)
    assert "cardgen build" not in cardgen("site").err
    write_files(tmp_path, {name: make_square_svg("blue")})
    stale = cardgen("site").err
    assert "cards.pdf is not the whole deck" in stale and "rulebook is older" in stale
    cardgen("cards", "--since", "build/zoo/manifest.json", "-o", "again")
    placements = json.loads((tmp_path / "again/manifest.json").read_text())["placements"]
    assert {placement["card"] for placement in placements} == {card}


def test_preview_rebuilds_on_icon_image_and_size_change(tmp_path):
    write_project(tmp_path, **FILES)
    preview = Preview(tmp_path, tmp_path / "build/site", lambda update: None)
    preview.rebuild()
    changes = {
        "icons/spark.svg": make_square_svg("blue"),
        "art/coin.svg": make_square_svg("blue"),
        "card_data/packs/beasts.yaml": PACK.replace("88x63", "100x50"),
    }
    for name, content in changes.items():
        write_files(tmp_path, {name: content})
        assert is_source_file(tmp_path / name, tmp_path)
        preview.rebuild([tmp_path / name])
        # A new size has a new back.
        assert preview.status.rendered_count == 1 + name.endswith("yaml")
    assert measure_colour_fraction(preview.read_file("pictures/coin.jpg")[0], (0, 0, 255)) > 0.9
    assert Image.open(BytesIO(preview.read_file("pictures/valley.jpg")[0])).size == (400, 200)
