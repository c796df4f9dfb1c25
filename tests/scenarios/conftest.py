import pytest

from tests.scenarios.runner import CliScenarioRunner


@pytest.fixture
def runner(cardgen, tmp_path):
    return CliScenarioRunner(cardgen, tmp_path)
