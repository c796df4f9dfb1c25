"""Playtest statistics, checked against transcripts of the same games."""

import re
from collections import Counter
from dataclasses import replace
from statistics import fmean, median_low

import pytest

from cardgen.catalog import build_deck_spec, create_deck, load_deck
from cardgen.playtest.document import build_playtest_document
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.replay import replay_game
from cardgen.playtest.runner import run_playtest
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.statistics import StatisticsCollector

GAMES = 120


def playtest_and_replay(project, deck, games, players):
    options = PlaytestOptions(games=games, players=players, jobs=1)
    transcripts = [replay_game(project, deck, options, game + 1) for game in range(games)]
    return build_playtest_document(run_playtest(project, deck, options)), transcripts


@pytest.fixture(scope="module")
def replayed_games(faulty_project):
    return playtest_and_replay(faulty_project.project, faulty_project.load_deck("action"), GAMES, 4)


def find_lines(transcript, text):
    return [line for line in transcript.lines if text in line.text]


def count_cards(transcripts, text):
    lines = (line for transcript in transcripts for line in find_lines(transcript, text))
    return Counter(card for line in lines for card in line.cards)


def test_card_counts_match_replays(replayed_games):
    document, transcripts = replayed_games
    (table,) = document["tables"]
    played, drawn = count_cards(transcripts, " plays "), count_cards(transcripts, " draws ")
    seen, stuck = (
        drawn + count_cards(transcripts, "starts with"),
        count_cards(transcripts, "ends with"),
    )
    assert table["cards"] == {
        card: {"used": played[card], "seen": seen[card], "stuck": stuck[card]} for card in seen
    }
    assert len(table["cards"]) == 52
    assert table["played"]["mean"] == pytest.approx(played.total() / GAMES)
    assert table["drawn"]["mean"] == pytest.approx(drawn.total() / GAMES)
    assert table["turns"]["median"] == median_low(transcript.turns for transcript in transcripts)
    wins = Counter(transcript.winners for transcript in transcripts)
    win_shares = [wins[(seat,)] / GAMES for seat in (1, 2, 3, 4)]
    assert table["win_share"] == pytest.approx(win_shares, abs=1e-6)


def test_hand_stack_and_lead_statistics_match_replays(replayed_games):
    document, transcripts = replayed_games
    hands, stacks, changes = [], [], []
    for transcript in transcripts:
        sizes, largest, leaders, turn = dict.fromkeys((1, 2, 3, 4), 5), 5, [], 0
        for line in transcript.lines:
            if line.turn > turn and (turn := line.turn) % 4 == 1:
                leading_seats = [seat for seat in sizes if sizes[seat] == min(sizes.values())]
                leaders += (
                    leading_seats
                    if len(leading_seats) == 1 and leading_seats != leaders[-1:]
                    else []
                )
            if " draws " in line.text or " plays " in line.text:
                sizes[line.player] += len(line.cards) if " draws " in line.text else -1
                largest = max(largest, *sizes.values())
        text = " ".join(line.text for line in transcript.lines)
        hands.append(largest)
        stacks.append(max(map(int, re.findall(r"a draw of (\d+)", text)), default=0))
        changes.append(len(leaders[1:]))
    (table,) = document["tables"]
    for name, values in (
        ("largest_hand", hands),
        ("largest_stack", stacks),
        ("lead_changes", changes),
    ):
        assert table[name]["mean"] == pytest.approx(fmean(values), abs=1e-6)


def test_family_win_edge_is_within_game_win_difference(replayed_games):
    document, transcripts = replayed_games
    eights = next(card for card in document["ranking"] if card["id"] == "8")
    assert len(eights["cards"]) == 4
    products = squares = 0
    for transcript in transcripts:
        starts = find_lines(transcript, "starts with")
        held = {line.player: bool({*line.cards} & {*eights["cards"]}) for line in starts}
        for player, holds in held.items():
            centred = holds - fmean(held.values())
            products += centred * (player in transcript.winners)
            squares += centred**2
    assert eights["win_edge"] == pytest.approx(products / squares, abs=1e-6)


