"""Each Soloverse rulebook covers everything in its deck and nothing else."""

import re

import pytest

from cardgen.catalog import create_deck, load_deck
from cardgen.catalog.scenarios import load_scenario
from cardgen.core import bundled
from cardgen.rulebook import RulebookOptions
from cardgen.rulebook.printing.book import arrange_book
from cardgen.rulebook.printing.html import extract_visible_text, render_book_html

DECKS = sorted(file.stem for file in (bundled.PROJECT / "card_data" / "decks").glob("*.yaml"))
EXAMPLES = sorted(file.stem for file in (bundled.PROJECT / "card_data" / "examples").glob("*.yaml"))
CLASS_PATTERNS = {
    "royal-knight": "knights?",
    "unification": "unification",
    "ancient-stone": "stones?",
    "field": "fields?",
}


@pytest.fixture(scope="module")
def book_reader(soloverse):
    def read_book(deck):
        """Return the visible text of the rulebook and its reference cards."""
        page = RulebookOptions().page
        book = arrange_book(soloverse, deck, page)
        html, _licences = render_book_html(soloverse, deck, page, book=book).split(
            '<footer class="notices">'
        )
        aids = (column for aid in book.reference_cards for column in aid.columns)
        return " ".join(extract_visible_text(html + "".join(aids)).split())

    return read_book


@pytest.fixture(scope="module")
def book_texts(soloverse, book_reader):
    return {id: book_reader(load_deck(soloverse, id)) for id in DECKS}


def find_absent_card_names(project, deck, book):
    deck_names = {card.name for card in deck.cards} | {colour.name for colour in deck.colours}
    for name in sorted(deck_names | {pack.name for pack in deck.packs}, key=len, reverse=True):
        book = re.sub(rf"\b{re.escape(name)}(?![\w]| Reverse| Skip| Specific)", "_", book)
    absent_names = {card.name for card in project.cards.values()} - deck_names
    return sorted(name for name in absent_names if re.search(rf"\b{re.escape(name)}\b", book))


@pytest.mark.slow
@pytest.mark.parametrize("id", DECKS)
def test_rulebook_mentions_no_card_absent_from_its_deck(soloverse, book_texts, id):
    assert find_absent_card_names(soloverse, load_deck(soloverse, id), book_texts[id]) == []


def test_absent_card_check_detects_rulebook_of_larger_deck(soloverse, book_texts):
    absent_names = find_absent_card_names(
        soloverse, load_deck(soloverse, "core"), book_texts["knights"]
    )
    assert {"Recycle", "King's Knight", "SOL"} <= set(absent_names)


@pytest.mark.parametrize("id", DECKS)
def test_rulebook_mentions_class_only_when_deck_has_it(soloverse, book_texts, id):
    class_ids = {card.card_class.id for card in load_deck(soloverse, id).cards}
    mentioned_ids = {
        c
        for c, pattern in CLASS_PATTERNS.items()
        if re.search(rf"\b{pattern}\b", book_texts[id], re.I)
    }
    assert mentioned_ids == class_ids & set(CLASS_PATTERNS)


def test_core_rulebook_mentions_no_other_pack(soloverse, book_texts):
    assert [pack.id for pack in soloverse.packs.values() if pack.name in book_texts["core"]] == [
        "core"
    ]


@pytest.mark.parametrize("id", DECKS)
def test_no_markup_is_left_in_a_book(book_texts, id):
    assert re.findall(r".{20}(?:\[\[|[{}]|\*\*|\|).{20}", book_texts[id]) == []


def test_rulebook_has_only_its_games_rules(book_texts):
    for phrase in ("battle grid", "top stack", "face-up discards"):
        assert phrase in book_texts["battle-solitaire"]
        assert phrase not in book_texts["standard"]
    for phrase in ("bluff", "Solo!", "current colour"):
        assert phrase in book_texts["standard"]
        assert phrase not in book_texts["battle-solitaire"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rules", "default_text", "changed_text"),
    [
        ("crazy-eights", {"hand_size": 5}, "deal 7 cards", "deal 5 cards"),
        ("crazy-eights", {"draw": "until-playable"}, "Draw one card", "Draw until you get"),
        ("crazy-eights", {"empty_pile": "reshuffle"}, "not reshuffled", "to make a new pile"),
        ("crazy-eights", {"empty_pile": "pass"}, "fewest cards wins", "they go without"),
        ("crazy-eights", {"play_drawn_wild": True}, "wait for a later turn", "even a Chaos card"),
        ("crazy-eights", {"winning_card_acts": False}, "Carry out its effect", "that card has no"),
        ("crazy-eights", {"call_penalty": 4}, "acts, draw 2", "acts, draw 4"),
        ("crazy-eights", {"victory": "dark"}, "plays the Light victory", "plays the Dark victory"),
        ("crazy-eights", {"team_size": 2}, "play alone", "in teams of 2"),
        ("crazy-eights", {"team_trades": False}, "Team trade requested", "may not trade"),
        ("crazy-eights", {"match": "extended"}, "single games", "as an extended match"),
        ("crazy-eights", {"credits": 5}, "first to 3 Credits", "first to 5 Credits"),
        ("crazy-eights", {"stacking": "none"}, "Play a draw card of your own", "nobody stacks"),
        ("crazy-eights", {"stacking": "same"}, "one more or", "exactly the same amount"),
        ("crazy-eights", {"stacking": "higher"}, "one more or", "at least as much as the last"),
        ("crazy-eights", {"stacking": "any"}, "one more or less", "stacks on any other"),
        ("crazy-eights", {"stacking": "matching"}, "Colour does not matter", "Amounts do not"),
        ("crazy-eights", {"two_player_reverse": "skip"}, "Reverse does nothing", "acts as a Skip"),
        ("crazy-eights", {"challenge": "colour"}, "card that matched", "hold a card of the curr"),
        ("crazy-eights", {"challenge": "none"}, "You may risk it", "no card can be challenged"),
        ("crazy-eights", {"challenge_penalty": "challenger"}, "penalty as well", "but no penalty"),
        ("battle-solitaire", {"stacking": "same"}, "one more or", "exactly the same amount"),
        ("battle-solitaire", {"grid_attacks": False}, "must make that attack", "never from the"),
        ("battle-solitaire", {"grid_attacks": False}, "reaching a top stack", "gets rid of a card"),
        ("battle-solitaire", {"settled_grid": True}, "the grid as dealt", "settles the grid"),
        ("battle-solitaire", {"hand_size": 10}, "Deal 15 cards", "Deal 10 cards"),
        ("battle-solitaire", {"empty_pile": "pass"}, "fewest cards wins", "they go without"),
    ],
)
def test_house_rule_changes_rulebook_text(
    soloverse, book_reader, game, rules, default_text, changed_text
):
    before, after = (
        book_reader(
            create_deck(soloverse, ["core", "crisis"], game=game, players=[4], rules=house_rules)
        )
        for house_rules in (None, rules)
    )
    assert (default_text in before, changed_text in before) == (True, False)
    assert (default_text in after, changed_text in after) == (False, True)


