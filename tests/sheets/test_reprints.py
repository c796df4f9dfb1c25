"""Partial reprints with --only and --since."""

import json
import re
import shutil
from pathlib import Path

import pytest

from cardgen.catalog import load_deck, load_project
from cardgen.sheets.current_print import load_current_print
from tests.sheets.helpers import extract_page_texts, read_manifest, read_printed_copies, write_yaml

BASE_CARDS = {
    "ant": {"name": "Ant", "copies": 2, "text": "Small."},
    "bee": {"name": "Bee", "copies": 3, "text": "Busy."},
    "cat": {"name": "Cat", "copies": 1, "text": "Idle."},
}


@pytest.fixture
def printed_project(cardgen, tmp_path):
    class ReprintProject:
        output_directory = tmp_path / "build/base"

        def edit_cards(self, **changes):
            cards = {
                name: BASE_CARDS.get(name, {}) | keys
                for name, keys in (BASE_CARDS | changes).items()
                if keys
            }
            cards = [{"id": name, **keys} for name, keys in cards.items()]
            write_yaml(tmp_path, "packs/base", {"name": "Base", "cards": cards})

        def write_deck(self, name, *packs, **keys):
            write_yaml(
                tmp_path, f"decks/{name}", {"game": "none", "packs": ["base", *packs], **keys}
            )

        def print_cards(self, *arguments):
            run = cardgen("cards", *arguments)
            assert run.status == 0, run.err
            return run

    write_yaml(tmp_path, "game", {"name": "Pets", "default_deck": "base"})
    write_yaml(tmp_path, "packs/more", {"name": "More", "cards": [{"id": "dog", "name": "Dog"}]})
    write_yaml(tmp_path, "packs/boost", {"name": "Boost", "boosts": ["base"]})
    swap = {"name": "Swap", "replaces": ["bee"], "cards": [{"id": "wasp", "name": "Wasp"}]}
    write_yaml(tmp_path, "packs/swap", swap)
    game = ReprintProject()
    game.edit_cards()
    game.write_deck("base")
    game.print_cards()
    return game


def parse_removals(run):
    return re.findall(r"^  (\d+) x .* \((.+)\): (.+)$", run.out, re.MULTILINE)


ADD_PACK_OPTIONS = ["--only=pack:{}", "--since=build/base/manifest.json", "--since=deck:base"]


@pytest.mark.parametrize("option_template", ADD_PACK_OPTIONS)
@pytest.mark.parametrize(
    ("pack", "expected_printed", "expected_removed"),
    [
        ("more", [("dog", 1)], []),
        ("boost", [("ant", 3), ("bee", 4), ("cat", 2)], []),
        ("swap", [("wasp", 1)], [("3", "bee")]),
    ],
)
def test_adding_pack_prints_only_its_new_copies(
    printed_project, tmp_path, option_template, pack, expected_printed, expected_removed
):
    printed_project.write_deck("bigger", pack)
    run = printed_project.print_cards("bigger", option_template.format(pack))
    directory = tmp_path / "build/bigger"
    assert (
        read_printed_copies(directory) == read_printed_copies(directory, "back") == expected_printed
    )
    assert [line[:2] for line in parse_removals(run)] == expected_removed
    names = re.findall("Ant|Bee|Cat|Dog|Wasp", extract_page_texts(directory / "cards.pdf")[0])
    assert {name.lower() for name in names} == {card for card, _ in expected_printed}


def test_since_prints_new_changed_and_extra_copies_and_lists_removals(printed_project):
    printed_project.edit_cards(
        ant={"text": "Tiny."}, bee={"copies": 5}, cat=None, eel={"name": "Eel"}
    )
    run = printed_project.print_cards("--since", printed_project.output_directory / "manifest.json")
    assert read_printed_copies(printed_project.output_directory) == [
        ("ant", 1),
        ("ant", 2),
        ("bee", 4),
        ("bee", 5),
        ("eel", 1),
    ]
    assert parse_removals(run) == [("2", "ant", "changed"), ("1", "cat", "no longer in the deck")]


