import pytest

from cardgen.core.formatting import format_count, format_number_range, format_shell_command


@pytest.mark.parametrize(
    ("numbers", "expected"),
    [((4,), "4"), ((3, 4), "3 or 4"), ((3, 4, 5, 6), "3 to 6"), ((4, 6, 8), "4, 6 or 8")],
)
def test_number_range_is_abbreviated_only_when_consecutive(numbers, expected):
    assert format_number_range(numbers) == expected


def test_count_is_singular_only_for_one():
    counts = [format_count(number, "copy", "copies") for number in (0, 1, 1200)]
    assert counts == ["0 copies", "1 copy", "1,200 copies"]


@pytest.mark.parametrize(
    ("system", "argument", "expected"),
    [
        ("linux", "my game", "'my game'"),
        ("win32", "my game", '"my game"'),
        ("win32", r"C:\games\zoo", r"C:\games\zoo"),
        ("win32", "cats&dogs", '"cats&dogs"'),
        ("win32", "cost>=2", '"cost>=2"'),
        ("win32", "Bob's", '"Bob\'s"'),
        ("win32", "", '""'),
    ],
)
def test_shell_command_is_quoted_for_the_platform(monkeypatch, system, argument, expected):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        command = format_shell_command("cards", argument)
    assert command == f"cardgen cards {expected}"
