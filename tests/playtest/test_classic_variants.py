"""The classic starter's Mau-Mau, Makao and Paintbox: cards, rules and rulebooks."""

import json
import re

import pytest

from cardgen.catalog import create_deck, load_deck, load_project
from cardgen.catalog.scenarios import load_scenario
from cardgen.core import bundled
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.runner import run_playtest
from cardgen.playtest.scenario import run_scenario
from cardgen.rulebook.content.composer import compose_deck, compose_project
from cardgen.rulebook.printing.book import BookUrlResolver
from cardgen_engine.rulesets import BUNDLED_RULESETS
from tests.rulebook.helpers import HtmlPage

SUITS = ("spades", "hearts", "clubs", "diamonds")
FILLER_CARDS = {"mau-mau": "diamonds-king", "makao": "diamonds-queen", "paintbox": "amber-0"}


@pytest.fixture(scope="module")
def project():
    return load_project(bundled.TEMPLATES / "starters" / "classic")


@pytest.fixture
def play_moves(project, tmp_path):
    """Play moves under a starter deck's rules. Return the hand sizes and the current player.

    Each hand has two filler cards, which are not counted, so that nobody calls or goes out.
    """

    def run_moves(name, top, hands, *moves):
        deck, filler = load_deck(project, name), FILLER_CARDS[name]
        scenario = {
            "packs": [pack.id for pack in deck.packs],
            "rules": {rule: deck.rules[rule] for rule in deck.house_rules},
            "hands": [[*hand.split(), filler, filler] for hand in hands],
            "discards": [top],
            "pile": [filler] * 20,
            "moves": [{"player": player, **move} for player, move in moves],
        }
        (tmp_path / "case.yaml").write_text(json.dumps(scenario))
        outcome = run_scenario(project, load_scenario(project, tmp_path / "case.yaml"))
        if not outcome.has_passed:
            return f"{outcome.diagnostics[0].subject} is refused"
        return [size - 2 for size in outcome.state["hand_sizes"]], outcome.state["turn"]

    return run_moves


def make_play_move(player, id, **choices):
    return player, {"play": id, **choices}


def make_draw_move(player):
    return player, {"draw": True}


def get_chapter_text(document):
    return " ".join(HtmlPage(str(c.html)).text for c in document.games[0].chapters)


def get_rulebook_text(project, deck):
    return get_chapter_text(compose_deck(project, deck, BookUrlResolver(project)))


@pytest.mark.parametrize(
    ("name", "ranks"), [("mau-mau", "7 8 9 10 J Q K A"), ("makao", "2 3 4 5 6 7 8 9 10 J Q K A")]
)
def test_a_traditional_deck_has_each_rank_once_in_each_suit(project, name, ranks):
    cards = load_deck(project, name).cards
    actual = sorted((card.colour.id, card.index, card.copies) for card in cards)
    assert actual == sorted((suit, rank, 1) for suit in SUITS for rank in ranks.split())
    matched = {(card.index, card.spec.symbol) for card in cards}
    assert len(matched) == len({symbol for _, symbol in matched}) == len(ranks.split())


def test_paintbox_has_the_108_cards(project):
    deck = load_deck(project, "paintbox")
    expected_copies = {"0": 1} | dict.fromkeys([*"123456789", "skip", "reverse", "draw-two"], 2)
    assert len(deck.colours) == 4
    for colour in deck.colours:
        assert {
            c.spec.symbol: c.copies for c in deck.cards if c.colour == colour
        } == expected_copies
    wilds = {c.name: c.copies for c in deck.cards if not c.colour}
    assert wilds == {"Wild": 4, "Wild Draw Four": 4}


@pytest.mark.slow
@pytest.mark.parametrize("name", FILLER_CARDS)
def test_playtest_passes_at_every_player_count(project, name):
    deck = load_deck(project, name)
    playtest = run_playtest(project, deck, PlaytestOptions(games=200, jobs=1))
    assert playtest.verdict == "pass", playtest.findings


def test_mau_mau_sevens_stack_and_jack_cannot_respond(play_moves):
    hands = ["hearts-drawing-7", "spades-drawing-7", "clubs-wild-jack"]
    sevens = make_play_move(1, "hearts-drawing-7"), make_play_move(2, "spades-drawing-7")
    assert play_moves("mau-mau", "hearts-9", hands, *sevens, make_draw_move(3)) == ([0, 0, 5], 1)
    jack = make_play_move(3, "clubs-wild-jack", colour="clubs")
    after = play_moves("mau-mau", "hearts-9", hands, *sevens, jack)
    assert after == "move 3 is refused"