def test_reduced_copy_count_writes_no_pdf(printed_project, tmp_path):
    printed_project.edit_cards(bee={"copies": 1})
    run = printed_project.print_cards("--since", printed_project.output_directory, "-o", "next")
    assert parse_removals(run) == [("2", "bee", "fewer copies")]
    assert read_manifest(tmp_path / "next")["placements"] == []
    assert not (tmp_path / "next/cards.pdf").exists()


@pytest.mark.parametrize("options", [(), ("--paper", "letter", "--bleed", "3"), ("--low-ink",)])
def test_no_changes_are_reported_and_pdf_is_untouched(printed_project, options):
    before = (printed_project.output_directory / "cards.pdf").read_bytes()
    printed_project.edit_cards(
        ant={"rule": "Only in the rulebook."}, cat=None, kitten=BASE_CARDS["cat"]
    )
    run = printed_project.print_cards(
        "--since", printed_project.output_directory / "manifest.json", *options
    )
    assert "Nothing has changed" in run.out
    assert (printed_project.output_directory / "cards.pdf").read_bytes() == before
    assert ("--low-ink" in run.err) == ("--low-ink" in options)


def test_new_back_reprints_all_cards_except_in_fronts_layout(printed_project, tmp_path):
    write_yaml(tmp_path, "game", {"name": "Pets", "default_deck": "base", "back": {"name": "Zoo"}})
    assert (
        "Nothing has changed"
        in printed_project.print_cards(
            "--since", printed_project.output_directory, "--layout", "fronts"
        ).out
    )
    printed_project.print_cards("--since", printed_project.output_directory)
    assert len(read_printed_copies(printed_project.output_directory)) == 6
    assert [
        (out["card"], out["why"])
        for out in read_manifest(printed_project.output_directory)["take_out"]
    ] == [(card, "new back") for card in BASE_CARDS]


def test_rebuild_archives_manifest_under_its_print_code(printed_project):
    first = (printed_project.output_directory / "manifest.json").read_bytes()
    (code,) = re.findall(
        r"print (\w{8})", extract_page_texts(printed_project.output_directory / "cards.pdf")[0]
    )
    for text in ("Tiny.", "Minute."):
        printed_project.edit_cards(ant={"text": text})
        printed_project.print_cards()
    assert (printed_project.output_directory / f"manifests/{code}.json").read_bytes() == first
    # Suggested in the output, because nothing has changed.
    assert code in printed_project.print_cards("--since", printed_project.output_directory).out
    printed_project.write_deck("other", "more")
    printed_project.print_cards("other", "--since", code)
    assert read_printed_copies(printed_project.output_directory.parent / "other") == [
        ("ant", 1),
        ("ant", 2),
        ("dog", 1),
    ]


def test_reprint_overwriting_its_manifest_reports_how_to_repeat_it(printed_project):
    printed_project.edit_cards(cat={"text": "Asleep."})
    # Remove the archived copy of the manifest.
    shutil.rmtree(printed_project.output_directory / "manifests")
    run = printed_project.print_cards("--since", printed_project.output_directory / "manifest.json")
    sheets = (printed_project.output_directory / "cards.pdf").read_bytes()
    printed_project.print_cards("--paper", "letter")
    printed_project.print_cards("--since", re.search(r"use --since (.+)", run.out)[1])
    assert (printed_project.output_directory / "cards.pdf").read_bytes() == sheets


def test_a_partial_print_records_the_whole_deck(printed_project):
    full_inventory = read_manifest(printed_project.output_directory)["inventory"]
    printed_project.print_cards("--only", "card:cat", "--only", "Card:ANT, card:cat")
    assert read_printed_copies(printed_project.output_directory) == [
        ("ant", 1),
        ("ant", 2),
        ("cat", 1),
    ]
    assert read_manifest(printed_project.output_directory)["inventory"] == full_inventory
    assert (
        "assumes that you own the rest"
        in printed_project.print_cards("--since", printed_project.output_directory).err
    )


def test_only_with_since_reports_skipped_changes(printed_project):
    printed_project.edit_cards(ant={"text": "Tiny."}, cat={"text": "Asleep."})
    run = printed_project.print_cards(
        "--since", printed_project.output_directory, "--only", "card:cat"
    )
    assert read_printed_copies(printed_project.output_directory) == [("cat", 1)]
    assert parse_removals(run) == [("1", "cat", "changed")]
    assert "leaves out 2" in run.err


