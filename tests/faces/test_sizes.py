import pytest

from cardgen.core.diagnostics import InputError
from cardgen.faces.sizes import parse_size


@pytest.mark.parametrize(
    ("text", "width", "height"),
    [
        ("standard", 63, 88),
        (" Poker", 63.5, 88.9),
        ("bridge", 57.15, 88.9),
        ("mini", 44.45, 63.5),
        ("tarot", 69.85, 120.65),
        ("88x63", 88, 63),
        ("63,5 × 88,9 mm", 63.5, 88.9),
        ("2.5X3.5in", 63.5, 88.9),
    ],
)
def test_size_is_parsed_and_label_round_trips(text, width, height):
    size = parse_size(text)
    assert (size.width, size.height) == (width, height)
    assert parse_size(size.label) == size


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [("pokr", "did you mean 'poker'"), ("2.5x3.5", "inches"), ("63x9000", "300"), ("63", "WxH")],
)
def test_invalid_size_is_an_error_with_hint(text, expected_message):
    with pytest.raises(InputError, match=expected_message):
        parse_size(text)
