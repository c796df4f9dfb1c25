"""Custom frames, and their documentation in docs/frames.md."""

import re
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw

from cardgen.catalog.files.assets import BUNDLED_FRAMES
from cardgen.core import bundled
from cardgen.core.diagnostics import InputError
from cardgen.faces.frames.functions import FUNCTIONS
from cardgen.faces.frames.keys import COMMON_KEYS, PART_KEYS
from cardgen.faces.frames.library import BUILTIN_NAMES
from cardgen.faces.layout import lay_out_cards
from cardgen.faces.paths import SHAPES
from cardgen.faces.patterns import MOTIFS
from tests.faces.helpers import (
    find_text,
    get_face_characters,
    get_layout_errors,
    is_near_colour,
    join_characters,
    lay_out_faces,
    lay_out_front,
    measure_ink,
    render_image,
    render_pdf,
    write_project,
)

MANUAL = (bundled.PROJECT / "docs/frames.md").read_text(encoding="utf-8")
RED, WHITE = (255, 0, 0), (255, 255, 255)


def lay_out_custom_frame(tmp_path, frame, card=None, **options):
    return lay_out_front(
        tmp_path, {"frame": "mine", **(card or {})}, frames={"mine": frame}, **options
    )


def test_docs_mention_every_frame_key_function_and_shape():
    frames = [file.stem for file in BUNDLED_FRAMES.iterdir()]
    keys = [key for keys in (COMMON_KEYS, *PART_KEYS.values()) for key in keys]
    names = {*frames, *keys, *PART_KEYS, *BUILTIN_NAMES, *FUNCTIONS, *SHAPES, *MOTIFS}
    assert names - set(re.findall(r"`([\w-]+)[`(]", MANUAL)) == set()


@pytest.mark.parametrize("size", ["standard", "mini"])
def test_documented_frames_render(tmp_path, size):
    frames = dict(re.findall(r"```yaml\n# templates/frames/(\S+)\.yaml\n(.*?)```", MANUAL, re.S))
    assert set(frames) == {"creature", "base", "bordered"}
    card = {"frame": "creature", "text": "Flies.", "fields": {"Attack": "4", "Hit points": "7"}}
    faces = lay_out_faces(tmp_path, [card], size, frames=frames)
    assert faces.diagnostics == ()
    stats = find_text(get_face_characters(faces.fronts["c0"]), "4/7")[0]
    assert stats.left > faces.size.width * 0.7
    assert stats.top > faces.size.height * 0.8


def test_documented_creature_frame_reserves_badge_space_only_if_used(tmp_path):
    frames = {"creature": re.search(r"creature\.yaml\n(.*?)```", MANUAL, re.S)[1]}
    Image.new("RGB", (900, 900), "green").save(tmp_path / "art.png")
    text = "When this enters play, each opponent discards two cards."
    card = {"frame": "creature", "art": "art.png", "text": text, "tag": "Rare"}
    common_fields = {"type": "Beast", "flavour": "It bites."}
    stats = [{"attack": "0", "hit_points": "7"}, {"hit_points": "7"}, {}]
    cards = [card | {"fields": common_fields | stat_fields} for stat_fields in stats]
    both, one, neither = map(
        get_face_characters, lay_out_faces(tmp_path, cards, frames=frames).fronts.values()
    )
    assert (
        find_text(both, "0/7")[0].top
        > find_text(both, "Rare")[0].bottom
        > find_text(both, "bites")[0].bottom
    )
    assert find_text(both, "When")[0].size > 8
    assert "-/7" in join_characters(one)
    assert "/" not in join_characters(neither)


def test_a_plain_card_with_no_colour_is_neutral(tmp_path):
    background = render_image(lay_out_front(tmp_path, {"text": "x"})).getpixel((4, 176))
    assert max(background) - min(background) < 16


def test_frame_renders_field_values_verbatim(tmp_path):
    frame = """
parts:
  stats:
    {type: text, left: 10, top: 20, align: left, valign: top,
     text: "{fields.def} {field('Mana Cost')} {fields.def * 2} \\\\{x}"}
"""
    page = get_face_characters(
        lay_out_custom_frame(tmp_path, frame, {"fields": {"DEF": "3", "mana-cost": "*{name}*"}})
    )
    assert join_characters(page) == "3*{name}*6{x}"
    assert (page[0].left, page[0].top) == pytest.approx((10, 20.5), abs=0.4)


