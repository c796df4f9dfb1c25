"""The bundled game and frames, checked in rendered PDFs and images."""

import pickle
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image
from pypdf import PdfReader

from cardgen.catalog import load_project
from cardgen.catalog.cards import markup
from cardgen.faces.layout import lay_out_cards
from cardgen.faces.sizes import SIZES, parse_size
from cardgen.pdf.raster import rasterise_faces, render_thumbnails
from tests.faces.helpers import (
    FRONT_FRAMES,
    extract_characters,
    find_text,
    join_characters,
    lay_out_faces,
    lay_out_front,
    make_filler_text,
    measure_difference,
    measure_ink,
    render_image,
    render_pdf,
)

SAFE_MARGIN_MM = 3.175  # the largest margin that a print service requires
THUMBNAIL_PIXELS = (126, 176)


@pytest.fixture(scope="module")
def low_ink_faces(soloverse):
    return lay_out_cards(soloverse, soloverse.cards.values(), low_ink=True)


@pytest.fixture(scope="module")
def thumbnails(full_colour_faces, low_ink_faces):
    """A small image of every distinct face, in full colour and in low ink."""
    faces = list(
        {
            f
            for s in (full_colour_faces, low_ink_faces)
            for f in (*s.fronts.values(), *s.backs.values())
        }
    )
    return dict(zip(faces, rasterise_faces(faces, THUMBNAIL_PIXELS), strict=True))


def assert_safe_and_legible(faces):
    size = faces.size
    for page in extract_characters(
        render_pdf(dict.fromkeys([*faces.fronts.values(), *faces.backs.values()]))
    ):
        assert min(character.size for character in page) >= 6.5
        assert min(min(character.left, character.top) for character in page) >= SAFE_MARGIN_MM, (
            join_characters(page)
        )
        assert max(character.right for character in page) <= size.width - SAFE_MARGIN_MM, (
            join_characters(page)
        )
        assert max(character.bottom for character in page) <= size.height - SAFE_MARGIN_MM, (
            join_characters(page)
        )


def test_every_card_prints_its_whole_name_and_text_at_8_points_or_more(
    soloverse, full_colour_faces
):
    assert full_colour_faces.diagnostics == ()
    for card, page in zip(
        soloverse.cards.values(),
        extract_characters(render_pdf(full_colour_faces.fronts.values())),
        strict=True,
    ):
        assert find_text(page, card.name)
        if card.text:
            assert (
                min(
                    character.size for character in find_text(page, markup.to_plain_text(card.text))
                )
                >= 8
            ), card.id


@pytest.mark.slow
@pytest.mark.parametrize("size", [*SIZES, "88x63", "70x70", "41x63", "100x150"])
def test_the_bundled_game_fits_every_size(soloverse, size):
    cards = {card.family or card.id: card for card in soloverse.cards.values()}.values()
    faces = lay_out_cards(soloverse, cards, parse_size(size))
    assert faces.diagnostics == ()
    if size in ("mini", "88x63"):
        assert_safe_and_legible(faces)


@pytest.mark.slow
@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("size", ["standard", "mini", "tarot", "88x63"])
def test_every_frame_lays_out_minimal_and_full_cards(tmp_path, size, low_ink):
    full_card = {
        "name": "Sword of a Thousand Truths",
        "index": "+10",
        "icon": "sword",
        "badge": "fire",
    }
    full_card |= {"text": make_filler_text(20), "tag": "Rare", "colour": "red"}
    cards = [{"frame": frame, **card} for frame in FRONT_FRAMES for card in ({}, full_card)]
    red = {"id": "red", "name": "Red", "hex": "#C00000", "icon": "heart"}
    faces = lay_out_faces(tmp_path, cards, size, low_ink, colours=[red])
    assert faces.diagnostics == ()
    assert_safe_and_legible(faces)


def test_fonts_are_embedded(full_colour_faces, frame_sample_cards):
    reader = PdfReader(
        BytesIO(render_pdf(full_colour_faces.fronts[card.id] for card in frame_sample_cards))
    )
    fonts = [font.get_object() for font in reader.pages[0]["/Resources"]["/Font"].values()]
    assert fonts
    for font in fonts:
        assert "FiraSans" in font["/BaseFont"]
        assert font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()


@pytest.mark.slow
def test_low_ink_uses_at_most_quarter_of_ink_on_bundled_faces(
    full_colour_faces, low_ink_faces, thumbnails
):
    for style, low_ink_side in (
        (full_colour_faces.fronts, low_ink_faces.fronts),
        (full_colour_faces.backs, low_ink_faces.backs),
    ):
        for card, face in style.items():
            assert (
                0 < measure_ink(thumbnails[low_ink_side[card]]) <= measure_ink(thumbnails[face]) / 4
            ), card


@pytest.mark.parametrize(
    "card",
    [
        {},
        {"text": make_filler_text(40)},
        {"text": make_filler_text(100)},
        {"frame": "playing-card", "index": "2"},
    ],
)
def test_low_ink_uses_at_most_quarter_of_ink_on_custom_cards(tmp_path, card):
    spades = {"id": "spades", "name": "Spades", "hex": "#202028", "icon": "cards-spade"}
    card = {**card, "colour": "spades"} if "frame" in card else card
    full, low = (
        lay_out_front(tmp_path, card, low_ink=low, colours=[spades]) for low in (False, True)
    )
    assert measure_ink(render_image(low)) <= measure_ink(render_image(full)) / 4


