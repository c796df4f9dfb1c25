import pytest

from tests.spreadsheets.helpers import SheetRunner


@pytest.fixture
def sheet_runner(cardgen):
    return SheetRunner(cardgen)
