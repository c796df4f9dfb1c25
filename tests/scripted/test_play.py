"""Interactive play with `cardgen play`."""

import io
import re

import pytest

from cardgen.catalog import load_deck
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.play_session import start_play_session
from cardgen_engine.kernel.random_source import RandomSource
from cardgen_engine.kernel.transcript import CRASH

TREE_CARDS = "Name,Points\n" + "".join(
    f"{name},{points}\n"
    for points, name in enumerate(("Alder", "Beech", "Cedar", "Elm", "Fir", "Hazel", "Oak", "Yew"))
)
TREE_NAME_PATTERN = r"Alder|Beech|Cedar|Elm|Fir|Hazel|Oak|Yew"


@pytest.fixture
def run_play_command(game_project, monkeypatch):
    def run_with_input(input_text, *options):
        monkeypatch.setattr(
            "sys.stdin", io.StringIO("".join(f"{word}\n" for word in input_text.split()))
        )
        return game_project.run_cli("play", *options)

    game_project.create_game(cards=TREE_CARDS, rules={"hand_size": 3})
    return run_with_input


def test_player_sees_only_their_hand_as_numbered_options(game_project, run_play_command):
    result = run_play_command("q", "--seed", 3)
    options = re.findall(rf"^ +(\d)\) ({TREE_NAME_PATTERN})", result.out, re.MULTILINE)
    assert [number for number, _ in options] == ["1", "2", "3"]
    assert set(re.findall(TREE_NAME_PATTERN, result.out)) == {name for _, name in options}
    assert "3 unseen cards" in result.out


def test_the_chosen_card_is_played_and_the_game_ends(run_play_command):
    result = run_play_command("2 1", "--seed", 3)
    second = re.search(rf"^ +2\) ({TREE_NAME_PATTERN})", result.out, re.MULTILINE)[1]
    assert result.status == 0
    assert f"Player 1 plays {second}" in result.out
    assert "Player 2 plays" in result.out
    assert re.search(r"Players? .* wins?\.", result.out)


def test_undo_restores_prompt_and_random_state(run_play_command):
    ending = run_play_command("3 1", "--seed", 3).out.rsplit("q to quit: ", 1)[1]
    undo_output = run_play_command("u 1 u 3 1", "--seed", 3).out
    assert "nothing to undo" in undo_output
    assert "was undone" in undo_output
    assert undo_output.rsplit("q to quit: ", 1)[1] == ending


def test_printed_seed_reproduces_game(run_play_command):
    first = run_play_command("1 1").out
    options = first.rsplit("cardgen play", 1)[1].split()
    assert run_play_command("1 1", *options).out == first


def test_invalid_input_reprompts_and_eof_quits(run_play_command):
    result = run_play_command("0 4 oak", "--seed", 3)
    assert result.out.count("not one of the options") == 3
    assert (result.status, "unfinished" in result.out) == (0, True)


def test_hidden_card_option_shows_only_its_index(game_project, run_play_command):
    body = "table.players[0].choose('Take', [table.pile[0], Move('steal', table.pile[2])])"
    above = (
        "from dataclasses import make_dataclass\nMove = make_dataclass('Move', ['verb', 'card'])"
    )
    game_project.create_game(body, cards=TREE_CARDS, above=above)
    output = run_play_command("2").out
    assert "1) an unseen card (number 1 in the pile)" in output
    assert "2) Move: steal, an unseen card (number 3 in the pile)" in output
    assert not re.search(TREE_NAME_PATTERN, output)


def test_simultaneous_choice_is_hidden_until_player_chooses(game_project, run_play_command):
    game_project.create_game("table.choose_together('Bid', {p: [101, 202] for p in table.players})")
    before = run_play_command("q", "--seat", 2).out.split("Bid\n")[0].split("\n", 1)[1]
    assert not re.search("101|202", before)


@pytest.mark.slow
@pytest.mark.parametrize(("deck", "games"), [("everything", 6), ("battle-solitaire", 2)])
def test_bundled_game_prompts_have_valid_options(soloverse, deck, games):
    for seed in range(games):
        options = PlaytestOptions(players=3, seed=seed)
        session, rng = (
            start_play_session(soloverse, load_deck(soloverse, deck), options, 1),
            RandomSource(seed),
        )
        for _ in range(40):
            if (observation := session.observation).ending:
                assert observation.ending != CRASH
                break
            texts = [option.text for option in observation.options]
            assert len(set(texts)) > 1
            assert not re.search(r"[{<_]|None", " ".join((observation.prompt, *texts)))
            session.choose_option(rng.draw_below(len(observation.options)))


def test_bundled_game_hides_opponent_draws(soloverse):
    session = start_play_session(
        soloverse, load_deck(soloverse, "core"), PlaytestOptions(players=3), 1
    )
    while not (observation := session.observation).ending:
        session.choose_option(0)
    draws = [line for line in observation.lines if re.match(r"Player \d draws", line.text)]
    assert {line.player for line in draws if line.cards} == {1}
    assert {line.player for line in draws} > {1}
