"""Each starter with a game script passes its playtest, rewards skill and follows its rulebook.

The rules are verified from replays, after the spreadsheet has been modified.
"""

import csv
import json
import re
from collections import Counter
from math import sqrt
from pathlib import Path

import pytest
from pypdf import PdfReader

PLAYERS = {"trick-taking": [3, 4, 5], "drafting": [2, 3, 4, 5], "deck-builder": [2, 3, 4]}

# OpenSpiel 2.0.2, as (mean, sd): benchmarks/peers/openspiel_hearts.py 200000 --figures
HEARTS = {
    "points passed": (1.49786, 1.38129),
    "cards that may be led": (5.19013, 0.50601),
    "points in the first trick": (0, 0),
    "moons shot": (0.01095, 0.10409),
    "points in all": (26.56966, 5.41274),
    "winner's points": (0.46887, 0.91615),
}
HEARTS_GAMES = 2500  # enough to detect missing moon shots, which occur once in 90 deals


@pytest.fixture
def init_starter(cardgen):
    def run_init(starter, **rules):
        assert cardgen("init", ".", "--from", starter).status == 0
        (deck,) = Path("card_data/decks").iterdir()
        for name, value in rules.items():
            text, match_count = re.subn(
                rf"(?m)^  {name}: .*", f"  {name}: {value}", deck.read_text()
            )
            assert match_count == 1
            deck.write_text(text)

    return run_init


@pytest.fixture
def run_playtest(cardgen):
    def run_command(*options):
        result = cardgen("playtest", "--json", "--jobs", 1, "--bots", "random", *options)
        assert result.status == 0, result.text
        return json.loads(result.out)

    return run_command


@pytest.fixture
def run_replay(cardgen):
    def run_command(players, game=1):
        checked = cardgen("check")
        assert "no errors" in checked.out, checked.text
        result = cardgen("replay", "--bots", "random", "--players", players, "--game", game)
        assert result.status == 0, result.text
        return result.out

    return run_command


def rewrite_spreadsheet(file, *new_rows):
    """Append `new_rows` and rename every row.

    Return the rows by new name, with integer cells parsed.
    """
    with Path(file).open(newline="") as sheet:
        reader = csv.DictReader(sheet)
        rows = [*reader, *(dict.fromkeys(reader.fieldnames, "") | row for row in new_rows)]
    for number, row in enumerate(rows):
        row["Name"] = f"{Path(file).stem.title()}{number}"
    with Path(file).open("w", newline="") as sheet:
        writer = csv.DictWriter(sheet, reader.fieldnames)
        writer.writeheader()
        writer.writerows(rows)
    return {row["Name"]: {key: _parse_cell(str(text)) for key, text in row.items()} for row in rows}


def _parse_cell(text):
    return int(text or 0) if re.fullmatch(r"(-?\d+)?", text) else text


def parse_plays(transcript):
    return [
        (int(seat), name) for seat, name in re.findall(r"Player (\d) plays (\w+) to", transcript)
    ]


def parse_final_values(transcript, counter):
    matches = re.findall(rf"Player (\d) now has [^.]*?{counter} (-?\d+)", transcript)
    return Counter({int(seat): int(number) for seat, number in matches})


def parse_winners(transcript):
    return {int(seat) for seat in re.findall(r"\d", transcript.splitlines()[-1])}


def find_best_seats(seats, key):
    return {seat for seat in seats if key(seat) == max(map(key, seats))}


@pytest.mark.slow
@pytest.mark.parametrize("starter", PLAYERS)
def test_starter_passes_at_every_player_count(init_starter, run_playtest, starter):
    init_starter(starter)
    report = run_playtest("--games", 30)
    assert (report["verdict"], report["findings"]) == ("pass", [])
    assert [table["players"] for table in report["tables"]] == PLAYERS[starter]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("starter", "players", "games"),
    [("trick-taking", 4, 12), ("drafting", 3, 4), ("deck-builder", 4, 4)],
)
def test_search_bot_wins_significantly_more_than_fair_share(
    init_starter, run_playtest, starter, players, games
):
    init_starter(starter)
    (skill,) = run_playtest("--skill", "--players", players, "--games", games)["skill"]
    assert skill["win_share_interval"][0] >= 1.3 / players


@pytest.mark.slow
def test_random_hearts_is_within_four_standard_errors_of_openspiel(init_starter, run_playtest):
    init_starter("trick-taking")
    (table,) = run_playtest("--players", 4, "--games", HEARTS_GAMES)["tables"]
    assert {name: measure["mean"] for name, measure in table["measures"].items()} == {
        name: pytest.approx(mean, abs=4 * deviation / sqrt(HEARTS_GAMES))
        for name, (mean, deviation) in HEARTS.items()
    }


def test_hearts_passes_left_right_across_and_not_at_all(init_starter, run_replay):
    """OpenSpiel's statistics cannot check this: random play is the same in any direction."""
    init_starter("trick-taking", deals=5, cards_passed=1)
    sheet = Path("cards.csv")
    header, *rows = sheet.read_text().splitlines()
    sheet.write_text("\n".join([header, *rows[-8:]]))  # for short deals
    deals = run_replay(4).split("from the pile to Player 1's hand")[1:]
    passed_to = [re.findall(r"Player 1's parcel to Player (\d)'s hand", deal) for deal in deals]
    assert passed_to == [["2"], ["4"], ["3"], [], ["2"]]


