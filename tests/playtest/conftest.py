import pytest

from tests.playtest.faulty_decks import FaultyProject


@pytest.fixture(scope="session")
def faulty_project(tmp_path_factory):
    return FaultyProject(tmp_path_factory.mktemp("planted") / "project")
