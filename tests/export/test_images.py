import csv

import pytest
from PIL import Image

from cardgen.catalog import load_project
from cardgen.faces.layout import lay_out_cards
from cardgen.pdf.raster import rasterise_faces
from tests.sheets.helpers import (
    COMMON_BACK_COLOUR,
    get_swatch_colour,
    identify_swatch,
    make_swatch_card,
    write_project,
)

EXPECTED_PIXELS = {
    ("png", "standard"): (744, 1039),
    ("mpc", "standard"): (816, 1110),
    ("mpc", "poker"): (822, 1122),
    ("mpc", "bridge"): (747, 1122),
    ("mpc", "mini"): (597, 822),
    ("mpc", "tarot"): (897, 1497),
    ("tgc", "standard"): (825, 1125),
    ("tgc", "poker"): (825, 1125),
    ("tgc", "bridge"): (750, 1125),
    ("tgc", "mini"): (600, 825),
    ("tgc", "tarot"): (900, 1500),
}


def read_csv_rows(directory):
    with (directory / "cards.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(("target", "size"), EXPECTED_PIXELS)
def test_images_have_exact_size_and_no_white_edge(cardgen, tmp_path, target, size):
    write_project(tmp_path, [make_swatch_card(tmp_path, 0, back="same")])
    assert cardgen("export", "--to", target, "--size", size, "-o", "out").status == 0
    with Image.open(tmp_path / "out" / target / "fronts/c0.png") as image:
        assert (image.size, image.mode) == (EXPECTED_PIXELS[target, size], "RGB")
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        for corner in ((0, 0), (-1, 0), (0, -1), (-1, -1)):
            assert image.getpixel(corner) == pytest.approx(get_swatch_colour(0, "front"), abs=3)


@pytest.mark.parametrize(("target", "bleed"), [("mpc", 36), ("tgc", 37.5)])
def test_bleed_surrounds_card_without_scaling(cardgen, tmp_path, target, bleed):
    write_project(tmp_path, [make_swatch_card(tmp_path, 0, back="same")])

    def export_patch_bounds(export_target):
        cardgen("export", "--to", export_target, "--size", "poker", "-o", "out")
        with Image.open(tmp_path / "out" / export_target / "fronts/c0.png") as image:
            return image.convert("L").point(lambda value: value > 200).getbbox()

    assert export_patch_bounds(target) == pytest.approx(
        [side + bleed for side in export_patch_bounds("png")], abs=1.5
    )


def test_csv_pairs_each_front_with_back_and_quantity(cardgen, tmp_path):
    write_project(
        tmp_path,
        [make_swatch_card(tmp_path, n, custom_back=n == 1, copies=n + 1) for n in range(3)],
    )
    cardgen("export", "--to", "png", "--dpi", "50", "-o", "out")
    directory = tmp_path / "out/png"
    csv_rows = read_csv_rows(directory)
    assert [(row["id"], row["quantity"]) for row in csv_rows] == [
        ("c0", "1"),
        ("c1", "2"),
        ("c2", "3"),
    ]
    for n, (row, back) in enumerate(
        zip(
            csv_rows,
            (COMMON_BACK_COLOUR, get_swatch_colour(1, "back"), COMMON_BACK_COLOUR),
            strict=True,
        )
    ):
        with (
            Image.open(directory / row["front"]) as front_image,
            Image.open(directory / row["back"]) as back_image,
        ):
            assert (identify_swatch(front_image), identify_swatch(back_image)) == (
                (get_swatch_colour(n, "front"), True),
                (back, True),
            )
    assert len(list(directory.glob("backs/*"))) == 2


def test_csv_escapes_names_that_spreadsheets_would_convert(cardgen, tmp_path):
    formula_like = ["=1+1", "+2", "-1 point", "@home", "007", "1/2", "3-4", "1e5"]
    plain = ["7", "Draw +2", 'Say "hi", Zoë']
    write_project(
        tmp_path,
        [make_swatch_card(tmp_path, n, name=name) for n, name in enumerate(formula_like + plain)],
    )
    cardgen("export", "--to", "png", "--dpi", "36", "-o", "out")
    assert [row["name"] for row in read_csv_rows(tmp_path / "out/png")] == [
        f"'{n}" for n in formula_like
    ] + plain


def test_card_id_gives_windows_safe_filename_without_traversal(cardgen, tmp_path):
    write_project(tmp_path, [make_swatch_card(tmp_path, 0, id="con")])
    cardgen("export", "--to", "png", "--dpi", "36", "-o", "out")
    assert read_csv_rows(tmp_path / "out/png")[0]["front"] == "fronts/_con.png"

    write_project(tmp_path, [make_swatch_card(tmp_path, 0, id="../../../stray")])
    assert cardgen("export", "--to", "png", "-o", "out").status == 2
    assert not list(tmp_path.rglob("stray*"))


def test_removed_card_image_is_deleted(cardgen, tmp_path):
    for count in (2, 1):
        write_project(tmp_path, [make_swatch_card(tmp_path, n) for n in range(count)])
        cardgen("export", "--to", "png", "--dpi", "36", "-o", "out")
    assert [file.name for file in (tmp_path / "out/png/fronts").iterdir()] == ["c0.png"]


def test_size_within_1_mm_snaps_to_service_size_with_notice(cardgen, tmp_path):
    write_project(tmp_path, [make_swatch_card(tmp_path, 0, back="same")], size="63.5x89")
    run = cardgen("export", "--to", "tgc")
    assert "these are poker" in run.err
    assert "825 x 1125 px" in run.out


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        ("--to tgc --size 63x89", "--size poker"),
        ("--to mpc --size 50x50", "does not offer size 50x50"),
        ("--to mcp", "did you mean 'mpc'"),
        ("--to mpc --dpi 600", "for --to png"),
        ("--to png --dpi 5000", "36 to 1200"),
        ("--to png --base-url https://example.org", "for --to tts"),
        ("--to tts --base-url example.org", "https://"),
    ],
)
def test_invalid_options_are_errors_with_hint(cardgen, tmp_path, arguments, expected_message):
    write_project(tmp_path, [make_swatch_card(tmp_path, 0)])
    run = cardgen("export", *arguments.split())
    assert run.status == 2
    assert expected_message in run.err
    assert not (tmp_path / "build").exists()