def test_hearts_uses_spreadsheet_strengths_and_points(init_starter, run_replay):
    init_starter("trick-taking", opening_suit="Spades")
    cards = rewrite_spreadsheet(
        "cards.csv",
        {"Suit": "Spades", "Rank": "1", "Strength": 1},
        {"Suit": "Clubs", "Rank": "X", "Strength": 20, "Points": 40},
        {"Suit": "Diamonds", "Rank": "Y", "Strength": 20, "Points": -10},
    )
    transcript = run_replay(5)
    played, scores = parse_plays(transcript), Counter()
    assert (len(played), played[0][1]) == (55, "Cards52")
    leader = played[0][0]
    for first in range(0, 55, 5):
        trick = {seat: cards[name] for seat, name in played[first : first + 5]}
        assert list(trick) == [(leader + step - 1) % 5 + 1 for step in range(5)]
        suit = trick[leader]["Suit"]
        for seat, card in trick.items():
            held = {cards[name]["Suit"] for other, name in played[first:] if other == seat}
            assert card["Suit"] == suit or suit not in held
        leader = max((c["Strength"], seat) for seat, c in trick.items() if c["Suit"] == suit)[1]
        scores[leader] -= sum(card["Points"] for card in trick.values())
    assert parse_final_values(transcript, "score") == scores and scores.total() == -56
    assert parse_winners(transcript) == find_best_seats(range(1, 6), scores.__getitem__)


def test_the_draft_is_scored_by_the_spreadsheet_and_the_rules(init_starter, run_replay):
    init_starter("drafting", rounds=3, hand_size=5, scent_prize=11)
    gnome = {"Type": "Statue", "Copies": 20, "Points": -1, "Bonus": 3, "For each": "statue"}
    cards = rewrite_spreadsheet("cards.csv", gnome)
    transcript = run_replay(3)
    passed_to = re.findall(r"from Player 1's hand to Player (\d)'s hand", transcript)
    assert "".join(passed_to) == "2222" + "3333" + "2222"
    gardens, scores = {1: [], 2: [], 3: []}, Counter()
    for number, (seat, name) in enumerate(parse_plays(transcript), 1):
        gardens[seat].append(cards[name])
        if number % 15 == 0:
            scent = {player: sum(card["Scent"] for card in gardens[player]) for player in gardens}
            scent_leaders = find_best_seats(gardens, scent.get)
            scores.update(
                {player: 11 // len(scent_leaders) for player in scent_leaders if scent[player] > 0}
            )
    for seat, garden in gardens.items():
        assert len(garden) == 15
        for index, card in enumerate(garden):
            others = [other["Type"].lower() for other in garden[:index] + garden[index + 1 :]]
            bonus = card["Bonus"] * others.count(str(card["For each"]).lower())
            scores[seat] += card["Points"] + bonus
    assert parse_final_values(transcript, "score") == scores
    assert parse_winners(transcript) == find_best_seats(gardens, scores.__getitem__)


def test_deck_builder_uses_spreadsheet_costs_and_rewards(init_starter, run_replay):
    init_starter("deck-builder", hand_size=5, crates_per_seat=2)
    barge = {"Class": "starting", "Copies": 4, "Guild": "Fleet", "Coins": 2, "Lanterns": 1}
    cards = rewrite_spreadsheet(
        "cards.csv", barge | {"Cards": 1, "Image": "art/scenes/galleon.svg"}
    )
    contracts = rewrite_spreadsheet(
        "contracts.csv", {"Class": "contract", "Crates": 2, "Lanterns": 17}
    )
    transcript = run_replay(3)
    setup, *turns = re.split(r"(?m)^ *\d+  ", transcript)
    assert len(turns) % 3 == 0
    scores, crates, filled, spent = Counter(), Counter({2: 2, 3: 4}), [], 0
    for number, turn in enumerate(turns):
        seat, names = number % 3 + 1, [name for _, name in parse_plays(turn)]
        hand = [cards[name] for name in names if name in cards]
        assert 5 <= len(hand) <= 5 + sum(card["Cards"] for card in hand)
        bought = re.findall(r"\(Buy a card\): (Cards\d+)", turn)
        assert sum(cards[name]["Cost"] for name in bought) <= sum(card["Coins"] for card in hand)
        assert turn.count("to the scrapheap") <= sum(card["Scraps"] for card in hand)
        completed = [contracts[name] for name in names if name in contracts]
        crates[seat] += sum(card["Crates"] for card in hand) - sum(c["Crates"] for c in completed)
        scores[seat] += sum(card["Lanterns"] for card in hand + completed)
        assert crates[seat] >= 0 and len(completed) <= 1
        filled += [number] * len(completed)
        spent += len(bought)
    assert spent and len(filled) == 9 and filled[-1] >= len(turns) - 3
    assert (parse_final_values(transcript, "score"), parse_final_values(transcript, "crates")) == (
        scores,
        crates,
    )
    assert parse_winners(transcript) == find_best_seats(
        [1, 2, 3], lambda seat: (scores[seat], crates[seat])
    )
    for cards_dealt in ("4 x Cards0", "2 x Cards1", "Cards11"):
        assert len(re.findall(rf"{cards_dealt} go(?:es)? from the pile to Player", setup)) == 3


@pytest.mark.slow
def test_52_card_reference_fits_two_rulebook_pages(init_starter, cardgen):
    init_starter("trick-taking")
    assert cardgen("rulebook", "-o", "out").status == 0
    pages = [page.extract_text() for page in PdfReader("out/rulebook.pdf").pages]
    reference_pages = [page for page in pages if "1 card" in page]
    assert len(reference_pages) <= 2
    # The heading is not orphaned.
    assert re.search(r"Card reference\s+2 of Clubs", reference_pages[0])
    assert sum(page.count("1 card") for page in pages) == 52