def test_frame_overrides_bundled_frame_and_its_descendants(tmp_path):
    frames = {"emblem": "extends: emblem\ncolors: {paper: '#FF0000'}\nparts: {pack: {show: no}}"}
    face = lay_out_front(tmp_path, {"frame": "wild", "text": "x"}, frames=frames)
    assert is_near_colour(render_image(face).getpixel((30, 300)), RED)
    assert "Mine" not in join_characters(get_face_characters(face))
    assert "Mine" in join_characters(
        get_face_characters(lay_out_front(tmp_path / "other", {"frame": "wild"}))
    )


@pytest.mark.parametrize(
    ("change", "left", "right"),
    [("{}", 10, 20), ("{right: 50}", 40, 50), ("{x: 30}", 25, 35), ("{width: 2u + 3}", 10, 15)],
)
def test_child_frame_moves_part_and_keeps_its_size(tmp_path, change, left, right):
    parent = "parts: {bar: {type: shape, left: 10, width: 10, fill: '#F00'}}"
    frames = {"parent": parent, "mine": f"extends: parent\nparts: {{bar: {change}}}"}
    image = render_image(lay_out_front(tmp_path, {"frame": "mine"}, frames=frames), 1)
    assert [x for x in range(63) if is_near_colour(image.getpixel((x, 40)), RED)] == list(
        range(left, right)
    )


def test_parts_are_drawn_in_order_unless_before_is_set(tmp_path):
    frame = "extends: plain\nparts: {sheet: {type: shape, in: card, fill: '#F00'%s}}"
    assert is_near_colour(
        render_image(lay_out_custom_frame(tmp_path, frame % "")).getpixel((1, 1)), RED
    )
    assert not is_near_colour(
        render_image(lay_out_custom_frame(tmp_path, frame % ", before: ground")).getpixel((1, 1)),
        RED,
    )


def test_custom_frame_gets_bleed_low_ink_and_contrast_automatically(tmp_path):
    frame = """
parts:
  band: {type: shape, in: card, top: 0, height: 30, fill: "#F00"}
  title: {type: text, in: band, text: "{name}", size: 30, colour: "#F00"}
"""
    full, low = (
        render_image(lay_out_custom_frame(tmp_path, frame, low_ink=low), bleed=5)
        for low in (False, True)
    )
    assert is_near_colour(full.getpixel((0, 0)), RED)
    assert is_near_colour(full.getpixel((0, 142)), WHITE)
    assert full.crop((80, 60, 220, 100)).getchannel("R").getextrema()[0] < 60
    assert 0 < measure_ink(low) < measure_ink(full) / 4


def test_every_shape_and_pattern_renders_distinctly(tmp_path):
    frame = """
words: {shape: rectangle, pattern: none}
parts:
  it: {type: shape, shape: "{shape}", fill: "#FC0", pattern: "{pattern}", pattern_colour: "#000"}
"""
    styles = [*({"shape": shape} for shape in SHAPES), *({"pattern": motif} for motif in MOTIFS)]
    cards = [{"frame": "mine", "style": style} for style in styles]
    fronts = lay_out_faces(tmp_path, cards, frames={"mine": frame}).fronts.values()
    images = [render_image(face, 2) for face in fronts]
    assert min(map(measure_ink, images)) > 0.1
    for (one, first), (other, second) in combinations(zip(styles, images, strict=True), 2):
        assert max(ImageChops.difference(first, second).tobytes()) > 200, (one, other)


