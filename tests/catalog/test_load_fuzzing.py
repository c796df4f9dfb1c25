"""After any change to a data file, loading gives a valid project or readable `InputError`
diagnostics.
"""

import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.catalog import build_deck_spec, list_deck_names, load_deck, load_project
from cardgen.catalog.scenarios import load_scenario
from cardgen.core import bundled
from cardgen.core.diagnostics import InputError
from cardgen_engine.shedding.compiler import compile_deck
from tests.catalog.helpers import HOMEBREW

FILES = ("game.yaml", "packs/action.yaml", "packs/home.yaml", "decks/action.yaml")
FILES += ("examples/twos.yaml", "rules/30-action-cards.md")
REPLACEMENT_TOKENS = (
    "",
    "\n",
    "\t",
    " ",
    ": ",
    "- ",
    "#",
    "'",
    '"',
    "{",
    "}",
    "[",
    "]",
    ",",
    "*",
    "&x ",
    "!",
)
REPLACEMENT_TOKENS += (
    "null",
    "0",
    "-1",
    "1e99",
    "[]",
    "{}",
    "[[a]]",
    "{a: b}",
    "../x",
    "\0",
    "é",
    "<<",
    "same",
)
REPLACEMENT_TOKENS += (
    "id",
    "cards",
    "colour",
    "effect",
    "class",
    "back",
    "art",
    "notes",
    "hearts",
    "skip",
)

edits = st.lists(
    st.tuples(st.integers(0, 10_000), st.integers(0, 6), st.sampled_from(REPLACEMENT_TOKENS)),
    min_size=1,
    max_size=3,
)


@pytest.fixture(scope="module")
def project_directory(tmp_path_factory):
    project_directory = tmp_path_factory.mktemp("slips") / "game"
    shutil.copytree(bundled.TEMPLATES / "starters" / "classic", project_directory)
    (project_directory / "card_data" / "packs" / "home.yaml").write_text(HOMEBREW)
    return project_directory


def apply_edits(text, changes):
    tokens = re.findall(r"[\w-]+|\W", text)
    for start, length, replacement in changes:
        start %= len(tokens)
        tokens[start : start + length] = [replacement]
    return "".join(tokens)


def assert_loads_or_fails_cleanly(project_directory, name, content):
    path = project_directory / "card_data" / name
    original = path.read_bytes()
    path.write_bytes(content)
    try:
        project = load_project(project_directory)
        for deck in (load_deck(project, deck_name) for deck_name in list_deck_names(project)):
            assert all(card.name and card.copies > 0 for card in deck.cards)
            assert len(compile_deck(build_deck_spec(deck)).cards) == sum(
                c.is_simulated for c in deck.cards
            )
        for example in project.example_files.values():
            load_scenario(project, example)
    except InputError as error:
        assert any(diagnostic.level == "error" for diagnostic in error.diagnostics)
        for diagnostic in error.diagnostics:
            assert diagnostic.location.file.is_relative_to(project_directory)
            assert not re.search(
                r"Yaml(Map|List)|Entry\b|Input should|Value error", diagnostic.message
            )
    finally:
        path.write_bytes(original)


@pytest.mark.slow
@settings(max_examples=200)
@given(st.sampled_from(FILES), edits)
def test_random_token_edits_load_or_fail_cleanly(project_directory, name, changes):
    text = (project_directory / "card_data" / name).read_text(encoding="utf-8")
    assert_loads_or_fails_cleanly(project_directory, name, apply_edits(text, changes).encode())


@pytest.mark.slow
@settings(max_examples=40)
@given(st.sampled_from(FILES), st.binary(max_size=60))
def test_arbitrary_bytes_load_or_fail_cleanly(project_directory, name, content):
    assert_loads_or_fails_cleanly(project_directory, name, content)