def test_current_print_requires_complete_unchanged_print(printed_project, tmp_path):
    def get_current_print():
        project = load_project(tmp_path)
        return load_current_print(
            project, load_deck(project, "base"), printed_project.output_directory
        )

    assert get_current_print().manifest.sheets == 1
    printed_project.edit_cards(ant={"copies": 1})
    assert get_current_print() is None
    printed_project.print_cards("--only", "card:ant")
    assert get_current_print() is None


@pytest.mark.parametrize(
    ("corrupt_manifest", "expected_message"),
    [
        (lambda record: json.dumps(record)[:200], "not JSON"),
        (lambda record: "[]", "not a print manifest"),
        (lambda record: json.dumps(record | {"format": 3}), "newer cardgen"),
        (lambda record: json.dumps(record | {"format": 1, "inventory": [7]}), "inventory.0"),
        (lambda record: json.dumps(record | {"inventory": [{"card": "ant"}]}), "inventory.0"),
        (lambda record: json.dumps(record | {"size": "poker"}), "add --size poker"),
    ],
)
def test_invalid_manifest_is_an_error(
    printed_project, cardgen, tmp_path, corrupt_manifest, expected_message
):
    before = read_manifest(printed_project.output_directory)
    (tmp_path / "old.json").write_text(corrupt_manifest(before))
    run = cardgen("cards", "--since", "old.json")
    assert run.status == 2
    assert "old.json" in run.err
    assert expected_message in run.err
    assert read_manifest(printed_project.output_directory) == before


@pytest.mark.parametrize(
    ("option", "expected_message"),
    [
        ("--only=pack:bsae", "did you mean 'base'"),
        ("--only=pack:more", "does not have the pack 'more'"),
        ("--only=card:dog", "does not have the card 'dog'"),
        ("--only=ant", "pack:ID or card:ID"),
        ("--since=gone.json", "there is no manifest"),
        ("--since=~gone.json", "there is no manifest"),
        ("--since=base", "--since deck:base"),
    ],
)
def test_invalid_selection_is_an_error_with_hint(
    printed_project, cardgen, option, expected_message
):
    run = cardgen("cards", option)
    assert run.status == 2
    assert expected_message in run.err


def test_card_size_change_reprints_only_that_card(printed_project):
    printed_project.edit_cards(cat={"size": "mini"})
    run = printed_project.print_cards("--since", printed_project.output_directory)
    assert parse_removals(run) == [("1", "cat", "changed")]
    placements = read_manifest(printed_project.output_directory)["placements"]
    assert {(p["card"], p["width"], p["height"]) for p in placements} == {("cat", 44.45, 63.5)}
    assert (
        "Nothing has changed"
        in printed_project.print_cards("--since", printed_project.output_directory).out
    )


def test_since_deck_of_different_size_reprints_all_cards(printed_project, tmp_path):
    printed_project.write_deck("small", size="mini")
    printed_project.print_cards("--since", "deck:small")
    assert len(read_printed_copies(printed_project.output_directory)) == 6


def test_since_print_of_other_size_matches_cards_resized_to_it(printed_project, tmp_path):
    printed_project.write_deck("small", size="mini")
    printed_project.print_cards("small")
    printed_project.edit_cards(
        **{name: {"size": "mini"} for name in BASE_CARDS}, eel={"name": "Eel"}
    )
    printed_project.print_cards("--since", tmp_path / "build/small")
    assert read_printed_copies(printed_project.output_directory) == [("eel", 1)]


def test_format_1_manifest_reprints_only_added_token(cardgen, tmp_path):
    shutil.copytree(Path(__file__).with_name("released"), tmp_path, dirs_exist_ok=True)
    with (tmp_path / "card_data/packs/base.yaml").open("a") as pack:
        pack.write("  - {id: coin, name: Coin, size: 25 round, frame: token, back: same}\n")
    run = cardgen("cards", "base", "--since", "manifest.json", "-o", "out")
    assert (read_printed_copies(tmp_path / "out"), parse_removals(run)) == ([("coin", 1)], [])