@pytest.mark.parametrize(
    ("rank", "expected_pips"), [("A", 1), *((str(n), n) for n in range(2, 11))]
)
def test_a_playing_card_has_as_many_pips_as_its_rank(tmp_path, rank, expected_pips):
    dots = {"id": "dots", "name": "Dots", "hex": "#000000", "icon": "circle"}
    card = {"frame": "playing-card", "index": rank, "colour": "dots"}
    middle = render_image(lay_out_front(tmp_path, card, colours=[dots]), 2).crop((28, 0, 98, 176))
    pip_mask, pip_count = middle.convert("L").point(lambda value: 255 * (value > 100)), 0
    while (start := pip_mask.tobytes().find(0)) >= 0:
        ImageDraw.floodfill(pip_mask, (start % 70, start // 70), 255)
        pip_count += 1
    assert pip_count == expected_pips


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("extends: plian", "did you mean 'plain'?"),
        ("format: 2", "upgrade cardgen"),
        ("parts: {a: {left: 1}}", "needs a `type`"),
        ("parts: {a: {type: txt}}", "did you mean 'text'?"),
        ("parts: {a: {type: text, algin: left}}", "did you mean 'align'?"),
        ("parts: {a: {type: text, text: [a]}}", "in quotes"),
        ("parts: {a: {type: text, text: '{nmae}'}}", "did you mean 'name'?"),
        ("parts: {a: {type: shape, left: 1, right: 2, width: 3}}", "at most two"),
        ("parts: {a: {type: shape, left: 1 +}}", "cannot read the formula"),
        ("parts: {a: {type: shape, left: b.left}}", "unknown part 'b'"),
        ("parts: {a: {type: shape, in: b}}", "unknown part 'b'"),
        ("parts: {a: {type: shape, left: card.middle}}", "unknown edge"),
        ("parts: {a: {type: shape, left: clamp(1)}}", "takes 3 values"),
        ("parts: {a: {type: shape, left: a.right}}", "depends on itself"),
        ("parts: {a: {type: shape, left: 1 / 0}}", "divides by zero"),
        ("parts: {a: {type: shape, left: name}}", "expected a number, not 'Name'"),
        ("parts: {a: {type: shape, fill: name}}", "expected a colour"),
        ("parts: {a: {type: shape, shape: elipse}}", "did you mean 'ellipse'?"),
        ("parts: {a: {type: shape, pattern: dots, step: 0}}", "step: 0 is not from"),
        ("numbers: {name: 1}", "comes from the card"),
        ("numbers: {a: 9 ** 9 ** 9}", "cannot read the formula"),
        ("numbers: {a: name.__class__}", "unknown"),
        ("numbers: {a: open(name)}", "unknown function 'open'"),
    ],
)
def test_frame_error_reports_file_and_line(tmp_path, line, message):
    diagnostic = str(
        get_layout_errors(tmp_path, [{"frame": "mine"}], frames={"mine": f"# mine\n{line}"})[0]
    )
    assert "mine.yaml:2" in diagnostic
    assert message in diagnostic


def test_circular_extends_is_an_error(tmp_path):
    [diagnostic] = get_layout_errors(
        tmp_path, [{"frame": "a"}], frames={"a": "extends: b", "b": "extends: a"}
    )
    assert "leads back here" in diagnostic.message


def test_typos_overlaps_and_unused_text_are_warnings(tmp_path):
    frame = """
colours: {accent: "#000"}
parts:
  a: {type: text, text: "{name} {fields.atack}"}
  b: {type: icon, icon: star, size: 9}
"""
    card = {"frame": "mine", "text": "Lost", "fields": {"attack": "1"}, "style": {"acent": "#FFF"}}
    diagnostics = lay_out_faces(tmp_path, [card], frames={"mine": frame}).diagnostics
    expected = [
        "did you mean 'attack'?",
        "did you mean 'accent'?",
        "'b' overlaps its 'a'",
        "its text",
    ]
    for diagnostic, message in zip(diagnostics, expected, strict=True):
        assert diagnostic.level == "warning"
        assert message in diagnostic.message


FORMULAS = st.lists(
    st.sampled_from(
        [
            "0",
            "1",
            "-5",
            "1e9",
            "4u",
            "name",
            "a.left",
            "card.x",
            "+",
            "-",
            "*",
            "/",
            "(",
            ")",
            ",",
            "if",
            "else",
            "or",
            "not",
            "==",
            "<",
            "#F00",
            "min(",
            "mix(",
            "text_height(",
            "none",
        ]
    ),
    min_size=1,
    max_size=3,
).map(" ".join)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("own"), [{"frame": "mine"}], {"mine": ""})


@pytest.mark.slow
@settings(max_examples=200)
@given(data=st.data(), type_=st.sampled_from(list(PART_KEYS)))
def test_random_frame_renders_or_raises_input_error(project, data, type_):
    keys = st.sampled_from([*COMMON_KEYS, *PART_KEYS[type_]])
    required_values = {"text": "Hi", "icon": "star", "colours": "#F00", "fill": "#F00"}
    given = {key: value for key, value in required_values.items() if key in PART_KEYS[type_]}
    given |= data.draw(st.dictionaries(keys, FORMULAS, max_size=2))
    (project.directory / "templates/frames/mine.yaml").write_text(
        f"parts: {{a: { {'type': type_, **given} }}}"
    )
    try:
        faces = lay_out_cards(project, project.cards.values())
    except InputError as error:
        assert all(diagnostic.location for diagnostic in error.diagnostics)
    else:
        assert render_pdf(faces.fronts.values()).startswith(b"%PDF")


def test_fill_formula_evaluating_to_zero_draws_no_fill(tmp_path):
    frame = "parts: {a: {type: shape, in: card, fill: \"len(text) and '#F00'\"}}"
    assert is_near_colour(
        render_image(lay_out_custom_frame(tmp_path, frame)).getpixel((99, 99)), WHITE
    )
    assert is_near_colour(
        render_image(lay_out_custom_frame(tmp_path, frame, {"text": "Hi"})).getpixel((99, 99)), RED
    )