def test_mau_mau_eights_skip_and_are_not_wild(play_moves):
    hands = ["hearts-skipping-8", "clubs-skipping-8", ""]
    assert play_moves("mau-mau", "hearts-9", hands, make_play_move(1, "hearts-skipping-8")) == (
        [0, 1, 0],
        3,
    )
    assert (
        play_moves("mau-mau", "clubs-9", hands, make_play_move(1, "hearts-skipping-8"))
        == "move 1 is refused"
    )


def test_mau_mau_jacks_are_wild_and_choose_suit(play_moves):
    hands = ["spades-wild-jack", "clubs-10 spades-10"]
    jack = make_play_move(1, "spades-wild-jack", colour="clubs")
    assert play_moves("mau-mau", "hearts-9", hands, jack, make_play_move(2, "clubs-10")) == (
        [0, 1],
        1,
    )
    assert (
        play_moves("mau-mau", "hearts-9", hands, jack, make_play_move(2, "spades-10"))
        == "move 2 is refused"
    )


@pytest.mark.parametrize(
    ("answer", "after"),
    [
        ("clubs-fighting-2", ([0, 0, 4], 1)),
        ("hearts-fighting-3", ([0, 0, 5], 1)),
        ("hearts-fighting-king", ([0, 0, 7], 1)),
        ("clubs-fighting-3", "move 2 is refused"),
        ("spades-fighting-king", "move 2 is refused"),
        ("hearts-skipping-4", "move 2 is refused"),
    ],
)
def test_makao_draw_cards_stack_by_suit_or_rank(play_moves, answer, after):
    moves = make_play_move(1, "hearts-fighting-2"), make_play_move(2, answer)
    assert play_moves("makao", "hearts-9", ["hearts-fighting-2", answer, ""], *moves) == after


def test_makao_king_of_spades_targets_previous_player(play_moves):
    hands = ["spades-fighting-king", "", "", "hearts-fighting-king"]
    king = make_play_move(1, "spades-fighting-king")
    assert play_moves("makao", "clubs-plain-king", hands, king, make_draw_move(4)) == (
        [0, 0, 0, 6],
        1,
    )
    answer = make_play_move(4, "hearts-fighting-king")
    assert play_moves("makao", "clubs-plain-king", hands, king, answer) == ([10, 0, 0, 0], 2)


def test_makao_fours_stack_skipped_turns(play_moves):
    hands = ["hearts-skipping-4 clubs-5 clubs-9", "clubs-skipping-4 clubs-6 clubs-10", "clubs-7"]
    fours = make_play_move(1, "hearts-skipping-4"), make_play_move(2, "clubs-skipping-4")
    lap = make_play_move(1, "clubs-5"), make_play_move(2, "clubs-6")
    assert play_moves("makao", "hearts-9", hands, *fours, *lap) == ([1, 1, 1], 1)
    next_lap = make_play_move(1, "clubs-9"), make_play_move(2, "clubs-10")
    assert play_moves("makao", "hearts-9", hands, *fours, *lap, *next_lap) == ([0, 0, 1], 3)


def test_makao_jacks_demand_a_number_for_one_round(play_moves):
    hands = ["hearts-demanding-jack clubs-9 spades-5", "hearts-7 spades-9 clubs-6"]

    def play_jack(number, *moves):
        jack = make_play_move(1, "hearts-demanding-jack", number=number)
        return play_moves("makao", "hearts-6", hands, jack, *moves)

    assert play_jack(
        9, make_play_move(2, "spades-9"), make_play_move(1, "clubs-9"), make_play_move(2, "clubs-6")
    ) == ([1, 1], 1)
    assert play_jack(9, make_play_move(2, "hearts-7")) == "move 2 is refused"
    assert (
        play_jack(9, make_play_move(2, "spades-9"), make_play_move(1, "spades-5"))
        == "move 3 is refused"
    )
    assert play_jack(5) == play_jack(10) == ([2, 3], 2)
    assert play_jack(4) == play_jack(11) == "move 1 is refused"


