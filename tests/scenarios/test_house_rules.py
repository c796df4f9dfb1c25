"""Each value of each house rule of the shedding games."""

import json

import pytest

from cardgen.catalog import build_deck_spec, create_deck, load_deck
from cardgen_engine.shedding.battle_solitaire import loop
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.play import create_table, play_game
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.table_listener import TableListener
from tests.scenarios.helpers import load_inline_scenario, run_for_seeds

RESPONSES = ["blue-three", "red-two", "blue-two", "four", "x"]  # to a red three; x is a blue five
PLAY_FOUR = {"player": 1, "play": "four", "colour": "blue"}
CHALLENGE = {"player": 2, "challenge": True}


@pytest.mark.parametrize(
    ("stacking", "allowed"),
    [
        ("near", "blue-three red-two blue-two four"),
        ("none", ""),
        ("same", "blue-three"),
        ("higher", "blue-three four x"),
        ("any", "blue-three red-two blue-two four x"),
        ("matching", "blue-three red-two four"),
    ],
)
def test_stacking_rule_allows_expected_responses(runner, stacking, allowed):
    runner.set_card("effect: [{charge: {amount: 5}}]", "class: action, colour: blue").set_rules(
        stacking=stacking
    )
    stacks = [
        card
        for card in RESPONSES
        if runner.play_moves(
            f"red-three red-1 | {card} red-1 | red-1", (1, "red-three"), (2, card)
        ).status
        == 0
    ]
    assert stacks == allowed.split()


def test_matching_follows_the_colour_that_a_wild_draw_card_named(runner):
    hands = "four red-1 | blue-two red-two | red-1"
    runner.set_rules(stacking="matching").assert_state(
        hands, PLAY_FOUR, (2, "blue-two"), hand_sizes=[1, 1, 7]
    )
    runner.assert_rejected(hands, PLAY_FOUR, (2, "red-two"))


def test_stacked_skips_accumulate_missed_turns(runner):
    hands = "red-skip blue-1 blue-1 | blue-skip blue-1 blue-1 | blue-1"
    skips = (1, "red-skip"), (2, "blue-skip")
    runner.assert_rejected(hands, *skips)
    runner.set_rules(stack_skips=True).assert_state(hands, skips[0], turn=3)
    a_round = (1, "blue-1"), (2, "blue-1")
    runner.assert_state(hands, *skips, turn=1)
    runner.assert_state(hands, *skips, *a_round, turn=1)
    draws = ({"player": player, "draw": True} for player in (1, 2))
    runner.assert_state(hands, *skips, *a_round, *draws, turn=3)


@pytest.mark.parametrize(
    ("rule", "players", "turn"), [("nothing", 2, 2), ("skip", 2, 1), ("skip", 3, 3)]
)
def test_two_player_reverse_rule_sets_next_turn(runner, rule, players, turn):
    hands = " | ".join(["red-reverse red-1"] * players)
    runner.set_rules(two_player_reverse=rule).assert_state(hands, (1, "red-reverse"), turn=turn)


def test_jump_in_requires_identical_card_and_moves_turn(runner):
    hands = "red-1 blue-5 | blue-5 | red-1 blue-1 red-7 | blue-5"
    runner.assert_rejected(hands, (1, "red-1"), (3, "red-1"))
    runner.set_rules(jump_in=True).assert_state(hands, (1, "red-1"), (3, "red-1"), turn=4)
    runner.assert_state(hands, (1, "red-1"), turn=2)
    for card in ("blue-1", "red-7"):
        runner.assert_rejected(hands, (1, "red-1"), (3, card))


def test_jump_in_with_draw_card_extends_stack(runner):
    hands = "red-two blue-5 | blue-5 | red-two blue-5 | blue-5"
    runner.set_rules(jump_in=True)
    runner.assert_state(hands, (1, "red-two"), (3, "red-two"), hand_sizes=[1, 1, 1, 5], turn=1)


@pytest.mark.parametrize(
    ("rules", "held", "sizes"),
    [
        ({}, "blue-5", [7, 1, 1]),
        ({}, "blue-1", [1, 7, 1]),
        ({"challenge": "colour"}, "blue-5", [1, 7, 1]),
        ({"challenge": "colour"}, "red-1", [7, 1, 1]),
        ({"challenge_penalty": "challenger"}, "red-1", [5, 1, 1]),
        ({"challenge_penalty": "challenger"}, "blue-1", [1, 7, 1]),
    ],
)
def test_challenge_rules_determine_who_draws(runner, rules, held, sizes):
    runner.set_rules(**rules).assert_state(
        f"four {held} | blue-1 | blue-1", PLAY_FOUR, CHALLENGE, hand_sizes=sizes
    )


