"""The back offset: measured by `calibrate`, saved in the project, and applied only to backs."""

import pytest
from PIL import ImageChops
from pypdf import PdfReader

from tests.sheets.helpers import (
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    extract_page_texts,
    get_swatch_colour,
    make_swatch_card,
    read_manifest,
    render_pages,
    write_project,
    write_yaml,
)


@pytest.fixture
def project(tmp_path):
    """A one-card project in the working directory."""
    return write_project(tmp_path, [make_swatch_card(tmp_path, 0)])


def get_applied_offset(cardgen, project, *options):
    run = cardgen("cards", "-o", "out", *options)
    assert run.status == 0, run.err
    return read_manifest(project / "out")["back_offset"], run


@pytest.mark.parametrize("flip", ["long", "short"])
def test_offset_moves_only_backs_right_and_down(print_swatches, flip):
    def get_side_bounds(offset):
        pdf, placements = print_swatches(flip=flip, back_offset=offset, only=("card:c0",))
        front, back = render_pages(pdf, pixels_per_mm=4)
        back_bounds = back.find_colour_bounds(get_swatch_colour(0, "back"))
        assert back_bounds[:2] == pytest.approx((placements[1]["x"], placements[1]["y"]), abs=0.3)
        return front.find_colour_bounds(get_swatch_colour(0, "front")), back_bounds

    (front, back), (moved_front, moved_back) = get_side_bounds(None), get_side_bounds("2,-1.5")
    assert moved_front == front
    deltas = [after - before for before, after in zip(back, moved_back, strict=True)]
    assert deltas == pytest.approx([2, -1.5, 2, -1.5], abs=0.3)


@pytest.mark.parametrize(
    ("paper", "flip", "landscape"),
    [
        ("a4", "long", False),
        ("letter", "short", False),
        ("a5", "long", True),
        ("a5", "short", True),
    ],
)
def test_calibration_sheet_reading_is_negated_drift(cardgen, project, paper, flip, landscape):
    drift = "-1.5,2"  # a printer that puts backs left and down
    options = ("--paper", paper, "--flip", flip, *["--landscape"] * landscape)
    assert cardgen("calibrate", "-o", "out", "--back-offset", drift, *options).status == 0
    front, back = render_pages(project / "out/calibration.pdf", pixels_per_mm=8)
    assert (front.width > front.height) == landscape
    mirrored_front = front.flip_image(
        FLIP_HORIZONTAL if landscape != (flip == "long") else FLIP_VERTICAL
    )
    # A pixel is black on both sides only where a scale tick coincides with a line.
    back.image = ImageChops.lighter(back.image, mirrored_front.image)
    labels = {"X": [], "Y": []}
    for axis, label, box in extract_scale_labels(project / "out/calibration.pdf", back):
        black_pixel_count = back.crop(*box).convert("L").histogram()[0]
        labels[axis].append((black_pixel_count, label))
    assert (max(labels["X"])[1], max(labels["Y"])[1]) == (1.5, -2)


def extract_scale_labels(pdf, sheet):
    """Yield (axis, label, box) for each number on the back page; `box` is the region that contains
    its tick.
    """
    labels = []

    def visit_text(text, matrix, text_matrix, *_):
        if text.strip().lstrip("-").replace(".", "").isdigit():
            x, y = (text_matrix[4] * matrix[0] + matrix[4], text_matrix[5] * matrix[3] + matrix[5])
            labels.append((float(text), x * 25.4 / 72, sheet.height - y * 25.4 / 72))

    PdfReader(pdf).pages[1].extract_text(visitor_text=visit_text)
    assert len(labels) == 42
    for label, x, y in labels[:21]:
        yield "X", label, (x - 16, y - 2, x - 2, y)
    for label, x, y in labels[21:]:
        yield "Y", label, (x, y - 16, x + 2, y - 3)


def test_calibration_sheet_shows_save_command(cardgen, project):
    run = cardgen("calibrate", "--paper", "letter", "--landscape")
    command = "cardgen calibrate --paper letter --landscape --save X,Y"
    assert command in run.out
    assert command in extract_page_texts(project / "build/trial/calibration.pdf")[1]


def test_a_saved_offset_is_used_unless_another_is_given(cardgen, project):
    assert cardgen("calibrate", "--save", "-1.5,2").status == 0
    assert get_applied_offset(cardgen, project)[0] == [-1.5, 2]
    assert get_applied_offset(cardgen, project, "--back-offset", "0,0")[0] == [0, 0]
    assert get_applied_offset(cardgen, project, "--layout", "gutterfold")[0] == [0, 0]


def test_offset_is_saved_per_print_configuration(cardgen, project):
    cardgen("calibrate", "--save", "3,3")
    offset, run = get_applied_offset(cardgen, project, "--bleed", "3")
    assert offset == [0, 0]
    assert "cardgen calibrate --landscape" in run.err

    cardgen("calibrate", "--landscape", "--save", "0.5,1")
    cardgen("calibrate", "--save", "2,0")
    assert get_applied_offset(cardgen, project, "--bleed", "3")[0] == [0.5, 1]
    assert get_applied_offset(cardgen, project)[0] == [2, 0]


def test_most_specific_printer_file_entry_is_used(cardgen, project):
    entries = [{"paper": "Letter", "x": 2, "y": 0}, {"x": 1, "y": 1}]
    write_yaml(project, "printer", {"back_offsets": entries})
    assert get_applied_offset(cardgen, project, "--flip", "short")[0] == [1, 1]
    assert get_applied_offset(cardgen, project, "--paper", "letter")[0] == [2, 0]


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("back_offsets:\n  - {x: wide, y: 0}\n", "printer.yaml:2"),
        ("back_offsets:\n  - {paper: a44, x: 0, y: 0}\n", "did you mean 'a4'"),
        ("format: 2\n", "upgrade"),
    ],
)
def test_invalid_printer_file_is_reported_and_not_overwritten(
    cardgen, project, text, expected_message
):
    file = project / "card_data/printer.yaml"
    file.write_text(text)
    for run in (cardgen("cards"), cardgen("calibrate", "--save", "1,1")):
        assert run.status == 2
        assert expected_message in run.err
    assert file.read_text() == text


def test_saving_offset_into_bundled_game_is_an_error(cardgen):
    run = cardgen("calibrate", "--save", "1,1")
    assert run.status == 2
    assert "--back-offset 1,1" in run.err