def test_low_ink_keeps_all_text(full_colour_faces, low_ink_faces):
    assert [face.text for face in low_ink_faces.fronts.values()] == [
        f.text for f in full_colour_faces.fronts.values()
    ]


def test_card_corners_are_unique_in_greyscale(
    soloverse, full_colour_faces, low_ink_faces, thumbnails
):
    for style in (full_colour_faces, low_ink_faces):
        corners = {}
        for card in soloverse.cards.values():
            corner = thumbnails[style.fronts[card.id]].convert("L").crop((0, 0, 28, 46)).tobytes()
            assert corners.setdefault(corner, card.id) == card.id


@pytest.mark.slow
def test_frames_and_backs_differ_when_blurred(full_colour_faces, frame_sample_cards, thumbnails):
    fronts = [full_colour_faces.fronts[card.id] for card in frame_sample_cards]
    backs = [
        full_colour_faces.backs[card.id] for card in frame_sample_cards if not card.back.two_sided
    ]
    for first, second in combinations({*fronts, *backs}, 2):
        blurred = (thumbnails[face].reduce(14) for face in (first, second))
        assert measure_difference(*blurred) > 15, (first.words, second.words)


def test_coloured_cards_have_rotated_corners_and_underline_6_and_9(full_colour_faces):
    def is_underlined(number):
        face = full_colour_faces.fronts[f"steel-{number}"]
        digit = min(
            extract_characters(render_pdf([face]))[0],
            key=lambda character: character.left + character.top,
        )
        assert digit.text == str(number)
        image = render_image(face, 8)
        corner, opposite = (
            rotated.crop((0, 0, 100, 170)) for rotated in (image, image.rotate(180))
        )
        assert measure_difference(corner, opposite) < 4
        x, y = round((digit.left + digit.right) * 4), round(digit.bottom * 8)
        return (255, 255, 255) in [image.getpixel((x, y + y_offset)) for y_offset in range(3, 14)]

    assert [number for number in range(10) if is_underlined(number)] == [6, 9]


@pytest.mark.slow
def test_bleed_extends_the_frame_and_scales_nothing(full_colour_faces, frame_sample_cards):
    for card in frame_sample_cards:
        for face in (full_colour_faces.fronts[card.id], full_colour_faces.backs[card.id]):
            trimmed, with_bleed = render_image(face, 3), render_image(face, 3, bleed=10)
            assert (
                measure_difference(
                    with_bleed.crop((30, 30, 30 + trimmed.width, 30 + trimmed.height)), trimmed
                )
                < 1
            )
            with_bleed.paste((0, 0, 0), (30, 30, 30 + trimmed.width, 30 + trimmed.height))
            assert (255, 255, 255) not in {colour for _, colour in with_bleed.getcolors(1 << 20)}


def test_backs_are_identical_unless_two_sided_or_same_as_front(soloverse, full_colour_faces):
    for card in soloverse.cards.values():
        back = full_colour_faces.backs[card.id]
        if card.back.same_as_front:
            assert back == full_colour_faces.fronts[card.id]
        elif card.back.two_sided:
            assert back != full_colour_faces.fronts[card.id]
            assert card.name in back.text
        elif card.back.frame == "back":
            assert back == full_colour_faces.backs["steel-7"]
    assert len(set(full_colour_faces.fronts.values())) == len(soloverse.cards)


def test_face_does_not_depend_on_other_cards_or_version(soloverse_copy, full_colour_faces):
    (soloverse_copy / "card_data/packs/new.yaml").write_text(
        "name: New\npalette: [{id: ash, name: Ash, hex: '#777777'}]\ncolours: [ash]\n"
    )
    project = load_project(soloverse_copy)
    cards = [replace(project.cards[id], copies=9) for id in ("pure-chaos", "steel-7")]
    subset_faces = lay_out_cards(replace(project, version="2.0"), cards)
    for card in cards:
        assert subset_faces.fronts[card.id] == full_colour_faces.fronts[card.id]
        assert subset_faces.backs[card.id] == full_colour_faces.backs[card.id]


def test_a_repeated_face_is_stored_once_and_bytes_are_reproducible(full_colour_faces):
    face = full_colour_faces.fronts["steel-7"]
    assert render_pdf([face]) == render_pdf([pickle.loads(pickle.dumps(face))])
    # The overhead of one page.
    assert len(render_pdf([face] * 101)) - len(render_pdf([face])) < 100 * 600


@pytest.mark.parametrize("fine", [True, False])
def test_one_image_is_rendered_per_distinct_face(full_colour_faces, fine):
    face = full_colour_faces.fronts["nou"]
    images = render_thumbnails(
        [face, full_colour_faces.backs["nou"], full_colour_faces.backs["steel-7"]],
        252,
        full_chroma=fine,
    )
    assert len(images) == 2
    image = Image.open(BytesIO(images[face.digest]))
    assert (image.format.lower(), image.size) == ("jpeg", (252, 352))
    assert measure_difference(image.convert("RGB"), render_image(face)) < 4


def test_a_raster_has_its_exact_size_and_no_white_edge(full_colour_faces):
    image = next(rasterise_faces([full_colour_faces.backs["nou"]], (816, 1110), (3.044, 2.99)))
    assert (image.size, image.mode) == ((816, 1110), "RGB")
    assert all(max(image.getpixel((x, y))) < 160 for x in (0, 815) for y in (0, 1109))
