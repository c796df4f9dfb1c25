"""The deck builder must agree with the CLI."""

import json
import random
import re
from collections import Counter
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from cardgen.catalog import create_deck, load_deck, load_project
from cardgen.core.diagnostics import InputError
from cardgen_engine.rulesets import BUNDLED_RULESETS
from tests.site.helpers import PHONE_VIEWPORT, serve_directory, write_project, write_site

RESOLVE_DECK_JS = """query => {
  const { choices } = cardgen.deckAddress.read(query);
  const deck = cardgen.deckCards.resolve(choices);
  return {
    cards: deck.cards.map(card => [card.id, card.printed]),
    refused: cardgen.deckFaults(choices, deck).some(fault => fault.level === "fail"),
    steps: deck.steps.map(step => cardgen.builderData.steps.indexOf(step)),
    file: cardgen.deckFile(choices, deck).text,
  };
}"""


def get_part(page, name):
    return page.locator(f"[data-part={name}]")


def download_deck(page, directory):
    with page.expect_download() as download_info:
        page.get_by_role("button", name="Download").click()
    file = directory / download_info.value.suggested_filename
    download_info.value.save_as(file)
    return file


def generate_random_query(rng, project):
    pack_probability = rng.choice([0.15, 0.5, 0.9])
    packs = [
        id for id in project.packs if rng.random() < (0.9 if id == "core" else pack_probability)
    ]
    if rng.random() < 0.8:
        packs += [other for id in packs for other in project.packs[id].requires]
    min_players = rng.randint(2, 10)
    cards = [card.family or card.id for card in project.cards.values()] + list(project.cards)
    counts = ["0", "0", "1", "7", "players+2"]
    rules = ["hand_size:20", "hand_size:40", "team_size:2", "team_size:3", "victory:speed"]
    rules += ["match:last-player-standing", "unique_effects:true"]
    query = {
        "packs": ",".join(packs),
        "colours": ",".join(id for id in project.colours if rng.random() < 0.7),
        "game": rng.choice(["crazy-eights", "crazy-eights", "battle-solitaire", "none"]),
        "players": f"{min_players}-{rng.randint(min_players, 10)}",
        "copies": ",".join(f"{id}:{rng.choice(counts)}" for id in rng.sample(cards, 6)),
        "rules": ",".join(rng.sample(rules, rng.randint(0, 2))),
    }
    return urlencode(query)


def test_builder_matches_catalog_on_random_choices(visit, site, soloverse, tmp_path):
    page = visit(site / "builder.html")
    rng, file, errors = random.Random(6), tmp_path / "deck.yaml", []
    steps = [note.text for pack in soloverse.packs.values() for note in pack.setup]
    for _ in range(200):
        resolved = page.evaluate(RESOLVE_DECK_JS, generate_random_query(rng, soloverse))
        file.write_text(resolved["file"], encoding="utf-8")
        try:
            deck = load_deck(soloverse, file)
        except InputError as error:
            assert resolved["refused"], error
            errors.append(str(error))
            continue
        assert not resolved["refused"], resolved["file"]
        assert resolved["cards"] == [[card.id, card.copies] for card in deck.cards]
        expected = [
            note.text for pack in deck.packs for note in pack.setup if note.when.matches_deck(deck)
        ]
        assert [steps[number] for number in resolved["steps"]] == list(dict.fromkeys(expected))
    assert 40 < len(errors) < 160
    for reason in ("requires", "cannot be played in", "teams", "colour", "deal"):
        assert any(reason in error_text for error_text in errors), reason


def test_checked_packs_match_list_command(visit, site, soloverse, cardgen, tmp_path):
    page, rng = visit(site / "builder.html"), random.Random(1)
    untried = [pack.id for pack in soloverse.packs.values() if pack.cards and pack.id != "core"]
    rng.shuffle(untried)
    checked_packs = {"core"}
    for dropped in ("steel", "venom"):
        for pack in [untried.pop() for _ in range(4)]:
            page.locator(f"[name=pack][value={pack}]").check()
            checked_packs.add(pack)
        while (fix := page.locator(".notice.fail button")).count():
            fix.first.click()
        page.locator(f"[name=colour][value={dropped}]").uncheck()
        listing = json.loads(cardgen("list", download_deck(page, tmp_path), "--json").out)
        expect(get_part(page, "total")).to_have_text(str(listing["total"]))
        assert dropped not in {card["colour"] for card in listing["cards"]}
        assert checked_packs <= {card["pack"] for card in listing["cards"]}


