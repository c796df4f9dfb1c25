"""The output of a deck or an edition that the project no longer has."""

import shutil

import pytest

from tests.markers import mark_case_slow
from tests.site.helpers import write_project

DECK = "game: none\npacks: [beasts]"
BUILD = ("build", "--jobs", 1)  # a worker process would load the fonts and templates again


def list_files(directory):
    return sorted(path.relative_to(directory).as_posix() for path in directory.rglob("[!.]*.*"))


@pytest.mark.parametrize(
    "command",
    [
        mark_case_slow(BUILD, id="build"),
        pytest.param(("cards",), id="cards"),
        mark_case_slow(("rulebook",), id="rulebook"),
    ],
)
def test_a_renamed_decks_files_are_removed_and_reported(cardgen, tmp_path, command):
    write_project(tmp_path)
    assert cardgen(*command).status == 0
    (tmp_path / "card_data/decks/zoo.yaml").rename(tmp_path / "card_data/decks/park.yaml")
    run = cardgen(*BUILD)
    assert "build/zoo: the project no longer has the deck 'zoo'; removed" in run.err
    remaining = list_files(tmp_path / "build/zoo")
    assert [name for name in remaining if not name.startswith("manifests/")] == []
    assert (tmp_path / "build/zoo").exists() == (command != ("rulebook",))
    assert not (tmp_path / "build/site/downloads/zoo").exists()
    assert "removed" not in cardgen(*BUILD).text


def test_an_edited_file_and_the_record_of_a_print_stay(cardgen, tmp_path):
    write_project(tmp_path)
    assert cardgen(*BUILD).status == 0
    (tmp_path / "build/zoo/rulebook.html").write_text("edited")
    (manifest,) = (tmp_path / "build/zoo/manifests").iterdir()
    (tmp_path / "card_data/decks/zoo.yaml").rename(tmp_path / "card_data/decks/park.yaml")
    assert "kept manifests and rulebook.html" in cardgen("site").err
    assert (tmp_path / "build/zoo/rulebook.html").read_text() == "edited"
    assert cardgen("cards", "--since", manifest.stem).status == 0


@pytest.mark.slow
def test_a_removed_editions_files_are_removed(cardgen, tmp_path):
    write_project(tmp_path, **{"card_data/languages/de.yaml": "cards: {dragon: {name: Drache}}"})
    assert cardgen(*BUILD, "--language", "de").status == 0
    assert cardgen("rulebook", "--language", "fr").status == 0  # needs no translation file
    (tmp_path / "card_data/languages/de.yaml").unlink()
    assert "no longer has the 'de' edition; removed" in cardgen(*BUILD).err
    assert not list((tmp_path / "build/zoo/de").glob("*.pdf"))
    assert not (tmp_path / "build/site/de").exists()
    assert (tmp_path / "build/zoo/fr/rulebook.html").is_file()


@pytest.mark.slow
def test_other_output_is_never_removed(cardgen, tmp_path):
    files = {f"card_data/decks/{name}.yaml": DECK for name in ("broken", "gone", "reused")}
    write_project(tmp_path, **files, **{"draft.yaml": DECK, "reused.csv": "Name\nOwl\n"})
    write_project(tmp_path / "other", **{"card_data/decks/theirs.yaml": DECK})
    for arguments in (
        ["broken"],
        ["reused"],
        ["draft.yaml"],
        ["gone", "-o", "build/shop"],
        ["theirs", "--project", "other"],
    ):
        assert cardgen("cards", *arguments).status == 0
    shutil.copytree(tmp_path / "build/reused", tmp_path / "build/backup")
    (tmp_path / "card_data/decks/broken.yaml").write_text("packs: [")
    (tmp_path / "card_data/decks/gone.yaml").unlink()
    (tmp_path / "card_data/decks/reused.yaml").unlink()
    assert cardgen("cards", "reused.csv").status == 0
    before = list_files(tmp_path / "build")
    assert "reused/cards.pdf" in before
    assert cardgen(*BUILD, "zoo").status == 0
    assert set(before) <= set(list_files(tmp_path / "build"))