@pytest.mark.parametrize(
    ("game", "rule", "rules_text", "aid_text"),
    [
        ("crazy-eights", "stack_skips", "misses one turn for each Skip", "Pass it on with a Skip"),
        ("crazy-eights", "jump_in", "an exact copy of the card just played", "You may jump in"),
        ("battle-solitaire", "stalemate", "three turns with no progress", "After three turns each"),
        ("battle-solitaire", "grid_attacks", "must make that attack", "top cards of the grid"),
    ],
)
def test_rule_appears_in_rulebook_only_when_enabled(
    soloverse, book_reader, game, rule, rules_text, aid_text
):
    for enabled in (True, False):
        book = book_reader(create_deck(soloverse, ["core"], game=game, rules={rule: enabled}))
        assert (rules_text in book, aid_text in book) == (enabled, enabled)


def test_default_stacking_example_is_omitted_under_other_stacking(soloverse, book_reader):
    for stacking in ("near", "higher", "any", "matching"):
        book = book_reader(
            create_deck(soloverse, ["core", "apocalypse"], rules={"stacking": stacking})
        )
        assert ("A +4 cannot follow a +2" in book) == (stacking == "near")


VICTORIES = {
    "light": "When every Crisis card has been claimed, whoever has claimed the fewest wins",
    "speed": "The first player to claim a Crisis card wins",
    "survival": "Whoever claims a Crisis card loses",
    "dark": "The first player to claim a second Crisis card wins",
    "chaos": "When every Crisis card has been claimed, the winner is whoever has fewest cards",
    "harmony": "Play Speed in the first game, Survival in the next",
}


@pytest.mark.parametrize("victory", VICTORIES)
def test_rulebook_lists_every_crisis_victory_and_marks_active_one(soloverse, book_reader, victory):
    deck = create_deck(soloverse, ["core", "crisis"], rules={"victory": victory})
    book = book_reader(deck)
    assert set(VICTORIES) == set(deck.ruleset.rules["victory"].choices)
    for id, ending in VICTORIES.items():
        assert f"{id.capitalize()}{' (this deck)' * (id == victory)} {ending}" in book


@pytest.mark.parametrize("enabled", [False, True])
def test_rulebook_lists_unique_effects_and_whether_enabled(soloverse, book_reader, enabled):
    book = book_reader(
        create_deck(soloverse, ["core", "singularity"], rules={"unique_effects": enabled})
    )
    assert ("plays with Unique" in book, "plays without Unique" in book) == (enabled, not enabled)
    assert re.search(r"Reparation\W+If another player gets SOL from you, draw 1\.", book)
    assert re.search(r"Retribution\W+If you get OVE from another player, draw 3\.", book)
    assert re.search(r"Reclamation\W+If you get RSE .* everybody is dealt 1\.", book)


def test_rulebook_lists_pack_difficulty_players_and_related_packs(soloverse, book_texts):
    for pack in soloverse.packs.values():
        line = f"{pack.summary} Difficulty {pack.difficulty} Players {pack.best_with}"
        for label, ids in (("Needs", pack.requires), ("Goes well with", pack.recommends)):
            if ids:
                line += f" {label} {', '.join(soloverse.packs[id].name for id in ids)}"
        assert line in book_texts["everything"]


def test_recommended_pack_absent_from_deck_is_marked(soloverse, book_reader, book_texts):
    book = book_reader(create_deck(soloverse, ["core", "apocalypse"]))
    assert "Goes well with Warzone (not in this deck)" in book
    assert "(not in this deck)" not in book_texts["everything"]


@pytest.mark.parametrize("id", EXAMPLES)
def test_every_example_has_expectations_and_appears_in_a_rulebook(soloverse, book_texts, id):
    scenario = load_scenario(soloverse, soloverse.example_files[id])
    assert scenario.about
    assert scenario.expect
    assert scenario.title in book_texts["everything"] + book_texts["battle-solitaire"]
