from functools import cache

import pytest

from cardgen.catalog import load_deck
from cardgen.rulebook import build_rulebook
from tests.rulebook.helpers import GAME_FILES, write_project


@pytest.fixture
def project_factory(tmp_path):
    """A function that writes the small test game, with `files` added or replaced, and loads it."""
    return lambda files=None, base=GAME_FILES: write_project(
        tmp_path / "orchard", files or {}, base
    )


@pytest.fixture(scope="session")
def core_rulebook_factory(soloverse):
    """A function that builds the core deck's rulebook, cached per set of options."""
    return cache(lambda options: build_rulebook(soloverse, load_deck(soloverse, "core"), options))