def test_choice_is_counted_only_with_two_distinct_cards(soloverse):
    cards = compile_deck(build_deck_spec(load_deck(soloverse, "core"))).by_id
    seven, skip = cards["steel-7"], cards["steel-skip"]
    collector = StatisticsCollector(9, [0] * len(cards), [0] * 6, 15)
    collector.begin_game(0)
    for options in ([], [seven], [seven, seven], [seven, skip], [seven, skip, seven]):
        collector.on_turn(None, options)
    assert collector.choice_count == 2


def test_equivalent_cards_have_no_significant_win_edge(faulty_project):
    ranks = [card for card in faulty_project.run_playtest("plain", 300).cards if card.id != "8"]
    assert len(ranks) == 12
    assert not any(card.significant_edge > 0 for card in ranks)


def test_minutes_use_deck_timing_settings(faulty_project):
    deck = faulty_project.load_deck("plain")
    durations = {"setup": 120, "turn": 60, "play": 30, "draw": 6, "choice": 0, "shuffle": 0}
    settings = replace(
        deck.playtest, **{f"{name}_seconds": value for name, value in durations.items()}
    )
    options = PlaytestOptions(games=40, players=3, jobs=1)
    (table,) = run_playtest(
        faulty_project.project, replace(deck, playtest=settings), options
    ).tables
    turns, played, drawn = (value.mean.value for value in (table.turns, table.played, table.drawn))
    assert table.minutes.mean.value == pytest.approx(2 + turns + played / 2 + drawn / 10)


def test_matches_run_across_batches_and_teams_share_wins(faulty_project):
    (table,) = build_playtest_document(faulty_project.run_playtest("teams"))["tables"]
    first, second = table["team_win_share"]
    assert first + second == pytest.approx(1)
    assert table["win_share"] == pytest.approx([first / 2, second / 2] * 2, abs=1e-6)
    match = table["match"]
    rounds = match["rounds"]["mean"]
    assert rounds > 2
    assert 300 - 2 * match["rounds"]["max"] < round(rounds * match["matches"]) <= 300
    assert match["minutes"]["mean"] == pytest.approx(rounds * table["minutes"]["mean"], rel=0.03)
    assert sum(match["win_share"]) == pytest.approx(1)


def test_the_stalemate_share_counts_games_that_needed_the_rule(soloverse):
    document, transcripts = playtest_and_replay(
        soloverse, load_deck(soloverse, "battle-solitaire"), 20, 2
    )
    (table,) = document["tables"]
    needed = sum(bool(find_lines(transcript, "Stalemate")) for transcript in transcripts)
    assert needed > 0
    assert table["stalemate_share"] == pytest.approx(needed / 20)
    assert table["cards"]["steel-5"]["used"] > 0  # placed, but never played on a discard


def test_trap_triggers_count_as_uses_and_early_removals_are_measured(soloverse):
    deck = create_deck(soloverse, ["core", "doomsday"])
    document, transcripts = playtest_and_replay(soloverse, deck, 40, 6)
    (table,) = document["tables"]
    assert table["cards"]["assassin"]["used"] == count_cards(transcripts, "fires")["assassin"] > 0
    removed_early_count = 0
    for transcript in transcripts:
        turns_removed = Counter()
        for line in find_lines(transcript, "is removed"):
            turns_removed[line.player] += transcript.turns - line.turn
        for line in find_lines(transcript, "returns to"):
            turns_removed[line.player] -= transcript.turns - line.turn
        removed_early_count += sum(2 * turns > transcript.turns for turns in turns_removed.values())
    assert table["removed_early"] == pytest.approx(removed_early_count / 240, abs=1e-6)
    assert removed_early_count > 0
