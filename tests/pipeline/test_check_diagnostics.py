"""Diagnostics from `check` for templates that exceed limits and for typos in frames and fields."""

import pytest

from tests.catalog.helpers import write_data_file

PACK = "packs/p.yaml"
DOUBLING_TEMPLATE = (
    "{% set n = namespace(s='xy') %}"
    "{% for _ in range(60) %}{% set n.s = n.s SIGN n.s %}{% endfor %}"
)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("{% for i in range(99999) %}{% for k in range(99999) %}{% endfor %}{% endfor %}", "steps"),
        ('{{ "x " * 1000000000 }}', "characters"),
        ("{{ 1000000000 * [0] }}", "characters"),
        ("{{ 9 ** (9 ** 9) }}", "digits"),
        (DOUBLING_TEMPLATE.replace("SIGN", "~"), "characters"),
        (DOUBLING_TEMPLATE.replace("SIGN", "+"), "characters"),
        ("{% for i in range(99999) %}{{ 'x' * 99999 }}{% endfor %}", "characters"),
        ("{% set s %}{% for i in range(99999) %}{{ 'x' * 9999 }}{% endfor %}{% endset %}", "steps"),
    ],
)
def test_chapter_template_exceeding_limits_is_rejected(cardgen, tmp_path, body, expected):
    write_data_file(tmp_path, PACK, "cards: [{id: a, name: A}]")
    write_data_file(tmp_path, "rules/10-a.md", f"---\ntitle: T\n---\n{body}")
    run = cardgen("check")
    assert run.status == 2 and "10-a.md:4: " in run.err and expected in run.err


@pytest.mark.parametrize(
    ("fields", "expected_warning"),
    [
        ("{flavour: Hello, world, cost: 2}", "'world' is cut from 'flavour'"),
        ("{cost: 1,000}", "'000' is cut from 'cost'"),
        ("{flavour: 'Hello, world', cost: 2}", ""),
        ("{flavour: Hello, cost: }", ""),
    ],
)
def test_comma_that_truncates_a_field_is_reported(cardgen, tmp_path, fields, expected_warning):
    write_data_file(tmp_path, PACK, f"cards:\n- id: a\n  name: A\n  fields: {fields}")
    stderr = cardgen("check").err
    assert ("p.yaml:4" in stderr and expected_warning in stderr) if expected_warning else not stderr


@pytest.mark.parametrize(
    ("frame", "line", "expected"),
    [
        ("- a", 1, "'parts:'"),
        ("parts:\n  q:\n    type: text\n    text: Hi\n    font: '{nope'", 5, "unknown font"),
        (
            "parts:\n  q:\n    type: shape\n    shape: star\n    points: 100000000",
            5,
            "100,000,000 is too large",
        ),
    ],
)
def test_frame_error_is_reported_once_with_its_line(cardgen, tmp_path, frame, line, expected):
    write_data_file(
        tmp_path, PACK, "cards: [{id: a, name: A, frame: x}, {id: b, name: B, frame: x}]"
    )
    write_data_file(tmp_path, "../templates/frames/x.yaml", frame)
    (stderr,) = cardgen("check").err.splitlines()
    assert stderr.startswith(f"error: templates/frames/x.yaml:{line}: ") and expected in stderr
