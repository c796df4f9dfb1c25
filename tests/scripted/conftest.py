import pytest

from tests.scripted.game_project import GameProject


@pytest.fixture
def game_project(cardgen, tmp_path):
    return GameProject(cardgen, tmp_path)