def test_each_preset_reproduces_its_deck(visit, site, soloverse, tmp_path):
    page = visit(site / "builder.html")
    for name in soloverse.deck_files:
        deck = load_deck(soloverse, name)
        query = page.get_by_role("link", name=deck.name, exact=True).evaluate("link => link.search")
        (tmp_path / "deck.yaml").write_text(page.evaluate(RESOLVE_DECK_JS, query)["file"], "utf-8")
        copy = load_deck(soloverse, tmp_path / "deck.yaml")
        assert (copy.cards, copy.rules, copy.game) == (deck.cards, deck.rules, deck.game)


def test_sheet_counts_match_cards_command(visit, cardgen, tmp_path):
    files = {
        "card_data/game.yaml": "name: Menagerie\nsize: 60x92",
        "card_data/packs/beasts.yaml": "cards: [{id: 'no', name: Newt, copies: 73}]",
    }
    site = write_site(write_project(tmp_path, **files), tmp_path / "out")
    page = visit(site / "builder.html")
    file, sheets = download_deck(page, tmp_path), {}
    for paper in ("a4", "letter"):
        assert cardgen("cards", file, "--paper", paper, "-o", paper).status == 0
        placements = json.loads((tmp_path / paper / "manifest.json").read_text())["placements"]
        sheets[paper] = len(
            {placement["page"] for placement in placements if placement["side"] == "front"}
        )
    expected_text = f"{sheets['a4']} two-sided sheets of A4 ({sheets['letter']} of Letter)"
    expect(get_part(page, "paper")).to_have_text(expected_text)


def test_scripted_game_deck_preserves_rules(visit, tmp_path):
    rules = {"goal": 7, "odds": 0.5, "motto": "a: b, #c", "bids": [1, 2]}
    files = {
        "card_data/games/safari.py": "def play(table): ...",
        "card_data/decks/zoo.yaml": json.dumps(
            {"game": "safari", "packs": ["beasts"], "players": "1-12", "rules": rules}
        ),
    }
    site = write_site(write_project(tmp_path, **files), tmp_path / "out")
    deck = load_deck(load_project(tmp_path), download_deck(visit(site / "builder.html"), tmp_path))
    assert (deck.game, dict(deck.rules)) == ("safari", rules)
    assert (deck.players[0], deck.players[-1]) == (1, 12)


def test_a_missing_requirement_is_shown_with_its_fix(visit, site):
    page = visit(site / "builder.html", viewport=PHONE_VIEWPORT)
    page.locator("[value=warzone]").check()
    expect(get_part(page, "faults")).to_contain_text("Warzone needs Apocalypse.")
    expect(page.get_by_role("button", name="Download")).to_be_disabled()
    page.get_by_role("button", name="Add Apocalypse").click()
    expect(page.locator("[value=apocalypse]")).to_be_checked()
    expect(page.get_by_role("button", name="Download")).to_be_enabled()

    step = get_part(page, "setup").get_by_role("listitem").filter(has_text="Ancient Stones")
    expect(step).to_have_count(0)
    page.locator("[value=cataclysm]").check()
    expect(step).to_have_count(1)


def test_pack_page_opens_builder_with_required_packs(visit, site):
    page = visit(site / "packs/warzone.html")
    page.get_by_role("link", name="Build a deck").click()
    expect(get_part(page, "file")).to_contain_text("packs: [core, apocalypse, warzone]")


def test_url_encodes_every_choice(visit, site, soloverse, tmp_path):
    name = 'Zoë\'s "no": #1 & <b \\'
    page = visit(site / "builder.html")
    page.get_by_label("Deck name").fill(name)
    page.get_by_label("Most players").select_option("8")
    page.locator("[value=crisis]").check()
    page.locator("[value=toxin]").uncheck()
    page.get_by_text("House rules").click()
    page.get_by_label("Hand size").fill("5")
    page.get_by_text("Copies of each card").click()
    page.get_by_label("Clone", exact=True).fill("5")

    second_page = visit(page.evaluate("location.href"))
    expect(second_page.get_by_label("Deck name")).to_have_value(name)
    expect(second_page.locator("[value=toxin]")).not_to_be_checked()
    expect(get_part(second_page, "total")).to_have_text(str(189 - 26 + 9 + 2))
    file = download_deck(second_page, tmp_path)
    deck = load_deck(soloverse, file)
    assert file.name == "zoes-no-1-b.yaml"
    assert (deck.name, deck.total, deck.rules["hand_size"], deck.players[-1]) == (name, 174, 5, 8)


def get_non_default_value(rule, default):
    if rule.kind == "whole":
        return default + 1
    return not default if rule.kind == "flag" else next(c for c in rule.choices if c != default)


