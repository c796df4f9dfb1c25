"""Conditions, choices, triggers and targets on custom cards."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from cardgen.authoring.schemas import build_model_schema
from cardgen.catalog import build_deck_spec, load_deck, load_project
from cardgen_engine.kernel.random_source import RandomSource
from cardgen_engine.shedding.bots.random_bot import RandomBot
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.crazy_eights import setup
from cardgen_engine.shedding.play import create_table
from cardgen_engine.shedding.state.table_listener import TableListener

PLAY_X = (1, "x")
HANDS = "x red-1 red-1 | blue-1 | blue-1 blue-1 blue-1 | blue-1 blue-1 blue-1"  # then 2, 1, 3, 3
SEVEN_TRIGGER = (
    "triggers: [{when: {played: {number: 7}%s}, do: [{draw: {amount: 1, target: actor}}]}]"
)
WILD = "class: normal"


@pytest.mark.parametrize(
    ("target", "sizes"),
    [
        ("user", [4, 1, 3, 3]),
        ("next", [2, 3, 3, 3]),
        ("previous", [2, 1, 3, 5]),
        ("all", [4, 3, 5, 5]),
        ("others", [2, 3, 5, 5]),
        ("most", [2, 1, 5, 5]),
        ("fewest", [2, 3, 3, 3]),
    ],
)
@pytest.mark.parametrize("verb", ["draw", "deal"])
def test_each_target_selects_expected_players(runner, verb, target, sizes):
    runner.set_card(f"effect: [{{{verb}: {{amount: 2, target: {target}}}}}]")
    runner.assert_state(HANDS, PLAY_X, hand_sizes=sizes, turn=2)


@pytest.mark.parametrize(("user_amount", "sizes"), [(0, [3, 3, 3, 3]), (5, [5, 3, 3, 3])])
def test_deal_up_to_fills_hands_to_amount(runner, user_amount, sizes):
    runner.set_card(
        f"effect: [deal: {{amount: 3, user_amount: {user_amount}, target: all, up_to: true}}]"
    )
    runner.assert_state(HANDS, PLAY_X, hand_sizes=sizes)


def test_previous_follows_the_direction_of_play(runner):
    runner.set_card("effect: [reverse, {draw: {amount: 1, target: previous}}]")
    runner.assert_state(HANDS, PLAY_X, hand_sizes=[2, 2, 3, 3], turn=4)


def test_skip_targets_all_players_tied_for_largest_hand(runner):
    runner.set_card("effect: [{skip: {target: most}}]")
    runner.assert_state(HANDS, PLAY_X, {"player": 2, "draw": True}, turn=1)


def test_user_chooses_charge_target_on_tie(runner):
    runner.set_card("effect: [{charge: {amount: 2, target: most}}]")
    runner.assert_state(
        HANDS, {"player": 1, "play": "x", "target": 4}, hand_sizes=[2, 1, 3, 5], turn=1
    )


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("count: hand, at_most: 2", True),  # the played card has left the hand
        ("count: hand, of: user, at_most: 1", False),
        ("count: hand, of: next, at_most: 1", True),
        ("count: hand, of: others, at_least: 3", True),
        ("count: hand, of: all, at_least: 2", False),
        ("count: pile, at_least: 12, at_most: 12", True),
        ("count: players, at_most: 3", False),
        ("top: {colour: red}", True),
        ("top: {color: blue}", False),
        ("top: {number: 5, class: number}", True),
        ("top: {id: red-5}", True),
        ("top: {id: '5'}", True),
        ("top: {id: x}", False),
        ("top: {number: 5}, count: players, at_least: 5", False),
    ],
)
def test_condition_selects_branch(runner, condition, holds):
    runner.set_card(
        f"effect: [{{if: {{{condition}}}, then: [{{draw: {{amount: 2}}}}], else: skip}}]"
    )
    runner.assert_state(
        HANDS, PLAY_X, hand_sizes=[4 if holds else 2, 1, 3, 3], turn=2 if holds else 3
    )


def test_top_condition_ignores_preceding_steps(runner):
    effect = (
        "[choose_colour, {discard: {amount: 1}}, {if: {top: {colour: red, number: 5}}, then: skip}]"
    )
    runner.set_card(f"effect: {effect}", WILD)
    runner.assert_state(HANDS, {"player": 1, "play": "x", "colour": "blue"}, turn=3, colour="blue")


@pytest.mark.parametrize(("number", "sizes"), [(1, [2, 1, 6, 6]), (2, [1, 1, 3, 3])])
def test_one_of_runs_chosen_branch(runner, number, sizes):
    runner.set_card("effect: [one_of: [[draw: {amount: 3, target: most}], [discard: {amount: 1}]]]")
    transcript = runner.assert_state(
        HANDS, {"player": 1, "play": "x", "number": number}, hand_sizes=sizes
    )
    assert f"chooses effect {number} of Extra" in transcript


def test_charge_in_branch_can_be_stacked_on_but_cannot_respond(runner):
    runner.set_card("effect: [one_of: [[charge: {amount: 2}], [reverse]]]")
    runner.assert_state(
        "x red-1 | red-two red-1 | red-1", PLAY_X, (2, "red-two"), hand_sizes=[1, 1, 5]
    )
    assert "cannot answer" in runner.assert_rejected(
        "red-two red-1 | x red-1 | red-1", (1, "red-two"), (2, "x")
    )


def test_counter_reflects_draw_on_next_player(runner):
    runner.set_card("effect: [{draw: {amount: 2, target: next}}]", WILD)
    runner.assert_state(
        "x red-1 | mirror red-1 | red-1", PLAY_X, (2, "mirror"), hand_sizes=[3, 1, 1]
    )


@pytest.mark.parametrize(
    ("by", "hands", "sizes"),
    [
        ("", "red-7 red-1 | x | red-1", [2, 1, 1]),
        ("", "red-7 red-1 | x x | x", [4, 2, 1]),
        ("", "red-7 red-1 | red-1 | red-1", [1, 1, 1]),
        (", by: others", "red-7 x | red-1 | red-1", [1, 1, 1]),
        (", by: user", "red-7 x | x | red-1", [2, 1, 1]),
        ("", "red-7 | x | red-1", [1, 1, 1]),  # so nobody has won
    ],
)
def test_trigger_in_hand_fires_once_per_copy(runner, by, hands, sizes):
    runner.set_card(SEVEN_TRIGGER % by).assert_state(hands, (1, "red-7"), hand_sizes=sizes, turn=2)


def test_in_front_trigger_does_not_fire_from_hand(runner):
    trigger = SEVEN_TRIGGER.replace("do:", "while: in-front, do:") % ""
    runner.set_card(f"effect: [stay], {trigger}")
    runner.assert_state("red-7 x | red-1 | red-1", (1, "red-7"), hand_sizes=[1, 1, 1])
    moves = PLAY_X, (2, "red-7")
    result = runner.play_moves(
        "x red-1 | red-7 red-1 | red-1",
        *moves,
        expect={"front": [["x"], [], []], "hand_sizes": [1, 2, 1], "discards": ["red-7", "red-5"]},
    )
    assert result.status == 0, result.text
    assert "Player 2 sets off Player 1's Extra." in result.out


def test_draw_trigger_does_not_fire_on_deal(runner):
    trigger = "{when: {drew: {number: 9}, by: others}, do: [{deal: {amount: 2, target: actor}}]}"
    runner.set_card(f"triggers: [{trigger}]")
    runner.assert_state(
        "blue-1 | x | red-1", {"player": 1, "draw": True}, hand_sizes=[4, 1, 1], turn=2
    )


@pytest.mark.parametrize(
    "when", ["{turn: any, by: user}", "{turn: {}, by: user}", "{turn: , by: user}"]
)
def test_turn_trigger_fires_at_turn_start(runner, when):
    runner.set_card(f"triggers: [{{when: {when}, do: [{{draw: {{amount: 1, target: next}}}}]}}]")
    runner.assert_state("red-1 red-1 | x | red-1", (1, "red-1"), hand_sizes=[1, 1, 2], turn=2)


def test_a_peek_shows_the_top_of_the_pile_and_moves_nothing(runner):
    runner.set_card("effect: [{peek: {amount: 2}}]")
    pile = ["blue-7", "green-1", "green-5"]
    result = runner.play_moves(HANDS, PLAY_X, {"player": 2, "draw": True}, pile=pile)
    assert "Player 1 looks at Blue 7 and Green 1." in result.out
    assert "Player 2 draws Blue 7." in result.out


def test_a_coloured_card_can_name_a_colour_or_swap_hands(runner):
    runner.set_card("effect: [choose_colour]")
    runner.assert_state(
        HANDS, {"player": 1, "play": "x", "colour": "blue"}, (2, "blue-1"), winners=[2]
    )
    runner.set_card("effect: [swap_hands]")
    runner.assert_state(HANDS, {"player": 1, "play": "x", "target": 3}, hand_sizes=[3, 1, 2, 3])
    runner.assert_state("x | red-1 | red-1", PLAY_X, winners=[1])


def test_a_demand_for_a_number_lasts_one_round(runner):
    runner.set_card("effect: [{demand_number: {low: 5, high: 7}}]")
    hands = "x red-1 green-7 | blue-7 red-1 blue-1 green-1 | red-1 red-1"
    demand = {"player": 1, "play": "x", "number": 7}
    assert "the cards that can: blue-7" in runner.assert_rejected(hands, demand, (2, "red-1"))
    assert "options: 5, 7" in runner.assert_rejected(hands, demand | {"number": 9})
    moves = demand, (2, "blue-7"), {"player": 3, "draw": True}, (1, "green-7"), (2, "green-1")
    runner.assert_state(hands, *moves, top="red-5", turn=3)


@pytest.mark.parametrize(
    ("step", "remaining"),
    [
        ("{take: all, colour: blue}", ["red-1", "four"]),
        ("{take: all, only: wild}", ["red-1", "blue-1", "blue-5"]),
        ("{take: half}", ["blue-5", "four"]),
        ("{take: half, colour: blue}", ["red-1", "blue-5", "four"]),
        ("{take: down-to, amount: 1}", ["four"]),
        ("{take: down-to, amount: 1, only: coloured}", ["blue-5", "four"]),
    ],
)
def test_discard_selectors_remove_expected_cards(runner, step, remaining):
    runner.set_card(f"effect: [{{discard: {step}}}]")
    result = runner.play_moves(
        "x red-1 blue-1 blue-5 four | red-1 | red-1",
        PLAY_X,
        expect={"hands": [remaining, ["red-1"], ["red-1"]]},
    )
    assert result.status == 0, result.text


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("effect: [{if: {count: hand}, then: skip}]", "`at_most` or `at_least`"),
        ("effect: [{if: {top: {number: 7}}}]", "needs steps under `then`"),
        ("effect: [{if: {top: {number: 7}}}, {then: [skip]}]", "indent it to the same level"),
        ("effect: [{if: {top: {colour: rde}}, then: skip}]", "did you mean 'red'"),
        ("effect: [{if: {top: {rank: 7}}, then: skip}]", "unknown key 'rank'"),
        ("effect: [{if: {top: {number: 7}}, then: [skp]}]", "did you mean 'skip'"),
        ("effect: [{if: {top: {number: 7}}, then: [copy_last]}]", "cannot be inside a step"),
        ("effect: [one_of: [[skip]]]", "two or more"),
        ("effect: [one_of: skip]", "takes a list"),
        ("effect: [{draw: {amount: 1, target: actor}}]", "outside one"),
        ("effect: [discard]", "needs 'amount'"),
        ("effect: [discard: {amount: 1, colour: red, only: named-colour}]", "remove one"),
        ("effect: [{when: {turn: any}, do: skip}]", "under the card's 'triggers'"),
        ("triggers: [{when: {plays: any}, do: skip}]", "did you mean 'played'"),
        ("triggers: [{when: {drew: {number: [7, 9]}}, do: skip}]", "a trigger for each"),
        ("triggers: [{when: {turn: any}}]", "steps under `do`"),
        ("triggers: [{when: {turn: any}, do: [{charge: {amount: 2}}]}]", "use `draw`"),
        ("triggers: [{when: {turn: any}, while: in-front, do: skip}]", "add `stay`"),
    ],
)
def test_invalid_effect_reports_line_and_fix(runner, keys, message):
    result = runner.set_card(keys).run_cli("check")
    assert result.status == 2
    assert "base.yaml:6" in result.err
    assert message in result.err


COMPLEX_CARD = (
    "text: 'Up to {at_most}: {amount}, or {amount2}. A {number} costs {amount3}.', "
    "effect: [{if: {count: hand, at_most: 3}, then: [{draw: {amount: 2, target: next}}], "
    "else: [one_of: [[discard: {amount: 4}], [stay]]]}], " + SEVEN_TRIGGER % ", by: others"
)


def test_placeholders_and_the_schema_follow_the_declaration(runner):
    runner.set_card(COMPLEX_CARD)
    assert runner.run_cli("rulebook").status == 0
    assert (
        "Up to 3: 2, or 4. A 7 costs 1."
        in (runner.directory / "build/deck/rulebook.html").read_text()
    )
    is_valid = Draft202012Validator(build_model_schema("pack")).is_valid
    text = (runner.directory / "card_data/packs/base.yaml").read_text()
    assert is_valid(yaml.safe_load(text))
    for old, new in (("at_most: 3", "most: 3"), ("stay", "sty"), ("by: others", "by: them")):
        assert not is_valid(yaml.safe_load(text.replace(old, new)))


def build_card_page_texts(runner):
    assert runner.run_cli("site").status == 0
    pages = (runner.directory / "build/site/cards").glob("*.html")
    return {
        page.stem: " ".join(re.sub(r"<[^>]*>", " ", page.read_text()).split()) for page in pages
    }


def test_card_without_text_gets_generated_rule(runner):
    page_texts = build_card_page_texts(runner.set_card(COMPLEX_CARD.split("', ", 1)[1]))
    assert (
        "If you are left with at most 3 cards, the next player draws 2 cards. If not, (choose one: "
        "(1) you discard 4 cards, or (2) keep this card in front of you; the top discard is still "
        "the card to match). While you hold this, "
        "whenever another player plays a 7, that player draws 1 card."
    ) in page_texts["x"]
    assert (
        "draws 2 cards and misses a turn, unless they pass it on with a +2 or +3."
        in page_texts["two"]
    )
    assert "with a +3 or +4, counter it or challenge it." in page_texts["four"]


def test_generated_rules_omit_disabled_responses(runner):
    runner.set_rules(stacking="none", challenge="none")
    assert runner.run_cli("rulebook").status == 0
    rulebook = re.sub(r"<[^>]*>", "", (runner.directory / "build/deck/rulebook.html").read_text())
    assert "draws 2 cards and misses a turn." in rulebook
    assert "misses a turn, unless they counter it." in rulebook
    assert not re.search(
        "(?i)challenge (it|penalty)|stacks on", rulebook.split("Card reference")[-1]
    )


def run_playtest(runner, games=100):
    return json.loads(runner.run_cli("playtest", "--games", games, "--jobs", 1, "--json").out)


def test_default_bot_chooses_better_branch(runner):
    runner.set_card("copies: 9, effect: [one_of: [[draw: {amount: 3}], [discard: {amount: 2}]]]")
    transcript = "".join(runner.run_cli("replay", "--game", game).out for game in range(1, 6))
    assert "chooses effect 2" in transcript
    assert "chooses effect 1" not in transcript


@pytest.mark.parametrize(
    ("keys", "kind"),
    [
        (
            "copies: 9, triggers: [{when: {drew: any}, do: [{draw: {amount: 1, target: actor}}]}]",
            "colour: red",
        ),
        ("copies: 1000, effect: [{draw: {amount: 1}}]", "class: trap"),
    ],
    ids=["triggers", "traps"],
)
def test_endless_trigger_chain_fails_playtest_and_names_card(runner, keys, kind):
    runner.set_card(keys, kind).set_rules(empty_pile="reshuffle", hand_size=2)
    game = runner.directory / "card_data/game.yaml"
    game.write_text(game.read_text().replace("copies: 6", "copies: 40"))
    document = run_playtest(runner, 20)
    finding = document["findings"][0]
    assert (document["verdict"], finding["cards"]) == ("fail", ["x"])
    assert "because of Extra" in finding["message"]
    assert not re.search("Recursion|fault in cardgen", json.dumps(finding))


def test_a_thousand_traps_in_a_row_all_fire(runner):
    runner.set_card("copies: 1000, effect: [reverse]", "class: trap")
    pile = [*["x"] * 1000, "green-9"]
    result = runner.play_moves("red-1 | red-1 | red-1", {"player": 1, "draw": True}, pile=pile)
    assert result.status == 0, result.err
    assert result.out.count("Extra") == 1000


@pytest.mark.parametrize(
    ("keys", "warns"),
    [
        ("text: Everybody draws.", True),
        ("text: '**Everybody** draws. *Quickly.*'", True),
        ("text: '*A rose by the door.*'", False),
        ("text: A rose by the door., traits: no_effect", False),
        ("text: Play turns round., effect: reverse", False),
    ],
)
def test_text_with_no_effect_is_a_warning_unless_it_is_flavour(runner, keys, warns):
    findings = [
        finding
        for finding in run_playtest(runner.set_card(keys))["findings"]
        if finding["code"] == "no-effect"
    ]
    assert [finding["cards"] for finding in findings] == [["x"]] * warns


def test_when_gained_fires_when_trigger_moves_card(runner):
    pack = runner.set_card("triggers: [{when: {played: {number: 7}}, do: [pass_hands]}]").directory
    with (pack / "card_data/packs/base.yaml").open("a") as cards:
        cards.write("  - {id: hot, name: Hot, colour: red, when_gained: [draw: {amount: 2}]}\n")
    runner.set_rules(unique_effects=True)
    runner.assert_state("red-7 hot | x | red-1", (1, "red-7"), hand_sizes=[1, 3, 1])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("text: A, effect: [{if: {top: {number: 8}}, then: skip}]", "'number: 8', and the deck"),
        ("text: A, triggers: [{when: {played: {id: four, colour: red}}, do: skip}]", "has none"),
        ("text: A, effect: [{if: {top: {id: four, colour: red}}, then: skip}]", ""),
        ("text: A, effect: [demand_number: {low: 10}]", "can demand no number"),
        ("text: A, effect: [charge: {amount: 2}, skip]", "put 'skip' first"),
        ("effect: [charge: {amount: 2, target: most}]", "has no text"),
        ("effect: [skip, charge: {amount: 2}]", "has no text"),
        ("effect: [charge: {amount: 2}]", ""),
    ],
)
def test_ineffective_step_or_missing_text_is_warning(runner, keys, message):
    result = runner.set_card(keys).run_cli("check")
    assert result.status == 0
    assert re.findall(f"warning: .*base.yaml:6: Extra .*({message})", result.err) == [
        message
    ] * bool(message)


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ("triggers: [{when: {drew: any}, do: skip}]", "the player after you misses a turn."),
        (
            "effect: [draw: {amount: 1, target: chosen}, skip: {target: chosen}]",
            "A player of your choice draws 1 card. That same player misses a turn.",
        ),
        (
            "effect: [{if: {top: {number: 1}}, else: reverse, "
            "then: [{if: {count: pile, at_least: 9}, then: skip}]}]",
            "on a 1, (if the pile has 9 or more cards, the next player misses a turn). If not",
        ),
        ("effect: [one_of: [[charge: {amount: 2}], [reverse]]]", "Challenge penalty 2 cards"),
    ],
)
def test_generated_rule_is_unambiguous(runner, keys, sentence):
    assert sentence in build_card_page_texts(runner.set_card(keys, WILD))["x"]


def test_first_discard_stays_on_top_after_its_discard_effect(runner):
    runner.set_card("text: A, effect: [discard: {amount: 2}]")
    cards = compile_deck(build_deck_spec(load_deck(load_project(runner.directory), "deck")))
    game_state = create_table(
        cards, [RandomBot(RandomSource(n), cards.habits) for n in range(3)], 0, TableListener()
    )
    setup.deal_game(game_state)
    game_state.discards[:], game_state.cursor.hand[:] = (
        [cards.by_id["x"]],
        [cards.by_id["blue-1"]] * 5,
    )
    setup.start_game(game_state)
    assert [card.id for card in game_state.discards] == ["blue-1", "blue-1", "x"]