def test_makao_aces_must_match_and_then_name_the_suit(play_moves):
    hands = ["hearts-naming-ace", "clubs-5 hearts-5 spades-naming-ace"]
    ace = make_play_move(1, "hearts-naming-ace", colour="clubs")
    assert play_moves("makao", "spades-9", hands, ace) == "move 1 is refused"
    assert (
        play_moves("makao", "hearts-9", hands, ace, make_play_move(2, "hearts-5"))
        == "move 2 is refused"
    )
    for legal_move in (
        make_play_move(2, "clubs-5"),
        make_play_move(2, "spades-naming-ace", colour="hearts"),
    ):
        assert play_moves("makao", "hearts-9", hands, ace, legal_move) == ([0, 2], 1)


def test_paintbox_draws_do_not_stack(play_moves):
    hands = ["teal-draw-two", "plum-draw-two", ""]
    first = make_play_move(1, "teal-draw-two")
    assert play_moves("paintbox", "teal-4", hands, first) == ([0, 3, 0], 3)
    assert (
        play_moves("paintbox", "teal-4", hands, first, make_play_move(2, "plum-draw-two"))
        == "move 2 is refused"
    )


@pytest.mark.parametrize(
    ("held", "after"), [("teal-9", ([5, 0, 0], 2)), ("plum-4", ([1, 6, 0], 3))]
)
def test_paintbox_challenge_checks_colour_and_costs_four(play_moves, held, after):
    moves = make_play_move(1, "wild-draw-four", colour="coral"), (2, {"challenge": True})
    assert play_moves("paintbox", "teal-4", [f"wild-draw-four {held}", "", ""], *moves) == after


@pytest.mark.parametrize(("hands", "turn"), [(2, 1), (3, 3)])
def test_paintbox_reverse_skips_with_two_players(play_moves, hands, turn):
    table = ["teal-reverse", "", ""][:hands]
    assert play_moves("paintbox", "teal-4", table, make_play_move(1, "teal-reverse")) == (
        [0] * hands,
        turn,
    )


@pytest.mark.parametrize(
    ("name", "example", "unrelated_pattern"),
    [
        ("plain", "An eight changes", "Mau|Makao|Paintbox|draw card|challeng|skip|action"),
        ("action", "A two is passed on", "Mau|Makao|Paintbox|challeng|seven"),
        ("mau-mau", "Two sevens", "Makao|Paintbox|challeng|eights are wild|demand|turns play"),
        ("makao", "A fight goes.*A jack demands", "Mau|Paintbox|challeng|a wild|eight"),
        ("paintbox", "A bluff is caught", r"Mau|Makao|suit|rank|eight|jack|add up"),
    ],
)
def test_rulebook_covers_only_its_variant(project, name, example, unrelated_pattern):
    text = get_rulebook_text(project, load_deck(project, name))
    assert re.search(example, text)
    assert re.findall(unrelated_pattern, text) == []


@pytest.mark.slow
def test_chapters_reflect_every_house_rule(project):
    """Each value of a rule gives different text, even without the house rules summary."""
    ruleset = BUNDLED_RULESETS["crazy-eights"]
    unused_rules = ("victory", "unique_effects")
    prerequisites = {"team_victory": {"team_size": 2}, "team_trades": {"team_size": 2}}
    prerequisites["match_points"] = {"match": "standard"}
    for name, rule in ruleset.rules.items():
        if name in (*ruleset.ignored_rules, *unused_rules, "turn_limit"):
            continue
        values = {"word": rule.choices, "flag": (True, False), "whole": (1, 2)}[rule.kind]
        texts = set()
        for value in values:
            rules = prerequisites.get(name, {}) | {name: value}
            deck = create_deck(project, ["paintbox"], players=(2, 3, 4, 5, 6), rules=rules)
            texts.add(get_rulebook_text(project, deck).partition("House rules of this deck")[0])
        assert len(texts) == len(values), name


def test_project_rules_cover_every_variant(project):
    text = get_chapter_text(compose_project(project, BookUrlResolver(project)))
    for phrase in ("eights are wild", "Mau-Mau uses", "Fighting cards", "Paintbox has four"):
        assert phrase in text


def test_makao_entries_list_stacking_for_all_suits(project):
    entries = compose_deck(project, load_deck(project, "makao"), BookUrlResolver(project)).entries
    two, king = (entries[id].facts[0] for id in ("fighting-2", "hearts-fighting-king"))
    assert two.label == "If it matches, stacks on"
    assert two.text == "any draw card" or len(two.links) == 4
    assert {link.name for link in king.links} == {
        "Fighting Two",
        "Fighting Three",
        "King of Spades",
    }