@pytest.mark.parametrize("game", BUNDLED_RULESETS)
def test_builder_offers_exactly_the_rules_game_uses(visit, site, soloverse, tmp_path, game):
    ruleset, defaults = BUNDLED_RULESETS[game], soloverse.games[game].rules
    page = visit(site / "builder.html", f"?packs=core&game={game}&players=4")
    page.get_by_text("House rules").click()
    expected = {
        name: get_non_default_value(rule, defaults[name])
        for name, rule in ruleset.rules.items()
        if name not in ruleset.ignored_rules
    }
    controls = page.locator("[data-rule]:visible")
    assert controls.evaluate_all("all => all.map(box => box.dataset.rule)") == list(expected)
    for name, value in expected.items():
        control = page.locator(f"[data-rule={name}]")
        (control.fill if type(value) is int else control.select_option)(str(value).lower())
    deck = load_deck(soloverse, download_deck(page, tmp_path))
    assert {name: deck.rules[name] for name in deck.house_rules} == expected
    assert deck.diagnostics == ()


def test_rule_help_describes_selected_value(visit, site):
    page = visit(
        site / "builder.html", "?packs=core&rules=stacking:higher", viewport=PHONE_VIEWPORT
    )
    page.get_by_text("House rules").click()
    rules = BUNDLED_RULESETS["crazy-eights"].rules
    stacking, jump_in = page.locator("[data-rule=stacking]"), page.locator("[data-rule=jump_in]")
    expect(stacking.locator("+ small")).to_have_text(rules["stacking"].meanings["higher"])
    stacking.select_option("none")
    expect(stacking.locator("+ small")).to_have_text(rules["stacking"].meanings["none"])
    expect(jump_in.locator("+ small")).to_contain_text("This rule is off")
    jump_in.select_option("true")
    expect(jump_in.locator("+ small")).to_have_text(rules["jump_in"].about)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE_VIEWPORT["width"]


def test_ignored_rule_is_reported_and_omitted(visit, site):
    query = "?packs=core&game=battle-solitaire&rules=call_penalty:5,stalemate:false"
    page = visit(site / "builder.html", query)
    expect(get_part(page, "faults")).to_contain_text(
        "Battle Solitaire has no “Penalty for not calling” rule"
    )
    assert get_part(page, "file").text_content().endswith("rules:\n  stalemate: false\n")
    expect(get_part(page, "rules")).to_contain_text("1 changed")

    page.locator("[name=game]").select_option("crazy-eights")
    expect(get_part(page, "faults")).to_contain_text("has no “Clearing a stalemate” rule")
    assert get_part(page, "file").text_content().endswith("rules:\n  call_penalty: 5\n")

    page.get_by_text("House rules").click()
    page.get_by_label("Penalty for not calling").fill("many")
    expect(page.get_by_role("button", name="Download")).to_be_disabled()
    page.locator("[name=game]").select_option("battle-solitaire")
    expect(page.get_by_role("button", name="Download")).to_be_enabled()


def test_outdated_url_reports_dropped_values(visit, site):
    page = visit(site / "builder.html", "?packs=core,gone&game=constructor&players=9-3&rules=x:1")
    for lost in ("gone", "constructor", "9-3", "x:1"):
        expect(get_part(page, "faults")).to_contain_text(lost)
    expect(get_part(page, "total")).to_have_text("189")


def test_minimum_deck_size_matches_engine(visit, site, soloverse, tmp_path):
    page, file, outcomes = visit(site / "builder.html"), tmp_path / "deck.yaml", set()
    for game in soloverse.games:
        for clones in range(18, 32):
            query = f"packs=core&game={game}&players=2&rules=hand_size:100&copies=clone:{clones}"
            resolved = page.evaluate(RESOLVE_DECK_JS, query)
            file.write_text(resolved["file"], encoding="utf-8")
            try:
                rejected = not load_deck(soloverse, file)
            except InputError:
                rejected = True
            assert resolved["refused"] == rejected, query
            outcomes.add((game, rejected))
    assert len(outcomes) == 4


def test_builder_parses_copy_counts_like_catalog(visit, small_site, tmp_path):
    page, rng = visit(small_site / "builder.html"), random.Random(3)
    project, file = load_project(small_site.parent.parent), tmp_path / "deck.yaml"
    pieces = [
        "0",
        "1",
        "7",
        "00",
        " ",
        "+",
        "-",
        ".",
        "*",
        "x",
        "players",
        "Players",
        "e",
        "\u0663",
    ]
    weights = [4 if piece in ("0", "1", "7", "players") else 1 for piece in pieces]
    inputs = {
        "".join(rng.choices(pieces, weights, k=rng.randint(1, 4))).strip() for _ in range(250)
    }
    outcomes = Counter()
    for text in sorted(inputs - {""} | {"1 0", "1000", "1001", "2 x players + 1", "0*players"}):
        resolved = page.evaluate(
            RESOLVE_DECK_JS, urlencode({"packs": "beasts", "copies": f"zubr:{text}"})
        )
        try:
            expected = create_deck(project, ["beasts"], game="none", copies={"zubr": text})
        except InputError:
            expected = None
        assert resolved["refused"] == (expected is None), text
        outcomes[resolved["refused"]] += 1
        if expected:
            file.write_text(resolved["file"], encoding="utf-8")
            assert load_deck(project, file).cards == expected.cards, text
            assert resolved["cards"] == [[card.id, card.copies] for card in expected.cards], text
    assert min(outcomes[True], outcomes[False]) > 20


