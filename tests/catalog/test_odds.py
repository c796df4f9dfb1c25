import json
import re
from itertools import combinations

import pytest

SHEET = """\
Name,Copies,Type,Cost,Notes
Ant,3,Bug,1,secret plan
Bee,2,Bug,2,secret plan
Cat,4,Beast,2,
Dog,1,Beast,5,
"""
CARDS = [("bug", 1)] * 3 + [("bug", 2)] * 2 + [("beast", 2)] * 4 + [("beast", 5)]


@pytest.fixture(autouse=True)
def sheet(tmp_path):
    (tmp_path / "zoo.csv").write_text(SHEET)


@pytest.mark.parametrize(
    ("conditions", "predicate"),
    [
        (["type=bug"], lambda kind, cost: kind == "bug"),
        (["Type = Beast", "COST=2"], lambda kind, cost: (kind, cost) == ("beast", 2)),
        (["cost<=2", "type!=bug"], lambda kind, cost: (kind, cost) == ("beast", 2)),
        (["cost=1,5"], lambda kind, cost: cost != 2),
        (["id=dog"], lambda kind, cost: cost == 5),
    ],
)
@pytest.mark.parametrize(("draw", "at_least"), [(1, 1), (4, 1), (4, 2), (10, 3)])
def test_probability_matches_exhaustive_enumeration(cardgen, conditions, predicate, draw, at_least):
    hands = list(combinations(CARDS, draw))
    matching_count = sum(sum(predicate(*card) for card in hand) >= at_least for hand in hands)
    options = [argument for condition in conditions for argument in ("--want", condition)]
    result = cardgen("odds", "zoo.csv", "--draw", draw, "--at-least", at_least, *options, "--json")
    assert json.loads(result.out)["chance"] == pytest.approx(matching_count / len(hands), abs=1e-12)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--draw", 11, "--want", "type=bug"], "give 1 to 10"),
        (["--draw", 2], "say which cards"),
        (["--draw", 2, "--want", "tpye=bug"], "type"),
        (["--draw", 2, "--want", "type=bugg"], "Bug"),
        (["--draw", 2, "--want", "type=bug", "--at-least", 3], "give 0 to 2"),
    ],
)
def test_invalid_odds_query_is_an_error(cardgen, options, expected):
    result = cardgen("odds", "zoo.csv", *options)
    assert result.status == 2
    assert expected in result.err


def test_cards_with_empty_cell_are_listed(cardgen, tmp_path):
    (tmp_path / "zoo.csv").write_text(SHEET + "Eel,2,Fish,,\n")
    result = cardgen("odds", "zoo.csv", "--draw", 2, "--want", "cost<=2")
    assert "because an empty cell is not a number: Eel." in result.out


def test_list_counts_copies_by_any_key(cardgen):
    def get_counts(*arguments):
        return json.loads(cardgen("list", *arguments, "--json").out)["counts"]

    assert get_counts("zoo.csv", "--by", "cost") == {"1": 3, "2": 6, "5": 1}
    assert get_counts("zoo.csv", "--by", "Type") == {"Bug": 5, "Beast": 5}
    total = json.loads(cardgen("list", "--json").out)["total"]
    assert sum(get_counts("--by", "colour").values()) == total


@pytest.mark.slow
def test_build_writes_makeup_page_without_private_columns(cardgen, tmp_path):
    assert cardgen("build", "zoo.csv", "--jobs", 1).status == 0
    page = (tmp_path / "build/zoo/makeup.html").read_text()
    curve = re.findall(r"<dt>(\d)</dt><dd><span[^>]*></span>(\d+)</dd>", page)
    assert curve == [("1", "3"), ("2", "6"), ("3", "0"), ("4", "0"), ("5", "1")]
    assert "<dt>Beast</dt>" in page
    assert page.count('aria-label="Hand') == 3
    assert "secret" not in page