def test_challenge_is_rejected_when_disabled(runner):
    error_text = runner.set_rules(challenge="none").assert_rejected(
        "four red-1 | blue-1 | blue-1", PLAY_FOUR, CHALLENGE
    )
    assert "cannot be challenged" in error_text


@pytest.mark.parametrize(
    ("game", "rule"), [("crazy-eights", "grid_attacks"), ("battle-solitaire", "jump_in")]
)
def test_a_rule_of_the_other_game_is_a_warning(cardgen, tmp_path, game, rule):
    deck = {"game": game, "packs": ["core", "core-extension"], "rules": {rule: True}}
    (tmp_path / "d.yaml").write_text(json.dumps(deck))
    assert f"'{rule}' is not a rule of" in cardgen("list", "d.yaml").err


@pytest.mark.parametrize("settled", [False, True])
def test_a_settled_grid_leaves_the_first_player_no_free_move(soloverse, settled):
    deck = create_deck(
        soloverse, ["core"], game="battle-solitaire", rules={"settled_grid": settled}
    )
    cards, free_move_count = compile_deck(build_deck_spec(deck)), 0
    for seed in range(40):
        grid = create_table(cards, [None, None], seed, TableListener())
        loop.deal_game(grid)
        assert all(grid.grid)
        whole_stack_moves = [
            shift
            for shift in grid.list_shifts([])
            if shift.card_count == len(grid.grid[shift.source])
        ]
        free_move_count += bool(whole_stack_moves) or any(
            grid.fits_top_stack(stack[-1]) for stack in grid.grid
        )
    assert free_move_count == 0 if settled else free_move_count > 20


class EventLog(TableListener):
    def __init__(self):
        self.events = []

    def on_start(self, table):
        self.table = table

    def on_turn(self, seat, options):
        if self.table.draw_stack is None:
            self.events.append(("free turn", seat.number))

    def on_event(self, event, seat=None, other=None, card=None, amount=0):
        self.events.append((event, None))


def test_stalemate_requires_three_turns_each_without_progress(soloverse):
    deck = create_deck(soloverse, ["core"], game="battle-solitaire", rules={"grid_attacks": True})
    cards, stalemates = compile_deck(build_deck_spec(deck)), 0
    for seed in range(30):
        log = EventLog()
        play_game(cards, 2, seed, listener=log)
        turns = [0, 0]
        for event, player in log.events:
            if event is Event.STALEMATE:
                stalemates += 1
                assert min(turns) == 3
            if event in (Event.STALEMATE, Event.TO_TOP_STACK):
                turns = [0, 0]
            elif event == "free turn":
                turns[player] += 1
    assert stalemates


def test_a_card_from_the_discards_cannot_be_played_in_that_turn(soloverse, tmp_path):
    """Otherwise Clone, copying Scavenger, could retrieve a Clone endlessly."""
    scenario = load_inline_scenario(
        soloverse,
        tmp_path,
        game="battle-solitaire",
        packs=["core", "core-extension"],
        hands=[[], ["steel-skip"]],
        decks=[["clone"], ["steel-3"]],
        discards=["scavenger", "clone"],
        grid=[["steel-9"]] * 6,
        moves=[
            {"player": 1, "draw": True},
            {"player": 1, "play": "clone", "name": "clone"},
            {"player": 1, "draw": True},
        ],
    )
    (stage,) = run_for_seeds(scenario, [0])
    assert (stage.get_state()["turn"], stage.get_state()["hands"][0]) == (2, ["clone"])


@pytest.mark.slow
def test_battle_solitaire_bots_avoid_harmful_swap(soloverse):
    losses = []

    class SwapListener(TableListener):
        def on_start(self, table):
            self.table = table

        def on_play(self, seat, card, face):
            if card.id == "paradigm-shift" and seat.deck:
                losses.append(self.table.get_previous_seat(seat).count_cards() - seat.count_cards())

    cards = compile_deck(build_deck_spec(load_deck(soloverse, "battle-solitaire")))
    for seed in range(150):
        play_game(cards, 3, seed, listener=SwapListener())
    assert len(losses) > 10
    assert max(losses) <= 1  # offset by playing the card itself


def test_jump_in_on_draw_card_is_rejected_without_stacking(runner):
    runner.set_rules(jump_in=True, stacking="none")
    runner.assert_rejected("red-two red-1 | red-two red-1 | red-1", (1, "red-two"), (2, "red-two"))


def test_transcript_lists_every_skipped_player(runner):
    runner.set_card("effect: [skip, skip]").set_rules(stack_skips=True)
    transcript = runner.assert_state("x red-1 | red-1 | red-1 | red-1", (1, "x"), turn=4)
    assert all(f"Player {number} misses a turn" in transcript for number in (2, 3))