def test_builder_matches_catalog_on_scripted_game(visit, tmp_path):
    files = {
        "card_data/game.yaml": "name: Menagerie\ncolours: [{id: red, hex: '#CF2B2B'}]",
        "card_data/games/safari.py": "def play(table): ...",
        "card_data/packs/bits.yaml": "cards: [{id: pawn, name: Pawn, class: marker}]",
        "card_data/decks/zoo.yaml": "game: safari\npacks: [beasts]\nadjust: {dragon: {cost: 9}}",
        "card_data/decks/hall.yaml": "game: none\npacks: [beasts]\nplayers: 1-24",
    }
    page = visit(write_site(write_project(tmp_path, **files), tmp_path / "out") / "builder.html")
    project, rng, file = load_project(tmp_path), random.Random(5), tmp_path / "deck.yaml"
    errors = []
    for _ in range(80):
        min_players = rng.randint(1, 24)
        query = {
            "packs": rng.choice(["beasts", "bits", "beasts,bits", ""]),
            "game": rng.choice(["safari", "safari", "none"]),
            "players": f"{min_players}-{rng.randint(min_players, 24)}",
            "copies": rng.choice(["", "dragon:0", "index:players", "zubr:99*players"]),
            "rules": rng.choice(["", "", "team_size:3", "hand_size:9"]),
            "from": rng.choice(["", "zoo"]),
        }
        resolved = page.evaluate(RESOLVE_DECK_JS, urlencode(query))
        file.write_text(resolved["file"], encoding="utf-8")
        try:
            deck = load_deck(project, file)
        except InputError as error:
            assert resolved["refused"], (query, error)
            errors.append(str(error))
            continue
        assert not resolved["refused"], query
        assert resolved["cards"] == [[card.id, card.copies] for card in deck.cards]
    assert 10 < len(errors) < 70
    for reason in ("marker", "from 1 to 20", "no cards"):
        assert any(reason in error_text for error_text in errors), reason


@pytest.mark.parametrize("name", ["Zoo", "Site", "ZOO!"])
def test_download_name_does_not_collide_with_deck_or_site(
    visit, small_site, cardgen, tmp_path, name
):
    page = visit(small_site / "builder.html", f"?packs=beasts&copies=dragon:5&name={name}")
    file = download_deck(page, tmp_path)
    assert get_part(page, "command").text_content() == f"cardgen build {file.name}"
    assert cardgen("cards", file.name, "--project", small_site.parent.parent).status == 0
    assert [directory.name for directory in (tmp_path / "build").iterdir()] == [file.stem]
    assert file.stem not in ("zoo", "site")


def test_a_preset_fills_in_its_name(visit, site):
    page = visit(site / "builder.html")
    page.get_by_role("link", name="Draw Stacks").click()
    expect(page.get_by_label("Deck name")).to_have_value("Draw Stacks")


def test_url_matches_deck_after_back_navigation(visit, small_site):
    with serve_directory(small_site) as url:
        allowed = ["clipboard-read", "clipboard-write"]
        page = visit(f"{url}builder.html", viewport=PHONE_VIEWPORT, permissions=allowed)
        get_part(page, "running").click()
        page.get_by_label("Deck name").fill("Later")
        page.go_back()
        expect(page).to_have_url(re.compile("name=Later$"))
        page.get_by_role("button", name="Copy the link").click()
        expect(get_part(page, "share")).to_have_text("Link copied")
        second_page = visit(page.evaluate("navigator.clipboard.readText()"))
        assert get_part(second_page, "file").text_content() == get_part(page, "file").text_content()


def test_errors_use_display_names(visit, site, soloverse):
    query = "?packs=core&copies=chaos-draw-4-skip:1 0&rules=hand_size:999"
    diagnostics = get_part(visit(site / "builder.html", query), "faults")
    expect(diagnostics).to_contain_text(
        f"The copies of {soloverse.cards['chaos-draw-4-skip'].name}"
    )
    expect(diagnostics).to_contain_text("Hand size “999”")
    expect(diagnostics).not_to_contain_text(re.compile("hand_size|draw-4"))