def find_white_patch(file):
    with Image.open(file) as image:
        return image.convert("L").point(lambda value: value > 200).getbbox()


def test_standard_card_exports_unscaled_as_tgc_euro_poker(cardgen, tmp_path):
    write_project(tmp_path, [make_swatch_card(tmp_path, 0, back="same")])
    cardgen("export", "--to", "png", "-o", "out")
    run = cardgen("export", "--to", "tgc", "-o", "out")
    assert "1 card of size Euro Poker" in run.out
    assert "does not offer" not in run.err
    margins = ((825 - 744) / 2, (1125 - 1039) / 2) * 2
    plain = find_white_patch(tmp_path / "out/png/fronts/c0.png")
    centred = [side + margin for side, margin in zip(plain, margins, strict=True)]
    assert find_white_patch(tmp_path / "out/tgc/fronts/c0.png") == pytest.approx(centred, abs=1.5)


@pytest.mark.parametrize("target", ["mpc", "tgc"])
@pytest.mark.parametrize("back", ["own", "same"])
def test_landscape_card_sides_are_rotated_to_share_top_edge(cardgen, tmp_path, target, back):
    keys = {"back": "same"} if back == "same" else {}
    write_project(tmp_path, [make_swatch_card(tmp_path, 0, **keys)], size="88.9x63.5")
    assert "order 1 card of size poker" in cardgen("export", "--to", target, "-o", "out").out
    directory = tmp_path / "out" / target
    (row,) = read_csv_rows(directory)
    with (
        Image.open(directory / row["front"]) as front,
        Image.open(directory / row["back"]) as back_image,
    ):
        assert front.size == back_image.size == EXPECTED_PIXELS[target, "poker"]
        # The edge at the left of a front is at the right of its back.
        assert identify_swatch(front.rotate(-90, expand=True)) == (
            get_swatch_colour(0, "front"),
            True,
        )
        assert identify_swatch(back_image.rotate(90, expand=True))[1]


@pytest.fixture
def mixed_size_project(tmp_path):
    sizes = ["standard", "standard", "mini", "mini", "25 round", "100x100"]
    cards = [
        make_swatch_card(tmp_path, n, custom_back=False, size=size, copies=2)
        for n, size in enumerate(sizes)
    ]
    return write_project(tmp_path, cards)


def test_images_match_piece_size_and_disc_corners_are_transparent(cardgen, mixed_size_project):
    assert cardgen("export", "--to", "png", "--dpi", "254", "-o", "out").status == 0
    pixels = {
        "standard": (630, 880),
        "mini": (444, 635),
        "25 round": (250, 250),
        "100x100": (1000, 1000),
    }
    csv_rows = read_csv_rows(mixed_size_project / "out/png")
    assert len(csv_rows) == 6
    for row in csv_rows:
        for side in ("front", "back"):
            with Image.open(mixed_size_project / "out/png" / row[side]) as image:
                assert image.size == pytest.approx(pixels[row["size"]], abs=1)
                alpha = image.convert("RGBA").getchannel("A")
                assert alpha.getpixel((2, image.height // 2)) == 255
                assert alpha.getpixel((30, 30)) == (0 if row["size"] == "25 round" else 255)


def test_sizes_unsupported_by_service_are_skipped_and_reported(cardgen, mixed_size_project):
    run = cardgen("export", "--to", "mpc", "-o", "out")
    assert run.status == 0
    assert "leaves out 2 tokens (c4)" in run.err
    assert "leaves out 2 cards (c5)" in run.err
    assert "order 4 cards of size standard and 4 cards of size mini" in run.out
    csv_rows = read_csv_rows(mixed_size_project / "out/mpc")
    assert [row["id"] for row in csv_rows] == ["c0", "c1", "c2", "c3"]
    for row in csv_rows:
        for side in ("front", "back"):
            with Image.open(mixed_size_project / "out/mpc" / row[side]) as image:
                assert image.size == EXPECTED_PIXELS["mpc", row["size"]]


def test_small_card_export_matches_print_rendering(cardgen, tmp_path):
    write_project(tmp_path, [{"id": "ant", "name": "Ant"}], size="30x40")
    assert cardgen("export", "--to", "png", "-o", "out").status == 0
    project = load_project(tmp_path)
    with Image.open(tmp_path / "out/png/fronts/ant.png") as image:
        (expected,) = rasterise_faces(
            lay_out_cards(project, project.cards.values()).fronts.values(), image.size
        )
        assert image.tobytes() == expected.tobytes()
